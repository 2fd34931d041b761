import { distance, squaredDistance } from '../../../engine/geometry.ts';
import {
  armsItself,
  flounder,
  guessOf,
  helplessFor,
  isBesideGuess,
  isBlind,
  isCovetous,
  isFleeing,
  isInvisible,
  livesInWater,
  petAction,
  psychicBlast,
  rangedChoice,
  routineOf,
  shriek,
  sleepsOn,
  stoningGaze,
  takesFright,
} from '../../hack/index.ts';
import { type Fight, has, isConfused, type Monster, speedOf, suffers } from './creatures.ts';
import { attackHero } from './melee/attacks.ts';
import { isGrownDragon } from './melee/breath.ts';
import { isLinedUp } from './melee/missiles.ts';
import { usesMagic } from './thinking/decision.ts';
import { chooseGoal } from './turn/goals.ts';
import { settlesGrudge } from './turn/grudges.ts';
import { moveMonster } from './turn/moving.ts';

const OUT_OF_REACH_SQUARED = 64;

/** One action of a monster. Follows movemon in mon.c, and dochug in monmove.c. */
export function monsterAction(fight: Fight, monster: Monster): void {
  const { hero, setting } = fight;
  if (setting.natural && livesInWater(monster.species)) flounder(fight, monster);
  if (helplessFor(monster) > 0 || (monster.dozing && sleepsOn(fight, monster))) return;
  if (!setting.melee && !setting.moves) thinks(fight, monster);
  else if (monster.side === 'hero') {
    // A pet thinks once more as it sets off (dog_move).
    if (!thinks(fight, monster) && !thinks(fight, monster)) petAction(fight, monster);
  } else if (!setting.melee || !settlesGrudge(fight, monster)) {
    stirs(fight, monster);
    if (!hero.gone && !monster.gone) act(fight, monster);
  }
}

/** True if it used a spell or an item. A change of speed counts within the turn (can_act_this_turn in mon.c). */
function thinks(fight: Fight, monster: Monster): boolean {
  const isPlain = monster.repertoire.length === 0 && monster.gear.carried.length === 0;
  if (isPlain || !fight.setting.speed) return usesMagic(fight, monster);
  const speed = speedOf(monster);
  if (!usesMagic(fight, monster)) return false;
  if (!monster.gone) monster.movement = Math.max(0, monster.movement + speedOf(monster) - speed);
  return true;
}

/** What comes before it thinks of anything. */
function stirs(fight: Fight, monster: Monster): void {
  const { hero, dice, setting } = fight;
  const routine = routineOf(monster.species);
  // The hero's touch confuses NetHack's monsters until they get over it, and these for a time (hmon_hitmon in uhitm.c).
  if (monster.confused) fight.setTimer(monster, 'confused', dice.roll(3, 8));
  monster.confused = false;
  if (routine.shrieks && setting.melee && distance(monster, hero) === 1) shriek(fight);
  if (routine.isMedusa && setting.melee) stoningGaze(fight, monster);
  if (monster.fleeing && monster.hp === monster.maxHp && dice.chance(1, 25)) monster.fleeing = false;
}

function isNear(monster: Monster): boolean {
  return !monster.hasLostHero && isBesideGuess(monster);
}

function act(fight: Fight, monster: Monster): void {
  const { hero, dice, setting } = fight;
  const routine = routineOf(monster.species);
  const isHostile = monster.side === 'hostile';
  chooseGoal(fight, monster);
  if (isCovetous(fight, monster) && covet(fight, monster)) return;
  const isScared = (): boolean => isHostile && isNear(monster) && takesFright(fight, monster);
  const wasScared = isScared();
  if (thinks(fight, monster)) return;
  if (routine.isMindFlayer && isHostile && setting.melee && dice.chance(1, 20)) psychicBlast(fight, monster);
  if (hero.gone) return;
  const isAware = isHostile && !monster.hasLostHero;
  if (isAware && armsItself(fight, monster)) return;
  if (isAware && !isNear(monster) && hasShot(fight, monster)) {
    attackHero(fight, monster, thinks);
    return;
  }
  const wouldMove =
    !isHostile || wasScared || !isNear(monster) || (setting.moves && isRestless(fight, monster));
  if (wouldMove && (moveMonster(fight, monster) || isScared())) return;
  if (isHostile && isNear(monster) && isArmedAtAll(monster)) attackHero(fight, monster, thinks);
}

function isArmedAtAll({ species }: Monster): boolean {
  return species.attacks.some(({ type }) => type !== 'passive');
}

/** QUIRK: one that has a shot spends its action on it, even if it then holds its fire or cannot reach. */
function hasShot(fight: Fight, monster: Monster): boolean {
  const { species, cooldown } = monster;
  if (!isLinedUp(fight, monster, guessOf(monster))) return false;
  if (cooldown === 0 && routineOf(species).reachesFar) return true;
  return species.attacks.some(({ type }) => type === 'weapon') && rangedChoice(fight, monster) !== undefined;
}

/** Whether one that stands beside the hero thinks of moving all the same. */
function isRestless({ dice }: Fight, monster: Monster): boolean {
  const { species, hp, maxHp } = monster;
  return (
    isFleeing(monster) ||
    isConfused(monster) ||
    suffers(monster, 'stunned') ||
    has(monster, 'stunned') ||
    species.symbol === 'l' ||
    (monster.cooldown === 0 && hp <= Math.trunc(maxHp / 3) && isGrownDragon(monster)) ||
    (isInvisible(monster) && dice.chance(1, 3)) ||
    (routineOf(species).wanders && dice.chance(1, 4)) ||
    (isBlind(monster) && dice.chance(1, 4))
  );
}

/** A covetous monster teleports, or heals where it is out of reach. True if that took its action. Follows tactics in wizard.c. */
function covet(fight: Fight, monster: Monster): boolean {
  const { hero, rules, setting } = fight;
  const { goal } = monster;
  if (!setting.moves || (goal?.is === 'foe' && distance(monster, goal) <= 1)) return false;
  if (goal?.is === 'foe' || goal?.is === 'item') rules.moving.pursue(fight, monster, goal);
  else if (goal?.is !== 'escape') rules.moving.roam(fight, monster);
  else {
    rules.moving.retreat(fight, monster);
    if (squaredDistance(monster, hero) <= OUT_OF_REACH_SQUARED) return false;
    if (monster.hp <= monster.maxHp - 8) {
      fight.heal(monster, fight.dice.roll(1, 8));
      return true;
    }
    rules.moving.roam(fight, monster);
  }
  return false;
}
