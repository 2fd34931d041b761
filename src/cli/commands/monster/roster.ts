import { type Answer, ask, Refusal } from '../../../index.ts';
import { monsterInWords, rosterInWords } from '../../../present/casters.ts';
import { capitalized, counted, percent, rounded, spanOf } from '../../../present/figures.ts';
import { MONSTER_NEVER_FAILS, profileDifference, type RosterProfile } from '../../../present/profile.ts';
import type { CommonFlags } from '../../command.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import type { Rules } from '../../flags/rules.ts';
import { histogram } from '../../print/histogram.ts';
import { bar, columns, failure, paragraphs, wrap } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';

// `spellwright monster` for FIQHack.

export interface RosterFlags extends CommonFlags {
  readonly monsterLevel?: number;
  readonly depth?: number;
  readonly seen?: readonly string[];
  readonly wear?: readonly string[];
  readonly wield?: string;
  readonly roll?: boolean | number;
  readonly seed?: number;
}

type Profile = RosterProfile & { readonly difference?: string };

export async function showRoster(
  name: string,
  flags: RosterFlags,
  rules: Rules,
  choice: HeroChoice | undefined,
): Promise<void> {
  const own = choice?.hero.depth;
  const depth = flags.depth ?? (own !== undefined && own >= 1 ? own : undefined);
  const monster = { name, level: flags.monsterLevel, depth, wearing: flags.wear, wielding: flags.wield };
  const about = { ...rules, monster };
  if (flags.roll === undefined && flags.seed === undefined) {
    const profile = (await ask({ ask: 'profile', ...about, seen: flags.seen })) as RosterProfile;
    show(withHeroNotes({ ...profile, difference: profileDifference(profile) }, choice), flags, profileLines);
    return;
  }
  if (flags.seen) throw new Refusal('bad-value', '--seen narrows the odds, so it cannot go with --roll');
  const count = typeof flags.roll === 'number' ? flags.roll : 1;
  // A fresh monster each time, as in the game. The answer names the seed that repeats it.
  const seed = flags.seed ?? Math.floor(Math.random() * 1e6);
  show(withHeroNotes(await ask({ ask: 'roll', ...about, count, seed }), choice), flags, rolledLines);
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
  const isIdle = rows.length > 0 && !profile.everCasts;
  return paragraphs(
    headline(
      `${whoOf(profile)} knows ${rosterInWords(profile)}.`,
      profile,
      isIdle && 'Its kind never casts.',
    ),
    rows.length > 0 ? columns('lrrrl', rows, ['spell', 'fail', 'cost', 'knows']) : [],
    profile.rollsFailure ? [] : wrap(MONSTER_NEVER_FAILS),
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
