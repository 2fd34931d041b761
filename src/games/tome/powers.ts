import type { Dice } from '../../chance/index.ts';
import { div, rollDice } from './arithmetic.ts';
import type { TomeRuleset } from './ruleset.ts';
import { statRow } from './stats.ts';
import type { Amount, Power, Projection, Race } from './tables.ts';

/** The race whose spells the hero borrows. */
export type Lender = Pick<Race, 'level' | 'spells' | 'flags'>;

export type SymbioteMode = 'minor' | 'major';
export type PowerMode = SymbioteMode | 'possessor';

export interface Skills {
  readonly symbiosis: number;
  readonly possession: number;
}

/** The two abilities of Symbiosis that call on a symbiote's powers (`symbiotic_powers` in tables.c). */
export const SYMBIOTE_MODES = {
  minor: { symbiosis: 10, mana: 10, failPercent: 20 },
  major: { symbiosis: 25, mana: 30, failPercent: 40 },
} as const;

/** With these the amount is the effect's strength, and takes no hit points. */
const HARMLESS = new Set(['fear', 'slow', 'sleep', 'teleport', 'raise dead', 'weak darkness']);

export function takesHitPoints(element: string | null): boolean {
  return element !== null && !HARMLESS.has(element);
}

export function isProjection(power: Power): power is Projection {
  return 'element' in power;
}

/** The Symbiosis that a mode needs, or the Possession that a body's major powers need. */
export function skillNeeded(race: Lender, mode: PowerMode): number {
  return mode === 'possessor' ? Math.ceil(race.level / 2) : SYMBIOTE_MODES[mode].symbiosis;
}

/** The menu (`use_symbiotic_power` in cmd5.c, `do_cmd_possessor` in cmd7.c). */
export function powersOffered(rules: TomeRuleset, race: Lender, mode: PowerMode, hero: Skills): Power[] {
  if (race.spells.length === 0) return [];
  const skilled = (mode === 'possessor' ? hero.possession : hero.symbiosis) >= skillNeeded(race, mode);
  if (!skilled && mode !== 'possessor') return [];
  const major = skilled && mode !== 'minor';
  return rules.tables.powers.filter(
    (power) => (major || power.tier === 'minor') && race.spells.includes(power.name),
  );
}

/** A power's damage, healing, turns or range. It goes by the hero's level, never the race's. */
export function rollAmount(dice: Dice, amount: Amount, heroLevel: number): number {
  const sides = (amount.sides ?? 0) + (amount.sidesPerLevel ?? 0) * heroLevel;
  const growth = (amount.perLevel ?? 0) * heroLevel + (amount.perThreeLevels ?? 0) * div(heroLevel, 3);
  return rollDice(dice, { count: amount.dice ?? 0, sides }) + (amount.plus ?? 0) + growth;
}

export function radiusOf(power: Projection, race: Lender, heroLevel: number): number {
  const step = race.flags.includes('powerful') ? power.powerfulRadiusStep : power.radiusStep;
  return power.radius + (step ? div(heroLevel, step) : 0);
}

/** The depth that a summoning power asks for. */
export function summoningLevel(race: Lender): number {
  return Math.max(1, race.level);
}

export interface SymbioteUser {
  readonly symbiosis: number;
  readonly int: number;
  /** Enough, if left out. */
  readonly mana?: number;
  /** Points of stun. */
  readonly stun?: number;
}

/** `do_cmd_symbiotic` in cmd7.c. */
export function symbioteFailPercent(rules: TomeRuleset, mode: SymbioteMode, hero: SymbioteUser): number {
  const ability = SYMBIOTE_MODES[mode];
  const { intBonus, intMinFail } = statRow(rules, hero.int);
  const { mana = ability.mana, stun = 0 } = hero;
  const skilled = ability.failPercent - 3 * (hero.symbiosis - ability.symbiosis) - 3 * (intBonus - 1);
  const strained = Math.max(intMinFail, skilled + 5 * Math.max(0, ability.mana - mana));
  return Math.min(95, strained + (stun > 50 ? 25 : stun > 0 ? 15 : 0));
}

export function symbioteFails(
  dice: Dice,
  rules: TomeRuleset,
  mode: SymbioteMode,
  hero: SymbioteUser,
): boolean {
  return dice.chance(symbioteFailPercent(rules, mode, hero), 100);
}

/** The mana that a possessor risks on a power. */
export function possessorPrice(power: Power, maxMana: number): number {
  return Math.max(1, Math.min(div(power.mana, 10), maxMana));
}

/** Whether the price is taken this time (`use_symbiotic_power` in cmd5.c). */
export function possessorPays(
  dice: Dice,
  rules: TomeRuleset,
  power: Power,
  race: Lender,
  hero: { readonly wis: number; readonly possession: number },
): boolean {
  const control = div(statRow(rules, hero.wis).wisControl, 2) + hero.possession;
  return !dice.chance(control, power.mana + race.level);
}

/** The mode that offers the most of a symbiote's powers to this hero. */
export function widestMode(symbiosis: number): SymbioteMode {
  return symbiosis >= SYMBIOTE_MODES.major.symbiosis ? 'major' : 'minor';
}
