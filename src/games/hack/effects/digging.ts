import { turnsLeft } from '../../../engine/actor.ts';
import { distance, type Point, stepFrom } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { engulferOf, isMonster, isWhirl, lessened } from '../creature.ts';
import { stairsOf } from '../fight/level.ts';
import { release } from './afflictions.ts';
import { hasHardHelmet } from './earth.ts';
import { isAtSelf } from './shapes.ts';
import type { Zap } from './touches.ts';
import { cameToNothing } from './touches.ts';

// Follows zap_dig in dig.c, and use_defensive in muse.c.

export const LONGEST_DIG = 25;

/** The squares that digging crosses. A wall uses up three of its range, and the map's rim cannot be dug. */
export function digPath({ fight: { board }, by, heading }: Zap, range: number): Point[] {
  const squares: Point[] = [];
  const isInside = ({ x, y }: Point): boolean =>
    x > 0 && y > 0 && x < board.width - 1 && y < board.height - 1;
  for (let left = range, at = stepFrom(by, heading); left > 0 && isInside(at); at = stepFrom(at, heading)) {
    squares.push(at);
    left -= board.isWall(at) ? 3 : 1;
  }
  return squares;
}

function engulferAround({ fight, by }: Zap): Monster | undefined {
  return isMonster(by) ? undefined : engulferOf(fight);
}

/** It does nothing to a whirl of air, and all but kills anything solid. */
function digOut(zap: Zap, engulfer: Monster): void {
  const { fight, source, by } = zap;
  if (isWhirl(engulfer.species)) {
    cameToNothing(zap);
    return;
  }
  fight.hurt(engulfer, fight.rules.combat.digsOut(engulfer.species, engulfer.hp), source.name, by);
  release(fight);
}

export function dig(zap: Zap): void {
  const { fight, source } = zap;
  const engulfer = engulferAround(zap);
  if (engulfer) digOut(zap, engulfer);
  else if (isAtSelf(zap)) cameToNothing(zap);
  else {
    const path = digPath(zap, fight.dice.between(8, LONGEST_DIG));
    const squares = path.filter((at) => fight.board.isWall(at));
    fight.emit?.({ type: 'projected', name: source.name, shape: 'beam', squares: path });
    for (const at of squares) fight.board.setWall(at, false);
    if (squares.length > 0) fight.emit?.({ type: 'roomChanged', change: 'dug', squares });
    else cameToNothing(zap);
  }
}

export function isOnStairs(fight: Fight, creature: AnyCreature): boolean {
  const stairs = stairsOf(fight);
  return stairs !== undefined && distance(creature, stairs) === 0;
}

/** A hero who is held, or off the ground, stays above the hole. */
function staysUp({ hero }: Fight): boolean {
  const { heldBy, properties } = hero;
  return (
    heldBy !== 0 ||
    properties.has('levitation') ||
    properties.has('flying') ||
    turnsLeft(hero, 'levitating') > 0
  );
}

export function digDown(zap: Zap): void {
  const { fight, by } = zap;
  const engulfer = engulferAround(zap);
  if (engulfer) digOut(zap, engulfer);
  else if (!isOnStairs(fight, by)) {
    if (isMonster(by) || !staysUp(fight)) fight.remove(by, 'through a hole');
    if (by.gone && !isMonster(by))
      fight.notModelled('that some floors cannot be dug', { deadly: 'floors that cannot be dug' });
    if (!by.gone || (isMonster(by) && fight.monsters().length > 0))
      fight.notModelled('the hole that digging leaves in the floor');
  } else if (isMonster(by)) cameToNothing(zap);
  else {
    const damage = fight.dice.roll(1, hasHardHelmet(by) ? 2 : 6);
    fight.hurt(by, lessened(by, 'half physical damage', damage), 'falling rock');
  }
}
