import type { Fields } from '../../base/fields.ts';
import { ATTRIBUTES } from '../../base/hero.ts';
import { parseItem } from '../../base/item.ts';
import { LIMITS } from '../../base/limits.ts';
import { lookUp, type Named } from '../../base/names.ts';
import { type Given, group, mapping, type Shapes } from '../../base/pack/groups.ts';
import { aliases, list, set } from '../../base/pack/lists.ts';
import type { Row, Scope } from '../../base/pack/place.ts';
import type { Draft, RecordTable } from '../../base/pack/table.ts';
import {
  builtInName,
  nameAmong,
  number,
  optional,
  reference,
  symbol,
  text,
  truth,
  versioned,
  word,
  wordInUse,
} from '../../base/pack/values.ts';
import { Refusal } from '../../base/refusal.ts';
import { RANKS, SCHOOLS } from './casting/spellcaster.ts';
import { RAYS } from './effects/rays.ts';
import { type Deed, isHarm } from './invented/deeds.ts';
import { INVENTED_FIELDS, kit, settleInventedItem, settleInvention } from './invented/pack.ts';
import type { Armor, Artifact, ItemType } from './items/records.ts';
import { HAZARDS, ITEM_CLASSES, ITEM_EFFECTS, ITEM_POWERS, SLOTS, VAPOURS } from './items/records.ts';
import { PROPERTIES } from './property.ts';
import type { Species } from './species.ts';
import { BASE_TABLES } from './tables.ts';

// The tables that NetHack and its variants share.

export const school = word('school', SCHOOLS);
export const skills = mapping(school, word('rank', RANKS));
export const spell = reference('spell', 'spells');
export const stat = word('attribute', ['int', 'wis']);
export const penalty = number(-100, 100);
export const cutoffLevel = number(1, 30);
export const growth = group({ fixed: optional(number(0, 100), 0), random: optional(number(0, 100), 0) });
export const growthByLevel = group({ start: growth, low: growth, high: growth });

export const property = word('property', PROPERTIES);
const properties = optional(set(property), []);

/** A table of spells. One with the `effect` of the game's own takes its traits from that, and any other from `traitsOf`. */
export function spellTable(
  name: string,
  kind: string,
  traitsOf: (does: readonly Deed[], shape?: unknown) => Fields,
  fields: Shapes,
): RecordTable {
  const builtIn = (scope: Scope, spell: unknown): Fields | undefined =>
    scope.builtIn(name).find((row) => row.name === spell || row.effect === spell);
  const effect = nameAmong('effect', (scope) =>
    scope.builtIn(name).flatMap((row) => (typeof row.effect === 'string' ? [row, row.effect] : [row])),
  );
  return {
    kind,
    removable: true,
    fields: { aliases, effect, ...fields },
    copy: (parent) => (parent.does ? parent : { ...parent, effect: parent.effect ?? parent.name }),
    derive(record, given, scope) {
      const does = settleInvention(record, given, ['effect']);
      const stock = builtIn(scope, record.effect ?? record.name);
      // A version may have renamed a spell, and the rules go by its first name.
      if (stock?.effect && given.has('effect')) record.effect = stock.effect;
      const model = does ? traitsOf(does, record.shape) : given.has('effect') && stock;
      if (!model) return;
      for (const trait of given.lacking(Object.keys(traitsOf([])))) record[trait] = model[trait];
    },
    waives(record, scope, given) {
      // Where `does` is at fault, what would follow from it is not missing too.
      if (record.does || (given.has('does') && given.value('does') !== null))
        return ['effect', ...Object.keys(traitsOf([]))];
      return scope.builtIn(name).some((row) => row.name === record.name) ? ['effect'] : [];
    },
  };
}

export const SPELLS = spellTable(
  'spells',
  'spell',
  (does, shape) => ({
    direction: !does.some(isHarm) ? 'none' : shape === 'ray' || shape === 'ball' ? 'ray' : 'beam',
  }),
  {
    level: number(1, 7),
    school: versioned(school),
    emergency: optional(truth, false),
    readTurns: number(1, LIMITS.turns),
    frequency: optional(number(0, 1_000)),
    ...INVENTED_FIELDS,
  },
);

