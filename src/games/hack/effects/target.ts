import type { Attribute } from '../../../base/hero.ts';
import type { Property } from '../property.ts';
import type { Species } from '../species.ts';

/** A number about a creature that a spell may read or lower. */
export type Stat = Attribute | 'level' | 'maxHp' | 'energy' | 'ac' | 'luck';

/** What a spell asks about a creature's form and belongings, besides its properties. */
export type Trait =
  | 'lifeless form' // nonliving or a demon
  | 'intrinsic invisibility'
  | 'off the ground' // flying, levitating or under water
  | 'bad ground for a web' // a trap here, or no open floor
  | 'metal helmet'
  | 'armor' // any piece
  | 'blindfold'
  | 'lizard corpse'
  | 'amulet'
  | 'artifact amulet'
  | 'wielded item'
  | 'breakable weapon' // a true weapon that is no artifact
  | 'welded item'
  | 'no free hand' // a welded weapon that takes both, or one with a cursed shield
  | 'Sting';

/** A state that lasts. For `webbed` and `inPit` the count is tries to get free; for `punished`, the ball's weight. */
export type Affliction =
  | 'stunned'
  | 'confused'
  | 'blinded'
  | 'hallucinating'
  | 'paralyzed'
  | 'asleep'
  | 'stoning'
  | 'sliming'
  | 'sick'
  | 'strangled'
  | 'vomiting'
  | 'slippery'
  | 'screaming'
  | 'doubting'
  | 'studied' // so much is added to monsters' blows
  | 'webbed'
  | 'inPit'
  | 'punished';

/** How a new count meets one that is running. `hasten` cuts a running count to a third, plus 1. */
export type Stacking = 'add' | 'replace' | 'longer' | 'hasten';

export type GearHarm =
  | 'curse items'
  | 'destroy armor'
  | 'fire pillar' // armor, then scrolls, potions and spellbooks
  | 'lightning' // wands and rings
  | 'burn potions'
  | 'burn scrolls'
  | 'burn spellbooks'
  | 'freeze potions'
  | 'shock wands'
  | 'shock rings'
  | 'corrode'
  | 'soak'
  | 'shatter weapon'
  | 'transform weapon'
  | 'drop weapon'
  | 'weaken armor' // one piece loses `strength` points, or is destroyed if it had none left
  | 'weaken weapon'
  | 'strangling amulet';

// biome-ignore format: NetHack's, classic dNetHack's, and 3.25's
export type Summons =
  | 'nasties' | 'insects' | 'clone'
  | 'sphere' | 'angel' | 'elemental' | 'devil' | 'undead'
  | 'alien' | 'young' | 'tannin' | 'double' | 'rogue halo' | 'sphere of force' | 'mist cloud';

/** A change to the surroundings of the target. */
export type Upheaval =
  | {
      readonly kind:
        | 'aggravate'
        | 'darkness'
        | 'stench'
        | 'web'
        | 'pit'
        | 'boulder'
        | 'iron ball'
        | 'weapons'
        | 'gas' // a cloud of poison
        | 'gust'; // throws the target some way
    }
  /** Each square within `reach`, on one side of the target's, opens 1 time in `pitOneIn`. */
  | {
      readonly kind: 'quake';
      readonly side: 'west' | 'east';
      readonly reach: number;
      readonly pitOneIn: number;
      readonly monstersOneIn: number;
    };

export type RayResult = 'missed' | 'hit' | 'reflected';

/**
 * Whoever a spell lands on. The rule has already applied every resistance and halving, so a target
 * only does as it is told. Three methods are enough; an effect whose method is absent is skipped.
 */
export interface Target {
  has(property: Property | Trait): boolean;
  /** Takes off hit points (perhaps 0), and tells whether the target still lives. `Infinity` kills outright. */
  hurt(amount: number, cause: string): boolean;
  /**
   * A running count is added to (`add`), replaced (`replace`), kept if `longer`, or cut to a third plus 1
   * (`hasten`).
   */
  afflict(affliction: Affliction, turns: number, stacking: Stacking): void;

