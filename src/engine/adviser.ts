import type { Hero } from '../base/hero.ts';
import type { Notes } from '../base/notes.ts';
import type { Actor, Wounds } from './actor.ts';
import type { Arena } from './arena.ts';
import type { CommandRule, MonsterFields, Protection } from './game.ts';
import type { Plan, Step } from './plan.ts';
import type { Extended } from './setup/lineup.ts';

/** A part of a plan. A plan has its cures first, then its rescues, openings and attacks, and one stance last. */
export interface PlanPart {
  readonly role: 'cure' | 'rescue' | 'opening' | 'attack' | 'stance';
  /** Moves of one family are variants of each other, so a plan has at most one. */
  readonly family: string;
  readonly steps: readonly Step[];
  /** For the cure of what would kill, which no plan goes without. */
  readonly isVital?: boolean;
  /** For a threshold or a count that is tried only once the usual one is in a plan. */
  readonly isVariant?: boolean;
}

export const CHARGE: PlanPart = {
  role: 'stance',
  family: 'stance',
  steps: [{ type: 'attack' }, { type: 'approach' }],
};

export interface Repertoire {
  readonly moves: readonly PlanPart[];
  /** The carried items that no move uses, and any means of the game's that none does. */
  readonly unused: readonly string[];
}

/** A move that looks good, and why it is bad here. */
export interface Temptation {
  readonly step: Step;
  readonly reason: string;
}

/** One change that might make a fight safer. */
export interface Help extends Protection {
  /** `carried` and `habit` are to be had at once. */
  readonly kind: 'carried' | 'habit' | 'item' | 'property';
  /** Whether it serves only once. */
  readonly isUsedUp?: boolean;
  /** Where to fight instead. */
  readonly room?: readonly string[];
}

/** A species that can be made at random where the hero is. */
export interface Local {
  readonly name: string;
  /** For a game whose fights bring a monster's group themselves: the fields that ask for it. */
  readonly monster?: Extended<MonsterFields>;
  readonly difficulty: number;
  /** Its share of the random monsters and groups. */
  readonly share: number;
  /** The chance that it is born hostile. */
  readonly hostile: number;
  /** The chance of each size of group, by that size. */
  readonly groupSizes: readonly number[];
}

/** What the hero of a game can be told to do, besides striking and stepping. */
export interface Abilities {
  readonly commands: Readonly<Record<string, CommandRule>>;
  readonly tactics?: Readonly<Record<string, unknown>>;
}

/** What a player of a game would think of trying. `danger` and `coach` find out by trials which of it is good. */
export interface Adviser<H extends Actor = Actor, M extends Actor = Actor> {
  /** The afflictions that outlast a fight. */
  readonly lastingHarm: readonly string[];
  /** Whether its depths have hundreds of species and its fights crowds, so that trials must be spent with care. */
  readonly isCrowded?: boolean;
  /** How many of NetHack's actions one of its own costs to play, if more than one. What helps is then sought in fewer. */
  readonly actionCost?: number;
  /** What a player would do without thinking. The first is to close in and strike. */
  plainPlans(hero: Hero): Plan[];
  /** The same, in a fight that is under way. */
  plainPlansIn(arena: Arena<H, M>, notes: Notes): Plan[];
  /** Says what those plans never do. */
  notePlainPlay(notes: Notes): void;
  /** All that is worth trying against so many foes. `protections` are those of the game's `fight`. */
  helps(hero: Hero, protections: readonly Protection[], foes: number): Help[];
  /** For a hero who has a `depth` and a `level`. */
  locals(hero: Hero, notes: Notes): Local[];
  moves(arena: Arena<H, M>, abilities: Abilities): Repertoire;
  temptations(arena: Arena<H, M>, moves: readonly PlanPart[]): Temptation[];
  /** What one doing of a step uses up. */
  unitOf(arena: Arena<H, M>, step: Step): 'item' | 'charge' | 'cast' | 'prayer' | undefined;
  /** Draws again all that the player cannot know. The monsters whose ids are `told` keep their most hit points. */
  redrawUnknowns(arena: Arena<H, M>, wounds: Wounds, told: ReadonlySet<number>): void;
}
