import { LIMITS } from '../../base/limits.ts';
import { group } from '../../base/pack/groups.ts';
import { aliases, monster, set } from '../../base/pack/lists.ts';
import type { GameTables, RecordTable } from '../../base/pack/table.ts';
import {
  number,
  optional,
  reference,
  text,
  truth,
  versioned,
  word,
  wordInUse,
} from '../../base/pack/values.ts';
import {
  ARMOR,
  ARMOR_SLOTS,
  ARTIFACTS,
  cutoffLevel,
  GENERATION_FIELDS,
  growthByLevel,
  INVENTED_MONSTER_FIELDS,
  ITEMS,
  isHarm,
  keepingKind,
  monsterTable,
  penalty,
  SPELLS,
  school,
  skills,
  spell,
  spellTable,
  stat,
  withOwnSpells,
} from '../hack/index.ts';
import type { Enchantable } from './enchanting/item.ts';
import type { ListEntry } from './monster-magic/lists.ts';
import type { NetHackRuleset } from './ruleset.ts';

const LISTS = ['mage', 'cleric'];

const ROLES: RecordTable = {
  kind: 'role',
  copy: keepingKind,
  fields: {
    aliases,
    base: penalty,
    emergency: penalty,
    shield: penalty,
    suit: penalty,
    stat,
    specialSpell: spell,
    specialBonus: optional(penalty, -4),
    energyFactor: optional(group({ times: number(1, 10), over: number(1, 10) }), { times: 1, over: 1 }),
    ignoresMetalIn: optional(school),
    maxSkills: versioned(skills),
    startsBasicIn: versioned(set(school)),
    races: versioned(set(reference('race', 'races'), 1)),
    cutoffLevel: versioned(cutoffLevel),
    energy: versioned(growthByLevel),
    hp: versioned(growthByLevel),
  },
};

const monsterSpells = spellTable(
  'monsterSpells',
  'monster spell',
  (does) => {
    const isHostile = does.some((deed) => isHarm(deed) || deed.summon);
    return { directed: does.some(isHarm), hostileOnly: isHostile, needsSight: isHostile };
  },
  {
    list: word('list', LISTS),
    slots: set(number(0, 99)),
    directed: truth,
    hostileOnly: truth,
    needsSight: truth,
    ...INVENTED_MONSTER_FIELDS,
  },
);

const MONSTER_SPELLS: RecordTable<ListEntry> = {
  ...monsterSpells,
  twinKey: 'list',
  claims: 'slots',
  copy: (parent) => ({ ...monsterSpells.copy?.(parent), slots: undefined }),
  derive(record, given, scope) {
    monsterSpells.derive?.(record, given, scope);
    const slots = record.slots as readonly number[] | undefined;
    if (given.has('slots') && slots?.length) record.level = Math.min(...slots);
    // One that is given no place on a list is for monsters' own `spells`.
    if (slots || given.lacking(['list', 'slots']).length < 2) return;
    record.slots = [];
    delete record.list;
  },
  waives: (record, scope, given) => [
    ...(monsterSpells.waives?.(record, scope, given) ?? []),
    ...((record.slots as readonly number[] | undefined)?.length === 0 ? ['list'] : []),
  ],
  settle(entries, place) {
    for (const kind of LISTS) {
      const held = new Set(entries.flatMap(({ list, slots }) => (list === kind ? slots : [])));
      const gaps = Array.from({ length: Math.max(1, ...held) + 1 }, (_, slot) => slot).filter(
        (slot) => !held.has(slot),
      );
      if (gaps.length === 0) continue;
      place.fault(
        'impossible',
        `leaves no spell in slot ${gaps.join(', ')} of the ${kind} list; add it to some spell's slots`,
      );
    }
    return undefined;
  },
};

const enchantable = optional(reference('item', 'enchantable'));

const ENCHANTABLE: RecordTable = {
  kind: 'armor or weapon',
  fields: {
    kind: word('kind', ['armor', 'weapon']),
    flags: optional(set(wordInUse<Enchantable>('flag', 'enchantable', ({ flags }) => flags)), []),
    base: optional(text),
    upgrade: enchantable,
    downgrade: enchantable,
  },
};

/** New armour takes a scroll like any other. */
function withNewArmor({ armor, enchantable: items }: NetHackRuleset['tables']): object {
  if (!items) return {};
  const known = new Set(items.map(({ name }) => name));
  const added = armor.filter(({ name, slot }) => !known.has(name) && ARMOR_SLOTS.some((one) => one === slot));
  return { enchantable: [...items, ...added.map(({ name }) => ({ name, kind: 'armor', flags: [] }))] };
}

export const NETHACK: GameTables = {
  records: {
    roles: ROLES,
    races: { kind: 'race', fields: { aliases, energy: growthByLevel, hp: versioned(growthByLevel) } },
    spells: SPELLS,
    armor: ARMOR,
    artifacts: ARTIFACTS,
    items: ITEMS,
    enchantable: ENCHANTABLE,
    monsters: withOwnSpells(
      monsterTable({
        ...GENERATION_FIELDS,
        maxLevel: optional(number(0, LIMITS.monsterLevel)),
        listedLevel: optional(number(50, LIMITS.monsterLevel)),
        nastySubstitute: optional(monster),
      }),
    ),
    monsterSpells: MONSTER_SPELLS,
  },
  follow: withNewArmor,
};
