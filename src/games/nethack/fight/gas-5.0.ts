import type { Monster, Steps } from '../../hack/index.ts';
import { addCloud, chokesOnGas, isCloudBetween } from '../../hack/index.ts';

/** Follows m_poisongas_ok in mon.c. */
function chokes(monster: Monster): boolean {
  return chokesOnGas(monster) && monster.species.name !== 'hezrou' && monster.species.name !== 'vrock';
}

/** In NetHack 5.0 gas blocks the view, is shunned even by those who resist it, and trails behind a hezrou. */
export const GAS_5_0: Pick<Steps, 'leaveGas' | 'chokesOnGas' | 'shunsGas' | 'hasView' | 'afterStep'> = {
  leaveGas(fight, at, result) {
    if (result !== 'reflected') addCloud(fight, at);
  },
  chokesOnGas: chokes,
  shunsGas: chokes,
  hasView: (fight, from, to) => fight.board.hasLine(from, to) && !isCloudBetween(fight, from, to),
  afterStep(fight, { species }, from) {
    if (species.name === 'hezrou') addCloud(fight, from);
  },
};
