import type { Dice } from '../../../chance/index.ts';
import { type Fight, hasFlag, hasTrait, type Monster, raceOf } from '../creature.ts';
import { NO_GEAR } from '../items/gear.ts';
import { equip } from '../items/refit.ts';
import { demandsBribe, isBornInvisible, type Species } from '../species.ts';

export function isBornPeaceful(dice: Dice, chance: number): boolean {
  return chance === 1 || (chance > 0 && dice.chance(Math.round(chance * 1e6), 1e6));
}

/**
 * Gives a monster what it is made with in the natural setting, and tells whether it is made peaceful. Its side is left
 * to the caller. Follows makemon in makemon.c.
 */
export function bringUp(fight: Fight, monster: Monster, hasKit = true): boolean {
  const { dice, hero, rules } = fight;
  const { species, level } = monster;
  const peaceful = isBornPeaceful(dice, rules.peacefulChance(species, raceOf(hero)));
  monster.invisible = isBornInvisible(species) || (peaceful && demandsBribe(species));
  const owned = monster.gear.carried;
  monster.gear = NO_GEAR;
  if (hasKit && rules.kits)
    equip(rules, monster, rules.kits.deal(dice, { species, level, peaceful, hero, owned }));
  // A prince turns on a hero who does not pay.
  return peaceful && !demandsBribe(species);
}

/** One that takes another shape as it is made gets no kit. */
export function startsInOtherShape(species: Species, heroHas: ReadonlySet<string>): boolean {
  return (
    hasTrait(species, 'shapeshifter') &&
    !hasFlag(species, 'unique') &&
    !heroHas.has('protection from shape changers')
  );
}

export function isBornDozing(dice: Dice, { symbol }: Species): boolean {
  return symbol === 'l' || ((symbol === 'n' || symbol === 'J') && dice.chance(4, 5));
}

/** The kinds that are made asleep are slow to wake, unless they are hurt. Follows disturb in monmove.c. */
export function sleepsOn({ dice, hero: { properties } }: Fight, monster: Monster): boolean {
  const oneIn = properties.has('aggravate monster') ? 50 : 350;
  if (monster.hp < monster.maxHp || (!properties.has('stealth') && dice.chance(1, oneIn)))
    monster.dozing = false;
  return monster.dozing;
}
