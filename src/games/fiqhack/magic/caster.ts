import { find, lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import type { Spell, Spellcaster } from '../../hack/index.ts';
import {
  attributeAfter,
  type Gear,
  isWizardOfYendor,
  kindOf,
  NO_GEAR,
  speciesMeant,
  spellNamed,
} from '../../hack/index.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { Aptitude, FiqhackSpecies } from '../tables.ts';

/** A hero or a monster, as the casting rules see either. */
export interface Caster extends Omit<Spellcaster, 'role'> {
  readonly role: Aptitude;
  /** Absent for a hero. */
  readonly species?: FiqhackSpecies;
}

export interface MonsterCaster extends Caster {
  readonly species: FiqhackSpecies;
}

/** The Wizard's own spell. It has no book, so it is in no table. */
export const DOUBLE_TROUBLE: Spell = {
  name: 'double trouble',
  level: 7,
  school: 'clerical',
  direction: 'none',
  emergency: false,
  readTurns: 0,
};
const BOOKLESS = [DOUBLE_TROUBLE];

export function isDedicated(species: FiqhackSpecies): boolean {
  return species.flags.includes('dedicatedCaster');
}

/** Whether the species ever casts what it knows. Follows find_item in muse.c and mon_castable in spell.c. */
export function everCasts(species: FiqhackSpecies): boolean {
  const { flags } = species;
  return !flags.includes('animal') && !flags.includes('mindless') && kindOf(species) !== 'ghost';
}

export function speciesNamed(
  ruleset: FiqhackRuleset,
  name: string,
  path = 'monster.name',
  notes?: Notes,
): FiqhackSpecies {
  return speciesMeant(ruleset.tables.monsters, name, { kind: 'monster', path, rules: ruleset.id }, notes);
}

/** A spell that a caster of this species, or without one a hero, could know. */
export function spellFor(
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies | undefined,
  name: string,
  path = 'spell',
): Spell {
  if (!lookUp(BOOKLESS, name)) return spellNamed(ruleset, name, path);
  if (isWizardOfYendor(species)) return DOUBLE_TROUBLE;
  throw new Refusal('impossible', 'double trouble has no book, and only the Wizard of Yendor knows it', path);
}

function aptitudeOf({ tables }: FiqhackRuleset, species: FiqhackSpecies): Aptitude {
  const kind = isDedicated(species) ? 'dedicated caster' : 'ordinary monster';
  const row = (name: string): Aptitude | undefined => tables.casters.find((other) => other.name === name);
  return row(species.name) ?? find(tables.casters, kind, { kind: 'caster', path: 'pack' });
}

/** A monster at a level, in some gear. Its Int and Wis follow acurr in attrib.c. */
export function monsterCaster(
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  level: number = species.level,
  gear: Gear = NO_GEAR,
): MonsterCaster {
  return {
    species,
    role: aptitudeOf(ruleset, species),
    level,
    int: attributeAfter('int', species.int, [], gear.worn),
    wis: attributeAfter('wis', species.wis, [], gear.worn),
    skills: species.skills,
    gear,
  };
}
