import { distance, HEADINGS, type Point, stepFrom } from '../../../engine/geometry.ts';
import type { Fight, Monster, Steps } from '../../hack/index.ts';
import { addCloud, chokesOnGas, isCloudBetween, kindOf } from '../../hack/index.ts';

/** Follows m_poisongas_ok in mon.c. */
function chokes(monster: Monster): boolean {
  return chokesOnGas(monster) && kindOf(monster.species) !== 'hezrou' && kindOf(monster.species) !== 'vrock';
}

const VROCK_SQUARES = 5;
const SIDES = [HEADINGS.north, HEADINGS.south, HEADINGS.west, HEADINGS.east];

/** A cloud grows outward, and leaves out one of four open sides half of the time. Follows create_gas_cloud in region.c. */
function billow(fight: Fight, from: Point, size: number): void {
  const { board, dice } = fight;
  const squares = [from];
  for (const square of squares) {
    const open = SIDES.map((side) => stepFrom(square, side)).filter((at) => !board.isWall(at));
    if (squares.length < size && open.length === SIDES.length && dice.chance(1, 2))
      open.splice(dice.below(open.length), 1);
    while (open.length > 0 && squares.length < size)
      for (const at of open.splice(dice.below(open.length), 1))
        if (squares.every((other) => distance(other, at) > 0)) squares.push(at);
  }
  const turns = Math.trunc((dice.between(4, 6) * size) / squares.length);
  for (const at of squares) addCloud(fight, at, turns);
}

/** In NetHack 5.0 gas blocks the view, is shunned even by those who resist it, trails behind a hezrou, and bursts from a vrock that flees. */
export const GAS_5_0: Pick<
  Steps,
  'leaveGas' | 'chokesOnGas' | 'shunsGas' | 'hasView' | 'afterStep' | 'afterFright'
> = {
  leaveGas(fight, at, result) {
    if (result !== 'reflected') addCloud(fight, at);
  },
  chokesOnGas: chokes,
  shunsGas: chokes,
  hasView: (fight, from, to) => fight.board.hasLine(from, to) && !isCloudBetween(fight, from, to),
  afterFright(fight, monster) {
    if (kindOf(monster.species) !== 'vrock' || monster.cooldown > 0) return;
    monster.cooldown = fight.dice.between(75, 99);
    billow(fight, monster, VROCK_SQUARES);
  },
  afterStep(fight, { species }, from) {
    if (kindOf(species) === 'hezrou') addCloud(fight, from);
  },
};
