import type { Side, Who } from './actor.ts';
import type { Point } from './geometry.ts';

export const OUTCOMES = ['won', 'fled', 'lost', 'escaped', 'time', 'stopped'] as const;

/**
 * How an encounter ended: no foe is left (`won`, or `fled` if the last one left alive), the hero died (`lost`) or left
 * (`escaped`), the turns ran out (`time`), or the setting called a halt (`stopped`).
 */
export type Outcome = (typeof OUTCOMES)[number];

/**
 * The fields of each type of event. A game adds types of its own by augmenting this interface. Fields named `actor` and
 * `target` may be given a whole actor: the engine keeps only its id and name.
 */
export interface EventFields {
  moved: { actor: Who; from: Point; to: Point; how: 'step' | 'teleport' | 'thrown' | 'jump' };
  appeared: { actor: Who; at: Point };
  /** A summons brought nobody. */
  noRoom: { why: 'actor limit' | 'no free square' | 'setting' };
  died: { actor: Who; cause: string };
  left: { actor: Who; how: string };
  changedSide: { actor: Who; side: Side };
  /** A blow: `attack` is its kind, such as `bite` or `weapon`. */
  attacked: { actor: Who; target: Who; attack: string; hit: boolean };
  cast: { actor: Who; spell: string };
  castFailed: { actor: Who; spell: string };
  /** The squares that a beam, ray or blast covered, in order. */
  projected: { name: string; shape: 'beam' | 'ray' | 'blast'; squares: Point[] };
  /** What kept `what` from touching the actor: `missed`, `fell short`, `reflected`, or else the name of a protection. */
  unharmed: { actor: Who; what: string; why: string };
  hurt: { actor: Who; amount: number; cause: string };
  healed: { actor: Who; amount: number };
  /** A condition began or grew longer. Without `turns` it does not run out. */
  afflicted: { actor: Who; condition: string; turns?: number };
  recovered: { actor: Who; condition: string };
  /** A number rose or fell: `Strength`, `level`, `energy`; or the hero's `hit points`, by no wound. */
  changed: { actor: Who; what: string; by: number };
  /** Something befell an item: `change` is a past participle, such as `destroyed` or `cursed`. */
  itemChanged: { actor: Who; item: string; change: string };
  /** The real game would do something here that we leave out. */
  notModelled: { what: string };
  ended: { outcome: Outcome };
}

export type EventType = keyof EventFields;

/** What a rule reports. */
export type Happening<T extends EventType = EventType> = { [K in T]: { type: K } & EventFields[K] }[T];

/** What comes out of an encounter: plain data, with no wording. */
export type EncounterEvent<T extends EventType = EventType> = Happening<T> & { turn: number };
