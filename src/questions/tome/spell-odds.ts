import { Budget } from '../../chance/budget.ts';
import { explore } from '../../chance/explorer.ts';
import { Distribution, solve } from '../../chance/index.ts';
import type { Caster, MonsterSpell, TomeRuleset } from '../../games/tome/internal.ts';
import { AFFLICTIONS, bitOf, fumbles, spellOfAction, spellsOf, Tally } from '../../games/tome/internal.ts';
import { likeliestFirst } from '../casters/order.ts';
import { chanceOf } from './odds.ts';

/** What a spell does to a hero who has no protection and fails the saving throw. */
export interface SpellFigures extends Pick<MonsterSpell, 'effect' | 'element' | 'summons' | 'count'> {
  /** A `share` is in percent of the hero's present hit points. Absent if it takes nothing. */
  readonly harm?: { readonly of: 'hp' | 'sanity' | 'share'; readonly min: number; readonly max: number };
  readonly afflictions: readonly string[];
  /** The properties that lessen it or some part of it, and `saving throw` if that does. */
  readonly protections: readonly string[];
}

export interface CastingFigures {
  /** Squares to the hero. */
  readonly distance: number;
  /** The chance that it spends one action on a spell. */
  readonly castChance: number;
  /** Given that it does: the chance that it fumbles. */
  readonly failChance: number;
  /** Given that it does: the chance of each spell, the likeliest first. */
  readonly spells: Readonly<Record<string, number>>;
  /** Every spell that it has, even one that it would not choose as things stand. */
  readonly effects: Readonly<Record<string, SpellFigures>>;
}

export interface SpellOdds {
  readonly spell: MonsterSpell;
  /** That one action is spent on it. */
  readonly chance: number;
  readonly fumble: number;
}

export function spellOdds(rules: TomeRuleset, caster: Caster, distance: number): SpellOdds[] {
  return [...solve((dice) => spellOfAction(dice, rules, caster, distance))].flatMap(([spell, chance]) =>
    spell ? [{ spell, chance, fumble: chanceOf((dice) => fumbles(dice, caster, spell)) }] : [],
  );
}

/** Whether having it can only do good. */
export const protects = (property: string): boolean => !property.endsWith('vulnerability');

function spellFigures(rules: TomeRuleset, caster: Caster, spell: MonsterSpell): SpellFigures {
  const tally = new Tally(rules, { savingThrow: 0, properties: new Set() });
  let harm: SpellFigures['harm'];
  let seen = 0;
  const add = ({ hpLost, sanityLost, shareLost, afflictions }: Tally): void => {
    const amount = hpLost + sanityLost + shareLost;
    const of = sanityLost > 0 ? 'sanity' : shareLost > 0 ? 'share' : 'hp';
    if (amount > 0)
      harm = { of, min: Math.min(amount, harm?.min ?? amount), max: Math.max(amount, harm?.max ?? 0) };
    seen |= afflictions;
  };
  explore((dice) => tally.take(dice, spell, caster), add, new Budget());
  const { effect, element, summons, count } = spell;
  return {
    effect,
    ...(element && { element }),
    ...(summons && { summons }),
    ...(count && { count }),
    ...(harm && { harm }),
    afflictions: AFFLICTIONS.filter((name) => seen & bitOf(name)),
    protections: [...tally.asked].filter(protects),
  };
}

export function castingFigures(rules: TomeRuleset, caster: Caster, distance: number): CastingFigures {
  const odds = spellOdds(rules, caster, distance);
  const castChance = odds.reduce((sum, { chance }) => sum + chance, 0);
  const given = new Distribution(odds.map((one) => [one, one.chance / castChance]));
  return {
    distance,
    castChance: Math.min(1, castChance),
    failChance: given.expected(({ fumble }) => fumble),
    spells: likeliestFirst(given.map(({ spell }) => spell.name)),
    effects: Object.fromEntries(
      spellsOf(rules, caster.race).map((spell) => [spell.name, spellFigures(rules, caster, spell)]),
    ),
  };
}
