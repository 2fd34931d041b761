import type { Dice } from '../../../../chance/index.ts';
import type { Attack, Caster, Target } from '../../../hack/index.ts';
import { afterHalfPhysical, afterHalfSpell, half } from '../../../hack/index.ts';

// The size of a spell, and what lessens it. Follows cast_spell in mcastu.c and reduce_dmg in xhity.c.

const MOST_LEVEL_DICE = 10;

export const spellDice = (caster: Caster, attack: Attack): number =>
  Math.min(MOST_LEVEL_DICE, Math.floor(caster.level / 3) + 1) + attack.dice;

/** Unlike classic's base damage, nothing has halved it yet. */
export const spellPower = (dice: Dice, caster: Caster, attack: Attack): number =>
  dice.roll(spellDice(caster, attack), attack.sides || 6);

export const afterMagicResistance = (target: Target, amount: number): number =>
  target.has('magic resistance') ? half(amount) : amount;

/** Magic resistance, and then half spell damage. */
export const afterMentalDefences = (target: Target, amount: number): number =>
  afterHalfSpell(target, afterMagicResistance(target, amount));

export const afterBothHalvings = (target: Target, amount: number): number =>
  afterHalfSpell(target, afterHalfPhysical(target, amount));

/** The one race of hero that is undead, and so hurt by holiness and silver. */
export const isVampire = (target: Target): boolean => target.race === 'vampire';
