import type { Notes } from '../../base/notes.ts';
import { type Hero, rulesetsAnswering } from '../../index.ts';
import { lenderOf } from '../../questions/resolve.ts';
import type { CommonFlags } from '../command.ts';
import type { HeroChoice } from './hero-choice.ts';
import type { Rules } from './rules.ts';

/** Each field, with its value and how a note words it. */
type StandIn = { readonly [K in keyof Hero]?: readonly [value: Hero[K], words: string] };

export const STAND_IN_LEVEL = 14;

const STANDING: StandIn = {
  role: ['wizard', 'a wizard'],
  level: [STAND_IN_LEVEL, `level ${STAND_IN_LEVEL}`],
  hp: [120, '120 hit points'],
  ac: [-5, 'AC -5'],
  str: [18, 'Str 18'],
  dex: [18, 'Dex 18'],
  con: [18, 'Con 18'],
};
const TOME: StandIn = { level: STANDING.level, hp: [150, '150 hit points'], ac: [40, 'AC 40'] };
const CASTING: StandIn = { int: [18, 'Int 18'], wis: [18, 'Wis 18'], energy: [100, '100 energy'] };

/** A hero for whatever the flags leave unsaid, when there is no dump. */
export function withStandIn(
  hero: Hero,
  notes: Notes,
  { casts = false, isKept = false, family = 'hack' } = {},
): Hero {
  const unsaid = Object.entries(family === 'hack' ? { ...STANDING, ...(casts && CASTING) } : TOME).filter(
    ([key]) => hero[key as keyof Hero] === undefined,
  );
  const words = unsaid.map(([, [, said]]) => said).join(', ');
  const why = isKept ? 'for what the kept hero leaves unsaid' : 'with no --hero file';
  if (words) notes.assume(`${why}, a stand-in: ${words}`);
  return { ...hero, ...Object.fromEntries(unsaid.map(([key, [value]]) => [key, value])) };
}

/** A dump from a version that lacks the question borrows another's rules. */
export function rulesAnswering(
  question: string,
  { rules, sheet }: HeroChoice,
  flags: CommonFlags,
  notes: Notes,
): Rules {
  if (!sheet || flags.rules !== undefined || flags.pack !== undefined) return rules;
  const able: readonly string[] = rulesetsAnswering(question);
  const usual = lenderOf(sheet.rules);
  if (able.includes(sheet.rules) || !able.includes(usual)) return rules;
  notes.assume(`the rules are ${usual}, since ${sheet.rules} has no ${question}`);
  return { rules: usual };
}
