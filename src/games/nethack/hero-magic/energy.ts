import type { Hero } from '../../../base/hero.ts';
import { find } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { listed } from '../../../base/text.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Race, Role } from '../../hack/index.ts';
import type { NetHackHeroRuleset } from '../ruleset.ts';

// Follows pluslvl, newpw and enermod in exper.c.

/** A hero about to gain a level. */
export interface Climber {
  readonly role: Role;
  /** Undefined in 3.2. */
  readonly race: Race | undefined;
  /** The level being left. */
  readonly level: number;
  readonly wis: number;
  readonly maxEnergy: number;
}

export const TOP_LEVEL = 30;

function scaled(gain: number, { energyFactor }: Role): number {
  return Math.trunc((gain * energyFactor.times) / energyFactor.over);
}

export function energyGain32(dice: Dice, { role, wis }: Climber): number {
  return scaled(2 + dice.between(0, Math.trunc(wis / 2)), role);
}

/** QUIRK: a dwarf can gain nothing. */
export function energyGain34(dice: Dice, { role, race, level, wis }: Climber): number {
  const stage = level < (role.cutoffLevel ?? TOP_LEVEL) ? 'low' : 'high';
  const [ofRole, ofRace] = [role.energy?.[stage], race?.energy[stage]];
  const fixed = (ofRole?.fixed ?? 0) + (ofRace?.fixed ?? 0);
  const range = Math.trunc(wis / 2) + (ofRole?.random ?? 0) + (ofRace?.random ?? 0);
  return scaled(fixed + dice.below(range), role);
}

export function energyGain36(dice: Dice, hero: Climber): number {
  return Math.max(1, energyGain34(dice, hero));
}

export function energyGain50(dice: Dice, hero: Climber): number {
  const gain = energyGain36(dice, hero);
  if (hero.level < TOP_LEVEL) return gain;
  return Math.min(gain, Math.max(1, 4 - Math.trunc(hero.maxEnergy / 200)));
}

/** The hero's race, human unless stated; undefined in a version without races. */
export function raceOf(
  { id, tables }: NetHackHeroRuleset,
  role: Role,
  hero: Hero,
  notes: Notes,
): Race | undefined {
  if (tables.races.length === 0) return undefined;
  const path = 'hero.race';
  const name = notes.orDefault(hero.race, role.races?.[0] ?? 'human', 'the race');
  const race = find(tables.races, name, { kind: 'race', path, rules: id });
  if (!role.races || role.races.includes(race.name)) return race;
  throw new Refusal(
    'impossible',
    `the ${role.name}'s race is ${listed(role.races, 'or')}, never ${race.name}`,
    path,
  );
}
