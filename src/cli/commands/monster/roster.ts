import colors from 'picocolors';
import {
  type Answer,
  ask,
  type CommonAnswer,
  type CommonQuery,
  type Query,
  Refusal,
} from '../../../index.ts';
import { capitalized, counted, percent, rounded } from '../../../present/figures.ts';
import { spoilerCounterpart, spoilerDifference } from '../../../present/fiqhack.ts';
import type { CommonFlags } from '../../command.ts';
import { histogram } from '../../print/histogram.ts';
import { bar, columns, wrap } from '../../print/layout.ts';
import { show } from '../../print/output.ts';

// `spellwright monster` for FIQHack.

export interface RosterFlags extends CommonFlags {
  readonly level?: number;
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
  rules: Omit<CommonQuery, 'ask'>,
): Promise<void> {
  const monster = { name, level: flags.level, wearing: flags.wear, wielding: flags.wield };
  const about = { ...rules, monster } as About;
  if (flags.roll === undefined && flags.seed === undefined) {
    show(await profileOf(about, flags.seen), flags, profileLines);
    return;
  }
  if (flags.seen) throw new Refusal('bad-value', '--seen narrows the odds, so it cannot go with --roll');
  const count = typeof flags.roll === 'number' ? flags.roll : 1;
  // A fresh monster each time, as in the game. The answer names the seed that repeats it.
  const seed = flags.seed ?? Math.floor(Math.random() * 1e6);
  show(await ask({ ask: 'roll', ...about, count, seed }), flags, rolledLines);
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
  const counterpart = pack === undefined ? spoilerCounterpart(rules) : undefined;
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

function title({ monster, level, rules }: Pick<Profile, 'monster' | 'level' | 'rules'>): string {
  return `${colors.bold(capitalized(monster))}, level ${level}, in ${rules}`;
}

function spanOf(chances: Readonly<Record<string, number>>): string {
  const values = Object.keys(chances).map(Number);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? String(least) : `${least} to ${most}`;
}

function summary({ spells, count, meanCount, fixedList, everCasts }: Profile): string {
  if (spells.length === 0) return 'It is made knowing no spells.';
  const source = fixedList ? 'from a list of its own' : 'rolled as it is made';
  const known =
    Object.keys(count).length === 1
      ? `${counted(Math.round(meanCount), 'spell')}, ${source}`
      : `${spanOf(count)} spells, ${source}: ${rounded(meanCount, 2)} on average`;
  return `It knows ${known}.${everCasts ? '' : ' Its kind never casts.'}`;
}

function profileLines(profile: Profile): string[] {
  const likeliestFirst = [...profile.spells].sort(
    (a, b) => Math.round(1e9 * (b.knows - a.knows)) || a.failPercent - b.failPercent,
  );
  const rows = likeliestFirst.map(({ name, knows, failPercent, energyCost }) => [
    name,
    `${failPercent}%`,
    String(energyCost),
    percent(knows),
    bar(knows),
  ]);
  const table =
    rows.length === 0 ? [] : ['', ...columns('lrrrl', rows, ['spell', 'fails', 'energy', 'knows'], '  ')];
  const unrolled = 'Here a cast never fails: that figure raises the cost, and makes it less willing.';
  return [
    title(profile),
    ...wrap(summary(profile)),
    ...table,
    ...(profile.rollsFailure ? [] : ['', ...wrap(unrolled)]),
    '',
    ...energyLines(profile),
    ...(profile.difference ? ['', ...wrap(profile.difference)] : []),
  ];
}

function energyLines({ energy, monster }: Profile): string[] {
  const { maximum, mean, regeneration, onRising, onFalling } = energy;
  const isFixed = Object.keys(maximum).length === 1;
  const growth = onRising.species === monster ? '' : ` (it grows into the species ${onRising.species})`;
  const rising = `Its next level brings ${onRising.mean === 0 ? 'none' : spanOf(onRising.energy)}${growth}`;
  const falling = onFalling ? `, and a drained level takes ${spanOf(onFalling.energy)}` : '';
  return [
    `Energy: ${spanOf(maximum)}${isFixed ? '' : `, and ${rounded(mean)} on average`}.`,
    ...(isFixed ? [] : histogram(maximum, 7)),
    ...wrap(`It regains ${regeneration} in 100 turns. ${rising}${falling}.`),
  ];
}

function rolledLines(answer: Answer<'roll'>): string[] {
  return [
    `${title(answer)}, from seed ${answer.seed}`,
    ...answer.monsters.flatMap(({ hp, energy, spells }) => {
      const rows = spells.map(({ name, failPercent, energyCost }) => [
        name,
        `${failPercent}%`,
        String(energyCost),
      ]);
      return [
        '',
        `${counted(hp, 'hit point')}, ${energy} energy, ${counted(spells.length, 'spell')}`,
        ...(rows.length === 0 ? [] : columns('lrr', rows, ['spell', 'fails', 'energy'], '  ')),
      ];
    }),
  ];
}
