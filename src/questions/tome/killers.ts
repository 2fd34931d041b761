import { Notes } from '../../base/notes.ts';
import { checked, fields } from '../../base/schema.ts';
import { seededDice } from '../../chance/index.ts';
import { FULL_SETTING, heroSchemaOf } from '../../engine/setup/lineup.ts';
import {
  groupSizesOf,
  type HeroAtRisk,
  isBornHostile,
  isInPlay,
  noteDungeon,
  type Race,
  racesMet,
  type TomeRuleset,
  type WorstTurn,
  withRaces,
  worstTurn,
} from '../../games/tome/internal.ts';
import { FIGHT_KEYS } from '../fight/query.ts';
import { type Question, queryOf } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { labelOf, RACE_FIELDS, type RaceLabel } from './inputs.ts';

const schema = queryOf({
  /** As in `fight`. With a `depth`, only the races that are made there count; without, all that are in play. */
  hero: FIGHT_KEYS.hero,
  races: RACE_FIELDS.races,
});

interface Met extends RaceLabel {
  /** With a depth: its share of the random monsters and groups that are made there. */
  readonly share?: number;
}

/** A race whose worst turn kills. */
export interface Killer extends Met, WorstTurn {}

/** A race whose worst turn kills only when several of its group have theirs at once. */
export interface DeadlyPack extends Met {
  readonly attack: string;
  /** How many it takes. */
  readonly together: number;
}

/** What the hero lacks, and those whom it would stop. */
export interface Hole {
  /** Properties that are needed together. */
  readonly closedBy: readonly string[];
  /** The commonest first. */
  readonly against: readonly string[];
  /** With a depth: the sum of their shares. */
  readonly share?: number;
}

export interface KillersFigures {
  readonly depth?: number;
  /** At present. */
  readonly heroHp: number;
  /** How many hostile races were tried. */
  readonly tried: number;
  /** Those that need only one action come first, and within each kind the commonest, or with no depth the shallowest. */
  readonly killers: readonly Killer[];
  /** With a depth: the sum of their shares. */
  readonly share?: number;
  /** The widest first. A race counts only if its whole turn is stopped. */
  readonly holes: readonly Hole[];
  /** The fewest first. */
  readonly packs: readonly DeadlyPack[];
}

/** No more can stand round the hero and strike. */
const MOST_NEIGHBOURS = 8;

const shareOf = (some: readonly Met[]): number => some.reduce((sum, { share = 0 }) => sum + share, 0);
const byShare = (a: Met, b: Met): number => (b.share ?? 0) - (a.share ?? 0) || a.level - b.level;

function holesOf(killers: readonly Killer[], hasDepth: boolean): Hole[] {
  const groups = new Map<string, { closedBy: readonly string[]; stopped: Killer[] }>();
  for (const killer of killers.toSorted(byShare)) {
    const closedBy = killer.closedBy?.toSorted();
    if (!closedBy) continue;
    const group = groups.get(closedBy.join()) ?? { closedBy, stopped: [] };
    group.stopped.push(killer);
    groups.set(closedBy.join(), group);
  }
  return [...groups.values()]
    .sort((a, b) => shareOf(b.stopped) - shareOf(a.stopped) || b.stopped.length - a.stopped.length)
    .map(({ closedBy, stopped }) => ({
      closedBy,
      against: stopped.map(({ name }) => name),
      ...(hasDepth && { share: shareOf(stopped) }),
    }));
}

function packOf(race: Race, { attack, damage, kills }: WorstTurn, hp: number, depth: number) {
  if (kills || attack === undefined || damage === 0 || !race.flags.includes('groups')) return undefined;
  const together = Math.floor(hp / damage) + 1;
  const most = Math.min(
    groupSizesOf(race, depth).length - 1,
    attack === 'blows' ? MOST_NEIGHBOURS : Infinity,
  );
  return together <= most ? { attack, together } : undefined;
}

/** Which monsters can kill me between two of my actions, and which resistance closes each hole? */
export const question: Question<typeof schema, TomeRuleset, KillersFigures> = {
  schema,
  figures: {
    chance: 'share killers.*.share holes.*.share packs.*.share',
    count: 'depth heroHp tried killers packs',
  },
  async answer(query, ruleset, context) {
    const { notes } = context;
    const game = await gameOf(ruleset, query);
    const rules = await withRaces(ruleset, query.races, new Notes());
    const { hero: given } = checked(fields({ hero: heroSchemaOf(game) }), { hero: query.hero }, 'the query');
    const made = game.hero(given, notes, { ...FULL_SETTING, acts: false })(seededDice(0));
    const hero = made as typeof made & HeroAtRisk;
    const { depth } = given;
    const met: { race: Race; share?: number }[] =
      depth === undefined
        ? rules.tables.monsters.filter(isInPlay).map((race) => ({ race }))
        : racesMet(rules, depth).filter(({ race }) => isBornHostile(race));
    const turns = await context.map(met, ({ race, ...share }) => ({
      race,
      label: { ...labelOf(race), ...share },
      worst: worstTurn(rules, race, hero),
    }));
    const killers = turns
      .flatMap(({ label, worst }) => (worst.kills ? { ...label, ...worst } : []))
      .sort((a, b) => Number(b.oneAction.kills) - Number(a.oneAction.kills) || byShare(a, b));
    const packs = turns
      .flatMap(({ race, label, worst }) => {
        const pack = packOf(race, worst, hero.hp, depth ?? race.level);
        return pack ? { ...label, ...pack } : [];
      })
      .sort((a, b) => a.together - b.together || byShare(a, b));
    notes.assume(
      'each monster is alone and next to the hero, with the most hit points and speed of its race',
    );
    if (depth !== undefined) noteDungeon(notes, depth);
    for (const deadly of new Set(turns.flatMap(({ worst }) => (worst.kills ? [] : worst.deadlyLeftOut))))
      notes.leaveOut(`what ${deadly} would add to a turn`, { deadly });
    notes.leaveOut('egos, and the monsters of vaults, pits and quests', { deadly: 'egos' });
    return {
      ...(depth !== undefined && { depth, share: shareOf(killers) }),
      heroHp: hero.hp,
      tried: met.length,
      killers,
      holes: holesOf(killers, depth !== undefined),
      packs,
    };
  },
};
