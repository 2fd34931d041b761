import { type Query, type RulesetId, rulesetNamed } from '../../../index.ts';
import { pack, raceFile, raceFileName, racesIn, readsRaces, withRaces } from '../../state/own-rules.ts';
import type { State } from '../../state/schema.ts';
import { rules, state, titleOfRules } from '../../state/store.ts';
import type { Topic } from './topics.ts';

/** What the chosen rules can be set against: another ruleset, the user's pack, or their race file. */
export type Rival = NonNullable<State['compare']['against']>;

export const titleOfRival = (rival: Rival): string =>
  rival === 'races' ? `Your races (${raceFileName(raceFile.value ?? '')})` : titleOfRules(rival);

/** The nearest first, so that the first is a good default. */
export function rivalsFor({ rulesets, question }: Topic): Rival[] {
  const gameOf = (id: RulesetId): string => rulesetNamed(id).game;
  const isKin = (id: RulesetId): boolean => gameOf(id) === gameOf(rules.value);
  const others = rulesets.filter((id) => id !== rules.value);
  // A wiki page is near only to the version that it describes.
  const isNear = (id: RulesetId): boolean =>
    isKin(id) && (rulesetNamed(id).describes ?? rules.value) === rules.value;
  const base = state.value.pack?.rules;
  const rivals: (Rival | false)[] = [
    base === rules.value && (pack.value ? base : 'pack'),
    raceFile.value !== undefined && question !== undefined && readsRaces(question(state.value)) && 'races',
    ...others.filter(isNear).reverse(),
    ...others.filter((id) => !isNear(id)),
    others.some((id) => id === base) && 'pack',
  ];
  return rivals.filter((rival) => rival !== false);
}

/** A ruleset comes before the file that changes it, whichever of them is chosen. */
export async function comparing(rival: Rival, question: Query | undefined): Promise<Query<'compare'>> {
  const asked = { ask: 'compare', rules: rules.value } as const;
  if (rival === 'races') {
    const against = [{ rules: rules.value, races: await racesIn(raceFile.value) }];
    return { ...asked, pack: undefined, against, question };
  }
  const sides =
    rival === 'pack' || rival === rules.value
      ? { pack: undefined, against: [{ pack: state.value.pack?.text }] }
      : { against: [rival] };
  return { ...asked, ...sides, question: question && (await withRaces(question)) };
}
