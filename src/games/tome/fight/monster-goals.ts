import { type Heading, type Point, stepFrom } from '../../../engine/geometry.ts';
import { AROUND, reach } from '../geometry.ts';
import { type Fight, type HeroCreature, hasFlag, type Monster } from './creatures.ts';
import { SIGHT } from './status.ts';

// Follows get_moves in melee2.c. With the usual options no monster finds its way round a wall.

const PET_LEASH = 6;
/** One that keeps away backs off from nearer than this. */
const SHY = 4;
const SAFETY_RANGE = 9;

/** From fear, or from a far stronger hero who is not yet close (`mon_will_run` in melee2.c). */
export function runs(hero: HeroCreature, monster: Monster): boolean {
  const away = reach(hero, monster);
  if (monster.side !== 'hostile' || away > SIGHT + 5) return false;
  if (monster.afraid > 0) return true;
  const nerve = monster.level + (monster.id & 8) + 25;
  if (away <= 5 || nerve > hero.level + 4) return false;
  return (
    nerve + 4 <= hero.level ||
    hero.level + (4 * hero.hp) / hero.maxHp > nerve + (4 * monster.hp) / monster.maxHp
  );
}

const opposite = (from: Point, to: Point): Point => ({ x: 2 * from.x - to.x, y: 2 * from.y - to.y });

/** The square that it makes for, if any. */
export function goalOf(fight: Fight, monster: Monster, foe: Point | undefined): Point | undefined {
  const { hero, board } = fight;
  const isStraying = monster.side === 'hero' && reach(hero, monster) > PET_LEASH;
  const quarry = foe && !isStraying ? foe : hero;
  if (hasFlag(monster, 'death orb') && !board.hasLine(monster, quarry)) return undefined;
  // QUIRK: so one of a pack never runs, however afraid.
  if (monster.side === 'hostile' && hasFlag(monster, 'groups')) return placeInPack(fight, monster, quarry);
  const isShy = hasFlag(monster, 'keeps away') && reach(monster, quarry) < SHY;
  const goal = isShy ? opposite(monster, quarry) : quarry;
  return runs(hero, monster) ? (safety(fight, monster) ?? opposite(monster, goal)) : goal;
}

/** Each has its own order of the squares round the quarry. It takes the first that is free, and strikes from there. */
function placeInPack(fight: Fight, monster: Monster, quarry: Point): Point {
  let place = quarry;
  for (let tries = 0; tries < AROUND.length; tries++) {
    place = stepFrom(quarry, AROUND[(monster.id + tries) % AROUND.length] as Heading);
    if (place.x === monster.x && place.y === monster.y) return quarry;
    if (fight.isFree(place)) break;
  }
  return place;
}

/** The nearest square that the hero cannot shoot at, and of those the furthest from the hero (`find_safety` in melee2.c). */
function safety({ board, hero }: Fight, monster: Monster): Point | undefined {
  let [best, least, furthest]: [Point | undefined, number, number] = [undefined, SAFETY_RANGE, 0];
  for (const at of board.around(monster, SAFETY_RANGE)) {
    const [steps, away] = [reach(monster, at), reach(hero, at)];
    const isBetter = steps > 0 && (steps < least || (steps === least && away > furthest));
    if (isBetter && board.isOpen(at) && !board.hasLine(at, hero)) [best, least, furthest] = [at, steps, away];
  }
  return best;
}

const way = (dx: number, dy: number): Heading => ({ dx, dy });

/** The best step toward a square, and then the four that are next best, in the order that they are tried. */
export function headingsToward(from: Point, to: Point): Heading[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const dy = to.y > from.y ? 1 : -1;
  const dx = to.x > from.x ? 1 : -1;
  if (down > 2 * across) return [way(0, dy), way(dx, dy), way(-dx, dy), way(dx, 0), way(-dx, 0)];
  if (across > 2 * down) return [way(dx, 0), way(dx, dy), way(dx, -dy), way(0, dy), way(0, -dy)];
  if (down > across) return [way(dx, dy), way(0, dy), way(dx, 0), way(-dx, dy), way(dx, -dy)];
  return [way(dx, dy), way(dx, 0), way(0, dy), way(dx, -dy), way(-dx, dy)];
}
