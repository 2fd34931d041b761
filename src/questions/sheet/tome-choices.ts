import {
  castingSkills,
  GODS,
  SUPPLIES,
  supplyIn,
  TOME_PROPERTIES,
  type TomeRuleset,
} from '../../games/tome/internal.ts';
import type { ChoicesFigures } from './choices-figures.ts';

/** Its `schools` are the skills that casting reads. */
export function tomeChoices({ tables }: TomeRuleset, items: readonly string[]): ChoicesFigures {
  return {
    roles: tables.classes.map(({ name }) => ({ name, skills: {}, weaponSkills: {} })),
    gifts: [],
    spells: tables.spells.map(({ name }) => name).sort(),
    schools: castingSkills(tables),
    ranks: [],
    weaponSkills: [],
    weaponRanks: [],
    properties: [...TOME_PROPERTIES],
    gear: tables.equipment.map(({ name }) => name),
    supplies: [...SUPPLIES.keys()],
    gods: [...GODS],
    items: items.map((text, at) => {
      const name = supplyIn(text, `items[${at}]`)?.name;
      return name ? { text, name } : { text, name: text, unknown: true };
    }),
  };
}
