import type { Named } from '../../base/names.ts';
import type {
  Armor,
  Artifact,
  CastingRole,
  GrowthByLevel,
  ItemType,
  Penalties,
  Skills,
  Species,
  Spell,
} from '../hack/index.ts';

export interface FiqhackSpecies extends Species {
  readonly int: number;
  readonly wis: number;
  readonly skills: Skills;
  /** Absent, it is unskilled. */
  readonly wandSkill?: Skills['attack'];
  /** The species that it becomes on reaching that one's base level. */
  readonly growsInto?: string;
  /** Dev only: energy at level 1, and a level's gain for each three points of Wis from 4. */
  readonly energyStart?: number;
  readonly energyByWis?: readonly number[];
  /** Dev only: the same for hit points, by Con. */
  readonly hpStart?: number;
  readonly hpByCon?: readonly number[];
}

/** A role's terms in the failure formula, or those of a kind of monster. Dev reads only `base`. */
export interface Aptitude extends Named, Partial<Penalties> {
  readonly stat?: CastingRole['stat'];
  readonly specialSpell?: string;
  readonly specialBonus?: number;
}

export interface FiqhackRole extends CastingRole, Aptitude {
  readonly base: number;
  readonly specialSpell: string;
  /** Only in the versions that have encounters. */
  readonly cutoffLevel?: number;
  readonly hp?: GrowthByLevel;
}

/** The spells that a species is made with, in place of random ones. */
export interface Roster extends Named {
  readonly always: readonly string[];
  /** One of these is drawn as well. A null spell is nothing. */
  readonly oneOf?: readonly { readonly spell: string | null; readonly weight: number }[];
}

export interface FiqhackTables {
  readonly roles: readonly FiqhackRole[];
  /** Rows for single species, for a `dedicated caster` and for an `ordinary monster`. */
  readonly casters: readonly Aptitude[];
  /** In the game's order, which is the order in which a monster thinks of them. */
  readonly spells: readonly Spell[];
  readonly armor: readonly Armor[];
  readonly artifacts: readonly Artifact[];
  readonly items: readonly ItemType[];
  /** In the game's order. Each were-creature has two records of one name, the animal first. */
  readonly monsters: readonly FiqhackSpecies[];
  readonly rosters: readonly Roster[];
}
