import type { BirthOptions } from '../../base/birth.ts';
import type { Hero } from '../../base/hero.ts';
import type { Named } from '../../base/names.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import type { Family } from '../../games/manifest.ts';
import { manifestOf } from '../catalog.ts';
import type { Meeting } from '../danger/meeting.ts';
import type { Parts } from '../reports/parts.ts';

/** A time in a game, by the hero of that time. */
export interface Phase {
  readonly name: 'early' | 'middle' | 'late';
  /** The greatest difficulty of the monsters that belong to it. */
  readonly hardest: number;
  /** What the hero has, over a typical one of the level. */
  readonly grown: Hero & { readonly level: number };
}

/** One species, as a fight asks for it. */
export interface Foe {
  /** Tells namesakes apart. */
  readonly name: string;
  readonly difficulty: number;
  readonly monster: NonNullable<Meeting['monster']>;
  readonly record: Named;
}

/** The pack's rules, or those of its base. */
export interface Side {
  readonly ruleset: Ruleset;
  readonly pack: string | object | undefined;
  readonly parts: Parts;
}

/** What the packs of a family of games are measured by. */
export interface Stock {
  readonly phases: readonly Phase[];
  /** The role that fights. */
  readonly fighter: string;
  /** The table of the roles. */
  readonly roles: string;
  /** The tables that every fight reads. */
  readonly general: readonly string[];
  /** How `trained` trains, as a note. */
  readonly training: string;
  /** A typical hero with the skills that its role casts by at that level. */
  trained(hero: Hero, maxSkills: BirthOptions['maxSkills'], phase: Phase): Hero;
  equipped(hero: Hero, phase: Phase, side: Side): Promise<Hero> | Hero;
  foes(ruleset: Ruleset): Foe[];
  /** Whether it may cast one of `spells`, or else any spell, from a list that its record does not name. */
  drawsFrom?(foe: Foe, spells: ReadonlySet<string> | undefined, side: Side): Promise<boolean>;
}

const STOCKS: Readonly<Record<Family, () => Promise<{ readonly stock: Stock }>>> = {
  hack: () => import('./hack-stock.ts'),
  angband: () => import('./tome-stock.ts'),
};

export async function stockOf(ruleset: Ruleset): Promise<Stock> {
  return (await STOCKS[manifestOf(ruleset).family]()).stock;
}

/** At most so many, at even steps from the mildest to the hardest. */
export function spreadOf<F extends Foe>(foes: readonly F[], most: number): F[] {
  const sorted = foes.toSorted((a, b) => a.difficulty - b.difficulty);
  const count = Math.max(0, Math.min(most, sorted.length));
  return Array.from(
    { length: count },
    (_, at) => sorted[Math.floor(((at + 0.5) * sorted.length) / count)] as F,
  );
}
