import { withThe } from '../../../../core/actor.ts';
import { wornOn } from '../../../../core/gear.ts';
import type { Attack } from '../../../../core/species.ts';
import { afflict, drainEnergy, guarded, infect, release } from '../afflictions.ts';
import { type Battle, effectiveAc, isBlind, lessened, type Monster } from '../creatures.ts';
import { type Element, RESISTANCE } from '../gear/item-harm.ts';
import type { Combat } from '../versions.ts';

// Follows gulpmu in mhitu.c. Magic cancellation does nothing against it.

/** What one gulp does besides its dice, which come to `rolled`. Gives the damage. */
type Gulp = (arena: Battle, engulfer: Monster, rolled: number, combat: Combat) => number;

const LEAST_GULPS = 2;

function crushing({ hero, dice }: Battle, rolled: number, combat: Combat): number {
  const left = rolled + (combat.armorSoftensGulps && hero.ac < 0 ? effectiveAc(hero.ac, dice) : 0);
  // QUIRK: what would be below 0 is 1, yet 0 stays 0.
  return lessened(hero, 'half physical damage', left < 0 ? 1 : left);
}

function elemental(element: Element): Gulp {
  return (arena, { cancelled }, rolled) => {
    if (cancelled || arena.dice.chance(1, 2)) return 0;
    if (element === 'fire') arena.setTimer(arena.hero, 'sliming', 0);
    return guarded(arena, arena.hero, RESISTANCE[element], element) ? 0 : rolled;
  };
}

const EFFECTS: Readonly<Record<string, Gulp>> = {
  physical: (arena, { name }, rolled, combat) =>
    name === 'fog cloud' && guarded(arena, arena.hero, 'magical breathing', 'fog')
      ? 0
      : crushing(arena, rolled, combat),
  digest(arena, _engulfer, rolled, combat) {
    const { hero } = arena;
    if (!guarded(arena, hero, 'slow digestion', 'gullet'))
      return hero.gulpsLeft === 0 ? Infinity : crushing(arena, rolled, combat);
    hero.gulpsLeft = 0;
    return 0;
  },
  // QUIRK: 5.0's trappers and lurkers list this, and the game has no case for it.
  wrap: () => 0,
  fire: elemental('fire'),
  cold: elemental('cold'),
  shock: elemental('shock'),
  acid: (arena, _engulfer, rolled) => (guarded(arena, arena.hero, 'acid resistance', 'acid') ? 0 : rolled),
  disease: (arena, _engulfer, rolled) => (infect(arena) ? rolled : 0),
  blind(arena, _engulfer, rolled) {
    const { hero } = arena;
    if (!wornOn(hero.gear, 'eyes')) afflict(arena, hero, 'blinded', isBlind(hero) ? 1 : rolled);
    return 0;
  },
  'drain energy'(arena, { cancelled }, rolled) {
    if (!cancelled && arena.dice.chance(3, 4)) drainEnergy(arena, rolled);
    return 0;
  },
};

const GULPS: ReadonlyMap<string, Gulp> = new Map(Object.entries(EFFECTS));

export function gulpLeftOut(name: string, { effect }: Attack): string | undefined {
  return GULPS.has(effect) ? undefined : `the '${effect}' effect of being inside ${withThe(name)}`;
}

/** An engulfing attack that has hit. Its first gulp comes at once. */
export function swallow(combat: Combat, arena: Battle, monster: Monster, attack: Attack): void {
  const { hero, dice } = arena;
  const { level } = monster;
  const gulps =
    attack.effect === 'digest' ? combat.gulpsToDigest(dice, hero, level) : dice.roll(1, level + 5);
  hero.heldBy = monster.id;
  hero.gulpsLeft = Math.max(LEAST_GULPS, gulps);
  if (hero.trap) hero.trap = undefined;
  arena.countAffliction('held');
  arena.emit?.({ type: 'afflicted', actor: hero, condition: 'engulfed' });
  gulp(combat, arena, monster, attack);
}

export function gulp(combat: Combat, arena: Battle, engulfer: Monster, attack: Attack): void {
  const { hero, dice } = arena;
  hero.gulpsLeft = (hero.gulpsLeft ?? 1) - 1;
  const damage =
    GULPS.get(attack.effect)?.(arena, engulfer, dice.roll(attack.dice, attack.sides), combat) ?? 0;
  arena.hurt(hero, damage, damage === Infinity ? 'digestion' : engulfer.name, engulfer);
  if (hero.gulpsLeft === 0 && !hero.gone) release(arena);
}
