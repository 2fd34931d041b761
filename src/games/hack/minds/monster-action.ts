import { turnsLeft } from '../../../engine/actor.ts';
import { COMPASS, distance, type Point, stepFrom } from '../../../engine/geometry.ts';
import {
  canSee,
  type Fight,
  helplessFor,
  isConfused,
  isFleeing,
  isInvisible,
  type Monster,
} from '../creature.ts';
import { release } from '../effects/afflictions.ts';
import { teleportToHero } from '../effects/teleports.ts';
import { attackHero } from '../melee/attacks.ts';
import { petAction } from '../melee/brawl.ts';
import { stoningGaze } from '../melee/gazes.ts';
import { psychicBlast } from '../melee/mind-flayers.ts';
import { routineOf } from '../melee/routine.ts';

/** One action of a monster. Follows dochug in monmove.c. */
export function monsterAction(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  if (helplessFor(monster) > 0) return;
  if (monster.confused && dice.chance(1, 50)) monster.confused = false;
  if (monster.fleeing && monster.hp === monster.maxHp && dice.chance(1, 25)) monster.fleeing = false;
  if (monster.side !== 'hostile') {
    if (hero.heldBy === monster.id) release(fight);
    if (monster.side === 'hero') petAction(fight, monster);
    if (fight.rules.casting && routineOf(monster.species).moves.some(({ manner }) => manner === 'cast'))
      fight.notModelled('the spells that peaceful and tame monsters cast on themselves');
    return;
  }
  const { isMedusa, isMindFlayer, isCovetous } = routineOf(monster.species);
  if (isMedusa && fight.setting.melee) stoningGaze(fight, monster);
  if (isMindFlayer && fight.setting.melee && dice.chance(1, 20)) psychicBlast(fight, monster);
  if (hero.gone || monster.gone) return;
  locateHero(fight, monster);
  if (isCovetous && fight.setting.moves) harass(fight, monster);
  const restless = isFleeing(monster) || isDazed(monster) || (isInvisible(monster) && dice.chance(1, 3));
  if (restless || !isBesideGuess(monster)) {
    if (fight.rules.castBeforeMoving(fight, monster)) return;
    // One that has moved may still breathe or zap, but not from close by.
    if (hero.gone || (moveMonster(fight, monster) && (monster.gone || isBesideGuess(monster)))) return;
  }
  attackHero(fight, monster);
}

function isDazed(monster: Monster): boolean {
  return isConfused(monster) || turnsLeft(monster, 'stunned') > 0;
}

function isBesideGuess({ x, y, guessX, guessY }: Monster): boolean {
  return Math.abs(x - guessX) <= 1 && Math.abs(y - guessY) <= 1;
}

/** A monster that has found the hero does not lose one who stands still. Follows set_apparxy. */
export function locateHero(fight: Fight, monster: Monster): void {
  if (monster.guessX !== fight.hero.x || monster.guessY !== fight.hero.y) guessAgain(fight, monster);
}

function guessAgain(fight: Fight, monster: Monster): void {
  const { hero, dice, board } = fight;
  const unseen = !canSee(monster, hero);
  const fooled = hero.heldBy !== monster.id && (unseen || hero.properties.has('displacement'));
  let guess: Point = hero;
  if (fooled && !dice.chance(1, unseen ? 3 : 4)) {
    const plausible = (at: Point): boolean =>
      board.isOpen(at) && distance(at, monster) > 0 && board.hasLine(hero, at);
    const squares = board.around(hero, unseen ? 1 : 2).filter(plausible);
    if (squares.length > 0) guess = dice.pick(squares);
  }
  monster.guessX = guess.x;
  monster.guessY = guess.y;
}

/** A covetous monster now and then teleports to the hero's side. Follows tactics in wizard.c. */
function harass(fight: Fight, monster: Monster): void {
  if (3 * monster.hp < 2 * monster.maxHp)
    fight.notModelled("a hurt covetous monster's retreat to the stairs to heal");
  if (fight.dice.chance(1, isFleeing(monster) ? 33 : 5)) teleportToHero(fight, monster);
}

/** A step toward the hero, away if it flees, or at random if it is dazed. True if it moved. */
function moveMonster(fight: Fight, monster: Monster): boolean {
  if (!fight.setting.moves || fight.hero.heldBy === monster.id) return false;
  const guess = { x: monster.guessX, y: monster.guessY };
  if (isDazed(monster)) return fight.move(monster, stepFrom(monster, fight.dice.pick(COMPASS)));
  if (isFleeing(monster)) return fight.flee(monster, guess);
  return !isBesideGuess(monster) && fight.approach(monster, guess);
}
