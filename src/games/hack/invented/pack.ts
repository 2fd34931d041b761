import { isFields } from '../../../base/fields.ts';
import { LIMITS } from '../../../base/limits.ts';
import { amount } from '../../../base/pack/amount.ts';
import { deeds } from '../../../base/pack/deeds.ts';
import { either, type Given, group, type Shapes } from '../../../base/pack/groups.ts';
import { list, monster, set } from '../../../base/pack/lists.ts';
import type { Draft, RecordTable } from '../../../base/pack/table.ts';
import { nameAmong, number, optional, reference, word } from '../../../base/pack/values.ts';
import { listKindOf } from '../casting/monster/casting.ts';
import { PROPERTIES } from '../property.ts';
import type { Attack, Species } from '../species.ts';
import { AILMENTS, type Deed, ELEMENTS, type Inventable, isHarm, SHAPES } from './deeds.ts';

// How a pack writes what it invents.

const ailment = word('affliction', Object.keys(AILMENTS));
const properties = set(word('property', PROPERTIES));

const KINDS = {
  damage: { takes: ['element', 'unless', 'halvedBy'] },
  afflict: { needs: ['turns'], takes: ['unless'] },
  heal: {},
  summon: { takes: ['count'] },
};

const DEED_FIELDS: Shapes = {
  damage: amount(LIMITS.amount),
  element: word('element', Object.keys(ELEMENTS)),
  halvedBy: properties,
  afflict: ailment,
  turns: amount(LIMITS.amount),
  unless: properties,
  heal: amount(LIMITS.amount),
  summon: monster,
  count: amount(LIMITS.summonedAtOnce),
};

/** Of a hero's spell, a wand or a potion. */
export const INVENTED_FIELDS: Shapes = {
  does: deeds({ ...KINDS, cure: {} }, { ...DEED_FIELDS, cure: set(ailment, 1) }),
  shape: optional(word('shape', SHAPES)),
};

/** A monster's spell falls on the hero wherever the hero is, unless it is a ray. */
export const INVENTED_MONSTER_FIELDS: Shapes = {
  does: deeds(KINDS, DEED_FIELDS),
  shape: optional(word("shape of a monster's spell", ['ray'])),
};

/**
 * A record acts either by what it `does` or by the fields in `stock`, whichever the pack gave last. Gives the deeds,
 * if they are new and sound.
 */
export function settleInvention(record: Draft, given: Given, stock: readonly string[]): Deed[] | undefined {
  const isGiven = (key: string): boolean => given.has(key) && given.value(key) !== null;
  const rival = stock.find(isGiven);
  if (rival && isGiven('does'))
    return given.placeOf(rival).fault('impossible', "cannot stand beside 'does'; take one of them out");
  if (rival) delete record.does;
  const { does } = record as Inventable;
  if (isGiven('does')) for (const key of stock) delete record[key];
  if (isGiven('does') && !does) return undefined;
  if (!does?.some(isHarm)) {
    if (isGiven('shape')) given.placeOf('shape').fault('impossible', "needs damage or afflict in 'does'");
    delete record.shape;
  }
  return does && (given.has('does') || given.has('shape')) ? [...does] : undefined;
}

const USUAL_CHARGES = [4, 8];

export function settleInventedItem(record: Draft, given: Given): undefined {
  settleInvention(record, given, ['effect', 'ray', 'dice', 'vapour']);
  if (record.does === undefined || record.class === undefined) return;
  if (record.class === 'wand') record.charges ??= USUAL_CHARGES;
  else if (record.class !== 'potion')
    given
      .placeOf(given.has('does') ? 'does' : 'class')
      .fault('unsupported', 'can invent only a wand or a potion');
  else if (record.shape) given.placeOf('shape').fault('impossible', 'is not for a potion; take it out');
}

const item = nameAmong('item', (scope) => ['items', 'armor', 'artifacts'].flatMap((one) => scope.names(one)));

export const kit = optional(
  list(
    either(item, group({ oneOf: list(item, 1, LIMITS.kitEntries), percent: optional(number(1, 100)) })),
    0,
    LIMITS.kitEntries,
  ),
);

const LIST_ATTACK: Attack = { type: 'cast', effect: 'mage spell', dice: 0, sides: 0 };

/** A table of monsters that may have `spells` of their own. One that had no attack to cast them with gains it. */
export function withOwnSpells(table: RecordTable<Species>): RecordTable<Species> {
  const spells = optional(list(reference('monster spell', 'monsterSpells'), 1, LIMITS.listSlots));
  return {
    ...table,
    fields: { ...table.fields, spells },
    derive(record, given, scope) {
      table.derive?.(record, given, scope);
      const { attacks } = record;
      if (!record.spells || !Array.isArray(attacks) || !attacks.every(isFields)) return;
      const casts = (record.attacks as Attack[]).some(
        (attack) => attack.type === 'cast' && listKindOf(attack),
      );
      if (!casts) record.attacks = [...attacks, LIST_ATTACK];
    },
  };
}
