import { each, group, type Shapes } from '../../../base/pack/groups.ts';
import { aliases } from '../../../base/pack/lists.ts';
import type { RecordTable } from '../../../base/pack/table.ts';
import { number, optional, word, wordInUse } from '../../../base/pack/values.ts';
import { listed } from '../../../base/text.ts';
import type { Power, Projection } from '../tables.ts';

const PROJECTED = ['element', 'amount', 'radius', 'radiusStep', 'powerfulRadiusStep'];
/** The fields that each shape of power has. */
const SHAPES: Readonly<Record<Power['shape'], readonly string[]>> = {
  ball: PROJECTED,
  bolt: PROJECTED,
  beam: PROJECTED,
  burst: PROJECTED,
  summon: ['summons', 'count'],
  haste: ['amount', 'speedBonus'],
  heal: ['amount'],
  teleport: ['amount'],
  other: [],
};
const element = wordInUse<Projection>('element', 'powers', (power) => power.element);
const SHAPE_FIELDS: Shapes = {
  element,
  amount: group({
    ...each(['dice', 'sides'], optional(number(0, 100))),
    ...each(['sidesPerLevel', 'perLevel', 'perThreeLevels'], optional(number(0, 15))),
    plus: optional(number(0, 1_000)),
  }),
  radius: number(0, 10),
  radiusStep: optional(number(1, 50)),
  powerfulRadiusStep: optional(number(1, 50)),
  summons: wordInUse<{ summons?: string }>('kind to summon', 'powers', ({ summons }) => summons),
  count: number(1, 20),
  speedBonus: number(1, 50),
};

const unusedBy = (shape: unknown): string[] =>
  Object.keys(SHAPE_FIELDS).filter((key) => !SHAPES[shape as Power['shape']]?.includes(key));

export const POWERS: RecordTable = {
  kind: 'power',
  fields: {
    aliases,
    tier: word('tier', ['minor', 'major']),
    mana: number(1, 10_000),
    shape: word('shape', Object.keys(SHAPES)),
    ...SHAPE_FIELDS,
  },
  derive(record, given) {
    if (record.shape === undefined) return;
    const shapesWith = (key: string): string[] =>
      Object.keys(SHAPES).filter((shape) => !unusedBy(shape).includes(key));
    for (const key of unusedBy(record.shape)) {
      if (given.has(key))
        given.placeOf(key).fault('impossible', `goes only with the shape ${listed(shapesWith(key), 'or')}`);
      delete record[key];
    }
  },
  waives: ({ shape }) => unusedBy(shape),
};
