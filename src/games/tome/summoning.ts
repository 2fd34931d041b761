import type { Dice } from '../../chance/index.ts';
import { div } from './arithmetic.ts';
import { isInPlay } from './races.ts';
import type { TomeRuleset } from './ruleset.ts';
import type { Race } from './tables.ts';

type Kind = (race: Race, kin: string) => boolean;

export const isCommon = ({ flags }: Race): boolean => !flags.includes('unique');
const drawnAs = (symbols: string) => (race: Race) => symbols.includes(race.symbol) && isCommon(race);
const flagged = (flag: string) => (race: Race) => race.flags.includes(flag) && isCommon(race);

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
]);

export function answers(race: Race, summons: string, kin: string): boolean {
  return KINDS.get(summons)?.(race, kin) ?? false;
}

/** These can be drawn, but then are not let onto a dry dungeon floor (`place_monster_one` in monster2.c). */
const KEPT_OUT = ['special', 'never generated', 'spirit', 'aquatic'];

export function canAppear({ flags }: Race): boolean {
  return !KEPT_OUT.some((flag) => flags.includes(flag));
}

/** The level that a summons or a polymorph draws at. */
export function levelBetween(depth: number, level: number): number {
  return div(depth + level, 2) + 5;
}

const weightOf = ({ rarity }: Race): number => (rarity > 0 ? div(100, rarity) : 0);

/** A race of up to about this level: the deepest of one, two or three draws (`get_mon_num` in monster2.c). */
export function drawRace(
  dice: Dice,
  rules: TomeRuleset,
  level: number,
  suits: (race: Race) => boolean,
): Race | undefined {
  const boost = (now: number): number => (dice.chance(1, 50) ? now + Math.min(5, div(now, 4) + 2) : now);
  const deepest = boost(boost(level));
  const races = rules.tables.monsters.filter(
    (race) =>
      race.level <= deepest &&
      suits(race) &&
      weightOf(race) > 0 &&
      isInPlay(race) &&
      !race.flags.includes('joke'),
  );
  if (races.length === 0) return undefined;
  const luck = dice.below(100);
  const drawn = Array.from({ length: luck < 10 ? 3 : luck < 60 ? 2 : 1 }, () =>
    dice.weighted(races, weightOf),
  );
  return drawn.reduce((best, race) => (race.level < best.level ? best : race));
}
