import type { Dice } from '../../../../chance/index.ts';
import type { Item } from '../../../hack/index.ts';
import type { Creature, Fight, Monster } from '../creatures.ts';
import type { Cast } from '../spells/cast.ts';
import type { Known } from '../spells/known.ts';
import type { Worth } from '../thinking/aiming.ts';
import type { Outlook } from '../thinking/outlook.ts';

/** Each way of making monsters. */
export interface Summons {
  /** Whether a monster thinks of create monster, given that it knows its scroll or bag to be cursed. */
  isWanted(outlook: Outlook, isKnownCursed: boolean): boolean;
  bySpell(cast: Cast): void;
  byScroll(fight: Fight, reader: Creature, scroll: Item): void;
  byWand(fight: Fight, user: Creature, level: number): void;
  byBag(fight: Fight, monster: Monster, bag: Item): void;
  /** A wand that explodes. */
  byBurst(fight: Fight, monster: Monster): void;
  /** The turns that a nasty stays, with no kit. Absent, it comes with one, and for good. */
  readonly nastyTurns?: number;
  /** A player monster that is drawn at random is kept one time in this many. */
  readonly playersOneIn: number;
  /** What the Wizard's double trouble does as it is cast. */
  double(fight: Fight, wizard: Monster): void;
}

/** The steps of spells and items in which the versions differ. */
export interface Magic {
  /** What the Amulet adds to one cast, beyond what `energyCost` counts. */
  amuletDrain(dice: Dice, cost: number): number;
  /** Takes the energy for a cast. One that has `balked` took no time. */
  pay(fight: Fight, caster: Creature, known: Known): 'cast' | 'failed' | 'balked';
  /** What a caster's maintained spells take from its regeneration in 100 turns. */
  upkeepRate(fight: Fight, caster: Creature): number;
  /** One turn's test and payment for a maintained spell. False if it is lost. */
  holdsSpell(fight: Fight, caster: Creature, known: Known): boolean;
  /** Whether the spell of protection works on it. */
  canWard(caster: Creature): boolean;
  /** Whether a monster thinks of casting charging. */
  wantsToCharge(monster: Monster): boolean;
  /** Whether a cancelled monster drinks gain energy. */
  readonly curesCancellation: boolean;
  readonly sleepWorth: Worth;
  readonly polymorphWorth: Worth;
  /** Whether magic resistance stops a magic missile that is not an expert's. */
  readonly stopsMissiles: boolean;
  /** What the blast of a wand of death takes from one who has these hit points. */
  deathBlast(dice: Dice, hp: number, level: number): number;
  /** Whether the blasts that end its own rays leave it alone. */
  sparesZapper(user: Creature): boolean;
  /** The charges with which a wand explodes that had so many, if it does. */
  chargesAtBurst(charges: number): number | undefined;
  /** A unicorn needs no `horn`. */
  useHorn(fight: Fight, monster: Monster, horn: Item | undefined): void;
  /** Whether monsters serve one another, and fall out over a stray beam. */
  readonly hasQuarrels: boolean;
  readonly summons: Summons;
}
