import type { Dice } from '../../chance/index.ts';
import { type DiceSpec, rollDice } from './arithmetic.ts';
import { afterArmour, blowLands, blowsMade, effectOf } from './blows.ts';
import { bodyAttack } from './body.ts';
import type { TomeRuleset } from './ruleset.ts';
import type { Blow, Race } from './tables.ts';

/** A blow at a monster: a symbiote's, a possessed body's or another monster's. */
export interface Outgoing {
  readonly blow: Blow;
  readonly power: number | null;
  readonly level: number;
  /** What the target receives; null where the blow does nothing to a monster. */
  readonly element: string | null;
  readonly dice: DiceSpec;
  readonly times: number;
  readonly plus: number;
  readonly acReduces: boolean;
}

const NO_DICE: DiceSpec = { count: 0, sides: 0 };

/** What differs between a symbiote and a body. */
interface BlowMaker {
  readonly level: number;
  readonly toDam: number;
  /** A paralysing blow becomes a sleep of this strength, whatever its dice. */
  readonly sleep: number;
  readonly isBody: boolean;
  readonly times?: number;
}

function outgoing(
  rules: TomeRuleset,
  blow: Blow,
  { level, toDam, sleep, isBody, times = 1 }: BlowMaker,
): Outgoing {
  const effect = effectOf(rules, blow);
  const element = isBody ? effect.bodyElement : effect.symbioteElement;
  const rolled = element !== null && element !== 'sleep';
  return {
    blow,
    power: isBody ? effect.bodyPower : effect.symbiotePower,
    level,
    element,
    dice: rolled ? blow.dice : NO_DICE,
    times,
    plus: rolled ? toDam : element === null ? 0 : sleep,
    acReduces: effect.outgoingAcReduces,
  };
}

/** `carried_monster_attack` in cmd1.c. `level` is the symbiote's own, which grows as it fights. */
export function symbioteBlows(rules: TomeRuleset, race: Race, level = race.level): Outgoing[] {
  const maker = { level, toDam: 0, sleep: race.level, isBody: false };
  return blowsMade(race).map((blow) => outgoing(rules, blow, maker));
}

/** `incarnate_monster_attack` in cmd1.c. A body that can hold a weapon makes none of its own. */
export function bodyBlows(
  rules: TomeRuleset,
  race: Race,
  hero: { readonly level: number; readonly toDam: number },
): Outgoing[] {
  if (bodyAttack(race) !== 'blows') return [];
  const maker = { level: race.level, toDam: hero.toDam, sleep: 2 * hero.level, isBody: true };
  return race.blows.map((blow) => outgoing(rules, blow, maker));
}

/** `monst_attack_monst` in melee2.c: between monsters, a blow does three times its dice. */
export function brawlBlows(rules: TomeRuleset, race: Race, level: number): Outgoing[] {
  const maker = { level, toDam: 0, sleep: level, isBody: false, times: 3 };
  return blowsMade(race).map((blow) => outgoing(rules, blow, maker));
}

export function outgoingLands(dice: Dice, { power, level }: Outgoing, ac: number): boolean {
  return blowLands(dice, power, level, ac, 0);
}

/** How much of its element a landed blow deals, before the target's resistances. */
export function outgoingAmount(dice: Dice, blow: Outgoing, ac: number): number {
  const amount = rollDice(dice, blow.dice) * blow.times + blow.plus;
  return blow.acReduces ? afterArmour(amount, ac) : amount;
}
