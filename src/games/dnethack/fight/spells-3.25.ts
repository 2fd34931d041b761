import { COMPASS, stepFrom } from '../../../engine/geometry.ts';
import type { Fight, Monster } from '../../hack/index.ts';
import { addCloud, altered, changeItem, someArmor } from '../../hack/index.ts';
import type { OwnArmor } from '../hero/tables.ts';
import { GEAR_HARMS } from './gear-harm.ts';

// What only the spells of 3.25 do to the hero's gear and surroundings. Follows cast_spell in mcastu.c.

const WORST_WEAPON = -7;
const THROW_SQUARES = 8;

/** A piece loses enchantment until it protects no more, and is destroyed by the next spell. */
export function weakenArmor(fight: Fight, points: number): void {
  const { hero, dice, setting } = fight;
  const piece = setting.gear ? someArmor(hero.gear, dice) : undefined;
  if (!piece) return;
  const { enchantment: before = 0, armor } = piece;
  const least = -armor.ac - ((armor as OwnArmor).dr ?? 0);
  if (before > least) {
    const enchantment = Math.max(least, before - points);
    changeItem(fight, hero, piece, altered(piece, { enchantment }), 'weakened');
  } else if (!piece.artifact) changeItem(fight, hero, piece, undefined, 'destroyed');
}

export function weakenWeapon(fight: Fight): void {
  const { hero, setting } = fight;
  const { wielded } = hero.gear;
  const before = wielded?.enchantment ?? 0;
  if (!setting.gear) return;
  if (!wielded) fight.notModelled('the enchantment that a weapon given by its dice loses');
  else if (before <= WORST_WEAPON) GEAR_HARMS['transform weapon']?.(fight);
  else changeItem(fight, hero, wielded, altered(wielded, { enchantment: before - 1 }), 'weakened');
}

/** region.c, create_gas_cloud: a diamond around the hero. */
export function releaseGas(fight: Fight): void {
  const { hero, dice, board } = fight;
  const [reach, strength, turns] = [dice.below(3), 1 + dice.between(1, 3), dice.between(4, 6)];
  for (const at of board.around(hero, reach))
    if (Math.abs(at.x - hero.x) + Math.abs(at.y - hero.y) <= reach && !board.isWall(at))
      addCloud(fight, at, turns, strength);
}

/** dothrow.c, hurtle_step: a monster stops the flight, and anything else in the way hurts. */
export function throwHero(fight: Fight, by: Monster): void {
  const { hero, dice, board } = fight;
  if (hero.trap || hero.heldBy !== 0) return;
  const way = dice.pick(COMPASS);
  let flown = 0;
  while (flown < THROW_SQUARES && fight.isFree(stepFrom(hero, way, flown + 1))) flown++;
  const crashes = flown < THROW_SQUARES && !board.isOpen(stepFrom(hero, way, flown + 1));
  if (flown > 0) fight.move(hero, stepFrom(hero, way, flown));
  if (crashes) fight.hurt(hero, dice.between(1, 2 + THROW_SQUARES - flown), 'warp throw', by);
}
