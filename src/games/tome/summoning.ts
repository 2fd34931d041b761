import type { Dice } from '../../chance/index.ts';
import { clamp, div, upTo } from './arithmetic.ts';
import { isInPlay } from './races.ts';
import type { TomeRuleset } from './ruleset.ts';
import type { Race } from './tables.ts';

type Kind = (race: Race, kin: string) => boolean;

export const isCommon = ({ flags }: Race): boolean => !flags.includes('unique');
const drawnAs = (symbols: string) => (race: Race) => symbols.includes(race.symbol) && isCommon(race);
const flagged = (flag: string) => (race: Race) => race.flags.includes(flag) && isCommon(race);
const named = (words: string) => (race: Race) => race.name.includes(words) && isCommon(race);

/** Who answers each summons (`summon_specific_okay` in monster2.c). `kin` is the summoner's symbol. */
const KINDS = new Map<string, Kind>([
  ['any', () => true],
  ['kin', (race, kin) => race.symbol === kin && isCommon(race)],
  ['animal', flagged('animal')],
  ['demon', flagged('demon')],
  ['undead', flagged('undead')],
  ['dragon', flagged('dragon')],
  ['ant', drawnAs('a')],
  ['spider', drawnAs('S')],
  ['hound', drawnAs('CZ')],
  ['hydra', drawnAs('M')],
  ['angel', drawnAs('A')],
  ['greater undead', drawnAs('LVW')],
  ['greater dragon', drawnAs('D')],
  ['greater demon', (race) => race.symbol === 'U' && flagged('demon')(race)],
  ['wraith', (race) => race.symbol === 'W'],
  ['thunderlord', (race) => race.flags.includes('thunderlord')],
  ['unique', (race) => !isCommon(race)],
  ['software bug', named('Software bug')],
  ['random number generator', named('Random Number Generator')],
]);

/** A monster's call for these brings uniques too, and the hero's does not. */
const OPEN_TO_UNIQUES = new Map([
  ['greater undead', 'LVW'],
  ['greater dragon', 'D'],
]);

export function answers(race: Race, summons: string, kin: string, byMonster = false): boolean {
  const symbols = byMonster ? OPEN_TO_UNIQUES.get(summons) : undefined;
  return symbols ? symbols.includes(race.symbol) : (KINDS.get(summons)?.(race, kin) ?? false);
}

/** These can be drawn, but then are not let onto a dry dungeon floor (`place_monster_one` in monster2.c). */
export function canAppear({ flags }: Race): boolean {
  if (flags.includes('special') || flags.includes('never generated') || flags.includes('spirit'))
    return false;
  return !flags.includes('aquatic') || flags.includes('flies');
}

/** The level that a summons or a polymorph draws at. */
export function levelBetween(depth: number, level: number): number {
  return div(depth + level, 2) + 5;
}

/** The races that a draw is among, the shallowest first. */
export interface Pool {
  readonly races: readonly Race[];
  /** Of all the races up to and including each. */
  readonly weights: readonly number[];
}

export const weightOf = ({ rarity }: Race): number => (rarity > 0 ? div(100, rarity) : 0);

function isMadeAt(race: Race, depth: number): boolean {
  const { flags, level } = race;
  if (weightOf(race) === 0 || !isInPlay(race) || flags.includes('joke')) return false;
  if (flags.includes('never above its level') && level > depth) return false;
  return !flags.includes('wilderness only') && (!flags.includes('only at its level') || level === depth);
}

const pools = new WeakMap<readonly Race[], Map<string, Pool>>();

/** The races of a dungeon level that suit. The pool is kept, so `name` must stand for that test alone. */
export function poolOf(
  rules: TomeRuleset,
  depth: number,
  name: string,
  suits: (race: Race) => boolean,
): Pool {
  const { monsters } = rules.tables;
  const kept = pools.get(monsters) ?? new Map<string, Pool>();
  const key = `${depth} ${name}`;
  const known = kept.get(key);
  if (known) return known;
  const races = monsters
    .filter((race) => suits(race) && isMadeAt(race, depth))
    .sort((a, b) => a.level - b.level);
  const weights: number[] = [];
  for (const race of races) weights.push((weights.at(-1) ?? 0) + weightOf(race));
  const pool = { races, weights };
  pools.set(monsters, kept.set(key, pool));
  return pool;
}

export const everyRace = (rules: TomeRuleset, depth: number): Pool =>
  poolOf(rules, depth, 'every', () => true);

/** The first place from which a test holds, in a list that is in order. */
function firstWhere<T>(list: readonly T[], holds: (entry: T) => boolean): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(list[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Twice, a draw may reach a few levels deeper. */
export function deepestDrawn(dice: Dice, level: number): number {
  const boost = (now: number): number => (dice.chance(1, 50) ? now + Math.min(5, div(now, 4) + 2) : now);
  return level > 0 ? boost(boost(level)) : level;
}

/** How many races are drawn, of which the deepest is taken. */
export function drawsMade(dice: Dice): number {
  const luck = dice.below(100);
  return luck < 10 ? 3 : luck < 60 ? 2 : 1;
}

/** A race of up to about this level (`get_mon_num` in monster2.c). `taken` are the uniques that are here or dead. */
export function drawRace(
  dice: Dice,
  pool: Pool,
  level: number,
  taken: readonly Race[] = [],
): Race | undefined {
  const { races, weights } = pool;
  const deepest = deepestDrawn(dice, level);
  const count = firstWhere(races, (race) => race.level > deepest);
  if (count <= taken.length && races.slice(0, count).every((race) => taken.includes(race))) return undefined;
  const total = weights[count - 1] as number;
  let best: Race | undefined;
  for (let left = drawsMade(dice); left > 0; ) {
    const mark = dice.below(total);
    const race = races[firstWhere(weights, (weight) => weight > mark)] as Race;
    if (taken.includes(race)) continue;
    if (!best || race.level >= best.level) best = race;
    left--;
  }
  return best;
}

const LARGEST_GROUP = 32;

/** With the first of them. A group is larger below its race's level, and smaller above (`place_monster_group` in monster2.c). */
export function groupSize(dice: Dice, { level }: Race, depth: number): number {
  const usual = upTo(dice, 13);
  const more = level === depth ? 0 : Math.sign(depth - level) * upTo(dice, Math.abs(depth - level));
  return clamp(usual + Math.min(12, more), 1, LARGEST_GROUP);
}

/** Those of a leader's own symbol and no higher level (`place_monster_okay` in monster2.c). */
export function escortsOf(rules: TomeRuleset, leader: Race, depth: number): Pool {
  const follows = (race: Race): boolean =>
    race.symbol === leader.symbol &&
    race.level <= leader.level &&
    race.index !== leader.index &&
    isCommon(race);
  return poolOf(rules, depth, `escort of ${leader.index}`, follows);
}
