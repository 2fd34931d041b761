import { lookUp } from '../../../../base/names.ts';
import type { Fight, Monster } from '../../../hack/index.ts';
import { kindOf, summonSpecies } from '../../../hack/index.ts';

/** A monster makes another beside itself. False if none comes. */
export function spawn(fight: Fight, maker: Monster, name: string): boolean {
  const species = lookUp(fight.rules.tables.monsters, name);
  fight.countAffliction('summoned');
  return species !== undefined && summonSpecies(fight, maker, () => species) !== undefined;
}

/** The only tinker whose works are known here. */
export const HOOLOOVOO = 'hooloovoo';

/** From afar it builds a machine, and then runs. Follows xtinkery in xhity.c. */
export function tinker(fight: Fight, monster: Monster): void {
  const { dice } = fight;
  if (kindOf(monster.species) !== HOOLOOVOO) return;
  if (monster.cooldown === 0 && spawn(fight, monster, dice.chance(3, 4) ? 'golden heart' : 'id juggernaut'))
    monster.cooldown = dice.roll(1, 6);
  monster.fleeing = true;
}
