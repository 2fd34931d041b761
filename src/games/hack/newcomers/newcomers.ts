import {
  type Birth,
  type BirthOptions,
  type Newcomers,
  oneAllowed,
  type Pools,
} from '../../../base/birth.ts';
import { ALIGNMENTS, ATTRIBUTES, type Attribute, GENDERS, type Hero } from '../../../base/hero.ts';
import { writeItem } from '../../../base/item.ts';
import { lookUp, type Named } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { type CastingRole, levelOf, roleOf, type Skills, type Spell } from '../casting/spellcaster.ts';
import { asOwn, type GiftRules, innateOf, startingSkills } from '../gifts.ts';
import { type Defending, defencesOf } from '../items/dressing.ts';
import type { Gear } from '../items/gear.ts';
import type { Wardrobe } from '../items/item.ts';
import { trainingOf } from '../melee/blow-rules.ts';
import { startingWeaponSkills, type WeaponSkills } from '../melee/skills.ts';
import { kindOf } from '../species.ts';
import { ORDINARY_ROLE, type Origins, type RoleOrigin, typicalAttributes } from './origins.ts';
import { kitOf, startingGear } from './outfit.ts';

/** A new hero, as far as hit points and energy depend on it. */
export type Recruit = Birth & Readonly<Record<Attribute, number>>;

type Role = Named & Pick<CastingRole, 'maxSkills'> & { readonly races?: readonly string[] };

/** How a version makes its heroes. */
export interface Upbringing {
  readonly rules: GiftRules &
    Defending &
    Wardrobe & { readonly tables: { readonly roles: readonly Role[]; readonly spells: readonly Spell[] } };
  readonly origins: Origins;
  /** The mean maximums at each level from 1 to `top`, unrounded. */
  pools(recruit: Recruit, top: number): Pools[];
  /** What it takes from another version, as a note. */
  readonly borrowed?: string | undefined;
  /** Whether gender and alignment bear on any rule. */
  readonly readsGender?: boolean;
  /** 75 unless given. */
  attributePoints?(birth: Birth): number;
  /** Where the role alone does not decide them. */
  maxSkills?(birth: Birth): Skills | undefined;
  weaponSkills?(birth: Birth, gear: Gear): WeaponSkills;
  maxWeaponSkills?(role: string): WeaponSkills | undefined;
}

const TOP_LEVEL = 30;

const originOf = ({ origins }: Upbringing, role: Named): RoleOrigin =>
  lookUp(origins.roles, kindOf(role)) ?? ORDINARY_ROLE;

function optionsFor(way: Upbringing, hero: Hero): BirthOptions {
  const role = lookUp(way.rules.tables.roles, hero.role ?? '');
  if (!role) return { races: [], genders: [], alignments: [] };
  const origin = originOf(way, role);
  const races = way.origins.races.length === 0 ? [] : (role.races ?? origin.races);
  const race = lookUp(way.origins.races, hero.race ?? races[0] ?? '');
  const open = <T>(all: readonly T[], ofRole = all, ofRace = all): T[] => {
    const shared = ofRole.filter((one) => ofRace.includes(one));
    return way.readsGender ? (shared.length > 0 ? shared : [...ofRace]) : [];
  };
  const maxSkills = way.maxSkills?.({ ...hero, role: role.name, race: race?.name }) ?? role.maxSkills;
  const maxWeaponSkills = way.maxWeaponSkills?.(kindOf(role));
  return {
    races,
    genders: open(GENDERS, origin.genders, race?.genders),
    alignments: open(ALIGNMENTS, origin.alignments, race?.alignments),
    ...(maxSkills && { maxSkills }),
    ...(maxWeaponSkills && { maxWeaponSkills }),
  };
}

function settled(way: Upbringing, asked: Hero, notes: Notes): Birth {
  const { name: role } = roleOf(way.rules, asked);
  const race = oneAllowed(optionsFor(way, { role }).races, asked.race, 'race', role, notes);
  const { genders, alignments } = optionsFor(way, { role, race });
  const who = `${race} ${role}`;
  const gender = oneAllowed(genders, asked.gender, 'gender', who, notes);
  const alignment = oneAllowed(alignments, asked.alignment, 'alignment', who, notes);
  return { role, ...(race && { race }), ...(gender && { gender }), ...(alignment && { alignment }) };
}

function typical(way: Upbringing, asked: Hero, notes: Notes): ReturnType<Newcomers['typical']> {
  const { rules, origins } = way;
  const birth = settled(way, asked, notes);
  const level = levelOf({ level: notes.orDefault(asked.level, 1, 'the level') });
  const role = roleOf(rules, birth);
  const [origin, race] = [originOf(way, role), lookUp(origins.races, birth.race ?? '')];
  const values = typicalAttributes(origin, race?.most ?? [], way.attributePoints?.(birth) ?? 75);
  const recruit = {
    ...birth,
    ...Object.fromEntries(ATTRIBUTES.map((key, at) => [key, values[at]])),
  } as Recruit;
  const kit = kitOf(origins, birth);
  const gear = startingGear(rules, kit?.items ?? [], race);
  const spells = [...(kit?.spells ?? []), ...(race?.spells ?? [])].flatMap(
    (name) => lookUp(rules.tables.spells, name)?.name ?? [],
  );
  const innate = innateOf(rules, { ...birth, level });
  const hero: Hero = {
    ...recruit,
    level,
    luck: 0,
    skills: {
      ...(role.maxSkills && startingSkills(role)),
      ...(way.weaponSkills?.(birth, gear) ?? startingWeaponSkills(trainingOf(rules), kindOf(role))),
    },
    spells: [...new Set(spells)],
    wearing: gear.worn.map(writeItem),
    ...(gear.wielded && { wielding: writeItem(gear.wielded) }),
    carrying: gear.carried.map(writeItem),
    properties: innate.filter((one) => one !== 'speed').map((one) => asOwn(rules, one)),
    speed: innate.includes('speed') ? 'fast' : 'normal',
  };
  const byLevel = way.pools(recruit, TOP_LEVEL).map(({ hp, maxEnergy }, at) => ({
    hp: Math.round(hp),
    maxEnergy: Math.round(maxEnergy),
    ...defencesOf(rules, { ...hero, level: at + 1 }, gear),
    depth: at + 1,
  }));
  notes.assume('hit points and energy are the mean for the level, and the depth is the level');
  if (origin === ORDINARY_ROLE) notes.leaveOut(`the ${role.name}'s own attributes and gear`);
  notes.assume(
    'attributes are typical of a new hero, and neither they nor skills, spells or gear have grown',
  );
  if (kit?.drawsMore) notes.leaveOut('the spells and items that the role draws at random');
  if (way.borrowed) notes.assume(way.borrowed);
  return { hero: { ...hero, ...byLevel[level - 1] }, byLevel };
}

/** The new heroes of a version of the NetHack family. */
export function newcomersOf(way: Upbringing): Newcomers {
  return {
    optionsFor: (hero) => optionsFor(way, hero),
    typical: (hero, notes) => typical(way, hero, notes),
  };
}

/** The running totals of a start and of what leaving each level adds. */
export function grown(start: Pools, gain: (levelLeft: number) => Pools, top: number): Pools[] {
  const all = [start];
  for (let level = 1, last = start; level < top; level++) {
    const { hp, maxEnergy } = gain(level);
    last = { hp: last.hp + hp, maxEnergy: last.maxEnergy + maxEnergy };
    all.push(last);
  }
  return all;
}
