import { LIMITS } from '../../base/limits.ts';
import { either, type Given, group, mapping, type Shapes } from '../../base/pack/groups.ts';
import { list, monster, set, weight } from '../../base/pack/lists.ts';
import type { Place } from '../../base/pack/place.ts';
import type { GameTables, RecordTable } from '../../base/pack/table.ts';
import { number, optional, reference, truth, versioned, wordInUse } from '../../base/pack/values.ts';
import { withCommas } from '../../base/text.ts';
import {
  ATTACK_FIELDS,
  INVENTED_MONSTER_FIELDS,
  isHarm,
  monsterTable,
  spellTable,
  withOwnSpells,
} from '../hack/index.ts';
import { HERO_RECORDS } from './hero/pack.ts';
import type { RainCounts } from './monster-magic/3.25/ground.ts';
import type { ClericBlock, MageList } from './monster-magic/lists.ts';
import type { OwnTable } from './monster-magic/own-lists.ts';

const level = number(0, LIMITS.monsterLevel);
const spell = reference('monster spell', 'monsterSpells');
const listKind = wordInUse<{ kind: string }>('kind of list', 'ownLists', ({ kind }) => kind);

const MAGE_LISTS: RecordTable<MageList> = {
  kind: 'mage list',
  claims: 'lastDigits',
  fields: { lastDigits: set(number(0, 9)), slots: list(spell, 1, LIMITS.listSlots) },
  copy: (parent) => ({ ...parent, lastDigits: undefined }),
  settle(lists, place) {
    const held = lists.flatMap(({ lastDigits }) => lastDigits);
    const gaps = [...Array(10).keys()].filter((digit) => !held.includes(digit));
    if (gaps.length > 0)
      place.fault('impossible', `leaves no list for ${gaps.join(', ')}; add it to some list's lastDigits`);
    return undefined;
  },
};

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/**
 * The odds go through every id until the lists repeat, and then through every way that the lists can fall.
 * `readings` are what the lists read from an id: id / divisor, modulo the modulus.
 */
function checkVariety(
  readings: readonly (readonly [divisor: number, modulus: number])[],
  place: Place,
): undefined {
  let [period, arrangements] = [10, 1];
  for (const [divisor, modulus] of new Map(readings.map((one) => [one.join(), one])).values()) {
    period *= (divisor * modulus) / commonDivisor(period, divisor * modulus);
    arrangements *= modulus;
    if (period > LIMITS.listPeriod || arrangements > LIMITS.listArrangements) {
      const limits = `${withCommas(LIMITS.listArrangements)} ways, repeating within ${withCommas(LIMITS.listPeriod)} ids`;
      return place.fault(
        'over-limit',
        `varies by id past the limit of ${limits}; use the same divisors again`,
      );
    }
  }
}

const divisor = number(1, 1_000);

const CLERIC_BLOCKS: RecordTable<ClericBlock> = {
  kind: 'cleric block',
  fields: {
    rotationDivisor: optional(divisor, null),
    entries: list(either(spell, group({ divisor, even: spell, odd: spell })), 1, 20),
  },
  settle(blocks, place) {
    const readings = blocks.flatMap(({ rotationDivisor, entries }): [number, number][] => [
      [rotationDivisor ?? 1, rotationDivisor === null ? 1 : entries.length],
      ...entries.map((entry): [number, number] => [typeof entry === 'string' ? 1 : entry.divisor, 2]),
    ]);
    checkVariety(readings, place);
    let next = 0;
    const placed = blocks.map((block) => {
      const firstSlot = next;
      next += block.entries.length;
      return { ...block, firstSlot };
    });
    return next <= LIMITS.listSlots
      ? placed
      : place.fault('over-limit', `is over the limit of ${LIMITS.listSlots} slots`);
  },
};

const psionicSlots = list(
  either(spell, group({ modulus: number(2, 10), multiple: spell, other: spell })),
  1,
  LIMITS.listSlots,
);

