import { each, group } from '../../../base/pack/groups.ts';
import { aliases, list, set } from '../../../base/pack/lists.ts';
import type { RecordTable } from '../../../base/pack/table.ts';
import { number, optional, type Shape, truth, wordInUse } from '../../../base/pack/values.ts';
import type { MonsterSpell } from '../tables.ts';
import { inventedFields, settleInvention } from './invented.ts';

const inUse = (kind: string, key: keyof MonsterSpell): Shape<string> =>
  wordInUse<MonsterSpell>(kind, 'monsterSpells', (spell) => spell[key]);

/** The fields that an effect does nothing without. */
const NEEDS = new Map<string, readonly (keyof MonsterSpell)[]>([
  ['bolt', ['element', 'amount']],
  ['ball', ['element', 'amount']],
  ['summon', ['summons']],
  ...['teleport self', 'teleport away'].map((effect) => [effect, ['range']] as const),
  ...['wounds', 'mortal wounds', 'hand of doom', 'mind blast', 'brain smash', 'drain mana', 'healing'].map(
    (effect) => [effect, ['amount']] as const,
  ),
]);

export const MONSTER_SPELLS: RecordTable<MonsterSpell> = {
  kind: 'monster spell',
  fields: {
    aliases,
    kinds: set(inUse('kind of spell', 'kinds')),
    ...each(['innate', 'desperate', 'needsClearShot'], optional(truth)),
    effect: inUse('effect', 'effect'),
    amount: optional(
      group({
        ...each(['base', 'cap'], optional(number(0, 10_000))),
        ...each(['dice', 'sides'], optional(number(0, 100))),
        ...each(['timesLevel', 'rollTimesLevel'], optional(list(number(1, 10), 2, 2))),
        hpDivisor: optional(number(1, 100)),
      }),
    ),
    element: optional(inUse('element', 'element')),
    ...each(['radius', 'powerfulRadius'], optional(number(1, 10))),
    range: optional(number(1, 200)),
    summons: optional(inUse('kind to summon', 'summons')),
    count: optional(number(1, 20)),
    ...inventedFields(inUse('element', 'element'), inUse('kind to summon', 'summons')),
  },
  derive: settleInvention,
  waives: (_spell, _scope, given) =>
    given.has('does') && given.value('does') !== null ? ['kinds', 'effect'] : [],
  check(spell, given) {
    for (const key of NEEDS.get(spell.effect) ?? []) {
      if (spell[key] === undefined) given.placeOf('effect').fault('missing', `needs '${key}' beside it`);
    }
  },
};
