import type { Answer } from '../index.ts';
import type { PickFigures } from '../questions/casters/pick.ts';
import { lineOf } from '../questions/catalog.ts';
import { dangerOf, type Risk } from './danger.ts';
import { percent, rounded, sampledPercent } from './figures.ts';

// Where a wiki page and its game differ on the question asked.

const sourceOf = (rules: string): string => (lineOf(rules).describes ? 'The wiki' : 'The game');

/** A sentence on how the `counterpart` ruleset's threat differs from ours; undefined if they agree, or may. */
export function threatDifference(counterpart: string, ours: Risk, theirs: Risk): string | undefined {
  const error = Math.hypot(
    ...[ours, theirs].map(({ standardErrors }) => (standardErrors ? dangerOf(standardErrors) : 0)),
  );
  const [mine, other] = [ours, theirs].map((risk) =>
    sampledPercent(dangerOf(risk), risk.standardErrors && ours.trials),
  );
  if (mine === other || Math.abs(dangerOf(ours) - dangerOf(theirs)) < 3 * error) return undefined;
  return `${sourceOf(counterpart)} differs: ${counterpart} gives its spells ${other}, not ${mine}.`;
}

/** The same for `pick`. `theirs` is absent if that ruleset rules out what was seen. */
export function listDifference(
  counterpart: string,
  ours: PickFigures,
  theirs: PickFigures | undefined,
): string | undefined {
  const lead = `${sourceOf(counterpart)} differs: in ${counterpart}`;
  if (!theirs) return `${lead} it could not cast what you saw.`;
  const gap = (spell: string): number => Math.abs((ours.spells[spell] ?? 0) - (theirs.spells[spell] ?? 0));
  const [widest] = Object.keys({ ...ours.spells, ...theirs.spells }).sort((a, b) => gap(b) - gap(a));
  if (widest === undefined || gap(widest) < 1e-9) return undefined;
  const [mine, other] = [percent(ours.spells[widest] ?? 0), percent(theirs.spells[widest] ?? 0)];
  return `${lead} ${widest}, for one, has ${other}, not ${mine}.`;
}

/** What one FIQHack ruleset says of a monster. `roster` is absent if it rules out what was seen. */
export interface MonsterFigures {
  readonly roster?: Pick<Answer<'roster'>, 'knows' | 'meanCount'>;
  readonly energy: Pick<Extract<Answer<'energy'>, { onRising: unknown }>, 'mean' | 'onRising'>;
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

/** The same for a FIQHack monster's spells and energy. */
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
  return `${sourceOf(counterpart)} differs: ${counterpart} gives it ${parts.join('; ')}.`;
}
