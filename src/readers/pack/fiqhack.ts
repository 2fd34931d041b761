import {
  ARMOR,
  ARTIFACTS,
  aliases,
  cutoffLevel,
  GENERATION_FIELDS,
  growthByLevel,
  monster,
  monsterTable,
  penalty,
  SPELLS,
  skills,
  spell,
  stat,
  weight,
} from './family.ts';
import { group, type Shapes } from './groups.ts';
import { list, set } from './lists.ts';
import type { GameTables } from './table.ts';
import { number, optional, versioned } from './values.ts';

const PENALTIES: Shapes = {
  base: penalty,
  emergency: versioned(penalty),
  shield: versioned(penalty),
  suit: versioned(penalty),
};

const attribute = optional(number(3, 25), 11);
/** One for each three points of Wis from 4 to 25. */
const WIS_STEPS = 8;

export const FIQHACK: GameTables = {
  records: {
    roles: {
      kind: 'role',
      fields: {
        aliases,
        ...PENALTIES,
        stat: versioned(stat),
        specialSpell: spell,
        specialBonus: versioned(penalty),
        maxSkills: skills,
        cutoffLevel: versioned(cutoffLevel),
        hp: versioned(growthByLevel),
      },
    },
    spells: SPELLS,
    armor: ARMOR,
    artifacts: ARTIFACTS,
    monsters: monsterTable({
      ...GENERATION_FIELDS,
      int: attribute,
      wis: attribute,
      skills: optional(skills, {}),
      growsInto: optional(monster),
      energyStart: versioned(number(0, 100)),
      energyByWis: versioned(list(number(0, 100), WIS_STEPS, WIS_STEPS)),
    }),
    casters: { kind: 'caster', name: monster, fields: PENALTIES },
    rosters: {
      kind: 'roster',
      name: monster,
      removable: true,
      fields: {
        always: optional(set(spell), []),
        oneOf: optional(list(group({ spell: optional(spell, null), weight: optional(weight, 1) }), 0, 100)),
      },
    },
  },
};
