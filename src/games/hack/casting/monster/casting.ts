import { find } from '../../../../base/names.ts';
import type { Ruleset } from '../../../../base/ruleset.ts';
import type { Dice, Distribution } from '../../../../chance/index.ts';
import type { Caster, CasterState, Caveat, Target } from '../../effects/target.ts';
import type { Gear } from '../../items/gear.ts';
import type { Attack, Species } from '../../species.ts';

export type ListKind = 'mage' | 'cleric' | 'psionic';

/** What a spell does once it is cast. `attack` holds the dice for `baseDamage`. */
export type Effect = (dice: Dice, caster: Caster, target: Target, attack: Attack) => void;

export type Useless = (dice: Dice, caster: Caster, target: Target) => boolean;

export interface MonsterSpell {
  readonly name: string;
  /** Aimed at the target, so never cast on the move. */
  readonly directed: boolean;
  /** Whether the caster would rather draw again. */
  readonly useless: Useless;
  readonly effect: Effect;
  readonly caveats?: readonly Caveat[] | undefined;
  /** The name of the game's own spell whose effect it has, where a rule needs that. */
  readonly model?: string;
  /** What a pack's own spell can bring, so that `threat` reports it. */
  readonly afflictions?: readonly string[];
}

/** How the monsters of one ruleset cast: its lists, joined to its rules. */
export interface Casting {
  /** Every spell on a list. */
  readonly spells: ReadonlyMap<string, MonsterSpell>;
  /** The spells of casting attacks that have no list, by the attack's effect. */
  readonly fixed: ReadonlyMap<string, MonsterSpell>;
  /** A cast is fumbled if a draw below this many times the caster's level is under 20. */
  readonly fumbleScale: number;
  /** One draw from the caster's list, useless or not. */
  draw(dice: Dice, caster: Caster, target: Target, kind: ListKind): MonsterSpell;
  /** What the caster puts in the place of a drawn spell. */
  settle?(dice: Dice, caster: Caster, target: Target, kind: ListKind, drawn: MonsterSpell): MonsterSpell;
  /** The general list that a caster holds for attacks of a kind, if it uses one. */
  listOf(
    caster: Caster,
    kind: ListKind,
  ): { readonly name: string; readonly slots: readonly string[] } | undefined;
  /** Where an id can decide a species' lists: one id for each class that differs, with its share of all ids. */
  ids?(species: Species, kinds: readonly ListKind[]): Distribution<number>;
  /** In the place of `attemptSpell`, for a game with its own cooldowns and fumbles. */
  begin?(dice: Dice, caster: Caster, target: Target, attack: Attack): MonsterSpell | undefined;
  /** In the place of `attemptUnaimed`. */
  beginOnTheMove?(dice: Dice, caster: Caster, target: Target, attack: Attack): MonsterSpell | undefined;
  /** What any answer about this caster must say, whatever it casts. */
  readonly caveatsOf?: ((caster: Caster) => readonly Caveat[]) | undefined;
  /** Whether a spell that was chosen is tested for uselessness once more, and lost if it fails. */
  readonly judgesTwice?: boolean | undefined;
}

/** What `pick` and `threat` must know of a game's casters, besides their spells. */
export interface CasterFacts {
  /** What its spells can bring about besides what all games' can, as `threat` reports it. */
  readonly afflictions: readonly string[];
  /** Those that magic resistance or free action cut to one turn. `threat` also reports them at full length. */
  readonly shortened?: readonly string[];
  /** The highest level of a monster that is not born higher. */
  readonly topLevel?: number;
  /** Its table of monsters has no others. */
  readonly onlyCasters?: boolean;
  /** For such a table: the species that a fight borrows, and whose they are. */
  readonly otherSpecies?: { readonly from: string; all(): readonly Species[] };
  readonly hasPeacefulLists?: boolean;
  /** The note for each rule that is taken from another game or version. */
  readonly borrowed?: { readonly items?: string; readonly levels?: string; readonly uselessness?: string };
  /** For spells that read these, where the hero does not give them. */
  readonly usualEnergy?: number;
  armorClass?(dex: number, gear: Gear): number;
  /** Absent: its spells may drain any of the attributes, all alike and without end. */
  wear?(caster: Caster, target: Target, spells: ReadonlySet<string>, rounds: number): Wear;
}

