import { turnsLeft } from '../../../engine/actor.ts';
import type { Point } from '../../../engine/geometry.ts';
import { distance, squaredDistance } from '../../../engine/geometry.ts';
import type { Fight, Monster } from '../creature.ts';
import { canSee, hasGear, helplessFor, isBlind, isConfused, isFleeing, isInvisible } from '../creature.ts';
import { letGo } from '../effects/afflictions.ts';
import { teleportAtRandom, teleportNear, teleportToHero } from '../effects/teleports.ts';
import { stairsOf } from '../fight/level.ts';
import { flounder, livesInWater } from '../fight/water.ts';
import { itemsOf } from '../items/refit.ts';
import { sleepsOn } from '../kits/birth.ts';
import { dressesAtLeisure } from '../kits/wearing.ts';
import { petAction } from '../melee/brawl.ts';
import { stoningGaze } from '../melee/gazes.ts';
import { psychicBlast } from '../melee/mind-flayers.ts';
import type { Routine } from '../melee/routine.ts';
import { isBesideGuess, isCovetous, routineOf } from '../melee/routine.ts';
import { shriek } from '../melee/shrieks.ts';
import { covets } from '../melee/theft.ts';
import { isWizardOfYendor } from '../species.ts';
import { takesFright } from './fear.ts';
import { moveMonster } from './moving.ts';
import { useOnSelf } from './using-items.ts';
import { armsItself } from './wielding.ts';

/** One action of a monster. Follows dochug in monmove.c. */
export function monsterAction(fight: Fight, monster: Monster): void {
  const { hero, dice, setting, rules } = fight;
  if (setting.natural && livesInWater(monster.species)) flounder(fight, monster);
  if (helplessFor(monster) > 0 || (monster.dozing && sleepsOn(fight, monster))) return;
  if (monster.hasNewGear && dressesAtLeisure(fight, monster)) return;
  if (monster.confused && dice.chance(1, 50)) monster.confused = false;
  const routine = routineOf(monster.species);
  if (routine.teleports && setting.moves && isFleeing(monster) && dice.chance(1, 40)) {
    teleportAtRandom(fight, monster);
    return;
  }
  if (routine.shrieks && setting.melee && distance(monster, hero) === 1) shriek(fight);
  if (monster.fleeing && monster.hp === monster.maxHp && dice.chance(1, 25)) monster.fleeing = false;
  if (monster.side !== 'hostile') {
    friendlyAction(fight, monster);
    return;
  }
  if (routine.isMedusa && setting.melee) stoningGaze(fight, monster);
  if (hero.gone || monster.gone) return;
  locateHero(fight, monster);
  if (isCovetous(fight, monster) && setting.moves) covet(fight, monster);
  let isScared = isBesideGuess(monster) && takesFright(fight, monster);
  if (useOnSelf(fight, monster)) return;
  if (routine.isMindFlayer && setting.melee && dice.chance(1, 20)) psychicBlast(fight, monster);
  if (hero.gone || armsItself(fight, monster)) return;
  if (!isBesideGuess(monster) || isRestless(fight, monster, routine)) {
    if (rules.castBeforeMoving(fight, monster) || hero.gone) return;
    const went = setting.moves ? moveMonster(fight, monster) : 'nowhere';
    isScared = !monster.gone && isBesideGuess(monster) && takesFright(fight, monster);
    if (went === 'cornered' && rules.wards.fightsWhenCornered(monster)) isScared = false;
    // One that has moved may still shoot, breathe or zap, but not from close by.
    if (went === 'busy' || monster.gone || (went === 'moved' && isBesideGuess(monster))) return;
  }
  if (!isScared) rules.attacks.attackHero(fight, monster);
}

function friendlyAction(fight: Fight, monster: Monster): void {
  if (useOnSelf(fight, monster)) return;
  if (fight.hero.heldBy === monster.id) letGo(fight, monster);
  else if (monster.side === 'hero') petAction(fight, monster);
  else if (fight.setting.moves) moveMonster(fight, monster);
  if (fight.rules.casting && routineOf(monster.species).moves.some(({ manner }) => manner === 'cast'))
    fight.notModelled('the spells that peaceful and tame monsters cast on themselves');
}

/** Whether one that stands beside the hero thinks of moving all the same. */
function isRestless({ dice, setting }: Fight, monster: Monster, { wanders }: Routine): boolean {
  return (
    isFleeing(monster) ||
    isConfused(monster) ||
    turnsLeft(monster, 'stunned') > 0 ||
    (isInvisible(monster) && dice.chance(1, 3)) ||
    (setting.moves && ((wanders && dice.chance(1, 4)) || (isBlind(monster) && dice.chance(1, 4))))
  );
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

const OUT_OF_REACH_SQUARED = 64;

/**
 * A covetous monster teleports: to the stairs to heal when it is hurt, and now and then to the hero's side. A hero
 * with what it wants is followed at every action. Follows strategy and tactics in wizard.c.
 */
function covet(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  const thirds = Math.trunc((3 * monster.hp) / monster.maxHp);
  const isBold = thirds >= (isWizardOfYendor(monster.species) ? 1 : 2);
  if (isBold && hasGear(hero) && itemsOf(hero.gear).some((item) => covets(monster.species, item))) {
    teleportToHero(fight, monster);
    return;
  }
  if (thirds < 3) {
    const stairs = stairsOf(fight);
    if (!stairs) fight.notModelled("a hurt covetous monster's retreat to the stairs to heal");
    else if (distance(monster, stairs) > 0) teleportNear(fight, monster, stairs);
    if (stairs && squaredDistance(monster, hero) > OUT_OF_REACH_SQUARED && monster.hp <= monster.maxHp - 8) {
      fight.heal(monster, dice.roll(1, 8));
      return;
    }
  }
  if (dice.chance(1, isFleeing(monster) ? 33 : 5)) teleportToHero(fight, monster);
}
