import type { Answer } from '../index.ts';
import type { ListProfileFigures } from '../questions/reports/list-profile.ts';
import type { RosterProfileFigures } from '../questions/reports/roster-profile.ts';
import { listDifference, spoilerDifference, threatDifference } from './wiki.ts';

export type ListProfile = Extract<Answer<'profile'>, ListProfileFigures>;
export type RosterProfile = Extract<Answer<'profile'>, RosterProfileFigures>;

export const MONSTER_NEVER_FAILS =
  'Here a cast never fails: that figure raises the cost, and makes it less willing.';

/** Where the wiki page and the game differ on this monster, if they do. */
export function profileDifference(profile: Answer<'profile'>): string | undefined {
  if (!profile.counterpart) return undefined;
  const { rules } = profile.counterpart;
  return 'knows' in profile
    ? spoilerDifference(rules, { roster: profile, energy: profile.energy }, profile.counterpart)
    : listDifference(rules, profile, profile.counterpart.pick);
}

/** The same for what its spells do to the hero. */
export function dangerDifference(danger: Answer<'exposure'>): string | undefined {
  const { counterpart } = danger;
  return counterpart && threatDifference(counterpart.rules, danger, counterpart);
}
