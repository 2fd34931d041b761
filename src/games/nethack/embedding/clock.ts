import { checkRuleset } from '../../../base/arguments.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Clock } from '../../../engine/game.ts';
import { ACTION_COST, checkHas, heroMovement, monsterMovement } from '../../hack/index.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';

/** A creature of another game's, as far as the clock cares. */
export interface Paced {
  /** A monster's, where 12 is ordinary. The hero's is always 12. */
  readonly speed: number;
  readonly haste?: 'slow' | 'fast' | 'very fast';
  readonly isHero?: boolean;
}

/** A version's clock, for one's own creatures. */
export function clockOf(ruleset: NetHackFightRuleset): Clock<Paced> {
  checkRuleset(ruleset, 'nethack');
  checkHas(ruleset, ruleset.combat, 'clock');
  const gain = ({ speed, haste, isHero }: Paced, dice: Dice): number =>
    isHero
      ? heroMovement(haste === undefined || haste === 'slow' ? 'normal' : haste, dice)
      : monsterMovement(ruleset.combat, speed, haste === 'very fast' ? 'fast' : (haste ?? 'normal'), dice);
  return { cost: ACTION_COST, ticksPerTurn: 1, gain };
}
