import { type Fight, hasFlag } from '../creature.ts';
import { isGenocided } from '../fight/level.ts';
import { levelMade } from '../levels.ts';
import type { Species } from '../species.ts';

const rosters = new WeakMap<object, Map<string, readonly Species[]>>();

function membersOf({ rules }: Fight, symbol: string): readonly Species[] {
  const known = rosters.get(rules) ?? new Map<string, readonly Species[]>();
  const members =
    known.get(symbol) ?? rules.classOrder(rules.tables.monsters.filter((one) => one.symbol === symbol));
  rosters.set(rules, known.set(symbol, members));
  return members;
}

/** A random species of one symbol, with the harder ones less likely in a shallow place. Follows mkclass in makemon.c. */
export function speciesOfClass(
  fight: Fight,
  symbol: string,
  accept: (species: Species) => boolean = () => true,
): Species | undefined {
  const { dice, hero, rules } = fight;
  const candidates: Species[] = [];
  let before = 0;
  for (const species of membersOf(fight, symbol)) {
    const { difficulty = 0 } = species;
    const isHarder = difficulty > before && difficulty > hero.depth >> 1;
    before = difficulty;
    if (hasFlag(species, 'unique') || hasFlag(species, 'notRandom') || !accept(species)) continue;
    if (isGenocided(fight, species) || rules.isPassedOver(fight, species)) continue;
    if (candidates.length > 0 && isHarder && dice.chance(1, 2)) break;
    if (species.frequency) candidates.push(species);
  }
  const weightOf = (species: Species): number =>
    (species.frequency ?? 0) + (levelMade(species, hero.depth, hero.level) > 2 * hero.level ? 0 : 1);
  return candidates.length > 0 ? dice.weighted(candidates, weightOf) : undefined;
}
