import type { Feature } from '../../../engine/board.ts';
import { alongLine, distance, type Point } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { hasFlag, isBlind, isMonster, lessened } from '../creature.ts';
import { afflict, guarded } from './afflictions.ts';

// Clouds of poison gas, a square each. Follows create_gas_cloud, run_regions and inside_gas_cloud in region.c.

export interface Cloud extends Point {
  readonly turns: number;
  /** The sides of its die of damage. */
  readonly strength: number;
}

export const GAS: Feature = { name: 'cloud of poison gas', glyph: '%', color: 'green' };

const FULL_STRENGTH = 8;
const THINS_FROM = 5;
const THINNING_TURNS = 2;

/** Clouds on one square do not merge: each does its own harm. */
export function addCloud(
  { level, board, dice }: Fight,
  { x, y }: Point,
  turns = dice.between(4, 6),
  strength = FULL_STRENGTH,
): void {
  const cloud = { x, y, turns, strength };
  level.clouds = [...level.clouds, cloud];
  if (!board.featureAt(cloud)) board.setFeature(cloud, GAS);
}

export function isInCloud({ level }: Fight, at: Point): boolean {
  return level.clouds.some(({ x, y }) => x === at.x && y === at.y);
}

/** Whether a cloud lies on a square between the two. */
export function isCloudBetween(fight: Fight, from: Point, to: Point): boolean {
  if (fight.level.clouds.length === 0) return false;
  for (let steps = distance(from, to) - 1; steps > 0; steps--)
    if (isInCloud(fight, alongLine(from, to, steps))) return true;
  return false;
}

/** A thick cloud whose time is up lingers at half strength. */
function aged({ x, y, turns, strength }: Cloud): Cloud | [] {
  if (turns > 0) return { x, y, turns: turns - 1, strength };
  return strength >= THINS_FROM ? { x, y, turns: THINNING_TURNS - 1, strength: strength >> 1 } : [];
}

export function runClouds(fight: Fight): void {
  const { level, board } = fight;
  const before = level.clouds;
  level.clouds = before.flatMap(aged);
  if (level.clouds.length < before.length)
    for (const at of before)
      if (board.featureAt(at)?.name === GAS.name && !isInCloud(fight, at)) board.setFeature(at, undefined);
  for (const cloud of level.clouds) {
    const creature = fight.actorAt(cloud);
    if (creature && !fight.hero.gone) fight.rules.choke(fight, creature, cloud.strength);
  }
}

export function needsAir({ species }: Monster): boolean {
  return !hasFlag(species, 'nonliving') && !hasFlag(species, 'breathless');
}

/** One that can breathe the gas out can breathe it in. */
export function chokesOnGas(monster: Monster): boolean {
  const exhalesGas = monster.species.attacks.some(
    ({ type, effect }) => type === 'breath' && (effect === 'poison strength' || effect === 'random breath'),
  );
  return needsAir(monster) && !exhalesGas;
}

export function choke(fight: Fight, creature: AnyCreature, strength: number): void {
  const { hero, dice, rules } = fight;
  if (isMonster(creature) ? !rules.chokesOnGas(creature) : hero.properties.has('magical breathing')) return;
  if (!isBlind(creature) && !(isMonster(creature) && hasFlag(creature.species, 'eyeless')))
    afflict(fight, creature, 'blinded', 1);
  if (!guarded(fight, creature, 'poison resistance', 'gas')) {
    const damage = 5 + dice.roll(1, strength);
    fight.hurt(
      creature,
      creature === hero ? lessened(hero, 'half physical damage', damage) : damage,
      'gas cloud',
    );
  } else if (creature === hero) rules.defenceWorked(fight, 'poison resistance');
}