  suffers?(affliction: Affliction): boolean;
  /** Ends an affliction, or takes away intrinsic invisibility. */
  rid?(what: Affliction | 'intrinsic invisibility'): void;
  /** Absent, or undefined: attributes are 12, the level 10 and hit points 100. */
  stat?(stat: Stat): number | undefined;
  /**
   * Lowers a stat. The rule has kept an attribute from going below 3. For `maxHp`, hit points are left
   * to `hurt`; for `energy`, a shortfall comes off the maximum.
   */
  drain?(stat: Stat, amount: number): void;
  /** Harm that never kills: where `amount` would, at most `spared` hit points are left. */
  wound?(amount: number, spared: number, cause: string): void;
  /** Harm that depends on its hit points: `left` gives what remains of them. Absent: it is taken to be unhurt. */
  reduce?(left: (hp: number) => number, cause: string): void;
  /** Brings its hit points down to their maximum, by the end of the turn. */
  capHp?(cause: string): void;
  /** Damage from bursting items is the target's to apply. `strength` is the spell's dice before any resistance. */
  harmGear?(harm: GearHarm, strength: number): void;
  /** Brings `count` hostile monsters (for `nasties`, groups of them) to the target. */
  summon?(summons: Summons, count: number, caster: Caster): void;
  /** Brings `count` monsters of the species that a pack's own spell names, on the side of its caster. */
  summonNamed?(monster: string, count: number): void;
  /** Told what has just stopped or lessened a spell, which onlookers may remember. */
  showDefence?(defence: Property | Trait): void;
  /** Changes the map: webs, pits, darkness, waking the level. */
  upheave?(upheaval: Upheaval, caster: Caster): void;
  /** Sends a ray from the caster at this target, calling `strike` for each creature in its way. Absent: this one alone. */
  ray?(spell: string, caster: Caster, strike: (victim: Target) => RayResult): void;
  readonly role?: string | undefined;
  /** Human if absent. */
  readonly race?: string | undefined;
  /** True if it only notes that it was afflicted or that monsters came, so that turns and numbers need no roll. */
  readonly uncounted?: boolean;
}

/** What a caster's choice of spell depends on. A hostile, unhurt monster next to its target is none of these. */
export type CasterState =
  | 'hurt'
  | 'fast'
  | 'invisible'
  | 'mummy wrapped'
  | 'peaceful'
  | 'cancelled'
  | 'confused'
  | 'cloned' // two Wizards of Yendor exist
  | 'out of sight' // no clear line to the target
  | 'out of line' // not in a straight line with it
  | 'apart' // not next to it
  | 'far off' // five squares or more from it
  | 'in the dark' // has cast darkness
  | 'impaired' // blind, stunned, confused or slowed
  | 'misled' // wrong about its square
  | 'near sleepers' // somebody on the level could be aggravated
  | 'in gehennom'
  | 'after a summons' // monsters were already summoned this turn
  | 'done attacking' // makes no more attacks in this action
  | 'wary of magic missile' // has seen the target resist it
  | 'wary of cone of cold';

export type CasterChange =
  | 'fast'
  | 'invisible'
  | 'in the dark'
  | 'after a summons'
  | 'done attacking'
  | 'wary of magic missile'
  | 'wary of cone of cold';

/** How a casting attack went, told as it happens: `cast` comes before the effect, `resisted` during it. */
export type CastReport = 'cast' | 'fumbled' | 'misdirected' | 'resisted';

/** The caster's side of a spell. */
export interface Caster {
  readonly species: Species;
  readonly level: number;
  /** In dNetHack, this can decide its list. */
  readonly id: number;
  /** Turns until it can cast again. Its owner takes 1 off each game turn. */
  cooldown: number;
  is(state: CasterState): boolean;
  /** `fast` makes a slow caster normal, and any other fast. */
  become(change: CasterChange): void;
  /** Regains hit points, up to its maximum. */
  heal(amount: number): void;
  report?(report: CastReport, spell: string): void;
  /** Is no longer `impaired`, nor invisible. */
  recover?(): void;
  /** The others of its side within three squares of itself, or of its target. Absent: there are none. */
  allies?(near: 'caster' | 'target'): readonly Caster[];
  /** Told what its casting rests on, or leaves out. */
  heed?(caveat: Caveat): void;
}

/** What an answer must say once a spell or a caster has a part in it. */
export interface Caveat {
  readonly note: string;
  /** Otherwise it is assumed. */
  readonly leftOut?: boolean;
  /** For what is left out and can kill: its name for a headline. */
  readonly deadly?: string;
  /** It does not bear on a hero who has one of these. */
  readonly unless?: readonly Property[];
  /** The one question that it bears on, if not both. */
  readonly only?: 'threat' | 'fight';
}

const ORDINARY: Readonly<Record<Stat, number>> = {
  str: 12,
  int: 12,
  wis: 12,
  dex: 12,
  con: 12,
  cha: 12,
  level: 10,
  maxHp: 100,
  energy: 0,
  ac: 10,
  luck: 0,
};

export function statOf(target: Target, stat: Stat): number {
  return target.stat?.(stat) ?? ORDINARY[stat];
}

export function suffers(target: Target, affliction: Affliction): boolean {
  return target.suffers?.(affliction) ?? false;
}

/** The same target with some methods replaced. A proxy keeps `this` right for a class with private fields. */
export function overriding<T extends Target>(target: T, own: Partial<T>): T {
  return new Proxy({} as T, {
    get(_, key) {
      const part = own[key as keyof T] ?? target[key as keyof T];
      return typeof part === 'function' ? part.bind(target) : part;
    },
  });
}
