import type { Alignment, Gender, Hero } from './hero.ts';
import { lookUp } from './names.ts';
import type { Notes } from './notes.ts';
import { Refusal } from './refusal.ts';
import { listed, quote } from './text.ts';

/** What a player chooses at the start of a game. */
export interface Birth extends Pick<Hero, 'race' | 'gender' | 'alignment'> {
  readonly role: string;
}

/** What is open to a hero of some role and race. A list is empty where no rule reads the thing. */
export interface BirthOptions {
  readonly races: readonly string[];
  readonly genders: readonly Gender[];
  readonly alignments: readonly Alignment[];
  /** The best rank in each school of spells. A school that it lacks is restricted. */
  readonly maxSkills?: Readonly<Partial<Record<string, string>>>;
  /** Likewise with weapons, where the ruleset knows them. */
  readonly maxWeaponSkills?: Readonly<Partial<Record<string, string>>>;
}

export interface Pools {
  readonly hp: number;
  readonly maxEnergy: number;
}

/** How a ruleset makes its heroes. */
export interface Newcomers {
  /** Refuses nothing: a role that it does not know has no options. */
  optionsFor(hero: Hero): BirthOptions;
  /** `byLevel` has the figures that go by level, at level 1, 2 and so on. */
  typical(asked: Hero, notes: Notes): { hero: Hero; byLevel: readonly Hero[] };
}

/** The race or the like that was asked for, or else the first that `who` can have. */
export function oneAllowed<T extends string>(
  allowed: readonly T[],
  asked: string | undefined,
  field: keyof Birth,
  who: string,
  notes: Notes,
): T | undefined {
  const [first] = allowed;
  if (first === undefined) return undefined;
  if (asked === undefined) return allowed.length > 1 ? notes.orDefault(asked, first, `the ${field}`) : first;
  const found = lookUp(allowed, asked);
  if (found) return found;
  const message = `the ${who}'s ${field} is ${listed(allowed, 'or')}, never ${quote(asked)}`;
  throw new Refusal('impossible', message, `hero.${field}`);
}
