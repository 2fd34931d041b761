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
  | 'strangling amulet';

export type Summons = 'nasties' | 'insects' | 'clone' | 'sphere' | 'angel' | 'elemental' | 'devil' | 'undead';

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
        | 'weapons';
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
  /** Damage from bursting items is the target's to apply. `strength` is the spell's dice before any resistance. */
  harmGear?(harm: GearHarm, strength: number): void;
  /** Brings `count` hostile monsters (for `nasties`, groups of them) to the target. */
  summon?(summons: Summons, count: number, caster: Caster): void;
  /** Told what has just stopped or lessened a spell, which onlookers may remember. */
  showDefence?(defence: Property | Trait): void;
  /** Changes the map: webs, pits, darkness, waking the level. */
  upheave?(upheaval: Upheaval, caster: Caster): void;
  /** Sends a ray from the caster at this target, calling `strike` for each creature in its way. Absent: this one alone. */
  ray?(spell: string, caster: Caster, strike: (victim: Target) => RayResult): void;
  readonly role?: string | undefined;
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
