import { ENCOUNTER_RULESETS, type RulesetId, rulesetsWhere, type TypedLine } from './catalog.ts';
import type { AnyQuestion } from './question.ts';

/** One implementation of a question, with the rulesets that it serves. Its code is loaded when it is first asked. */
export interface Entry<Ask extends string = string, Id extends RulesetId = RulesetId, Q = AnyQuestion> {
  readonly ask: Ask;
  readonly rulesets: readonly Id[];
  readonly load: () => Promise<{ readonly question: Q }>;
}

type Declaring<Ask extends string, Kind> = Extract<TypedLine, { questions: Record<Ask, Kind> }>['id'];

/** For the rulesets whose manifests list the question with this kind of implementation. */
function entry<const Ask extends string, const Kind extends string | true, Q extends AnyQuestion>(
  ask: Ask,
  kind: Kind,
  load: () => Promise<{ readonly question: Q }>,
): Entry<Ask, Declaring<Ask, Kind>, Q> {
  return { ask, rulesets: rulesetsWhere(({ questions }) => questions[ask] === kind) as never, load };
}

/** For a question that no manifest need list. */
function common<const Ask extends string, Q extends AnyQuestion>(
  ask: Ask,
  rulesets: readonly RulesetId[],
  load: () => Promise<{ readonly question: Q }>,
): Entry<Ask, RulesetId, Q> {
  return { ask, rulesets, load };
}

/** For a report, which any ruleset answers that answers its chief part, unless with the kind `except` or by a report of its own. */
function report<const Ask extends string, const Part extends string, Q extends AnyQuestion>(
  ask: Ask,
  part: Part,
  load: () => Promise<{ readonly question: Q }>,
  except?: string,
): Entry<Ask, Exclude<Declaring<Part, unknown>, Declaring<Ask, unknown>>, Q> {
  const rulesets = rulesetsWhere(
    ({ questions }) => questions[part] && questions[part] !== except && !questions[ask],
  );
  return { ask, rulesets: rulesets as never, load };
}

/** For an answer unlike the usual one, whose type counts only where the query's `rules` names its game. */
const apart = <E extends object>(one: E): E & { readonly isApart: true } => ({ ...one, isApart: true });

const EVERY = rulesetsWhere(() => true);

/** Every question. */
export const QUESTIONS = [
  common('sheet', EVERY, () => import('./sheet/question.ts')),

  entry('cast', 'hero', () => import('./nethack/cast.ts')),
  entry('read', 'hero', () => import('./nethack/read.ts')),
  entry('energy', 'hero', () => import('./nethack/energy.ts')),
  entry('strike', true, () => import('./nethack/strike.ts')),
  entry('swing', true, () => import('./nethack/swing.ts')),
  entry('kit', true, () => import('./nethack/kit.ts')),
  entry('enchant', 'scrolls', () => import('./nethack/enchant.ts')),
  entry('dress', true, () => import('./advice/dress.ts')),
  entry('advise', true, () => import('./advice/advise.ts')),

  entry('pick', true, () => import('./casters/pick.ts')),
  entry('threat', 'lists', () => import('./casters/threat.ts')),

  entry('cast', 'creature', () => import('./fiqhack/cast.ts')),
  entry('read', 'creature', () => import('./fiqhack/read.ts')),
  entry('energy', 'creature', () => import('./fiqhack/energy.ts')),
  entry('roster', true, () => import('./fiqhack/roster.ts')),
  entry('roll', true, () => import('./fiqhack/roll.ts')),
  entry('threat', 'fights', () => import('./fiqhack/threat.ts')),

  entry('enchant', 'attempts', () => import('./tome/enchant.ts')),
  apart(entry('pick', 'races', () => import('./tome/pick.ts'))),
  apart(entry('threat', 'races', () => import('./tome/threat.ts'))),
  entry('melee', true, () => import('./tome/melee.ts')),
  entry('speed', true, () => import('./tome/speed.ts')),
  entry('powers', true, () => import('./tome/powers.ts')),
  entry('body', true, () => import('./tome/body.ts')),
  entry('rank', true, () => import('./tome/rank.ts')),
  entry('killers', true, () => import('./tome/killers.ts')),
  entry('races', true, () => import('./tome/races.ts')),
  entry('cast', 'schools', () => import('./tome/schools/cast.ts')),
  entry('spells', 'schools', () => import('./tome/schools/spells.ts')),
  entry('failure', 'schools', () => import('./tome/schools/failure.ts')),
  entry('strike', 'schools', () => import('./tome/schools/strike.ts')),
  apart(entry('dress', 'kinds', () => import('./tome/schools/dress.ts'))),
  apart(entry('advise', 'schools', () => import('./tome/schools/advise.ts'))),

  common('fight', ENCOUNTER_RULESETS, () => import('./fight/question.ts')),
  entry('danger', true, () => import('./danger/question.ts')),
  entry('dangers', true, () => import('./danger/dangers.ts')),
  entry('wishes', true, () => import('./danger/wishes.ts')),
  entry('coach', true, () => import('./coach/question.ts')),
  entry('hint', true, () => import('./coach/hint.ts')),
  common('list', EVERY, () => import('./table/list.ts')),
  common('compare', EVERY, () => import('./compare/compare.ts')),
  common('table', EVERY, () => import('./table/table.ts')),

  report('spells', 'cast', () => import('./reports/spells.ts')),
  report('strikes', 'strike', () => import('./reports/strikes.ts')),
  report('failure', 'cast', () => import('./reports/failure.ts')),
  report('profile', 'pick', () => import('./reports/list-profile.ts'), 'races'),
  report('profile', 'roster', () => import('./reports/roster-profile.ts')),
  report('exposure', 'threat', () => import('./reports/exposure.ts'), 'races'),
  report('review', 'hint', () => import('./coach/review.ts')),
  report('abilities', 'powers', () => import('./tome/abilities.ts')),
  common(
    'typical',
    rulesetsWhere(({ newcomers }) => newcomers),
    () => import('./sheet/typical.ts'),
  ),
  common('balance', EVERY, () => import('./balance/question.ts')),
  common('choices', EVERY, () => import('./sheet/choices.ts')),
] as const;
