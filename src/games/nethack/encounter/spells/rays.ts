import { shotSquares } from '../../../../core/projections.ts';
import type { Property } from '../../../../core/property.ts';
import * as attacks from '../../hero-magic/attacks.ts';
import { aimBonus, potency } from '../../hero-magic/cast.ts';
import { half } from '../../monster-magic/harm.ts';
import { rayResult } from '../../zaps.ts';
import { afflict, guarded } from '../afflictions.ts';
import { engulferOf, isMonster } from '../creatures.ts';
import { ruinByRay, ruinItems } from '../gear/item-harm.ts';
import { RAY_BOUNCE, sendRay } from '../rays.ts';
import { alongHeading, isAtSelf, type SpellEffect } from './effect.ts';
import type { Working } from './mage.ts';
import { attacking, quietly, type Touch } from './victim.ts';

// Follows zhitu in zap.c for a ray that comes back, and zapyourself for one that is aimed at oneself.

export const LONGEST_SHOT = 13;

function ray(touch: Touch, onHero: (working: Working, comesBack: boolean) => void): SpellEffect {
  return {
    aim: 'direction',
    area: alongHeading(({ arena: { board, hero }, heading }) =>
      shotSquares(board, { from: hero, heading, range: LONGEST_SHOT, bounce: RAY_BOUNCE }),
    ),
    work(working) {
      const { arena, name, heading, cast } = working;
      if (isAtSelf(working)) return onHero(working, false);
      const engulfer = engulferOf(arena);
      if (engulfer) return touch(working, engulfer);
      sendRay(arena, { name, from: arena.hero, heading }, (victim) => {
        const bonus = isMonster(victim) ? aimBonus(cast) : 0;
        const result = rayResult(arena.dice, victim.ac, victim.properties.has('reflection'), bonus);
        if (result !== 'hit') return result;
        if (isMonster(victim)) touch(working, victim);
        else onHero(working, true);
        return result;
      });
    },
  };
}

export function heroHas({ arena, name }: Working, resistance: Property): boolean {
  return guarded(arena, arena.hero, resistance, name);
}

export function hurtSelf({ arena, name }: Working, damage: number, halvedBy?: Property): void {
  const isHalved = halvedBy !== undefined && arena.hero.properties.has(halvedBy);
  arena.hurt(arena.hero, isHalved ? half(damage) : damage, `your own ${name}`);
}

export const magicMissile = ray(attacking(attacks.magicMissile), (working, comesBack) => {
  if (heroHas(working, 'magic resistance')) return;
  const damage = working.arena.dice.roll(comesBack ? potency(working.cast) : 4, 6);
  hurtSelf(working, damage, comesBack ? 'half spell damage' : undefined);
});

export const coldRay = ray(attacking(attacks.coldRay), (working, comesBack) => {
  const { arena, combat, cast } = working;
  const damage = arena.dice.roll(comesBack ? potency(cast) : 12, 6);
  if (arena.setting.gear) (comesBack ? ruinByRay : ruinItems)(combat, arena, 'cold', damage);
  if (!heroHas(working, 'cold resistance'))
    hurtSelf(working, damage, comesBack ? 'half spell damage' : undefined);
});

export const sleepRay = ray(quietly(attacks.sleepRay), (working, comesBack) => {
  const { arena, cast } = working;
  if (heroHas(working, 'sleep resistance')) return;
  afflict(
    arena,
    arena.hero,
    'asleep',
    comesBack ? arena.dice.roll(potency(cast), 25) : arena.dice.roll(1, 50),
  );
});

export const deathRay = ray(attacking(attacks.deathRay), (working, comesBack) => {
  if (!comesBack || !heroHas(working, 'magic resistance'))
    working.arena.kill(working.arena.hero, `your own ${working.name}`);
});
