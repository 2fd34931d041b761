import { distance, type Point, stepFrom } from '../../../../core/geometry.ts';
import { shoot, shotSquares } from '../../../../core/projections.ts';
import * as attacks from '../../hero-magic/attacks.ts';
import { isSkilled, saves } from '../../hero-magic/cast.ts';
import { half } from '../../monster-magic/harm.ts';
import { drainLevel, release, slowHero } from '../afflictions.ts';
import { engulferOf, hasFlag, isMonster, isWhirl, type Monster } from '../creatures.ts';
import { teleportAtRandom, teleportHero, teleportToHero } from '../teleports.ts';
import { cancelBelongings } from './belongings.ts';
import { alongHeading, cameToNothing, isAtSelf, type SpellEffect } from './effect.ts';
import { polymorphMonster, softenGolem } from './forms.ts';
import type { Mage, Working } from './mage.ts';
import { heroHas, hurtSelf, LONGEST_SHOT } from './rays.ts';
import { anger, attacking, letGo, quietly, type Touch } from './victim.ts';

// Follows bhit and bhitm in zap.c, and zapyourself for a beam that is aimed at oneself.

interface Beam {
  readonly monster: Touch;
  self(working: Working): void;
  /** Whether the first monster ends it. */
  stops?(working: Working): boolean;
  readonly breaksBoulders?: boolean;
}

function beam({ monster: touch, self, stops, breaksBoulders }: Beam): SpellEffect {
  return {
    aim: 'direction',
    area: alongHeading(({ arena: { board, hero }, heading }) =>
      shotSquares(board, { from: hero, heading, range: LONGEST_SHOT }),
    ),
    work(working) {
      const { arena, name, heading } = working;
      if (isAtSelf(working)) return self(working);
      const engulfer = engulferOf(arena);
      if (engulfer) return touch(working, engulfer);
      const shot = { name, from: arena.hero, heading, range: arena.dice.between(6, 13) };
      const end = shoot(arena, shot, (victim, flight) => {
        if (isMonster(victim)) touch(working, victim);
        flight.range = stops?.(working) ? 0 : flight.range - 3;
      });
      if (breaksBoulders) breakBoulders(working, end);
    },
  };
}

function breakBoulders({ arena, heading }: Working, end: Point): void {
  const { board, hero } = arena;
  const crossed = shotSquares(board, { from: hero, heading, range: distance(hero, end) });
  const squares = crossed.filter((at) => board.featureAt(at)?.name === 'boulder');
  for (const at of squares) board.setFeature(at, undefined);
  if (squares.length > 0) arena.emit?.({ type: 'roomChanged', change: 'boulder broken', squares });
}

export const forceBolt = beam({
  monster: attacking(attacks.forceBolt),
  self(working) {
    if (!heroHas(working, 'magic resistance'))
      hurtSelf(working, working.arena.dice.roll(2, 12), 'half physical damage');
  },
  breaksBoulders: true,
});

export const drainLife = beam({
  monster: attacking(attacks.drainLife),
  self(working) {
    if (!heroHas(working, 'drain resistance')) drainLevel(working.combat, working.arena);
  },
});

const slow = attacking(attacks.slowMonster);

export const slowMonster = beam({
  monster(working, monster) {
    const { pace, species } = monster;
    slow(working, monster);
    if (isWhirl(species) && monster.pace !== pace) letGo(working.arena, monster);
  },
  self: ({ arena }) => slowHero(arena),
});

export const cancellation = beam({ monster: attacking(attacks.cancellation), self: cancelBelongings });

export const turnUndead = beam({
  monster: (working, monster) =>
    (hasFlag(monster.species, 'undead') ? attacking : quietly)(attacks.turnUndead)(working, monster),
  self: cameToNothing,
});

export const polymorph = beam({
  monster: polymorphMonster,
  self(working) {
    if (!heroHas(working, 'unchanging')) working.arena.notModelled("the hero's change of form");
  },
});

export const stoneToFlesh = beam({
  monster: softenGolem,
  self: ({ arena }) => arena.setTimer(arena.hero, 'stoning', 0),
  breaksBoulders: true,
});

/** Healing has dice of 4 sides, and extra healing of 8. */
export function healing(sides: 4 | 8): SpellEffect {
  const heal = ({ arena, cast }: Working, patient: Monster | Mage): void => {
    arena.heal(patient, arena.dice.roll(6, sides));
    if (sides === 4 && !isSkilled(cast)) return;
    for (const condition of ['blinded', 'deaf']) arena.setTimer(patient, condition, 0);
  };
  return beam({
    monster(working, monster) {
      const { arena, cast, name } = working;
      if (monster.species.name !== 'Pestilence') return heal(working, monster);
      const damage = arena.dice.roll(3, sides);
      arena.hurt(monster, saves(arena.dice, cast, monster) ? half(damage) : damage, name, arena.hero);
    },
    self: (working) => heal(working, working.arena.hero),
  });
}

/** Follows u_teleport_mon in teleport.c. */
export const teleportAway = beam({
  monster({ arena, cast }, monster) {
    const steers =
      hasFlag(monster.species, 'rider') ||
      cast.rules.steersTeleport.some((way) => monster.properties.has(way));
    if (!(steers && arena.dice.chance(12, 13) && teleportToHero(arena, monster)))
      teleportAtRandom(arena, monster);
    anger(arena, monster);
  },
  self: ({ arena }) => teleportHero(arena),
});

export const knock = beam({
  monster(working, monster) {
    const { arena, cast, heading } = working;
    if (engulferOf(arena)) return release(arena);
    if (!cast.rules.knocksBack) return arena.notModelled('what knock opens, since a room has no locks');
    if (arena.hero.heldBy === monster.id) return letGo(arena, monster);
    const isSmall = monster.species.size === 'tiny' || monster.species.size === 'small';
    let to: Point = monster;
    for (
      let left = isSmall ? arena.dice.roll(1, 2) : 0;
      left > 0 && arena.isFree(stepFrom(to, heading));
      left--
    )
      to = stepFrom(to, heading);
    if (!arena.move(monster, to, 'thrown')) cameToNothing(working);
    anger(arena, monster);
  },
  self(working) {
    const { arena, cast } = working;
    if (cast.rules.knocksBack && arena.hero.heldBy !== 0) release(arena);
    for (const bond of ['punished', 'webbed'] as const) working.release?.(arena, bond);
  },
  stops: ({ cast }) => cast.rules.knocksBack,
});
