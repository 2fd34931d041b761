import { turnsLeft } from '../../../core/actor.ts';
import { COMPASS, distance, type Point, stepFrom } from '../../../core/geometry.ts';
import { release } from './afflictions.ts';
import { petAction } from './attacks/brawl.ts';
import { stoningGaze } from './attacks/gazes.ts';
import { attackHero } from './attacks/melee.ts';
import { psychicBlast } from './attacks/mind-flayers.ts';
import { routineOf } from './attacks/routine.ts';
import { castInPassing } from './caster.ts';
import {
  type Battle,
  canSee,
  helplessFor,
  isConfused,
  isFleeing,
  isInvisible,
  type Monster,
} from './creatures.ts';
import type { CombatRules } from './rules.ts';
import { teleportToHero } from './teleports.ts';

/** One action of a monster. Follows dochug in monmove.c. */
export function monsterAction(rules: CombatRules, arena: Battle, monster: Monster): void {
  const { hero, dice } = arena;
  if (helplessFor(monster) > 0) return;
  if (monster.confused && dice.chance(1, 50)) monster.confused = false;
  if (monster.fleeing && monster.hp === monster.maxHp && dice.chance(1, 25)) monster.fleeing = false;
  if (monster.side !== 'hostile') {
    if (hero.heldBy === monster.id) release(arena);
    if (monster.side === 'hero') petAction(arena, monster);
    if (rules.casting && routineOf(monster.species).moves.some(({ manner }) => manner === 'cast'))
      arena.notModelled('the spells that peaceful and tame monsters cast on themselves');
    return;
  }
  const { isMedusa, isMindFlayer, isCovetous } = routineOf(monster.species);
  if (isMedusa && arena.setting.melee) stoningGaze(rules, arena, monster);
  if (isMindFlayer && arena.setting.melee && dice.chance(1, 20)) psychicBlast(arena, monster);
  if (hero.gone || monster.gone) return;
  locateHero(arena, monster);
  if (isCovetous && arena.setting.moves) harass(arena, monster);
  const restless = isFleeing(monster) || isDazed(monster) || (isInvisible(monster) && dice.chance(1, 3));
  if (restless || !isBesideGuess(monster)) {
    if (castInPassing(rules, arena, monster) && rules.combat.castEndsMove) return;
    // One that has moved may still breathe or zap, but not from close by.
    if (hero.gone || (moveMonster(arena, monster) && (monster.gone || isBesideGuess(monster)))) return;
  }
  attackHero(rules, arena, monster);
}

function isDazed(monster: Monster): boolean {
  return isConfused(monster) || turnsLeft(monster, 'stunned') > 0;
}

function isBesideGuess({ x, y, guessX, guessY }: Monster): boolean {
  return Math.abs(x - guessX) <= 1 && Math.abs(y - guessY) <= 1;
}

/** A monster that has found the hero does not lose one who stands still. Follows set_apparxy. */
export function locateHero(arena: Battle, monster: Monster): void {
  if (monster.guessX !== arena.hero.x || monster.guessY !== arena.hero.y) guessAgain(arena, monster);
}

function guessAgain(arena: Battle, monster: Monster): void {
  const { hero, dice, board } = arena;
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
function harass(arena: Battle, monster: Monster): void {
  if (3 * monster.hp < 2 * monster.maxHp)
    arena.notModelled("a hurt covetous monster's retreat to the stairs to heal");
  if (arena.dice.chance(1, isFleeing(monster) ? 33 : 5)) teleportToHero(arena, monster);
}

/** A step toward the hero, away if it flees, or at random if it is dazed. True if it moved. */
function moveMonster(arena: Battle, monster: Monster): boolean {
  if (!arena.setting.moves || arena.hero.heldBy === monster.id) return false;
  const guess = { x: monster.guessX, y: monster.guessY };
  if (isDazed(monster)) return arena.move(monster, stepFrom(monster, arena.dice.pick(COMPASS)));
  if (isFleeing(monster)) return arena.flee(monster, guess);
  return !isBesideGuess(monster) && arena.approach(monster, guess);
}
