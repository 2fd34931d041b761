import * as v from 'valibot';
import { Refusal } from '../../base/refusal.ts';
import { listOf, name } from '../../base/schema.ts';
import { listed } from '../../base/text.ts';
import { type Collection, type Dice, type Distribution, OverBudget, solve } from '../../chance/index.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/internal.ts';
import {
  DOUBLE_TROUBLE,
  everCasts,
  type MonsterCaster,
  monsterOf,
  monsterSchema,
  rosterOf,
  spellFor,
  spellsAtBirth,
} from '../../games/fiqhack/internal.ts';
import type { Spell } from '../../games/hack/index.ts';
import { type Context, type Question, queryOf } from '../question.ts';
import { type OddsFigures, sampledRoster } from './roster-sample.ts';

export const schema = queryOf({
  monster: monsterSchema,
  /** Spells that it is known to have. How likely it was to cast them plays no part. */
  seen: v.optional(listOf(name)),
});

export interface RosterFigures extends OddsFigures {
  readonly monster: { readonly name: string; readonly level: number };
  /** Whether its spells come from a list of its own, and are not rolled. */
  readonly fixedList: boolean;
  /** False for a species that never casts what it knows. */
  readonly everCasts: boolean;
}

/** A collection's sums are slow, so this takes as long as the usual budget does elsewhere. */
const BUDGET = 200_000;

/** The odds of a figure of a new monster's spells. It is undefined for a monster that lacks one of `seen`. */
function oddsOf<T>(
  ruleset: FiqhackRuleset,
  { species, level }: MonsterCaster,
  seen: readonly Spell[],
  figureOf: (spells: Collection<Spell>, dice: Dice) => T,
): Distribution<T | undefined> {
  const rule = (dice: Dice): T | undefined => {
    const spells = spellsAtBirth(dice, ruleset, species, level);
    return seen.every(spells.has) ? figureOf(spells, dice) : undefined;
  };
  return solve(rule, { budget: BUDGET });
}

function chancesOfKnowing(
  ruleset: FiqhackRuleset,
  monster: MonsterCaster,
  seen: readonly Spell[],
): Record<string, number> {
  const all = [...ruleset.tables.spells, DOUBLE_TROUBLE];
  // Asking after a random spell lets one solution, with one pass over `seen`, serve them all.
  const odds = oddsOf(ruleset, monster, seen, (spells, dice) => {
    const spell = dice.pick(all);
    return `${spells.has(spell) ? 'knows' : 'lacks'} ${spell.name}`;
  });
  const chances = all.map(({ name }) => {
    const knows = odds.chanceOf(`knows ${name}`);
    return [name, knows / (knows + odds.chanceOf(`lacks ${name}`))] as const;
  });
  return Object.fromEntries(chances.filter(([, chance]) => chance > 0));
}

function impossible(ruleset: FiqhackRuleset, monster: MonsterCaster, seen: readonly Spell[]): Refusal {
  const knows = chancesOfKnowing(ruleset, monster, []);
  const never = seen.filter((spell) => !Object.hasOwn(knows, spell.name));
  const names = (spells: readonly Spell[]): string[] => spells.map((spell) => spell.name);
  const what = never.length > 0 ? listed(names(never), 'or') : `${listed(names(seen))} together`;
  const message = `no level ${monster.level} ${monster.species.name} in ${ruleset.id} is made knowing ${what}`;
  return new Refusal('impossible', message, 'seen');
}

async function exactRoster(
  ruleset: FiqhackRuleset,
  monster: MonsterCaster,
  seen: readonly Spell[],
  context: Context,
): Promise<OddsFigures> {
  const sizes = oddsOf(ruleset, monster, seen, (spells) => spells.size());
  if (sizes.outcomes().every((size) => size === undefined)) throw impossible(ruleset, monster, seen);
  await context.pause({ done: 1, total: 2 });
  const count = sizes.given((size) => size !== undefined) as Distribution<number>;
  return { knows: chancesOfKnowing(ruleset, monster, seen), count: count.toJSON(), meanCount: count.mean() };
}

/** The spells that a monster may know. */
export const question: Question<typeof schema, FiqhackRuleset, RosterFigures> = {
  schema,
  figures: { chance: 'knows count', mean: 'meanCount', count: 'monster' },
  async answer(query, ruleset, context) {
    const { notes } = context;
    const monster = monsterOf(ruleset, query.monster, notes);
    const { species, level } = monster;
    const seen = [...new Set(query.seen?.map((text, at) => spellFor(ruleset, species, text, `seen[${at}]`)))];
    if (seen.length > 0) notes.leaveOut('spells learnt from books since the monster was made');
    const odds = await exactRoster(ruleset, monster, seen, context).catch((error: unknown) => {
      if (!(error instanceof OverBudget)) throw error;
      notes.assume('sampling will do, since there are too many states to solve exactly');
      return sampledRoster(ruleset, monster, seen);
    });
    return {
      monster: { name: species.name, level },
      fixedList: rosterOf(ruleset, species) !== undefined,
      everCasts: everCasts(species),
      ...odds,
    };
  },
};
