import * as v from 'valibot';
import { argument, checkDice, having } from '../../../base/arguments.ts';
import type { Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import { whole, yesOrNo } from '../../../base/schema.ts';
import type { Dice } from '../../../chance/index.ts';
import {
  type BodyAttack,
  bodyArmourClass,
  bodyAttack,
  bodyHitPoints,
  bodyProperties,
  bodySlots,
  type Slot,
} from '../body.ts';
import { bodyBlows, type Outgoing, outgoingAmount, outgoingLands, symbioteBlows } from '../outgoing.ts';
import type { TomeRuleset } from '../ruleset.ts';
import * as symbiotes from '../symbiote.ts';
import type { Race } from '../tables.ts';
import { heroFrom, raceFrom, type WhichRace } from './creatures.ts';
import type { Dose } from './melee.ts';

// Possessed bodies and worn symbiotes.

/** The hero in a body, with nothing worn. */
export interface Body {
  readonly maxHp: number;
  readonly ac: number;
  readonly speed: number;
  readonly slots: Readonly<Record<Slot, number>>;
  readonly properties: readonly string[];
  readonly attack: BodyAttack;
}

const SYMBIOTE = having({ hp: whole(1, LIMITS.diceTimesSides), hasRebelled: v.optional(yesOrNo, false) });

export function bodyOf(ruleset: TomeRuleset, hero: Hero, race: WhichRace): Body {
  const [possessor, body] = [heroFrom(ruleset, hero), raceFrom(ruleset, race)];
  return {
    maxHp: bodyHitPoints(ruleset, body, possessor),
    ac: bodyArmourClass(ruleset, body, possessor.dex),
    speed: body.speed,
    slots: bodySlots(body),
    properties: bodyProperties(body),
    attack: bodyAttack(body),
  };
}

/** What a worn monster of this race lends the hero, or null if it cannot be worn. */
export function symbioteOf(
  ruleset: TomeRuleset,
  race: WhichRace,
): { readonly properties: readonly string[] } | null {
  const record = raceFrom(ruleset, race);
  return symbiotes.isWearable(record) ? { properties: symbiotes.symbioteProperties(record) } : null;
}

function landed(dice: Dice, blows: readonly Outgoing[], { ac }: Race): Dose[] {
  return blows.flatMap((blow) =>
    outgoingLands(dice, blow, ac) && blow.element !== null
      ? [{ element: blow.element, amount: outgoingAmount(dice, blow, ac) }]
      : [],
  );
}

/** The blows of a body that land on a monster in one round. Hand each to `strike`. */
export function bodyRound(
  dice: Dice,
  ruleset: TomeRuleset,
  hero: Hero,
  race: WhichRace,
  target: WhichRace,
): Dose[] {
  checkDice(dice);
  return landed(
    dice,
    bodyBlows(ruleset, raceFrom(ruleset, race), heroFrom(ruleset, hero)),
    raceFrom(ruleset, target),
  );
}

/** The same for a symbiote, which strikes after each of the hero's attacks. */
export function symbioteRound(dice: Dice, ruleset: TomeRuleset, race: WhichRace, target: WhichRace): Dose[] {
  checkDice(dice);
  return landed(dice, symbioteBlows(ruleset, raceFrom(ruleset, race)), raceFrom(ruleset, target));
}

/** Who takes a hit that is meant for the hero. */
export function absorb(
  dice: Dice,
  ruleset: TomeRuleset,
  hero: Hero,
  symbiote: { readonly hp: number; readonly hasRebelled?: boolean },
  damage: number,
): symbiotes.Absorption {
  checkDice(dice);
  const { hp, hasRebelled } = argument('symbiote', SYMBIOTE, symbiote);
  argument('damage', whole(0, LIMITS.diceTimesSides), damage);
  const stepsIn = symbiotes.stepsIn(dice, heroFrom(ruleset, hero), hasRebelled);
  return stepsIn ? symbiotes.absorb(damage, hp) : { heroDamage: damage, symbioteHp: hp };
}

/** Whether a symbiote turns on its wearer. Ask once a turn. */
export function rebels(dice: Dice, ruleset: TomeRuleset, hero: Hero, race: WhichRace): boolean {
  checkDice(dice);
  return symbiotes.rebels(dice, raceFrom(ruleset, race), heroFrom(ruleset, hero));
}
