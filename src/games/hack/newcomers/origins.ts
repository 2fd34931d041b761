import type { Alignment, Gender } from '../../../base/hero.ts';
import type { Named } from '../../../base/names.ts';
import kits from '../data/origins/kits.json';
import races from '../data/origins/races.json';
import roles from '../data/origins/roles.json';

// What role.c and u_init.c give a new hero. Lists of attributes are in the order of `ATTRIBUTES`.

/** An absent list allows every one. */
interface Origin extends Named {
  readonly genders?: readonly Gender[];
  readonly alignments?: readonly Alignment[];
}

export interface RoleOrigin extends Origin {
  readonly races: readonly string[];
  /** The attributes before the spare points are dealt, and each one's share of those. */
  readonly least: readonly number[];
  readonly shares: readonly number[];
}

export interface RaceOrigin extends Origin {
  readonly most: readonly number[];
  /** What it gets in place of a kit's items. */
  readonly takes?: Readonly<Partial<Record<string, string>>>;
  readonly spells?: readonly string[];
  /** In a game whose weapons and armour have sizes: its own, unless that is medium. */
  readonly size?: string | undefined;
}

/** A count or charge that is rolled is at its mean, and food and most tools are left out. */
export interface StartingKit {
  readonly role: string;
  readonly race?: string;
  readonly gender?: Gender;
  readonly alignment?: Alignment;
  readonly items: readonly string[];
  readonly spells?: readonly string[];
  /** Whether the game adds items or spells at random. */
  readonly drawsMore?: boolean;
}

export interface Origins {
  readonly roles: readonly RoleOrigin[];
  readonly races: readonly RaceOrigin[];
  /** The last that fits a hero counts. */
  readonly kits: readonly StartingKit[];
}

/** NetHack 3.6's. */
export const ORIGINS = { roles, races, kits } as Origins;

/** For a role that only a pack or an old version has. */
export const ORDINARY_ROLE: RoleOrigin = {
  name: '',
  races: ['human'],
  least: [7, 7, 7, 7, 7, 7],
  shares: [1, 1, 1, 1, 1, 1],
};

/** Each attribute near its mean: the points go out in proportion to the shares. Follows init_attr in attrib.c. */
export function typicalAttributes(
  { least, shares }: RoleOrigin,
  most: readonly number[],
  points: number,
): number[] {
  const spare = least.reduce((left, value) => left - value, points);
  const by = Math.sign(spare);
  const places = least.map((value, at) => ({
    value,
    moved: 0,
    share: shares[at] ?? 0,
    most: most[at] ?? 18,
  }));
  for (let left = Math.abs(spare); left > 0; left--) {
    const [next] = places
      .filter(({ value, most }) => (by > 0 ? value < most : value > 3))
      .sort((a, b) => b.share / (2 * b.moved + 1) - a.share / (2 * a.moved + 1));
    if (!next) break;
    next.value += by;
    next.moved++;
  }
  return places.map(({ value }) => value);
}
