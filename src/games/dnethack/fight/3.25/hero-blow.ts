import type { Dice } from '../../../../chance/index.ts';
import type { HeroCreature, Monster } from '../../../hack/index.ts';
import { hasTrait } from '../../../hack/index.ts';
import type { Fighter } from '../../bestiary.ts';

// Where the hero's blow is weaker than in NetHack. Follows tohitval and hmoncore in xhity.c.

/** The game rolls up to the hero's Luck. This is the mean, rounded against the hero. */
export const luckToHit = (luck: number): number => Math.floor((luck + Math.sign(luck)) / 2);

const RESISTANCES: Readonly<Record<string, string>> = {
  blunt: 'resistsBlunt',
  slash: 'resistsSlash',
  pierce: 'resistsPierce',
};

/** Whether it resists every kind of wound that the weapon deals. Dice with no name stand for a sword. */
function resistsWeapon(species: Fighter, { gear, weapon }: HeroCreature): boolean {
  const strikes = gear.wielded?.type?.weapon?.strikes ?? [weapon ? 'slash' : 'blunt'];
  return strikes.every((kind) => hasTrait(species, RESISTANCES[kind] ?? ''));
}

/** The chest and belly are each struck 2 times in 9, and the better of chest and arms 2 times more. */
function reductionOf(dice: Dice, { dr }: Fighter): number {
  if (!dr) return 0;
  const [chest = 0, belly = 0, head = 0, legs = 0, arms = 0] = dr;
  if (dr.every((part) => part === chest)) return chest;
  const better = Math.max(chest, arms);
  return dice.pick([chest, chest, belly, belly, head, legs, arms, better, better]);
}

/** What a monster's hide and its resistance to the weapon leave of a blow. */
export function pastDefences(dice: Dice, hero: HeroCreature, { species }: Monster, damage: number): number {
  if (hasTrait(species, 'resistsWeapons')) return 1;
  const left = damage - reductionOf(dice, species);
  return Math.max(1, resistsWeapon(species, hero) ? left >> 2 : left);
}