/** How far a caster's spells can wear the hero down within some rounds, so that `threat` keeps no more than it needs. */
export interface Wear {
  /** The most that Dexterity, Intelligence, Wisdom or Charisma can have lost when a spell reads it. */
  readonly mostLost: number;
  /** Whether no spell tells those four apart, or reads two of them. */
  readonly alike: boolean;
  /** Whether drained Constitution can pull the maximum hit points below the present ones. */
  readonly capsHp: boolean;
}

/** What a ruleset carries, so that its monsters can cast. */
export interface SpellRules {
  /** What each spell does, by name. */
  readonly effects: Readonly<Record<string, Effect>>;
  readonly facts: CasterFacts;
  /** Builds the `Casting` of the ruleset that carries this. */
  join(ruleset: WithMonsterMagic): Casting;
}

export interface WithMonsterMagic extends Ruleset {
  readonly tables: { readonly monsters: readonly Species[] };
  readonly monsterMagic: SpellRules;
}

const castings = new WeakMap<WithMonsterMagic, Casting>();

export function castingOf(ruleset: WithMonsterMagic): Casting {
  if (!castings.has(ruleset)) castings.set(ruleset, ruleset.monsterMagic.join(ruleset));
  return castings.get(ruleset) as Casting;
}

/** A pack's spell may borrow the effect of another. */
export function effectOf(
  { effects }: SpellRules,
  spell: { readonly name: string; readonly effect?: string },
): Effect {
  const name = spell.effect ?? spell.name;
  if (Object.hasOwn(effects, name)) return effects[name] as Effect;
  return effects[find(Object.keys(effects), name, { kind: 'spell effect', path: 'pack' })] as Effect;
}

export function listKindOf({ effect }: Attack): ListKind | undefined {
  if (effect === 'mage spell') return 'mage';
  if (effect === 'cleric spell') return 'cleric';
  return effect === 'psionic spell' ? 'psionic' : undefined;
}

export function castingAttacks(species: { readonly attacks: readonly Attack[] }): Attack[] {
  return species.attacks.filter((attack) => attack.type === 'cast');
}

/** The kinds of a species' list attacks, in order. */
export function listKindsOf(species: Species): ListKind[] {
  return [...new Set(castingAttacks(species).flatMap((attack) => listKindOf(attack) ?? []))];
}

/** The spells of a species' casting attacks that have no list. */
export function fixedSpellsOf({ fixed }: Casting, species: Species): string[] {
  return castingAttacks(species).flatMap(({ effect }) => fixed.get(effect)?.name ?? []);
}

/** A target with no defences, for the rules that only look. */
export const NOBODY: Target = { has: () => false, hurt: () => true, afflict() {} };

export const never: Useless = () => false;

export interface PlainCasterOptions {
  /** The species' base level unless given. */
  readonly level?: number | undefined;
  readonly id?: number | undefined;
  readonly states?: readonly CasterState[] | undefined;
}

/** A caster with no body: all that is known of it is in `states`. */
export interface SimpleCaster extends Caster {
  readonly states: Set<CasterState>;
}

export function casterOf(species: Species, options: PlainCasterOptions = {}): SimpleCaster {
  const states = new Set(options.states);
  return {
    species,
    level: options.level ?? species.level,
    id: options.id ?? 1,
    cooldown: 0,
    states,
    is: (state) => states.has(state),
    become: (change) => void states.add(change),
    heal() {},
  };
}

/** A caster of no species, which has one list attack and nothing else. */
export function namelessCaster(kind: ListKind): Species {
  return {
    name: kind,
    symbol: '@',
    color: 'white',
    level: 1,
    speed: 12,
    ac: 10,
    magicResistance: 0,
    alignment: 0,
    attacks: [{ type: 'cast', effect: `${kind} spell`, dice: 0, sides: 0 }],
    properties: [],
    flags: [],
  };
}
