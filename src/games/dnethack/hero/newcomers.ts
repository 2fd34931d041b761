import type { Birth, Newcomers, Pools } from '../../../base/birth.ts';
import { lookUp } from '../../../base/names.ts';
import type {
  Gear,
  Growth,
  GrowthByLevel,
  Origins,
  RaceOrigin,
  Recruit,
  RoleOrigin,
  WeaponSkills,
} from '../../hack/index.ts';
import { grown, itemsOf, kindOf, newcomersOf, roleOf } from '../../hack/index.ts';
import kits from '../data/3.25/origins/kits.json';
import races from '../data/3.25/origins/races.json';
import roles from '../data/3.25/origins/roles.json';
import { raceOf, roleFor } from './caster.ts';
import type { OwnHeroRuleset } from './rules.ts';

interface Growing {
  readonly startingHp: Growth;
  readonly energy: GrowthByLevel;
}

const ORIGINS = { roles, races, kits } as Origins & {
  readonly roles: readonly (RoleOrigin & Growing)[];
  readonly races: readonly (RaceOrigin & Growing)[];
};

/** Follows u_init in u_init.c, for a hero who is no descendant. */
function attributePoints({ role, race }: Birth): number {
  if (role === 'binder') return race === 'elf' ? 60 : 55;
  if (race === 'orc') return 55;
  if (race === 'android') return 95;
  if (role === 'valkyrie') return 85;
  return race === 'elf' ? 80 : 75;
}

/** A die of one side gives `ofOne`: nothing at the start, and 0 or 1 later. */
const meanOf = (ofOne: number, ...growths: (Growth | undefined)[]): number =>
  growths.reduce(
    (sum, { fixed, random } = { fixed: 0, random: 0 }) =>
      sum + fixed + (random > 1 ? (random + 1) / 2 : random * ofOne),
    0,
  );

/** Hit points for each level. Follows conplus in attrib.c. */
function fromConstitution(con: number): number {
  if (con <= 6) return con <= 3 ? -2 : con === 4 ? -1.5 : -1;
  return con < 13 ? 0 : (con - 11) / 4;
}

/** Follows newhp, newen, calc_total_maxhp and calc_total_maxen in attrib.c. */
function meanPools(rules: OwnHeroRuleset, recruit: Recruit, top: number): Pools[] {
  const [role, race] = [roleOf(rules, recruit), raceOf(rules, recruit)];
  const named = <T extends Growing & { name: string }>(
    all: readonly T[],
    name: string,
  ): Growing | undefined => lookUp(all, name);
  const [ofRole, ofRace] = [named(ORIGINS.roles, kindOf(role)), named(ORIGINS.races, race.name)];
  const [fromCon, fromInt] = [fromConstitution(recruit.con), recruit.int / 4];
  const energy = meanOf(0, ofRole?.energy.start, ofRace?.energy.start) + fromInt;
  const start = {
    hp: Math.max(1, meanOf(0, ofRole?.startingHp, ofRace?.startingHp) + fromCon),
    maxEnergy: race.name === 'half-dragon' ? withBreath(kindOf(role), energy) : energy,
  };
  const gain = (level: number): Pools => {
    const stage = level < role.cutoffLevel ? 'low' : 'high';
    return {
      hp: Math.max(1, meanOf(0.5, role.hp[stage], race.hp[stage])) + fromCon,
      maxEnergy: meanOf(0.5, ofRole?.energy[stage], ofRace?.energy[stage]) + fromInt,
    };
  };
  return grown(start, gain, top);
}

/** A half-dragon starts with the energy to breathe. */
function withBreath(role: string, energy: number): number {
  return role === 'troubadour' ? energy + 30 : role === 'madman' ? 10 : Math.max(15, energy);
}

/** Follows skill_init in weapon.c. */
function weaponSkills({ role }: Birth, gear: Gear): WeaponSkills {
  if (role === 'binder') return {};
  const skills = itemsOf(gear).flatMap(({ type }) =>
    type?.weapon?.use === 'ammunition' ? [] : (type?.weapon?.skill ?? []),
  );
  const unarmed = role === 'monk' ? ['martial arts'] : [];
  return Object.fromEntries(
    [...skills, ...unarmed].map((skill) => [skill, role === 'pirate' ? 'skilled' : 'basic']),
  );
}

export function dnethackNewcomers(rules: OwnHeroRuleset): Newcomers {
  const sized = ORIGINS.races.map((race) => {
    const size = lookUp(rules.tables.races, race.name)?.size;
    return { ...race, size: size === 'medium' ? undefined : size };
  });
  return newcomersOf({
    rules,
    origins: { ...ORIGINS, races: sized },
    readsGender: true,
    borrowed: rules.heroBorrowedFrom && `a new hero is made as in ${rules.heroBorrowedFrom}`,
    attributePoints,
    weaponSkills,
    pools: (recruit, top) => meanPools(rules, recruit, top),
    maxSkills: (birth) =>
      roleFor(roleOf(rules, birth), raceOf(rules, birth), birth.gender ?? 'male', birth.alignment).maxSkills,
  });
}
