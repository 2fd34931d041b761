import { changed } from '../../../base/ruleset.ts';
import type { BlowRules, Grip } from '../../hack/index.ts';
import {
  canSee,
  hasPower,
  hasTrait,
  helplessFor,
  isFleeing,
  isFlimsy,
  isWhirl,
  TRAINING,
} from '../../hack/index.ts';
import training from '../data/5.0/weapon-training.changes.json';

const SHARE: Readonly<Record<Grip, number>> = { 'one hand': 1, 'two hands': 3 / 2, 'two punches': 3 / 4 };
/** Ghosts, blobs, eyes and fungi. */
const BACKLESS = ' beF';

/** Follows double_punch, hmon_hitmon_dmg_recalc, backstabbable and mhitm_knockback in uhitm.c. */
export const blows50: BlowRules = {
  training: changed(TRAINING, training),
  surerFrom: 50,
  gripped: (bonus, grip) => Math.sign(bonus) * Math.round(Math.abs(bonus) * SHARE[grip]),
  skillFrom: 0,
  leastToShade: 1,
  punchesTwice: (dice, rank) => rank > 1 && dice.chance(rank - 1, 5),
  isOpenToBackstab(monster, hero) {
    const { species } = monster;
    const hasBack =
      !BACKLESS.includes(species.symbol) && !hasTrait(species, 'amorphous') && !isWhirl(species);
    return (isFleeing(monster) || helplessFor(monster) > 0) && hasBack && canSee(hero, monster);
  },
  lifeStolen: (drained) => (drained + 1) >> 1,
  knocksBack(dice, { gear: { wielded } }, { species }) {
    if (species.size !== 'tiny' || !wielded?.type?.weapon?.strikes.includes('blunt')) return false;
    return !isFlimsy(wielded) && dice.chance(1, hasPower(wielded, 'knocks back') ? 2 : 6);
  },
};
