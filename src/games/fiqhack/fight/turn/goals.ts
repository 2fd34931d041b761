import { remembered } from '../../../../base/remembered.ts';
import { distance, isBeside, type Point } from '../../../../engine/geometry.ts';
import {
  covets,
  engulferOf,
  type Gear,
  guessOf,
  hasFlag,
  hasTrait,
  isCovetous,
  isFleeing,
  isScary,
  isWizardOfYendor,
  itemsOf,
  type Species,
  wants,
} from '../../../hack/index.ts';
import { type Fight, type Goal, has, type Monster, suffers } from '../creatures.ts';
import { hasLineTo, senses } from '../thinking/senses.ts';

// Where a monster believes the hero to be, and what it is making for. Follows set_apparxy in monmove.c, and strategy in
// wizard.c.

const SEARCH_RADIUS = 8;
/** The squares of a whole level, among which a wanderer looks for somewhere to go. */
const LEVEL_SQUARES = 79 * 21;

export function setGoal(monster: Monster, is: Goal['is'], { x, y }: Point): void {
  const { goal } = monster;
  if (goal?.is !== is || goal.x !== x || goal.y !== y) monster.goal = { is, x, y };
}

/** Whether it is going somewhere, and not away. */
export function isBoundFor(goal: Goal | undefined): goal is Goal {
  return goal !== undefined && goal.is !== 'escape';
}

function believe(monster: Monster, at: Point | undefined): void {
  monster.hasLostHero = !at;
  monster.guessX = at?.x ?? monster.guessX;
  monster.guessY = at?.y ?? monster.guessY;
}

/** It keeps track of a hero beside it. Any other must be sensed anew, or guessed at. */
export function locateHero(fight: Fight, monster: Monster): void {
  const { hero, dice, board } = fight;
  const isNear = isBeside(monster, hero);
  const knows = !monster.hasLostHero && monster.guessX === hero.x && monster.guessY === hero.y;
  if (knows && isNear) return;
  if (hero.heldBy === monster.id) believe(monster, hero);
  else if (!senses(fight, monster, hero))
    believe(monster, hasLineTo(fight, monster, hero) && dice.chance(1, isNear ? 3 : 11) ? hero : undefined);
  else if (isNear || !has(hero, 'displacement') || suffers(monster, 'detecting') || dice.chance(1, 4))
    believe(monster, hero);
  else {
    const isPlausible = (at: Point): boolean =>
      board.isOpen(at) && distance(at, monster) > 0 && board.hasLine(hero, at);
    believe(monster, dice.pick(board.around(hero, 2).filter(isPlausible)));
  }
}

function wantsOut(monster: Monster): boolean {
  const { hp, maxHp, species, gear } = monster;
  if (hp * (isWizardOfYendor(species) ? 3 : 2) < maxHp || isFleeing(monster)) return true;
  return species.symbol === 'l' && gear.carried.some(({ name }) => name === 'gold piece');
}

const covetedIn = remembered((gear: Gear) =>
  remembered((species: Species) => itemsOf(gear).some((item) => covets(species, item))),
);

export function covetsHeros(fight: Fight, monster: Monster): boolean {
  return isCovetous(fight, monster) && covetedIn(fight.hero.gear)(monster.species);
}

export function chooseGoal(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  locateHero(fight, monster);
  const hunts = monster.side === 'hostile' && engulferOf(fight) !== monster;
  const isAware = hunts && !monster.hasLostHero;
  if (wantsOut(monster)) {
    if (isAware || monster.goal?.is !== 'escape')
      setGoal(monster, 'escape', isAware ? guessOf(monster) : monster);
  } else if (covetsHeros(fight, monster)) setGoal(monster, 'foe', hero);
  else if (isAware) setGoal(monster, 'foe', guessOf(monster));
  // The hero's tracks lead it on, but only from the next square.
  else if (hunts && isBeside(monster, hero) && !hasFlag(monster.species, 'eyeless'))
    setGoal(monster, 'foe', hero);
  else if (fight.setting.moves) {
    const { goal } = monster;
    const isBored = dice.chance(1, 100);
    if (isBoundFor(goal) && goal.is !== 'wander' && !isBored) return;
    const lying = monster.side === 'hostile' ? nearestWanted(fight, monster) : undefined;
    if (lying) setGoal(monster, 'item', lying);
    else if (!isBoundFor(goal) || isBored || distance(goal, monster) === 0) wander(fight, monster);
  }
}

function nearestWanted(fight: Fight, monster: Monster): Point | undefined {
  let radius = hasTrait(monster.species, 'mercenary') ? 1 : SEARCH_RADIUS;
  let nearest: Point | undefined;
  for (const lying of fight.level.items) {
    if (distance(monster, lying) > radius || lying.item.type?.name === 'rock') continue;
    if (!wants(monster, lying.item) || isScary(fight, monster, lying)) continue;
    radius = distance(monster, lying) - 1;
    nearest = lying;
  }
  return nearest;
}

/** The farthest of a few squares drawn from the whole level, most of which is rock. */
function wander(fight: Fight, monster: Monster): void {
  const { board, dice } = fight;
  const squares = Math.max(LEVEL_SQUARES, board.width * board.height);
  let farthest = 0;
  monster.goal = undefined;
  for (let tries = 0; tries < (farthest > 0 ? 10 : 30); tries++) {
    const index = dice.below(squares);
    const at = { x: index % board.width, y: Math.trunc(index / board.width) };
    if (!fight.isFree(at) || distance(at, monster) <= farthest) continue;
    farthest = distance(at, monster);
    setGoal(monster, 'wander', at);
  }
}
