import type { Dice } from '../../chance/index.ts';
import { div, upTo } from './arithmetic.ts';
import type { Race } from './tables.ts';

const HIGHEST_LEVEL = 150;
const BLOW_TRIES = 21;
/** QUIRK: the fourth blow never grows. */
const GROWING_BLOWS = 3;

export interface Growth {
  readonly hp: number;
  readonly speed: number;
  readonly ac: number;
  readonly blows: Race['blows'];
}

/** What a monster gains by being raised above its race's level (`monster_check_experience` in monster2.c). */
export function rollGrowth(dice: Dice, race: Race, level: number): Growth {
  let [hp, speed, ac, blows] = [0, 0, 0, race.blows];
  for (let reached = race.level; reached < Math.min(level, HIGHEST_LEVEL); reached++) {
    if (dice.chance(80, 100)) hp += race.hitDice.sides;
    if (dice.chance(40, 100)) speed += upTo(dice, 2);
    if (dice.chance(50, 100)) ac += div(race.ac, 10) || 1;
    if (!dice.chance(30, 100)) continue;
    const place = dice.retry(
      BLOW_TRIES,
      () => dice.below(GROWING_BLOWS),
      (at) => (blows[at]?.dice.count ?? 0) > 0,
    );
    blows = blows.map((blow, at) =>
      at === place ? { ...blow, dice: { ...blow.dice, count: blow.dice.count + 1 } } : blow,
    );
  }
  return { hp, speed, ac, blows };
}
