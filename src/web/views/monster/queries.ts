import { QUICK_TRIALS } from '../../../base/trials.ts';
import type { Hero, Query, RulesetId } from '../../../index.ts';
import { familyOf, kindOf } from '../../../present/games.ts';
import type { State } from '../../state/schema.ts';

/** Who meets whom, as a query names them. */
export interface Meeting {
  readonly hero: Hero;
  readonly monster: { readonly name: string; readonly level?: number | undefined };
}

/** The hero and the monster that the user has chosen. ToME's monsters have other names, and no level to choose. */
export function meetingOf({ rules, characters, monster, tome }: State): Meeting {
  if (familyOf(rules) !== 'hack') return { hero: characters.tome.hero, monster: { name: tome.monster } };
  const { hero } = characters.nethack;
  const { name, level, depth = hero.depth } = monster;
  return { hero: { ...hero, depth }, monster: { name, level } };
}

/** A number of trials would make a threat that can be solved into a sampled one. */
export function threatQuery(rules: RulesetId, meeting: Meeting, rounds: number): Query<'threat'> {
  const isSampled = kindOf(rules, 'threat') === 'fights';
  return { ask: 'threat', ...meeting, rounds, ...(isSampled && { trials: QUICK_TRIALS }) };
}

/** `plan` is `wait`, `attack` or the name of a spell. */
export function fightQuery(meeting: Meeting, turns: number, plan: string): Query<'fight'> {
  const acts = plan === 'attack' ? { attack: true } : { cast: plan };
  return { ask: 'fight', ...meeting, turns, trials: QUICK_TRIALS, ...(plan !== 'wait' && { plan: acts }) };
}
