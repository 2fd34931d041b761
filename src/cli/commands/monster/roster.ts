import {
  type Answer,
  ask,
  type CommonAnswer,
  type CommonQuery,
  type Query,
  Refusal,
} from '../../../index.ts';
import { monsterInWords, rosterInWords } from '../../../present/casters.ts';
import { capitalized, counted, percent, rounded, spanOf } from '../../../present/figures.ts';
import { counterpartOf, spoilerDifference } from '../../../present/wiki.ts';
import type { CommonFlags } from '../../command.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import type { Rules } from '../../flags/rules.ts';
import { histogram } from '../../print/histogram.ts';
import { bar, columns, failure, paragraphs, wrap } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';

// `spellwright monster` for FIQHack.

export interface RosterFlags extends CommonFlags {
  readonly monsterLevel?: number;
  readonly seen?: readonly string[];
  readonly wear?: readonly string[];
  readonly wield?: string;
  readonly roll?: boolean | number;
  readonly seed?: number;
}

/** The part that every query about this monster shares. */
type About = Omit<CommonQuery, 'ask' | 'rules'> & {
  readonly rules: `fiqhack-${string}`;
  readonly monster: Query<'roster'>['monster'];
};

interface SpellRow {
  readonly name: string;
  readonly knows: number;
  readonly failPercent: number;
  readonly energyCost: number;
}

interface Profile extends Answer<'roster'> {
  readonly spells: readonly SpellRow[];
  readonly rollsFailure: boolean;
  readonly energy: Omit<Answer<'energy', 'fiqhack'>, keyof CommonAnswer>;
  /** Where the wiki page and the game differ on this monster. */
  readonly difference?: string;
}

export async function showRoster(
  name: string,
  flags: RosterFlags,
  rules: Rules,
  choice: HeroChoice | undefined,
): Promise<void> {
  const monster = { name, level: flags.monsterLevel, wearing: flags.wear, wielding: flags.wield };
  const about = { ...rules, monster } as About;
  if (flags.roll === undefined && flags.seed === undefined) {
    show(withHeroNotes(await profileOf(about, flags.seen), choice), flags, profileLines);
    return;
  }
  if (flags.seen) throw new Refusal('bad-value', '--seen narrows the odds, so it cannot go with --roll');
  const count = typeof flags.roll === 'number' ? flags.roll : 1;
  // A fresh monster each time, as in the game. The answer names the seed that repeats it.
  const seed = flags.seed ?? Math.floor(Math.random() * 1e6);
  show(withHeroNotes(await ask({ ask: 'roll', ...about, count, seed }), choice), flags, rolledLines);
}

async function profileOf(about: About, seen: readonly string[] | undefined): Promise<Profile> {
  const roster = await ask({ ask: 'roster', ...about, seen });
  const { rules, pack, method, assumed, notModelled, ...energy } = await ask({ ask: 'energy', ...about });
  const spells: SpellRow[] = [];
  let rollsFailure = true;
  for (const [name, knows] of Object.entries(roster.knows)) {
    const cast = await ask({ ask: 'cast', ...about, spell: name });
    spells.push({ name, knows, failPercent: cast.failPercent, energyCost: cast.energyCost });
    rollsFailure = cast.rollsFailure;
  }
  const profile = { ...roster, spells, rollsFailure, energy };
  const counterpart = pack === undefined ? counterpartOf(rules) : undefined;
  if (!counterpart) return profile;
  const other = { ...about, rules: counterpart } as About;
  const theirs = {
    roster: await ask({ ask: 'roster', ...other, seen }).catch(unlessImpossible),
    energy: await ask({ ask: 'energy', ...other }),
  };
  return { ...profile, difference: spoilerDifference(counterpart, { roster, energy }, theirs) };
}

function unlessImpossible(error: unknown): undefined {
  if (error instanceof Refusal && error.code === 'impossible') return undefined;
  throw error;
}

const whoOf = ({ monster }: Pick<Profile, 'monster'>): string =>
  capitalized(monsterInWords(monster.name, monster.level));

function profileLines(profile: Profile): string[] {
  const likeliestFirst = [...profile.spells].sort(
    (a, b) => Math.round(1e9 * (b.knows - a.knows)) || a.failPercent - b.failPercent,
  );
  const rows = likeliestFirst.map(({ name, knows, failPercent, energyCost }) => [
    name,
    failure(failPercent),
    String(energyCost),
    percent(knows),
    bar(knows),
  ]);
  const unrolled = 'Here a cast never fails: that figure raises the cost, and makes it less willing.';
  const isIdle = rows.length > 0 && !profile.everCasts;
  return paragraphs(
    headline(
      `${whoOf(profile)} knows ${rosterInWords(profile)}.`,
      profile,
      isIdle && 'Its kind never casts.',
    ),
    rows.length > 0 ? columns('lrrrl', rows, ['spell', 'fail', 'cost', 'knows']) : [],
    profile.rollsFailure ? [] : wrap(unrolled),
    ...energySections(profile),
    profile.difference ? wrap(profile.difference) : [],
  );
}

function energySections({ energy, monster }: Profile): string[][] {
  const { maximum, mean, regeneration, onRising, onFalling } = energy;
  const isFixed = Object.keys(maximum).length === 1;
  const growth = onRising.species === monster.name ? '' : ` (it grows into the species ${onRising.species})`;
  const rising = `Its next level brings ${onRising.mean === 0 ? 'none' : spanOf(onRising.energy)}${growth}`;
  const falling = onFalling ? `, and a drained level takes ${spanOf(onFalling.energy)}` : '';
  return [
    wrap(
      `It has ${spanOf(maximum)} energy${isFixed ? '' : `, ${rounded(mean)} on average`}, and regains ${regeneration} in 100 turns. ${rising}${falling}.`,
    ),
    isFixed ? [] : histogram(maximum, 'energy', 7),
  ];
}

function rolledLines(answer: Answer<'roll'>): string[] {
  return [
    ...headline(`${whoOf(answer)}, as the game would make it.`, answer),
    ...answer.monsters.flatMap(({ hp, energy, spells }) => {
      const rows = spells.map(({ name, failPercent, energyCost }) => [
        name,
        failure(failPercent),
        String(energyCost),
      ]);
      return [
        '',
        `${counted(hp, 'hit point')}, ${energy} energy, ${counted(spells.length, 'spell')}:`,
        ...(rows.length === 0 ? [] : columns('lrr', rows, ['spell', 'fail', 'cost'])),
      ];
    }),
  ];
}
