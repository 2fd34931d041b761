import type { Newcomers, Pools } from '../../base/birth.ts';
import { lookUp } from '../../base/names.ts';
import { solve } from '../../chance/index.ts';
import type { Growth, Origins, Race, Recruit, Role, StartingKit } from '../hack/index.ts';
import { grown, hpGain, newcomersOf, ORIGINS, trainingOf } from '../hack/index.ts';
import kits50 from './data/5.0/starting-kits.json';
import type { NetHackHeroRuleset } from './ruleset.ts';
import { nethack36 } from './versions/3.6.ts';

const meanStart = (...growths: (Growth | undefined)[]): number =>
  growths.reduce(
    (sum, { fixed, random } = { fixed: 0, random: 0 }) => sum + fixed + (random && (random + 1) / 2),
    0,
  );

/** Follows newhp in attrib.c and newpw in exper.c. What the tables lack, as older versions' do, is 3.6's. */
export function meanPools(
  { tables, energyGain }: Pick<NetHackHeroRuleset, 'tables' | 'energyGain'>,
  { con, wis, ...birth }: Recruit,
  top: number,
): Pools[] {
  const usual = nethack36.tables;
  const ownRace = lookUp(tables.races, birth.race ?? '');
  const race = { ...lookUp(usual.races, birth.race ?? 'human'), ...ownRace } as Race;
  const role = {
    ...(lookUp(usual.roles, birth.role) ?? lookUp(usual.roles, 'archeologist')),
    ...lookUp(tables.roles, birth.role),
  } as Role;
  const start = {
    hp: meanStart(role.hp?.start, race.hp?.start),
    maxEnergy: meanStart(role.energy?.start, race.energy.start),
  };
  const gain = (level: number): Pools => ({
    hp: solve((dice) => hpGain(dice, { role, race, level, con })).mean(),
    maxEnergy: solve((dice) => energyGain(dice, { role, race, level, wis, maxEnergy: 0 })).mean(),
  });
  return grown(start, gain, top);
}

/** `kits` are those in which a version differs from 3.6. */
export function nethackNewcomers(rules: NetHackHeroRuleset, kits: readonly StartingKit[] = []): Newcomers {
  const origins: Origins = {
    ...ORIGINS,
    races: rules.tables.races.length > 0 ? ORIGINS.races : [],
    kits: [...ORIGINS.kits, ...kits],
  };
  const isOlder = rules.tables.roles.every(({ hp }) => !hp);
  return newcomersOf({
    rules,
    origins,
    pools: (recruit, top) => meanPools(rules, recruit, top),
    maxWeaponSkills: (role) => (isOlder ? undefined : lookUp(trainingOf(rules), role)?.maxSkills),
    borrowed: isOlder ? 'a new hero has the attributes, hit points and gear of NetHack 3.6' : undefined,
  });
}

export const newcomers50 = (rules: NetHackHeroRuleset): Newcomers =>
  nethackNewcomers(rules, kits50 as StartingKit[]);
