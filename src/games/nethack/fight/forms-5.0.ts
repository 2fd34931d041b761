import { isBeside } from '../../../engine/geometry.ts';
import type { Forms } from '../../hack/index.ts';
import { kindOf, STEPS_3_6 } from '../../hack/index.ts';

/** Follows decide_to_shapeshift and pickvampshape in mon.c, summonmu in mhitu.c, and you_were in were.c. */
export const FORMS_5_0: Forms = {
  ...STEPS_3_6.forms,
  barred: [],
  shiftsNow(dice, monster) {
    if (monster.cooldown > 0 || !dice.chance(1, 6)) return false;
    monster.cooldown = dice.between(3, 12);
    return true;
  },
  prefersOwnShape: (dice) => dice.chance(1, 4),
  changesInMelee: ({ dice, hero }, isHuman) =>
    hero.properties.has('protection from shape changers') ? !isHuman : dice.chance(1, isHuman ? 5 : 30),
  holdsBackBeast: (fight) => fight.anyMonster((one) => one.side === 'hostile' && isBeside(one, fight.hero)),
  riderRests: (rider) => (kindOf(rider) === 'Death' ? 6 : 12),
};
