import { COMPASS, distance, type Point, stepFrom } from '../../../engine/geometry.ts';
import { isInner } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { attackHero } from './blows-at-hero.ts';
import { type Fight, type HeroCreature, hasFlag, isMonster, type Monster } from './creatures.ts';
import { canStandOn } from './ground.ts';
import { brawl } from './melee.ts';
import { goalOf, headingsToward, runs } from './monster-goals.ts';
import { setCondition } from './monster-harm.ts';

// Follows the second half of process_monster in melee2.c. Each function returns whether the action was used.

type Creature = HeroCreature | Monster;

const STAGGERS = 4;

export function stagger(rules: TomeRuleset, fight: Fight, monster: Monster): boolean {
  for (let tries = 0; tries < STAGGERS; tries++)
    if (tryStep(rules, fight, monster, stepFrom(monster, fight.dice.pick(COMPASS)))) return true;
  return false;
}

/** A step or an attack by one that has its wits. */
export function advance(
  rules: TomeRuleset,
  fight: Fight,
  monster: Monster,
  foe: Creature | undefined,
): boolean {
  if (!fight.setting.natural) return !foe || pursue(rules, fight, monster, foe);
  if (isErratic(fight, monster)) return stagger(rules, fight, monster);
  const goal = goalOf(fight, monster, foe);
  if (!goal) return true;
  for (const heading of headingsToward(monster, goal))
    if (tryStep(rules, fight, monster, stepFrom(monster, heading))) return true;
  return false;
}

/** QUIRK: a race with both flags is meant to stagger 75 times in 100, but then has each flag's own chance too. */
function isErratic({ dice }: Fight, monster: Monster): boolean {
  const [much, little] = [hasFlag(monster, 'erratic 50'), hasFlag(monster, 'erratic 25')];
  return (
    (much && little && dice.chance(75, 100)) ||
    (much && dice.chance(50, 100)) ||
    (little && dice.chance(25, 100))
  );
}

/** Outside the natural setting, a monster takes the shortest way and strikes from wherever it stands. */
function pursue(rules: TomeRuleset, fight: Fight, monster: Monster, foe: Creature): boolean {
  const walks = !hasFlag(monster, 'never moves');
  if (runs(fight.hero, monster)) return walks && fight.flee(monster, foe);
  if (distance(monster, foe) === 1) return attack(rules, fight, monster, foe);
  return walks && (fight.approach(monster, foe) || !fight.setting.moves);
}

function attack(rules: TomeRuleset, fight: Fight, monster: Monster, foe: Creature): boolean {
  if (hasFlag(monster, 'never attacks')) return false;
  if (!fight.setting.melee) return true;
  if (isMonster(foe)) brawl(rules, fight, monster, foe);
  else if (monster.side === 'hostile') attackHero(rules, fight, monster);
  return true;
}

function tryStep(rules: TomeRuleset, fight: Fight, monster: Monster, to: Point): boolean {
  const other = fight.actorAt(to);
  if (other)
    return isMonster(other) ? meet(rules, fight, monster, other) : attack(rules, fight, monster, other);
  if (!canWalkTo(fight, monster, to)) return false;
  return fight.board.isWall(to) ? enterRock(fight, monster, to) : fight.move(monster, to);
}

function canWalkTo(fight: Fight, monster: Monster, to: Point): boolean {
  return !hasFlag(monster, 'never moves') && canStandOn(fight, monster.race, to);
}

function enterRock(fight: Fight, monster: Monster, to: Point): boolean {
  if (!fight.setting.natural || !isInner(fight.board, to)) return false;
  if (hasFlag(monster, 'passes walls')) return fight.barge(monster, to);
  if (!hasFlag(monster, 'bores walls')) return false;
  fight.board.setWall(to, false);
  return fight.move(monster, to);
}

/** It may trample or push past one that is worth less experience. */
function meet(rules: TomeRuleset, fight: Fight, monster: Monster, other: Monster): boolean {
  const { board, setting } = fight;
  const isStronger = setting.natural && monster.race.exp > other.race.exp && board.isOpen(other);
  const walks = canWalkTo(fight, monster, other);
  if (isStronger && hasFlag(monster, 'tramples') && other.side !== 'hero' && !hasFlag(other, 'unique')) {
    fight.remove(other, 'trampled');
    return walks && fight.move(monster, other);
  }
  const areEnemies = monster.side !== other.side && monster.side !== 'peaceful' && other.side !== 'peaceful';
  if (areEnemies || monster.confused > 0) return attack(rules, fight, monster, other);
  if (!(isStronger && walks && hasFlag(monster, 'pushes past') && board.isOpen(monster))) return false;
  setCondition(fight, other, 'asleep', 0);
  return fight.barge(monster, other);
}
