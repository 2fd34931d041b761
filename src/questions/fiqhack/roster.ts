import * as v from 'valibot';
import { type Collection, type Distribution, solve } from '../../chance/index.ts';
import { Refusal } from '../../core/refusal.ts';
import { listOf, name } from '../../core/schema.ts';
import type { Spell } from '../../core/spellcasting.ts';
import { listed } from '../../core/text.ts';
import { DOUBLE_TROUBLE, everCasts, type MonsterCaster, spellFor } from '../../games/fiqhack/caster.ts';
import { monsterOf, monsterSchema } from '../../games/fiqhack/monster-schema.ts';
import { rosterOf, spellsAtBirth } from '../../games/fiqhack/roster.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/ruleset.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({ monster: monsterSchema, seen: v.optional(listOf(name)) });

export interface RosterFigures {
  readonly monster: string;
  readonly level: number;
  /** Whether its spells come from a list of its own, and are not rolled. */
  readonly fixedList: boolean;
  /** False for a species that never casts what it knows. */
  readonly everCasts: boolean;
  /** The chance of knowing each spell that it may know, in the game's order. */
  readonly knows: Readonly<Record<string, number>>;
  /** How many different spells it knows, and the mean of that. */
  readonly count: Readonly<Record<string, number>>;
  readonly meanCount: number;
}

/** The odds of a figure of a new monster's spells. It is undefined for a monster that lacks one of `seen`. */
function oddsOf<T>(
  ruleset: FiqhackRuleset,
  { species, level }: MonsterCaster,
  seen: readonly Spell[],
  figureOf: (spells: Collection<Spell>) => T,
): Distribution<T | undefined> {
  return solve((dice) => {
    const spells = spellsAtBirth(ruleset, species, level, dice);
    return seen.every(spells.has) ? figureOf(spells) : undefined;
  });
}

function impossible(ruleset: FiqhackRuleset, monster: MonsterCaster, seen: readonly Spell[]): Refusal {
  const never = seen.filter((spell) => oddsOf(ruleset, monster, [spell], () => true).chanceOf(true) === 0);
  const names = (spells: readonly Spell[]): string[] => spells.map((spell) => spell.name);
  const what = never.length > 0 ? listed(names(never), 'or') : `${listed(names(seen))} together`;
  const message = `no level ${monster.level} ${monster.species.name} in ${ruleset.id} is made knowing ${what}`;
  return new Refusal('impossible', message, 'seen');
}

export const question: Question<typeof schema, FiqhackRuleset, RosterFigures> = {
  schema,
  answer(query, ruleset, { notes }) {
    const monster = monsterOf(ruleset, query.monster, notes);
    const { species, level } = monster;
    const seen = [...new Set(query.seen?.map((text, at) => spellFor(ruleset, species, text, `seen[${at}]`)))];
    if (oddsOf(ruleset, monster, seen, () => true).chanceOf(true) === 0) {
      throw impossible(ruleset, monster, seen);
    }
    if (seen.length > 0) notes.leaveOut('spells learnt from books since the monster was made');

    const given = <T>(figureOf: (spells: Collection<Spell>) => T): Distribution<T> =>
      oddsOf(ruleset, monster, seen, figureOf).given((figure) => figure !== undefined) as Distribution<T>;
    const knows = [...ruleset.tables.spells, DOUBLE_TROUBLE]
      .map((spell) => [spell.name, given((spells) => spells.has(spell)).chanceOf(true)] as const)
      .filter(([, chance]) => chance > 0);
    const count = given((spells) => spells.size());
    return {
      monster: species.name,
      level,
      fixedList: rosterOf(ruleset, species) !== undefined,
      everCasts: everCasts(species),
      knows: Object.fromEntries(knows),
      count: count.toJSON(),
      meanCount: count.mean(),
    };
  },
};
