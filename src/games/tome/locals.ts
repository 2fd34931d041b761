import type { Notes } from '../../base/notes.ts';
import { badField } from '../../base/refusal.ts';
import { solve } from '../../chance/index.ts';
import type { TomeRuleset } from './ruleset.ts';
import { canAppear, deepestDrawn, drawsMade, everyRace, groupSize, weightOf } from './summoning.ts';
import type { Race } from './tables.ts';

export interface LocalRace {
  readonly race: Race;
  /** Of the monsters and groups that are made at random. */
  readonly share: number;
}

/** The exact odds of `drawRace` for a level's own monsters, among those that can then appear (`place_monster` in monster2.c). */
export function racesMet(rules: TomeRuleset, depth: number): LocalRace[] {
  if (depth < 1)
    throw badField(
      'unsupported',
      'hero.depth',
      'must be at least 1: towns and the wilderness are not modelled',
    );
  const { races, weights } = everyRace(rules, depth);
  const upToLevel = (level: number): number =>
    weights[races.findLastIndex((race) => race.level <= level)] ?? 0;
  const draws = [...solve(drawsMade)];
  const reaches = [...solve((dice) => deepestDrawn(dice, depth))];
  // The deepest of several draws is of a level if all are of that or less, and not all are less.
  const perWeight = (level: number): number => {
    const [below, within] = [upToLevel(level - 1), upToLevel(level)];
    let chance = 0;
    for (const [deepest, ofReach] of reaches.filter(([most]) => most >= level))
      for (const [count, ofCount] of draws)
        chance += (ofReach * ofCount * (within ** count - below ** count)) / upToLevel(deepest) ** count;
    return chance / (within - below);
  };
  const byLevel = new Map(
    [...new Set(races.map(({ level }) => level))].map((level) => [level, perWeight(level)]),
  );
  const met = races
    .map((race) => ({ race, share: weightOf(race) * (byLevel.get(race.level) ?? 0) }))
    .filter(({ race, share }) => share > 0 && canAppear(race));
  const total = met.reduce((sum, { share }) => sum + share, 0);
  return met.map(({ race, share }) => ({ race, share: share / total }));
}

/** The chance of each size of group, by that size. An escort is not counted. */
export function groupSizesOf(race: Race, depth: number): number[] {
  if (!race.flags.includes('groups')) return [0, 1];
  const sizes = solve((dice) => groupSize(dice, race, depth));
  return Array.from({ length: sizes.max() + 1 }, (_, size) => sizes.chanceOf(size));
}

const TOP_OF_ANGBAND = 67;

/** Owns up to what the game's own dungeons do otherwise. */
export function noteDungeon(notes: Notes, depth: number): void {
  notes.assume("monsters are of any race, whatever the dungeon's own choice, and no unique is dead yet");
  if (depth >= TOP_OF_ANGBAND)
    notes.leaveOut('that Angband and the dungeons below it raise the levels of their monsters', {
      deadly: 'raised levels',
    });
}

export const isBornHostile = ({ flags }: Race): boolean =>
  !flags.includes('pet') && !flags.includes('neutral');
