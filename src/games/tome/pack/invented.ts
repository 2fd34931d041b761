import { LIMITS } from '../../../base/limits.ts';
import { type Amount, type AmountText, amount, parseAmount } from '../../../base/pack/amount.ts';
import { deeds } from '../../../base/pack/deeds.ts';
import type { Given, Shapes } from '../../../base/pack/groups.ts';
import type { Place } from '../../../base/pack/place.ts';
import type { Draft } from '../../../base/pack/table.ts';
import { optional, type Shape, text, word } from '../../../base/pack/values.ts';
import type { MonsterSpell, SpellAmount } from '../tables.ts';

// `does`, as the other games write it, for a monster spell whose fields can say the same.

interface Deed {
  readonly damage?: AmountText;
  readonly element?: string;
  readonly heal?: AmountText;
  readonly summon?: string;
  readonly count?: AmountText;
}

const noAffliction: Shape = {
  schema: text.schema,
  read: (_given, place) =>
    place.fault(
      'unsupported',
      "is not for ToME, whose afflictions have lengths of their own; use 'extends' and a spell such as confusion",
    ),
};

export function inventedFields(element: Shape, summon: Shape): Shapes {
  const [some, count] = [amount(LIMITS.amount), amount(LIMITS.summonedAtOnce)];
  return {
    does: deeds(
      { damage: { takes: ['element'] }, heal: {}, summon: { takes: ['count'] } },
      { damage: some, element, heal: some, summon, count, afflict: noAffliction, turns: some },
    ),
    shape: optional(word("shape of a monster's spell", ['bolt', 'ball'])),
  };
}

function spellAmount(written: AmountText, place: Place): SpellAmount | undefined {
  const { count, sides, extra } = parseAmount(written) as Amount;
  if (count.times > 0)
    return place.fault('unsupported', 'cannot have more dice with level in ToME; add it, as in 6d8+level/3');
  return {
    ...(sides > 0 && { dice: count.plus, sides }),
    ...(extra.plus > 0 && { base: extra.plus }),
    ...(extra.times > 0 && { timesLevel: [extra.times, extra.over] }),
  };
}

function fieldsFor(deed: Deed, isBall: boolean, place: Place): Partial<MonsterSpell> | undefined {
  const { damage, element = 'missile', heal, summon, count = 1 } = deed;
  if (damage !== undefined) {
    const form = isBall ? { effect: 'ball', radius: 2 } : { effect: 'bolt', needsClearShot: true };
    return { kinds: ['attack'], ...form, element, amount: spellAmount(damage, place.at('damage')) };
  }
  if (heal !== undefined)
    return {
      kinds: ['heal'],
      desperate: true,
      effect: 'healing',
      amount: spellAmount(heal, place.at('heal')),
    };
  if (!Number.isInteger(Number(count)))
    return place.at('count').fault('unsupported', 'must be a plain number in ToME');
  return { kinds: ['summon'], desperate: true, effect: 'summon', summons: summon, count: Number(count) };
}

const REPLACED = ['effect', 'amount', 'element', 'summons', 'count'];
const IMPLIED = ['kinds', 'desperate', 'needsClearShot', 'radius', 'powerfulRadius', 'range'];

/** Turns `does` and `shape` into the spell's own fields. */
export function settleInvention(record: Draft, given: Given): undefined {
  const { does, shape } = record as { does?: readonly Deed[]; shape?: string };
  delete record.does;
  delete record.shape;
  const [deed, second] = does ?? [];
  if (shape && deed?.damage === undefined && (does || !given.has('does')))
    return given.placeOf('shape').fault('impossible', "needs damage in 'does'");
  if (!deed) return;
  const place = given.placeOf('does');
  const rival = REPLACED.find((key) => given.has(key));
  if (rival)
    return given.placeOf(rival).fault('impossible', "cannot stand beside 'does'; take one of them out");
  if (second) return place.at(1).fault('unsupported', 'is one too many: a spell of ToME does one thing');
  const fields: Draft = { ...fieldsFor(deed, shape === 'ball', place.at(0)) };
  for (const key of [...REPLACED, ...IMPLIED].filter((one) => !given.has(one))) {
    if (fields[key] === undefined) delete record[key];
    else record[key] = fields[key];
  }
}
