import type { Point } from '../../../engine/geometry.ts';
import { distance } from '../../../engine/geometry.ts';
import { shotSquares } from '../../../engine/projections.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { engulferOf, hasFlag, isMonster, isWhirl } from '../creature.ts';
import { itemsAt } from '../fight/level.ts';
import { polymorphHero } from '../forms/hero-form.ts';
import { polymorphMonster } from '../forms/monster-form.ts';
import { anger, guarded, letGo, release } from './afflictions.ts';
import { cancellation, forceBolt, slowMonster, turnUndead } from './beams.ts';
import type { Sending } from './shapes.ts';
import { fireBeam } from './shapes.ts';
import type { TargetEffect } from './source.ts';
import { teleportAtRandom, teleportHero, teleportToHero } from './teleports.ts';

// The beams that wands and spells share. Follows bhitm and zapyourself in zap.c, and mbhitm in muse.c.

/** A wand's or a spell's effect on its way. */
export interface Zap extends Sending {
  readonly fight: Fight;
}

/** What a beam does to a creature that it reaches, its sender too. True if it goes no further. */
export type Touch<Z extends Zap = Zap> = (zap: Z, creature: AnyCreature) => unknown;

export function cameToNothing({ fight, source }: Zap): void {
  fight.emit?.({ type: 'cameToNothing', spell: source.name });
}

export function applyTo({ fight, source, by }: Zap, effect: TargetEffect, creature: AnyCreature): void {
  effect(fight.dice, source, fight.rules.targetOf(fight, creature, by));
}

/** An effect as an attack, which from the hero ends any peace. */
export function attacking(effect: TargetEffect): Touch {
  return (zap, creature) => {
    applyTo(zap, effect, creature);
    if (zap.source.byHero) anger(zap.fight, creature);
  };
}

export function beamOf<Z extends Zap>(touch: Touch<Z>, breaksBoulders = false): (zap: Z) => void {
  return (zap) => {
    const end = fireBeam(zap.fight, zap, (creature) => touch(zap, creature));
    if (breaksBoulders) breakBoulders(zap, end);
  };
}

function breakBoulders({ fight, by, heading }: Zap, end: Point): void {
  const { board, level } = fight;
  const crossed = shotSquares(board, { from: by, heading, range: distance(by, end) });
  const standing = crossed.filter((at) => board.featureAt(at)?.name === 'boulder');
  for (const at of standing) board.setFeature(at, undefined);
  const lying = crossed
    .flatMap((at) => itemsAt(fight, at))
    .filter(({ item }) => item.type?.name === 'boulder');
  if (lying.length > 0) level.items = level.items.filter((other) => !lying.includes(other));
  const squares = [...standing, ...lying.map(({ x, y }) => ({ x, y }))];
  if (squares.length > 0) fight.emit?.({ type: 'roomChanged', change: 'boulder broken', squares });
}

const slow: Touch = (zap, creature) => {
  const pace = isMonster(creature) && creature.pace;
  attacking(slowMonster)(zap, creature);
  if (isMonster(creature) && isWhirl(creature.species) && creature.pace !== pace) letGo(zap.fight, creature);
};

const turn: Touch = (zap, creature) => {
  if (!isMonster(creature)) return cameToNothing(zap);
  applyTo(zap, turnUndead, creature);
  if (hasFlag(creature.species, 'undead')) anger(zap.fight, creature);
};

export function transformHero(fight: Fight, cause: string): void {
  if (fight.setting.natural) polymorphHero(fight);
  else if (!guarded(fight, fight.hero, 'unchanging', cause))
    fight.notModelled("the hero's change of form", { deadly: 'polymorph' });
}

const polymorph: Touch = ({ fight, source, by }, creature) =>
  isMonster(creature) ? polymorphMonster(fight, source, creature, by) : transformHero(fight, source.name);

/** The hero's beam may bring a monster nearer. Follows u_teleport_mon in teleport.c. */
const teleportAway: Touch = ({ fight, source }, creature) => {
  if (!isMonster(creature)) return teleportHero(fight);
  if (!source.byHero) return teleportAtRandom(fight, creature);
  const steers =
    hasFlag(creature.species, 'rider') ||
    fight.rules.combat.steersTeleport.some((way) => creature.properties.has(way));
  if (!(steers && fight.dice.chance(12, 13) && teleportToHero(fight, creature)))
    teleportAtRandom(fight, creature);
  anger(fight, creature);
};

const knock: Touch = (zap, creature) => {
  const { fight } = zap;
  if (isMonster(creature) && engulferOf(fight)) return release(fight);
  const stops = fight.rules.knock(zap, creature);
  if (!isMonster(creature))
    for (const bond of ['punished', 'webbed'] as const) fight.rules.release(fight, bond);
  return stops;
};

export const BEAMS = {
  striking: beamOf(attacking(forceBolt), true),
  slowness: beamOf(slow),
  'undead turning': beamOf(turn),
  teleportation: beamOf(teleportAway),
  opening: beamOf(knock),
  polymorph: beamOf(polymorph),
  cancellation: beamOf(attacking(cancellation)),
} as const;
