import type { Alignment, Gender } from '../../../base/hero.ts';
import type { Named } from '../../../base/names.ts';
import { changed } from '../../../base/ruleset.ts';
import type {
  Armor,
  Artifact,
  CastingRole,
  ItemType,
  Penalties,
  Rank,
  RoleOrRace,
  School,
  Spell,
} from '../../hack/index.ts';
import { BASE_TABLES } from '../../hack/index.ts';
import armor from '../data/3.25/hero/armor.json';
import artifacts from '../data/3.25/hero/artifacts.json';
import items from '../data/3.25/hero/items.changes.json';
import materials from '../data/3.25/hero/materials.json';
import races from '../data/3.25/hero/races.json';
import roles from '../data/3.25/hero/roles.json';
import spells from '../data/3.25/hero/spells.json';

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gigantic'] as const;
export type Size = (typeof SIZES)[number];

/** How many sizes above medium. */
export const stepsOf = (size: Size = 'medium'): number => SIZES.indexOf(size) - SIZES.indexOf('medium');

export const BODY_PARTS = ['chest', 'belly', 'head', 'legs', 'arms'] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export interface Material extends Named {
  readonly density: number;
  readonly metallic: boolean;
  readonly hard: boolean;
  /** Armour's points scale with this. */
  readonly defence: number;
  /** What it is worth in a piece that has no points to scale. */
  readonly flatAc: number;
  readonly flatDr: number;
}

/** What a role is for one race, gender or alignment. */
export interface RoleVariant
  extends Partial<Pick<OwnRole, 'maxSkills' | 'wizardly' | 'priestly' | 'specialSpell' | 'specialBonus'>> {
  readonly race: string;
  readonly gender?: Gender;
  readonly alignment?: Alignment;
  /** A kensei's chosen weapons. */
  readonly weapons?: readonly string[];
}

export interface OwnRole extends CastingRole, Penalties, Required<Pick<RoleOrRace, 'cutoffLevel' | 'hp'>> {
  readonly stat: 'int' | 'wis' | 'cha';
  /** It casts by Intelligence where that is below Wisdom. */
  readonly castsByLower?: boolean;
  readonly specialBonus: number;
  readonly wizardly?: boolean;
  readonly priestly?: boolean;
  readonly startsBasicIn: readonly School[];
  readonly variants?: readonly RoleVariant[];
}

export interface OwnRace extends Named, Required<Pick<RoleOrRace, 'hp'>> {
  readonly size: Size;
  readonly specialSpell?: string;
  readonly specialBonus: number;
}

export interface OwnSpell extends Spell {
  /** The spell that a wizard learns from this one's book, given that rank in this one's school. */
  readonly related?: { readonly spell: string; readonly skill: Rank };
}

export interface OwnArmor extends Armor {
  /** Points of damage reduction at +0. */
  readonly dr?: number;
  /** Those of its points that its material does not change. */
  readonly magicPoints?: number;
  /** Absent, it covers what is usual for its slot. */
  readonly covers?: readonly BodyPart[];
  /** How much a suit hampers dodging. */
  readonly bulk?: 'light' | 'medium' | 'heavy';
  readonly faceless?: boolean;
  readonly circlet?: boolean;
  /** Of one piece, and never of a record of the table. */
  readonly size?: Size;
}

export interface OwnArtifact extends Artifact {
  readonly material?: string;
  readonly size?: Size;
  readonly weight?: number;
  /** Armour that counts as metal to a caster. */
  readonly hindersCasting?: boolean;
  readonly acBonus?: number;
  readonly drBonus?: number;
}

export interface OwnHeroTables {
  readonly roles: readonly OwnRole[];
  readonly races: readonly OwnRace[];
  readonly spells: readonly OwnSpell[];
  readonly materials: readonly Material[];
  readonly armor: readonly OwnArmor[];
  readonly artifacts: readonly OwnArtifact[];
  /** The weapons are the game's own, and the rest NetHack 3.4's. */
  readonly items: readonly ItemType[];
}

/** Jewellery is much as in NetHack. The boots are gone from the game, but kept heroes may wear them. */
const inherited = BASE_TABLES.armor.filter(
  ({ slot, name }) => ['ring', 'amulet', 'eyes'].includes(slot) || name === 'levitation boots',
);

export const HERO_TABLES = {
  roles,
  races,
  spells,
  materials,
  armor: [...(armor as OwnArmor[]), ...inherited],
  artifacts,
  items: changed(BASE_TABLES.items, items),
} as OwnHeroTables;

/** The part of a ruleset that the hero's rules read. */
export interface WithHeroTables {
  readonly id: string;
  readonly tables: OwnHeroTables;
}
