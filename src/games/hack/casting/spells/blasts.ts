import type { Dice } from '../../../../chance/index.ts';
import { distance, type Point } from '../../../../engine/geometry.ts';
import { blastSquares } from '../../../../engine/projections.ts';
import { type HeroCreature, isMonster } from '../../creature.ts';
import type { BlastForce } from '../../effects/beams.ts';
import { ballSquares, detonate, isAtSelf, throwBall } from '../../effects/shapes.ts';
import { heroPerceives } from '../../fight/status.ts';
import type { Element } from '../../items/item-harm.ts';
import { kindOf } from '../../species.ts';
import { barrage, fireballDamage } from '../hero/cast.ts';
import { seesSquare } from '../hero/mind.ts';
import type { Cast, SpellEffect } from './spell.ts';

const FURTHEST_AIM = 10;
/** What divides the harm of a fireball that one sets off on oneself. */
const ROLE_SHARES: ReadonlyMap<string, number> = new Map([
  ...['priest', 'monk', 'wizard'].map((role) => [role, 5] as const),
  ...['healer', 'knight'].map((role) => [role, 2] as const),
]);

function burstAt({ fight, source }: Cast, centre: Point, force: BlastForce): void {
  if (fight.hero.gulpsLeft !== undefined) fight.notModelled('where a blast goes from inside an engulfer');
  detonate(fight, source, fight.hero, centre, force);
}

export const fireballOf = (damageOf: (dice: Dice, hero: HeroCreature) => number): SpellEffect => ({
  aim: 'direction',
  area: (cast) => ballSquares(cast.fight, cast),
  work(cast) {
    const { fight } = cast;
    const { dice, hero } = fight;
    if (isAtSelf(cast)) {
      const damage = dice.roll(6, 6);
      const toHero = Math.trunc(damage / (ROLE_SHARES.get(kindOf(hero.role)) ?? 1));
      return burstAt(cast, hero, { element: 'fire', damage, toHero });
    }
    const centre = throwBall(fight, cast);
    burstAt(cast, centre, { element: 'fire', damage: damageOf(dice, hero) });
  },
});

export const thrownFireball = fireballOf(fireballDamage);

/** Follows throwspell and spelleffects in spell.c. */
export function barrageOf(element: Element): SpellEffect {
  return {
    aim: 'square',
    refuseAim({ fight, at }) {
      const { board, hero } = fight;
      if (distance(hero, at) > FURTHEST_AIM) return `it reaches only ${FURTHEST_AIM} squares`;
      if (board.isWall(at) || !board.hasLine(hero, at)) return 'a wall is in the way';
      const there = fight.actorAt(at);
      const isKnown = seesSquare(fight, at) || (there && (!isMonster(there) || heroPerceives(fight, there)));
      return isKnown ? undefined : 'you cannot see that square';
    },
    area: ({ fight, at }) => blastSquares(fight.board, { centre: at, radius: 2 }),
    work(cast) {
      const { fight, at, source } = cast;
      const { dice, board, hero } = fight;
      const { blasts, damage } = barrage(dice, source);
      let centre = at;
      for (let left = blasts; left > 0 && !hero.gone; left--) {
        burstAt(cast, centre, { element, damage });
        const next = { x: at.x + dice.between(-1, 1), y: at.y + dice.between(-1, 1) };
        centre = !board.isWall(next) && seesSquare(fight, next) ? next : at;
      }
    },
  };
}
