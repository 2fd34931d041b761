import { QUICK_TRIALS } from '../../../base/trials.ts';
import type { Hero, Query, RulesetId } from '../../../index.ts';
import { familyOf, kindOf } from '../../../present/games.ts';
import { characterOf, type State } from '../../state/schema.ts';

/** Who meets whom, as a query names them. */
export interface Meeting {
  readonly hero: Hero;
  readonly monster: { readonly name: string; readonly level?: number | undefined };
}

type Company = Partial<Pick<State['monster'], 'count' | 'company' | 'seen'>>;

/** For the views that cannot do without a monster. */
const USUAL_MONSTER = 'arch-lich';

/** The monster that the user has chosen, or '' for all at the depth. ToME's monsters have other names. */
export function chosenMonster({ rules, monster, tome }: State): string {
  if (familyOf(rules) === 'hack') return monster.name;
  return tome.wholeDepth ? '' : tome.monster;
}

/** The hero at the chosen depth, and the chosen monster or else a usual one. ToME's has no level to choose. */
export function meetingOf(state: State): Meeting {
  const { hero: own } = characterOf(state);
  const { name, level, depth = own.depth } = state.monster;
  const hero = { ...own, depth };
  if (familyOf(state.rules) !== 'hack') return { hero, monster: { name: state.tome.monster } };
  return { hero, monster: { name: name || USUAL_MONSTER, level } };
}

/** All that is known of the fight, as `danger` and `coach` take it. */
export function fightOf(state: State): Pick<Query<'danger'>, 'rules'> & Meeting & { monster: Company } {
  const { hero, monster } = meetingOf(state);
  const { count, company, seen } = state.monster;
  const isHack = familyOf(state.rules) === 'hack';
  return {
    rules: state.rules,
    hero,
    monster: { ...monster, count, ...(isHack ? seen.length > 0 && { seen } : company && { company }) },
  };
}

/** A hero who is at no depth is taken to be as deep as their level. */
export function heroAtDepth(state: State): Hero {
  const { hero } = meetingOf(state);
  return { ...hero, depth: hero.depth ?? hero.level ?? 1 };
}

/** A number of trials would make a threat that can be solved into a sampled one. */
export function threatQuery(rules: RulesetId, meeting: Meeting, rounds: number): Query<'threat'> {
  const isSampled = kindOf(rules, 'threat') === 'fights';
  return { ask: 'threat', ...meeting, rounds, ...(isSampled && { trials: QUICK_TRIALS }) };
}
