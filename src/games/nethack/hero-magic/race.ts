import type { Hero } from '../../../core/hero.ts';
import { find } from '../../../core/names.ts';
import type { Notes } from '../../../core/notes.ts';
import { Refusal } from '../../../core/refusal.ts';
import { listed } from '../../../core/text.ts';
import type { NetHackHeroRuleset } from '../ruleset.ts';
import type { Race, Role } from '../tables.ts';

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