/** A hero's gear is written with its curse and enchantment before the name. */
function checkItemName({ name }: Named, given: Given): void {
  try {
    if (/^\d/.test(name) || parseItem(name, '').name === name) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  given.placeOf('name').fault('bad-value', 'must not begin with a count, a curse or an enchantment');
}

const powers = optional(set(word('power', ITEM_POWERS)));
const proofAgainst = optional(set(word('hazard', HAZARDS)));

/** Packs were written when these went with an item's name, so a record by such a name has them unless it says otherwise. */
function keepNamesakesPowers(record: Draft, given: Given): void {
  if (!['extends', 'slot', 'base'].some((key) => given.has(key))) return;
  const { armor, artifacts, items } = BASE_TABLES;
  const known = [...armor, ...artifacts, ...items, { name: 'amulet of guarding', powers: ['guarding'] }];
  const model: Fields = {
    ...known.find(({ name }) => name.toLowerCase() === String(record.name).toLowerCase()),
  };
  for (const key of given.lacking(['powers', 'proofAgainst', 'enchantmentAddsTo', 'setsAttributes']))
    if (key in model) record[key] ??= model[key];
}

const frequency = optional(number(0, 1_000));
const damage = group({ rolls: list(list(number(0, 255), 2, 2), 0, 8), plus: optional(number(-255, 255)) });
const weapon = group({
  use: word('use', ['melee', 'polearm', 'launcher', 'ammunition', 'missile', 'other']),
  skill: optional(wordInUse<ItemType>('skill', 'items', ({ weapon }) => weapon?.skill)),
  small: damage,
  large: damage,
  toHit: optional(penalty),
  strikes: optional(set(wordInUse<ItemType>('way to strike', 'items', ({ weapon }) => weapon?.strikes)), []),
});
const trait = wordInUse<Species>('trait', 'monsters', ({ traits }) => traits);
const artifactAttack = group({
  effect: wordInUse<Artifact>('attack effect', 'artifacts', ({ attack }) => attack?.effect),
  toHitDie: optional(number(0, 255), 0),
  damageDie: optional(number(0, 255), 0),
  doubles: optional(truth),
  against: optional(
    group({ symbol: optional(symbol), traits: optional(set(text)), otherAlignment: optional(truth) }),
  ),
  hurtsAll: optional(truth),
  beheads: optional(truth),
  drains: optional(truth),
});

export const ITEMS: RecordTable<Named> = {
  kind: 'item',
  fields: {
    aliases,
    class: word('class', ITEM_CLASSES),
    powers,
    proofAgainst,
    vapour: optional(word('vapour', VAPOURS)),
    effect: optional(word('effect', ITEM_EFFECTS)),
    ray: optional(word('ray', Object.keys(RAYS))),
    dice: optional(number(1, 255)),
    charges: optional(list(number(0, 127), 2, 2)),
    frequency,
    material: optional(text),
    weight: optional(number(0, 10_000)),
    stacks: optional(truth),
    weapon: optional(weapon),
    ...INVENTED_FIELDS,
  },
  derive: settleInventedItem,
  check: checkItemName,
};

export const ARMOR: RecordTable<Armor> = {
  kind: 'armor',
  fields: {
    aliases,
    slot: word('slot', SLOTS),
    ac: number(0, 30),
    material: optional(wordInUse<Armor>('material', 'armor', ({ material }) => material)),
    metallic: truth,
    bulky: versioned(truth),
    weight: number(0, 10_000),
    magicCancellation: optional(number(0, 3), 0),
    properties,
    appearances: optional(set(text)),
    shuffled: optional(truth),
    frequency,
    powers,
    proofAgainst,
    enchantmentAddsTo: optional(set(word('attribute', [...ATTRIBUTES, 'ac']))),
    setsAttributes: optional(mapping(word('attribute', ATTRIBUTES), number(3, 25))),
  },
  derive(record, given, scope) {
    keepNamesakesPowers(record, given);
    const alike = scope.builtIn('armor').find(({ material }) => material && material === record.material);
    if (alike && given.has('material') && !given.has('metallic')) record.metallic = alike.metallic;
  },
  check: checkItemName,
};

export const ARTIFACTS: RecordTable<Named> = {
  kind: 'artifact',
  fields: {
    aliases,
    base: text,
    worn: optional(set(property)),
    wielded: properties,
    carried: properties,
    attack: optional(artifactAttack),
    powers,
  },
  derive(record, given, scope) {
    keepNamesakesPowers(record, given);
    if (!given.has('base') || typeof record.base !== 'string') return;
    const base = record.base.toLowerCase();
    const isItem = scope.builtIn('items').some(({ name }) => name === base);
    record.base = isItem ? base : (lookUp(scope.names('armor'), base)?.name ?? base);
  },
  check: checkItemName,
};

export const ATTACK_FIELDS: Shapes = {
  type: wordInUse<Species>('attack type', 'monsters', ({ attacks }) => attacks.map(({ type }) => type)),
  effect: wordInUse<Species>('attack effect', 'monsters', ({ attacks }) =>
    attacks.map(({ effect }) => effect),
  ),
  dice: optional(number(0, 255), 0),
  sides: optional(number(0, 255), 0),
};

/** A copy of a monster or a role keeps the rules that the game ties to its original's name. */
export const keepingKind = (parent: Row): Draft => ({ ...parent, madeLike: parent.madeLike ?? parent.name });

export function monsterTable(fields: Shapes, attackFields: Shapes = ATTACK_FIELDS): RecordTable<Species> {
  return {
    kind: 'monster',
    fields: {
      aliases,
      maleName: optional(text),
      femaleName: optional(text),
      symbol,
      color: wordInUse<Species>('color', 'monsters', ({ color }) => color),
      level: number(0, LIMITS.monsterLevel),
      speed: number(0, 127),
      ac: number(-128, 127),
      magicResistance: optional(number(0, 127), 0),
      alignment: optional(number(-128, 127), 0),
      attacks: list(group(attackFields), 0, LIMITS.attacks),
      properties,
      flags: optional(set(wordInUse<Species>('flag', 'monsters', ({ flags }) => flags)), []),
      traits: optional(set(trait)),
      weight: optional(number(0, 10_000)),
      madeLike: optional(builtInName('monster', 'monsters')),
      kit,
      ...fields,
    },
    copy: keepingKind,
    derive(record, given) {
      // Both go with the old level, and the rules work them out where they are absent.
      if (given.has('level'))
        for (const key of given.lacking(['maxLevel', 'listedLevel'])) delete record[key];
    },
    check({ level, maxLevel = level }, given) {
      if (maxLevel < level)
        given.placeOf('maxLevel').fault('impossible', `must be at least the level, ${level}`);
    },
  };
}

/** What NetHack and FIQHack know of where a monster is made, and how big. */
export const GENERATION_FIELDS: Shapes = {
  difficulty: number(0, 255),
  frequency: optional(number(0, 7), 0),
  size: optional(word('size', ['tiny', 'small', 'medium', 'large', 'huge', 'gigantic']), 'medium'),
  fixedHp: optional(number(1, LIMITS.hitPoints)),
};
