import { distance, type Point } from '../../../../core/geometry.ts';
import { blastSquares, explode, shoot, shotSquares } from '../../../../core/projections.ts';
import { barrage, blast, type Element, fireballDamage } from '../../hero-magic/attacks.ts';
import { isMonster } from '../creatures.ts';
import { burnArmor, RESISTANCE, ruinItems } from '../gear/item-harm.ts';
import { heroPerceives } from '../status.ts';
import { isAtSelf, type SpellEffect } from './effect.ts';
import { seesSquare, type Working } from './mage.ts';
import { heroHas, hurtSelf, LONGEST_SHOT } from './rays.ts';
import { anger, RoomVictim } from './victim.ts';

const FURTHEST_AIM = 10;
/** What divides the harm of a fireball that one sets off on oneself. */
const ROLE_SHARES: ReadonlyMap<string, number> = new Map([
  ...['priest', 'monk', 'wizard'].map((role) => [role, 5] as const),
  ...['healer', 'knight'].map((role) => [role, 2] as const),
]);

/** Follows explode in explode.c, which comes to the hero last. */
function detonate(working: Working, centre: Point, element: Element, damage: number, toHero = damage): void {
  const { arena, combat, cast, name } = working;
  if (arena.hero.gulpsLeft !== undefined) arena.notModelled('where a blast goes from inside an engulfer');
  let caught = false;
  explode(arena, { name, centre, radius: 1 }, (victim) => {
    if (!isMonster(victim)) caught = true;
    else if (blast(arena.dice, cast, new RoomVictim(arena, victim), element, damage)) anger(arena, victim);
  });
  if (!caught || arena.hero.gone) return;
  if (element === 'fire') arena.setTimer(arena.hero, 'sliming', 0);
  if (arena.setting.gear) {
    if (element === 'fire') burnArmor(combat, arena);
    ruinItems(combat, arena, element, damage);
  }
  if (!arena.hero.gone && !heroHas(working, RESISTANCE[element])) hurtSelf(working, toHero);
}

export const thrownFireball: SpellEffect = {
  aim: 'direction',
  area(working) {
    const { arena, heading } = working;
    const { board, hero } = arena;
    const path = isAtSelf(working) ? [] : shotSquares(board, { from: hero, heading, range: LONGEST_SHOT });
    const flown = path.slice(0, path.findIndex((at) => arena.monsterAt(at)) + 1 || path.length);
    return [...flown, ...blastSquares(board, { centre: flown.at(-1) ?? hero, radius: 1 })];
  },
  work(working) {
    const { arena, heading, name } = working;
    const { dice, hero } = arena;
    if (isAtSelf(working)) {
      const damage = dice.roll(6, 6);
      const toHero = Math.trunc(damage / (ROLE_SHARES.get(hero.role.name) ?? 1));
      return detonate(working, hero, 'fire', damage, toHero);
    }
    const centre = shoot(arena, { name, from: hero, heading, range: dice.between(7, 13) }, (_, flight) => {
      flight.range = 0;
    });
    detonate(working, centre, 'fire', fireballDamage(dice));
  },
};

/** Follows throwspell and spelleffects in spell.c. */
export function barrageOf(element: Element): SpellEffect {
  return {
    aim: 'square',
    refuseAim({ arena, at }) {
      const { board, hero } = arena;
      if (distance(hero, at) > FURTHEST_AIM) return `it reaches only ${FURTHEST_AIM} squares`;
      if (board.isWall(at) || !board.hasLine(hero, at)) return 'a wall is in the way';
      const there = arena.actorAt(at);
      const isKnown = seesSquare(arena, at) || (there && (!isMonster(there) || heroPerceives(arena, there)));
      return isKnown ? undefined : 'you cannot see that square';
    },
    area: ({ arena, at }) => blastSquares(arena.board, { centre: at, radius: 2 }),
    work(working) {
      const { arena, at, cast } = working;
      const { dice, board, hero } = arena;
      const { blasts, damage } = barrage(dice, cast);
      let centre = at;
      for (let left = blasts; left > 0 && !hero.gone; left--) {
        detonate(working, centre, element, damage);
        const next = { x: at.x + dice.between(-1, 1), y: at.y + dice.between(-1, 1) };
        centre = !board.isWall(next) && seesSquare(arena, next) ? next : at;
      }
    },
  };
}
