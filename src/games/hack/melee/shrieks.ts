import { lookUp } from '../../../base/names.ts';
import type { Fight } from '../creature.ts';
import { aggravate } from '../effects/afflictions.ts';
import { summonSpecies } from '../effects/summons.ts';
import { randomSpecies } from '../species.ts';

/** A shrieker beside the hero may bring a monster, and wakes all. Follows m_respond in mon.c. */
export function shriek(fight: Fight): void {
  const { dice, hero, rules } = fight;
  if (dice.chance(1, 10)) {
    const { monsters } = rules.tables;
    const worm = dice.chance(1, 13) ? lookUp(monsters, 'purple worm') : undefined;
    const species = worm ? rules.wormFor(fight, worm) : randomSpecies(dice, monsters, hero);
    const at = fight.randomFreeSquare();
    if (species && at) summonSpecies(fight, at, () => species);
  }
  aggravate(fight);
}
