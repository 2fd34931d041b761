import type { Dice } from '../chance/index.ts';

/** The hero's side includes pets. A peaceful monster fights nobody. */
export type Side = 'hero' | 'hostile' | 'peaceful';

/** A condition that runs out, named as a player would: `stunned`, `blinded`. */
export interface Timer {
  readonly name: string;
  turns: number;
}

/** Enough of an actor to speak of it. */
export interface Who {
  /** The hero is 0. */
  readonly id: number;
  readonly name: string;
  /** In an event: the hero could not make it out at the time. */
  readonly unseen?: true;
}

/**
 * What the engine knows of a creature. A game extends it with fields of its own, which must be plain data, `Set`s, or
 * records of the game's `tables`, so that they can be saved. Refer to another actor by its `id`.
 */
export interface Actor extends Omit<Who, 'unseen'> {
  id: number;
  name: string;
  glyph: string;
  color: string;
  /** Changed through `Arena.setSide`. */
  side: Side;
  /** Changed through `Arena.move`. */
  x: number;
  y: number;
  hp: number;
  maxHp: number;
  /** In a game that has levels. */
  readonly level?: number;
  /** Points on the game's clock. */
  movement: number;
  timers: Timer[];
  /** Dead, or no longer in the room. */
  gone: boolean;
}

/** Draws what each blow that was seen to land on a monster did to it, the earliest first. */
export type Wounds = (monster: Actor, dice: Dice) => { readonly turn: number; readonly damage: number }[];

/** The engine's part of a new actor, to spread into the game's own. The arena gives it an id and a square. */
export function newActor(
  name: string,
  glyph: string,
  color: string,
  hp: number,
  side: Side = 'hostile',
): Actor {
  return { id: 0, name, glyph, color, side, x: 0, y: 0, hp, maxHp: hp, movement: 0, timers: [], gone: false };
}

/** The turns left of a timed condition, or 0. */
export function turnsLeft({ timers }: Actor, name: string): number {
  for (let i = 0; i < timers.length; i++) {
    const timer = timers[i] as Timer;
    if (timer.name === name) return timer.turns;
  }
  return 0;
}

/** Titles and kinds that begin with a capital, yet are not a name. */
const TAKES_AN_ARTICLE =
  /^(?:Wizard of|Angel|Archon|Aleax|Nazgul|Olog|Uruk|Mordor|Keystone|Kop|Woodland|Green-|Grey-|Elven|Oracle|Dark One|Chromatic|Cyclops|Master (?:Assassin|of)|Grand Master|Arch Priest|Norn|Minion of)/;

/** `the lich`, or `Orcus`. */
export function withThe(name: string): string {
  return /^[A-Z]/.test(name) && !TAKES_AN_ARTICLE.test(name) ? name : `the ${name}`;
}
