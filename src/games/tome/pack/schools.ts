import { each, mapping } from '../../../base/pack/groups.ts';
import { aliases, list, set } from '../../../base/pack/lists.ts';
import type { GameTables, RecordTable } from '../../../base/pack/table.ts';
import { number, optional, reference, truth, word } from '../../../base/pack/values.ts';
import { GODS } from '../schools/tables.ts';

// What a pack may change of the hero's school magic.

const god = word('god', GODS);
const skill = reference('skill', 'skills');
const fraction = list(number(1, 10), 2, 2);
const needsSkills = optional(mapping(skill, number(1, 50)));

const manaSource = (kind: string): RecordTable => ({
  kind,
  closed: true,
  fields: { aliases, manaPercent: number(-100, 200) },
});

export const SCHOOL_RECORDS: GameTables['records'] = {
  schools: {
    kind: 'school',
    fields: {
      aliases,
      skill,
      ...each(['spellPower', 'sorcery'], truth),
      fromPrayer: optional(mapping(god, fraction)),
      god: optional(god),
      needsSkills,
      needsWielded: optional(reference('weapon', 'equipment')),
      bonusTimesHeroLevel: optional(fraction),
    },
  },
  spells: {
    kind: 'spell',
    closed: true,
    fields: {
      aliases,
      schools: set(reference('school', 'schools'), 1),
      level: number(1, 50),
      ...each(['mana', 'maxMana'], number(0, 255)),
      fail: number(-1_000, 100),
      stat: word('stat', ['int', 'wis', 'cha']),
      paidIn: word('cost', ['mana', 'piety']),
      ...each(['whileBlind', 'whileConfused'], optional(truth)),
      needsSkills,
      instrument: optional(number(1, 10)),
    },
  },
  books: { kind: 'book', fields: { aliases, spells: list(reference('spell', 'spells'), 1) } },
  skills: {
    kind: 'skill',
    closed: true,
    fields: { aliases, raises: optional(mapping(skill, number(1, 100))) },
  },
  equipment: {
    kind: 'piece of equipment',
    fields: {
      aliases,
      slot: word('slot', ['weapon', 'body', 'cloak', 'shield', 'head', 'hands', 'feet']),
      weight: number(0, 10_000),
      edged: optional(truth),
    },
  },
  classes: manaSource('class'),
  subraces: manaSource('subrace'),
};
