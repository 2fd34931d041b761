import type { Point } from '../../../engine/geometry.ts';
import type { Fight } from '../fight/creatures.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Attacks } from './attacks.ts';
import type { Scale } from './levels.ts';

/** A cast that has worked. */
export interface Cast {
  readonly rules: TomeRuleset;
  readonly fight: Fight;
  readonly name: string;
  readonly at: Point;
  readonly level: Scale;
}

/** What a player would cast it for. */
export type Use = 'attack' | 'hinder' | 'heal' | 'cure' | 'escape' | 'protect';

/** What a spell does in a fight. */
export interface SpellEffect {
  readonly use: Use;
  readonly attacks?: Attacks;
  /** While the hero has this condition, the game lets the cast pass at no cost of time or mana. */
  readonly unless?: string;
  work?(cast: Cast): void;
  /** For a song: what it does in each turn, for its cost. */
  sing?(cast: Cast): void;
}