const OTHER_LISTS: RecordTable<{ name: string; slots: readonly unknown[] }> = {
  kind: 'list',
  closed: true,
  fields: { slots: psionicSlots, peacefulSlots: versioned(psionicSlots), beyond: versioned(spell) },
  check({ name, slots }, given) {
    if (name !== 'psionic' && slots.some((slot) => typeof slot !== 'string'))
      given.placeOf('slots').fault('bad-value', "must hold only spells' names");
  },
};

const WEIGHTS: Shapes = {
  spells: optional(mapping(spell, weight), {}),
  general: optional(mapping(listKind, weight), {}),
};

interface OwnDraft extends OwnTable {
  readonly roll?: object;
  readonly rungs?: readonly (OwnTable & { readonly from: number })[];
}

function checkOwnList(own: OwnDraft, given: Given): undefined {
  const isEmpty = ({ spells, general }: OwnTable): boolean =>
    Object.keys({ ...spells, ...general }).length === 0;
  const { roll, rungs } = own;
  if (!roll !== !rungs) return given.place.fault('missing', 'needs both roll and rungs, or neither');
  if (!rungs)
    return isEmpty(own)
      ? given.place.fault('missing', 'needs spells or general, each with its weight')
      : undefined;
  const place = given.placeOf('rungs');
  if (!isEmpty(own))
    given.place.fault(
      'impossible',
      'has rungs, so its spells belong on those; or give roll and rungs as null',
    );
  if (rungs.some(isEmpty)) place.fault('missing', 'needs spells or general on every rung');
  if (rungs.some(({ from }, at) => (at === 0 ? from !== 0 : from <= (rungs[at - 1]?.from ?? 0))))
    place.fault('impossible', "must begin at 'from: 0', and rise");
}

const OWN_LISTS: RecordTable<OwnDraft> = {
  kind: 'own list',
  name: monster,
  namedFor: 'monsters',
  twinKey: 'kind',
  removable: true,
  fields: {
    kind: listKind,
    ...WEIGHTS,
    roll: optional(
      group({
        subtract: optional(level, 0),
        divide: optional(number(1, 100), 1),
        wrap: optional(number(1, 255)),
      }),
    ),
    rungs: optional(list(group({ from: level, ...WEIGHTS }), 1, LIMITS.listSlots)),
  },
  derive(record) {
    if (!record.rungs) Object.assign(record, { spells: record.spells ?? {}, general: record.general ?? {} });
  },
  check: checkOwnList,
};

const counts = list(number(0, 1_000_000), 0, 200);

const ARROW_RAIN: RecordTable<RainCounts> = {
  kind: 'arrow rain',
  namedFor: 'monsters',
  fields: { arrow: counts, other: counts },
  check({ other }, given) {
    if (!other.some(Boolean)) given.placeOf('other').fault('bad-value', 'needs a count above 0');
  },
};

export const DNETHACK: GameTables = {
  records: {
    ...HERO_RECORDS,
    monsters: withOwnSpells(
      monsterTable(
        { index: optional(number(0, 65_535)), listedLevel: optional(number(50, LIMITS.monsterLevel)) },
        { ...ATTACK_FIELDS, minLevel: optional(level), minInsight: optional(level) },
      ),
    ),
    monsterSpells: {
      ...spellTable(
        'monsterSpells',
        'monster spell',
        (does) => ({
          directed: does.some(isHarm),
          buff: does.every(({ heal }) => heal !== undefined),
          summons: does.some(({ summon }) => summon),
        }),
        {
          directed: truth,
          buff: optional(truth),
          summons: optional(truth),
          ...INVENTED_MONSTER_FIELDS,
        },
      ),
      removable: false,
    },
    mageLists: MAGE_LISTS,
    clericBlocks: CLERIC_BLOCKS,
    otherLists: OTHER_LISTS,
    ownLists: OWN_LISTS,
    arrowRain: ARROW_RAIN,
    rainWeapons: {
      kind: 'weapon',
      fields: { weight, sides: number(1, 20), bonus: optional(number(0, 10), 0) },
    },
  },
};
