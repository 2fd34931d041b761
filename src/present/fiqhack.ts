import type { Answer } from '../index.ts';
import { rounded } from './figures.ts';

/** What one FIQHack ruleset says of a monster. `roster` is absent if it rules out what was seen. */
export interface MonsterFigures {
  readonly roster?: Pick<Answer<'roster'>, 'knows' | 'meanCount'>;
  readonly energy: Pick<Answer<'energy', 'fiqhack'>, 'mean' | 'onRising'>;
}

/** The ruleset to set beside this one: the wiki page for the game, and the game for the wiki page. */
export function spoilerCounterpart(rules: string): string | undefined {
  if (rules === 'fiqhack-4.3.0') return 'fiqhack-spoiler';
  return rules === 'fiqhack-spoiler' ? 'fiqhack-4.3.0' : undefined;
}

const differ = (a: number, b: number): boolean => Math.abs(a - b) > 1e-9;

function rosterDifference(ours: MonsterFigures['roster'], theirs: MonsterFigures['roster']): string[] {
  if (!ours || !theirs) return ours ? ['no way to know the spells seen'] : [];
  const [mine, other] = [rounded(ours.meanCount, 2), rounded(theirs.meanCount, 2)];
  if (mine !== other) return [`${other} spells on average, not ${mine}`];
  const names = Object.keys({ ...ours.knows, ...theirs.knows });
  const moved = names.some((name) => differ(ours.knows[name] ?? 0, theirs.knows[name] ?? 0));
  return moved ? ['other odds for its spells'] : [];
}

/** A sentence on how the `counterpart` ruleset's figures differ from ours; undefined if they agree. */
export function spoilerDifference(
  counterpart: string,
  ours: MonsterFigures,
  theirs: MonsterFigures,
): string | undefined {
  const parts = rosterDifference(ours.roster, theirs.roster);
  if (differ(ours.energy.mean, theirs.energy.mean)) {
    parts.push(`a mean energy of ${rounded(theirs.energy.mean)}, not ${rounded(ours.energy.mean)}`);
  }
  const [mine, other] = [ours.energy.onRising.mean > 0, theirs.energy.onRising.mean > 0];
  if (mine !== other) parts.push(`${other ? 'more' : 'no more'} energy at its next level`);
  if (parts.length === 0) return undefined;
  const source = counterpart.endsWith('-spoiler') ? 'The wiki' : 'The game';
  return `${source} differs: ${counterpart} gives it ${parts.join('; ')}.`;
}
