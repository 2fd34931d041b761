import type { Board } from '../../../engine/board.ts';
import { type Heading, type Point, stepFrom } from '../../../engine/geometry.ts';
import { AROUND, isInner, reach } from '../geometry.ts';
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

const covers = new WeakMap<object, boolean>();

/** Whether any wall stands inside the room. Kept, since the usual room has none and the search is long. */
function hasCover(board: Board): boolean {
  const has =
    covers.get(board.layout) ?? board.squares().some((at) => board.isWall(at) && isInner(board, at));
  covers.set(board.layout, has);
  return has;
}

/** The nearest square that the hero cannot shoot at, and of those the furthest from the hero (`find_safety` in melee2.c). */
function safety({ board, hero }: Fight, monster: Monster): Point | undefined {
  if (!hasCover(board)) return undefined;
  let [best, least, furthest]: [Point | undefined, number, number] = [undefined, SAFETY_RANGE, 0];
  for (const at of board.around(monster, SAFETY_RANGE)) {
    const [steps, away] = [reach(monster, at), reach(hero, at)];
    const isBetter = steps > 0 && (steps < least || (steps === least && away > furthest));
    if (isBetter && board.isOpen(at) && !board.hasLine(at, hero)) [best, least, furthest] = [at, steps, away];
  }
  return best;
}

/** The ways toward the southeast: mostly south, mostly east, and on a slant that is steep or shallow. */
// biome-ignore format: a table
const SOUTHEAST = [
  [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[1, 0], [1, 1], [1, -1], [0, 1], [0, -1]],
  [[1, 1], [0, 1], [1, 0], [-1, 1], [1, -1]],
  [[1, 1], [1, 0], [0, 1], [1, -1], [-1, 1]],
] as const;

/** Mirrored for each quarter, from the northwest to the southeast. A -0 would make V8 keep all squares as fractions. */
const WAYS = [-1, 1].flatMap((south) =>
  [-1, 1].map((east) =>
    SOUTHEAST.map((ways) => ways.map(([dx, dy]) => ({ dx: (dx * east) | 0, dy: (dy * south) | 0 }))),
  ),
);

/** The best step toward a square, and then the four that are next best, in the order that they are tried. */
export function headingsToward(from: Point, to: Point): readonly Heading[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const slant = down > 2 * across ? 0 : across > 2 * down ? 1 : down > across ? 2 : 3;
  return WAYS[(to.y > from.y ? 2 : 0) + (to.x > from.x ? 1 : 0)]?.[slant] ?? [];
}
