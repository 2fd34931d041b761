import { standardError } from '../../chance/index.ts';
import type { Local } from '../../engine/adviser.ts';
import type { Score } from '../sampling/racing.ts';
import type { Meeting, PlannedFight } from './meeting.ts';

/** One species, in the groups that it comes in. */
export interface SpeciesDanger {
  readonly name: string;
  /** Its share of the random monsters that are made here. */
  readonly share: number;
  /** The chance that it is born hostile. */
  readonly hostile: number;
  /** How many come together: at least, at most and on average. */
  readonly group: { readonly least: number; readonly most: number; readonly mean: number };
  /** The chance that a hostile group kills the hero, as `danger` counts it. */
  readonly death: number;
  /** `share` times `hostile` times `death`. */
  readonly risk: number;
  readonly trials: number;
  readonly standardErrors: { readonly death: number };
}

/** One size of one species' groups, at the distance that is worse for the hero. */
export interface Group extends Pick<Score, 'death' | 'trials' | 'actions' | 'meanDamage'> {
  readonly meeting: Meeting;
  readonly fight: PlannedFight;
  readonly name: string;
  /** Among that species' groups. */
  readonly weight: number;
  /** Among all meetings, and hostile. */
  readonly share: number;
}

export const riskOf = ({ share, death }: Pick<Group, 'share' | 'death'>): number => share * death;
export const sumOf = <T>(all: readonly T[], figure: (one: T) => number): number =>
  all.reduce((sum, one) => sum + figure(one), 0);

const errorIn = (some: readonly Group[], weight: 'weight' | 'share'): number =>
  Math.hypot(...some.map((group) => group[weight] * standardError(group.death, group.trials)));

/** What the groups that have been played come to, species by species. */
export function outlookOf(
  met: readonly Local[],
  groups: readonly Group[],
): { death: number; monsters: SpeciesDanger[]; standardErrors: { death: number } } {
  const monsters = met.map(({ name, share, hostile, groupSizes }): SpeciesDanger => {
    const own = groups.filter((group) => group.name === name);
    const mean = sumOf([...groupSizes.entries()], ([count, chance]) => count * chance);
    const isMade = (chance: number): boolean => chance > 0;
    return {
      name,
      share,
      hostile,
      group: { least: groupSizes.findIndex(isMade), most: groupSizes.findLastIndex(isMade), mean },
      death: Math.min(
        1,
        sumOf(own, (group) => group.weight * group.death),
      ),
      risk: sumOf(own, riskOf),
      trials: Math.min(...own.map((group) => group.trials)),
      standardErrors: { death: errorIn(own, 'weight') },
    };
  });
  monsters.sort((a, b) => b.risk - a.risk || b.share - a.share);
  return {
    death: Math.min(1, sumOf(groups, riskOf)),
    monsters,
    standardErrors: { death: errorIn(groups, 'share') },
  };
}
