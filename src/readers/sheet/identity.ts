import type { Hero } from '../../core/hero.ts';
import { firstMatch, stated } from './lines.ts';
import { roleOfTitle } from './titles.ts';

const GENDER = '(?:male|female|neuter)';
export const IDENTITY_LINE = new RegExp(
  `, (?:lawful|neutral|chaotic|unaligned|non-aligned|gnostic) ${GENDER} (?<race>[\\w-]+) (?<role>[A-Z][A-Za-z -]{1,30})$`,
);

/** Where a role or race is stated outright, surest first. */
const STATEMENTS: readonly RegExp[] = [
  IDENTITY_LINE,
  new RegExp(
    `You (?:are|were) .{1,50}, a level \\d+ (?:${GENDER} )?(?<race>[\\w-]+) (?<role>[A-Z][A-Za-z -]+)\\.`,
  ),
  // The role is left out where the rank title is the same word.
  new RegExp(
    `You (?:are|were) (?:actually )?an? (?<role>[A-Z]\\w+), level \\d+ (?:${GENDER} )?(?<race>[\\w-]+)\\.`,
  ),
  / the (?<role>[A-Z][a-z]+)'s? attributes:/,
  new RegExp(
    `You are an? (?:lawful|neutral|chaotic) (?:${GENDER} )?(?<race>[\\w-]+) (?<role>[A-Z][a-z]+)\\.`,
  ),
  /\brole : (?<role>[A-Z][a-z]+)$/,
  /\brace : (?<race>[a-z]+)$/,
];

const RACES: ReadonlyMap<string, string> = new Map([
  ['elven', 'elf'],
  ['dwarven', 'dwarf'],
  ['gnomish', 'gnome'],
  ['orcish', 'orc'],
  ['droven', 'drow'],
  ['vampiric', 'vampire'],
  ['automatic', 'clockwork automaton'],
  ['chiropteric', 'chiropteran'],
  ['yuki-onnic', 'yuki-onna'],
]);

/** At low health, the hit point bar is padded with dashes. */
const TITLE = /^(.* the [A-Za-z -]{1,30}?)([\] -]{0,40})St:\s?\d/;

/** A name may hold "the" too, so each way to split "name the title" is tried. */
function roleByTitle(lines: readonly string[]): string | undefined {
  const [, heading = '', end] = firstMatch(lines.toReversed(), TITLE) ?? [];
  const parts = heading.split(' the ');
  return parts
    .map((_, at) => roleOfTitle(parts.slice(at + 1).join(' the '), end?.startsWith(']') === true))
    .find((role) => role !== undefined);
}

export function identityIn(lines: readonly string[]): Pick<Hero, 'role' | 'race'> {
  const first = (key: 'role' | 'race'): string | undefined => {
    for (const pattern of STATEMENTS) {
      const word = firstMatch(lines, pattern)?.groups?.[key];
      if (word) return word.toLowerCase();
    }
    return undefined;
  };
  const [role, race] = [first('role'), first('race')];
  return stated({
    role: role?.replace('woman', 'man').replace('priestess', 'priest') ?? roleByTitle(lines),
    race: race && (RACES.get(race) ?? race),
  });
}
