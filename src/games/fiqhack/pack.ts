import { type Given, group, type Shapes } from '../../base/pack/groups.ts';
import { aliases, list, monster, set, weight } from '../../base/pack/lists.ts';
import type { Scope } from '../../base/pack/place.ts';
import type { GameTables } from '../../base/pack/table.ts';
import { number, optional, versioned, word } from '../../base/pack/values.ts';
import {
  ARMOR,
  ARTIFACTS,
  cutoffLevel,
  GENERATION_FIELDS,
  growthByLevel,
  ITEMS,
  keepingKind,
  monsterTable,
  penalty,
  SPELLS,
  skills,
  spell,
  stat,
} from '../hack/index.ts';
import { everCasts } from './magic/caster.ts';
import type { FiqhackSpecies } from './tables.ts';

const PENALTIES: Shapes = {
  base: penalty,
  emergency: versioned(penalty),
  shield: versioned(penalty),
  suit: versioned(penalty),
};

const attribute = optional(number(3, 25), 11);
/** One for each three points of Wis or Con from 4 to 25. */
const STEPS = 8;

const MONSTERS = monsterTable({
  ...GENERATION_FIELDS,
  int: attribute,
  wis: attribute,
  skills: optional(skills, {}),
  wandSkill: optional(word('skill', ['unskilled', 'basic', 'skilled', 'expert'])),
  spells: optional(set(spell)),
  growsInto: optional(monster),
  energyStart: versioned(number(0, 100)),
  energyByWis: versioned(list(number(0, 100), STEPS, STEPS)),
  hpStart: versioned(number(0, 1_000)),
  hpByCon: versioned(list(number(0, 1_000), STEPS, STEPS)),
});

function checkMonster(species: FiqhackSpecies, given: Given, scope: Scope): void {
  MONSTERS.check?.(species, given, scope);
  if (given.has('spells') && species.spells?.length && !everCasts(species))
    given
      .placeOf('spells')
      .fault('impossible', 'is of no use to an animal, a ghost or what is mindless; change its flags');
}

export const FIQHACK: GameTables = {
  lacks: {
    monsterSpells:
      "its monsters cast the hero's spells, so put these under 'spells', each with a level, a school and readTurns",
  },
  records: {
    roles: {
      kind: 'role',
      copy: keepingKind,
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
    items: ITEMS,
    monsters: { ...MONSTERS, check: checkMonster },
    casters: { kind: 'caster', name: monster, namedFor: 'monsters', fields: PENALTIES },
    rosters: {
      kind: 'roster',
      name: monster,
      namedFor: 'monsters',
      removable: true,
      fields: {
        always: optional(set(spell), []),
        oneOf: optional(list(group({ spell: optional(spell, null), weight: optional(weight, 1) }), 0, 100)),
      },
    },
  },
};
