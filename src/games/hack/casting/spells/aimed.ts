import type { Dice } from '../../../../chance/index.ts';
import { shotSquares } from '../../../../engine/projections.ts';
import { type HeroCreature, isMonster } from '../../creature.ts';
import { drainLife, healing } from '../../effects/beams.ts';
import type { Ray } from '../../effects/rays.ts';
import { fireRay, LONGEST_SHOT, RAY_BOUNCE } from '../../effects/shapes.ts';
import type { Affliction } from '../../effects/target.ts';
import type { Touch } from '../../effects/touches.ts';
import { applyTo, attacking, BEAMS, beamOf } from '../../effects/touches.ts';
import { isSkilled } from '../hero/cast.ts';
import { softenGolem } from './forms.ts';
import type { Cast, SpellEffect } from './spell.ts';
import { alongHeading } from './spell.ts';

// The hero's spells that go along a line. Follows weffects, bhitm and zapyourself in zap.c.

export function raySpell(ray: Ray): SpellEffect {
  return bouncing((cast) => fireRay(cast.fight, cast, ray));
}

export function bouncing(work: SpellEffect['work']): SpellEffect {
  return {
    aim: 'direction',
    area: alongHeading(({ fight: { board, hero }, heading }) =>
      shotSquares(board, { from: hero, heading, range: LONGEST_SHOT, bounce: RAY_BOUNCE }),
    ),
    work,
  };
}

export function beam(work: SpellEffect['work']): SpellEffect {
  return {
    aim: 'direction',
    area: alongHeading(({ fight: { board, hero }, heading }) =>
      shotSquares(board, { from: hero, heading, range: LONGEST_SHOT }),
    ),
    work,
  };
}

/** What a variant's healing does for the hero, in place of what it does for a monster. */
interface SelfHealing {
  heals(dice: Dice, hero: HeroCreature): number;
  readonly cures: readonly Affliction[];
}

export function healingSpell(sides: 4 | 8, own?: SelfHealing): SpellEffect {
  const heal: Touch<Cast> = (cast, creature) => {
    if (!own || isMonster(creature))
      return applyTo(cast, healing(sides, sides === 8 || isSkilled(cast.source)), creature);
    const target = cast.fight.rules.targetOf(cast.fight, creature, creature);
    target.heal?.(own.heals(cast.fight.dice, creature));
    for (const affliction of own.cures) target.rid?.(affliction);
  };
  return { ...beam(beamOf(heal)), atSelf: true };
}

const stoneToFlesh: Touch<Cast> = (cast, creature) =>
  isMonster(creature) ? softenGolem(cast, creature) : cast.fight.setTimer(creature, 'stoning', 0);

export const BEAM_SPELLS: Readonly<Record<string, SpellEffect>> = {
  'force bolt': beam(BEAMS.striking),
  'drain life': beam(beamOf(attacking(drainLife))),
  healing: healingSpell(4),
  'extra healing': healingSpell(8),
  'stone to flesh': { ...beam(beamOf(stoneToFlesh, true)), atSelf: true },
  'slow monster': beam(BEAMS.slowness),
  'turn undead': beam(BEAMS['undead turning']),
  'teleport away': beam(BEAMS.teleportation),
  knock: beam(BEAMS.opening),
  polymorph: beam(BEAMS.polymorph),
  cancellation: beam(BEAMS.cancellation),
};
