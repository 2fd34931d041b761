import type { Field, RoundState } from '../../chance/rounds/rounds.ts';
import { LOWEST_ATTRIBUTE, type Wear } from '../../games/hack/index.ts';
import type { Figure, Victim } from './victim.ts';

// What `threat` keeps in the solver's state. Nothing times out, so it holds only what a later spell can tell.

// biome-ignore format: NetHack's, then dNetHack's
export const NOTES = [
  'stunned', 'paralyzed', 'confused', 'blinded', 'weakened', 'maxHpLost',
  'summoned', 'hasted', 'invisible',
  'asleep', 'inPit', 'webbed', 'punished', 'stoning', 'sick', 'strangled', 'hallucinating', 'levelDrained',
  'statDrained', 'energyDrained', 'luckDrained', 'slimed',
  'doomed',
] as const;
export type Note = (typeof NOTES)[number];

const NOTE_BITS = new Map<string, number>(NOTES.map((note, bit) => [note, 1 << bit]));
export const bitsOf = (notes: readonly string[]): number =>
  notes.reduce((bits, note) => bits | (NOTE_BITS.get(note) ?? 0), 0);

// biome-ignore format: the caster's, then the hero's
const FLAGS = [
  'fast', 'invisible', 'after a summons', 'done attacking', 'in the dark',
  'blinded', 'stoning', 'webbed', 'inPit', 'hallucinating', 'strangled', 'disarmed', 'made visible', 'over the maximum',
] as const;
const FIGURES: readonly Figure[] = ['str', 'level', 'con', 'dex', 'int', 'wis', 'cha'];
/** Mostly, all that matters of these is whether weaken stats finds them at their lowest. */
const MINOR: readonly Figure[] = ['dex', 'int', 'wis', 'cha'];
export const COOLDOWN = 0;
export const FIELDS = new Map<string, number>([...FLAGS, ...FIGURES].map((name, at) => [name, at + 1]));
export const MAXIMUM_LOST = FIELDS.size + 1;

export const floorOf = (figure: string): number => (figure === 'level' ? 1 : LOWEST_ATTRIBUTE);

/** What the state of one plan has to hold, and how it starts. */
export interface Layout {
  readonly victim: Victim;
  readonly rounds: number;
  readonly wear: Wear;
  /** What the caster is known to have become. */
  readonly states: readonly string[];
}

export const ANY_WEAR: Wear = { mostLost: Infinity, alike: true, capsHp: false };

/** An attribute that cannot come to its lowest is taken to stay as it is. */
export function isSteady({ victim, wear }: Layout, figure: Figure): boolean {
  return MINOR.includes(figure) && victim.start(figure) - wear.mostLost > LOWEST_ATTRIBUTE;
}

/** A cooldown that outlasts the rounds is as good as any longer one. */
export const longestCooldown = (rounds: number): number => Math.max(9, rounds);

export function fieldsOf(layout: Layout): Field[] {
  const { victim, rounds, wear, states } = layout;
  const figure = (name: Figure): Field => {
    const start = victim.start(name) - floorOf(name);
    // A prince's weaken stats can also raise an attribute, as far as 18.
    const most = name === 'level' ? start : Math.max(start, 18 - LOWEST_ATTRIBUTE);
    return { start, size: most + 1, asOdds: wear.alike && MINOR.includes(name) && !isSteady(layout, name) };
  };
  const flag = (name: string): Field => ({
    start: Number([...victim.conditions, ...states].includes(name)),
    size: 2,
  });
  const count = (most: number): Field => ({ start: 0, size: most + 1 });
  return [count(longestCooldown(rounds)), ...FLAGS.map(flag), ...FIGURES.map(figure), count(victim.maxHp)];
}

/** One who reads and writes the state. `reported` has a bit for each note that is kept track of. */
export class Side {
  protected readonly state: RoundState;
  private readonly reported: number;

  constructor(state: RoundState, reported: number) {
    this.state = state;
    this.reported = reported;
  }

  protected flag(name: string): boolean {
    const field = FIELDS.get(name);
    return field !== undefined && this.state.get(field) === 1;
  }

  protected raise(name: string, value = 1): void {
    const field = FIELDS.get(name);
    if (field !== undefined) this.state.set(field, value);
  }

  protected note(note: string): void {
    this.state.note((NOTE_BITS.get(note) ?? 0) & this.reported);
  }
}
