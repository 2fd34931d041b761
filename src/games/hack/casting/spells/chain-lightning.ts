import { HEADINGS, type Heading, type Point, stepFrom } from '../../../../engine/geometry.ts';
import type { Fight } from '../../creature.ts';
import { applyTo, cameToNothing } from '../../effects/touches.ts';
import { lightningSpark } from '../hero/cast.ts';
import type { SpellEffect } from './spell.ts';

const { west, northwest, north, northeast, east, southeast, south, southwest } = HEADINGS;
const CLOCKWISE: readonly Heading[] = [west, northwest, north, northeast, east, southeast, south, southwest];
const MOST_SPARKS = 100;
const FULL_STRENGTH = 3;

interface Spark extends Point {
  /** An index into `CLOCKWISE`. */
  readonly way: number;
  readonly strength: number;
}

/** Every spark, in the order in which they strike. No die decides them. Follows cast_chain_lightning in spell.c. */
function sparksOf(fight: Fight): Spark[] {
  const sparks: Spark[] = [];
  // QUIRK: from inside an engulfer it does nothing.
  if (fight.hero.gulpsLeft !== undefined) return sparks;
  const send = (from: Point, turned: number, given: number): void => {
    const way = (turned + CLOCKWISE.length) % CLOCKWISE.length;
    const at = stepFrom(from, CLOCKWISE[way] as Heading);
    const monster = fight.monsterAt(at);
    const isUsed = sparks.some(({ x, y }) => x === at.x && y === at.y);
    if (sparks.length >= MOST_SPARKS || isUsed || fight.board.isWall(at)) return;
    if (monster ? monster.side !== 'hostile' : given === 0) return;
    const strength = !monster ? given : monster.properties.has('shock resistance') ? 0 : FULL_STRENGTH;
    sparks.push({ ...at, way, strength });
  };
  for (const way of CLOCKWISE.keys()) send(fight.hero, way, 2);
  for (const spark of sparks) {
    if (spark.strength === 0) continue;
    send(spark, spark.way, spark.strength - 1);
    for (const turn of [-1, 1]) send(spark, spark.way + turn, spark.strength === FULL_STRENGTH ? 2 : 0);
  }
  return sparks;
}

const squaresOf = (sparks: readonly Spark[]): Point[] => sparks.map(({ x, y }) => ({ x, y }));

export const chainLightning: SpellEffect = {
  aim: 'none',
  area: ({ fight }) => squaresOf(sparksOf(fight)),
  work(cast) {
    const { fight, name } = cast;
    const sparks = sparksOf(fight);
    if (sparks.length === 0) return cameToNothing(cast);
    fight.emit?.({ type: 'projected', name, shape: 'beam', squares: squaresOf(sparks) });
    for (const spark of sparks) {
      const monster = fight.monsterAt(spark);
      if (monster) applyTo(cast, lightningSpark, monster);
      if (spark.strength === FULL_STRENGTH && fight.hero.energy > 0) fight.hero.energy--;
    }
  },
};
