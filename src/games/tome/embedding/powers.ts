import { argument, checkDice } from '../../../base/arguments.ts';
import type { Hero } from '../../../base/hero.ts';
import { find } from '../../../base/names.ts';
import { Refusal } from '../../../base/refusal.ts';
import { name, oneOf } from '../../../base/schema.ts';
import { quote } from '../../../base/text.ts';
import type { Dice } from '../../../chance/index.ts';
import {
  isProjection,
  type PowerMode,
  possessorPays,
  possessorPrice,
  powersOffered,
  radiusOf,
  rollAmount,
  SYMBIOTE_MODES,
  symbioteFails,
} from '../powers.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Power } from '../tables.ts';
import { heroFrom, raceFrom, type WhichRace } from './creatures.ts';

/** How the use of a power went. One that has an `element` is a `Dose` for `strike`. */
export interface PowerAttempt {
  readonly succeeded: boolean;
  /** What your game should take off the hero. */
  readonly mana: number;
  /** Damage, healing, turns or range, by the power's shape; 0 for a failure, or where there is none. */
  readonly amount: number;
  readonly element?: string;
  readonly radius?: number;
}

const MODE = oneOf(['minor', 'major', 'possessor']);

/** The menu of a symbiote's `minor` or `major` powers, or of a `possessor`'s. */
export function powersOf(ruleset: TomeRuleset, hero: Hero, race: WhichRace, mode: PowerMode): Power[] {
  return powersOffered(
    ruleset,
    raceFrom(ruleset, race),
    argument('mode', MODE, mode),
    heroFrom(ruleset, hero),
  );
}

/** One use of a power on that menu, by a hero who has the mana and is not stunned. */
export function tryPower(
  dice: Dice,
  ruleset: TomeRuleset,
  hero: Hero,
  race: WhichRace,
  mode: PowerMode,
  power: string,
): PowerAttempt {
  checkDice(dice);
  const [user, lender, way] = [
    heroFrom(ruleset, hero),
    raceFrom(ruleset, race),
    argument('mode', MODE, mode),
  ];
  const chosen = find(ruleset.tables.powers, argument('power', name, power), {
    kind: 'power',
    path: 'power',
  });
  if (!powersOffered(ruleset, lender, way, user).includes(chosen)) {
    const message = `${quote(lender.name)} does not give this hero ${quote(chosen.name)} as a ${way} power`;
    throw new Refusal('impossible', message, 'power');
  }
  const isBody = way === 'possessor';
  const succeeded = isBody || !symbioteFails(dice, ruleset, way, user);
  const amount = succeeded && 'amount' in chosen ? rollAmount(dice, chosen.amount, user.level) : 0;
  const isFree = isBody && !possessorPays(dice, ruleset, chosen, lender, user);
  const price = isBody ? possessorPrice(chosen, hero.maxMana ?? Infinity) : SYMBIOTE_MODES[way].mana;
  const shot = isProjection(chosen) && {
    element: chosen.element,
    radius: radiusOf(chosen, lender, user.level),
  };
  return { succeeded, mana: isFree ? 0 : price, amount, ...shot };
}
