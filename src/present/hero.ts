import { listed } from '../core/text.ts';
import type { Hero } from '../index.ts';
import { capitalized } from './figures.ts';

/** "Level 14 elf wizard, Int 19, Wis 13". */
export function casterInWords({ level, race, role, int, wis }: Hero): string {
  const who = [level === undefined ? undefined : `level ${level}`, race, role].filter(Boolean).join(' ');
  return capitalized([who, int && `Int ${int}`, wis && `Wis ${wis}`].filter(Boolean).join(', '));
}

/** A sentence for each of gear and skills that the hero has. */
export function outfitInWords({ wearing = [], wielding, skills = {} }: Hero): string[] {
  const gear = [wearing.length > 0 && `wearing ${wearing.join(', ')}`, wielding && `wielding ${wielding}`];
  const ranks = Object.entries(skills)
    .filter(([, rank]) => typeof rank === 'string' && rank !== 'unskilled')
    .map(([school, rank]) => `${rank} in ${school}`);
  return [gear.filter(Boolean).join('; '), listed(ranks)]
    .filter(Boolean)
    .map((words) => `${capitalized(words)}.`);
}

const LABELS = [
  ['role', 'role'],
  ['level', 'level'],
  ['int', 'Int'],
  ['wis', 'Wis'],
  ['ac', 'AC'],
] as const;

/** What differs between two heroes, a clause each. */
export function changesInWords(before: Hero, after: Hero): string[] {
  const only = (one: Hero, other: Hero): string[] =>
    (one.wearing ?? []).filter((item) => !other.wearing?.includes(item));
  return [
    ...only(before, after).map((item) => `${item} off`),
    ...only(after, before).map((item) => `${item} on`),
    ...(before.wielding === after.wielding ? [] : [`wielding ${after.wielding ?? 'nothing'}`]),
    ...Object.entries(after.skills ?? {})
      .filter(([school, rank]) => rank !== before.skills?.[school])
      .map(([school, rank]) => `${rank} in ${school}`),
    ...LABELS.filter(([key]) => before[key] !== after[key]).map(
      ([key, label]) => `${label} ${before[key]} to ${after[key]}`,
    ),
  ];
}
