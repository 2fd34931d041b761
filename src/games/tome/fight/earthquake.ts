import { type Point, stepFrom } from '../../../engine/geometry.ts';
import { upTo } from '../arithmetic.ts';
import { AROUND, isInner, reach } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { type Fight, hasFlag, type Monster } from './creatures.ts';
import { hurtHero, wound } from './hero-harm.ts';
import { setCondition } from './monster-harm.ts';

const RADIUS = 8;
const FALL_PERCENT = 15;
const CAUSE = 'an earthquake';
const CRUSHED = { hero: 300, monster: 200 };

/** QUIRK: nobody dodges north or northeast, since the game reads the wrong table of directions. */
const DODGES = AROUND.filter(({ dx, dy }) => dy >= 0 || dx < 0);

type Refuges = (from: Point) => Point[];

/** Rock falls on some squares, and the light goes out (`earthquake` in spells2.c). */
export function earthquake(rules: TomeRuleset, fight: Fight, { x, y }: Point): void {
  const { board, dice, hero } = fight;
  if (hero.depth === 0 || hero.gone) return;
  if (!fight.setting.moves) {
    fight.notModelled('earthquakes', { deadly: 'earthquakes' });
    return;
  }
  const centre = { x, y };
  const shaken = board
    .around(centre, RADIUS)
    .filter((at) => reach(centre, at) <= RADIUS && isInner(board, at));
  const struck = shaken.filter((at) => reach(centre, at) > 0 && dice.chance(FALL_PERCENT, 100));
  const falling = new Set(struck.map((at) => board.indexOf(at)));
  const refuges: Refuges = (from) =>
    DODGES.map((way) => stepFrom(from, way)).filter(
      (at) => fight.isFree(at) && !falling.has(board.indexOf(at)),
    );
  fight.emit?.({ type: 'surroundingsChanged', change: 'shaken' });
  for (const at of shaken) board.setDark(at, true);
  if (falling.has(board.indexOf(hero)) && !hero.properties.has('wraith form'))
    buryHero(rules, fight, refuges);
  for (const at of struck) {
    const monster = fight.monsterAt(at);
    if (monster) buryMonster(fight, monster, refuges);
  }
  for (const at of struck) if (reach(at, hero) > 0) board.setWall(at, !board.isWall(at));
}

function buryHero(rules: TomeRuleset, fight: Fight, refuges: Refuges): void {
  const { hero, dice } = fight;
  const squares = refuges(hero);
  if (squares.length === 0) {
    hurtHero(fight, CRUSHED.hero, CAUSE);
    return;
  }
  fight.move(hero, dice.pick(squares), 'thrown');
  if (dice.chance(1, 3)) return;
  const damage = dice.roll(10, 4);
  wound(rules, fight, 'stunned', upTo(dice, 50));
  hurtHero(fight, damage, CAUSE);
}

function buryMonster(fight: Fight, monster: Monster, refuges: Refuges): void {
  if (hasFlag(monster, 'bores walls') || hasFlag(monster, 'passes walls')) return;
  const squares = hasFlag(monster, 'never moves') ? [] : refuges(monster);
  setCondition(fight, monster, 'asleep', 0);
  fight.hurt(monster, squares.length > 0 ? fight.dice.roll(4, 8) : CRUSHED.monster, CAUSE);
  if (squares.length > 0 && !monster.gone) fight.move(monster, fight.dice.pick(squares), 'thrown');
}
