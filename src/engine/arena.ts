import type { Dice } from '../chance/index.ts';
import type { Actor, Side } from './actor.ts';
import type { Board } from './board.ts';
import type { EventFields, Happening, Outcome } from './events.ts';
import type { Point } from './geometry.ts';

/**
 * The conventions of a question. In play all are true. A game adds optional ones of its own by augmenting this
 * interface.
 */
export interface Setting {
  /** If false, `move`, `approach` and `flee` do nothing and return false. */
  readonly moves: boolean;
  /** If false, `summon` makes nobody. */
  readonly summons: boolean;
  /** If false, everyone has one action a turn, whatever their speed. */
  readonly speed: boolean;
  /** If false, `runTimers` does nothing. */
  readonly timers: boolean;
  /** Whether monsters strike blows. The game heeds this. */
  readonly melee: boolean;
  /** Whether the hero regains hit points with time. The game heeds this. */
  readonly healing: boolean;
  /** Whether the hero's belongings can be harmed. The game heeds this. */
  readonly gear: boolean;
  /** False if the hero only waits, so that a game need not note what it assumed about weapons and spells. */
  readonly acts: boolean;
  /** If absent, the monsters of a game that once cast nothing still do not. That game heeds this. */
  readonly monsterSpells?: boolean;
  /** Monsters are made as the game makes them, with all that they carry, and the newest acts first. */
  readonly natural?: boolean;
}

/** The fight as a game's rules see it, with `H` the game's hero and `M` its monsters. */
export interface Arena<H extends Actor = Actor, M extends Actor = Actor> {
  readonly dice: Dice;
  readonly board: Board;
  readonly setting: Setting;
  readonly hero: H;
  /** From 1. */
  readonly turn: number;
  /** Absent when nobody listens. Write `arena.emit?.({...})`, so that a sampled fight builds no event. */
  readonly emit: ((event: Happening) => void) | undefined;

  /** A fresh list of the monsters in the room, oldest first. */
  monsters(): M[];
  anyMonster(test: (monster: M) => boolean): boolean;
  actorAt(at: Point): H | M | undefined;
  monsterAt(at: Point): M | undefined;
  /** Open and empty. */
  isFree(at: Point): boolean;
  /** For a hostile monster the hero or a pet, and for those a hostile monster. */
  nearestFoe(actor: Actor): H | M | undefined;
  randomFreeSquare(): Point | undefined;

  /** Puts an actor on a free square at any distance. False if it did not move. */
  move(actor: H | M, to: Point, how?: EventFields['moved']['how']): boolean;
  /** @internal A step into rock, or onto someone, who is left where the actor stood. False if it did not move. */
  barge(actor: H | M, to: Point): boolean;
  /** @internal Two actors change places. False if nobody may move. */
  swap(one: H | M, other: H | M): boolean;
  /** One step along the shortest way round the walls. False if it did not move. */
  approach(actor: H | M, goal: Point): boolean;
  /** One step away. False if it did not move. */
  flee(actor: H | M, from: Point): boolean;
  /** Brings a monster to the free square closest to `near`. `make` is not called if none can come. */
  summon(near: Point, make: () => M): M | undefined;
  setSide(monster: M, side: Side): void;

  /** Takes hit points, and kills when they run out. */
  hurt(actor: H | M, amount: number, cause: string, by?: H | M): void;
  /** Restores hit points, up to the maximum. */
  heal(actor: H | M, amount: number): void;
  kill(actor: H | M, cause: string, by?: H | M): void;
  /** Takes an actor out of the fight alive. `how` completes "leaves ...": `through a hole`. */
  remove(actor: H | M, how: string): void;
  /** Ends the encounter once the present action is over. */
  end(outcome: Outcome): void;

  /** Sets a timed condition; 0 ends it. */
  setTimer(actor: H | M, condition: string, turns: number): void;
  addTimer(actor: H | M, condition: string, turns: number): void;
  /** Takes a turn off each of an actor's timers, and calls `EncounterGame.expired` for those that run out. */
  runTimers(actor: H | M): void;

  /** Counts a monster's successful cast for the answer's `casts`. */
  countCast(spell: string): void;
  /** @internal Counts a monster's use of an item for the answer's `uses`. */
  countUse(item: string): void;
  /** Notes, for the answer's `afflictions`, that this happened in this fight. */
  countAffliction(name: string): void;
  /**
   * Raises a `notModelled` event, once for each wording, and lists it in a sampled answer.
   * `deadly` marks what can kill, with its name for a headline.
   */
  notModelled(what: string, mark?: { deadly?: string }): void;
  /** @internal Adds to `assumed` what only some fights rest on, such as a borrowed rule. */
  assume(what: string): void;
}
