import * as v from 'valibot';
import type { Dice } from '../chance/index.ts';
import type { Hero } from './hero.ts';
import { HERO_FIELDS } from './hero-schema.ts';
import { Refusal } from './refusal.ts';
import type { Game, Ruleset } from './ruleset.ts';
import { checked, mustBe } from './schema.ts';
import { listed } from './text.ts';

// The checks of the functions that a game embeds, whose callers may have no type checker.

/** One argument as the schema's type, or a refusal that names it. */
export function argument<S extends v.GenericSchema>(
  path: string,
  schema: S,
  value: unknown,
): v.InferOutput<S> {
  return checked(v.object({ [path]: schema }), { [path]: value }, path)[path];
}

/** An object of the caller's own, which may have other fields too. */
export function having<const E extends v.ObjectEntries>(
  entries: E,
): v.ObjectSchema<E, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, (issue) =>
    issue.expected === 'Object' ? mustBe('an object')(issue) : 'is missing',
  );
}

export const callable: v.GenericSchema = v.function(mustBe('a function'));

/** Gives the reader of a hero of whom only these fields are checked, and kept. */
export function heroReader(...keys: (keyof Hero)[]): (hero: Hero) => Hero {
  const schema = having(Object.fromEntries(keys.map((key) => [key, HERO_FIELDS[key]])));
  return (hero) => argument('hero', schema, hero);
}

export function checkDice(dice: Dice): void {
  if (typeof dice?.below === 'function') return;
  throw new Refusal('bad-value', 'the first argument must be Dice, from seededDice or diceFrom', 'dice');
}

export function checkRuleset(ruleset: Ruleset, ...games: Game[]): void {
  if (games.includes(ruleset?.variantOf ?? ruleset?.game)) return;
  const from = listed(
    games.map((game) => `spellwright/${game}`),
    'or',
  );
  throw new Refusal('bad-value', `the ruleset must be one from ${from}`, 'ruleset');
}
