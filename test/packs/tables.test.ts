import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { aliases } from '../../src/base/pack/lists.ts';
import { text } from '../../src/base/pack/values.ts';
import { ARMOR, growth, growthByLevel, property, skills } from '../../src/games/hack/pack.ts';
import { loadRuleset, RULESETS } from '../../src/index.ts';
import { GAME_TABLES, packSchema } from '../../src/questions/pack/schema.ts';
import { example, named, packOf, tablesWith } from './packs.ts';

/** These follow from other fields, so a pack does not write them. */
const DERIVED = { spells: ['direction'], monsterSpells: ['level'], clericBlocks: ['firstSlot'] };

function asWritten(table, record) {
  const isLeftOut = (key) =>
    DERIVED[table]?.includes(key) || (key === 'aliases' && !Array.isArray(record[key]));
  return Object.fromEntries(Object.entries(record).filter(([key]) => !isLeftOut(key)));
}

test.each(RULESETS)('a pack can write every record of $id, and so changes nothing', async ({ id, game }) => {
  const { tables } = await loadRuleset(id);
  const { records, plain } = GAME_TABLES[game];
  expect(Object.keys({ ...records, ...plain })).toEqual(expect.arrayContaining(Object.keys(tables)));
  for (const [name, { twinKey }] of Object.entries(records)) {
    const rows = tables[name] ?? [];
    const isAlone = (row) => twinKey || rows.filter((other) => other.name === row.name).length === 1;
    for (let from = 0; from < rows.length; from += 600) {
      const written = {
        [name]: rows
          .slice(from, from + 600)
          .filter(isAlone)
          .map((row) => asWritten(name, row)),
      };
      expect((await tablesWith(id, written))[name]).toMatchObject(rows);
      expect(v.safeParse(packSchema, packOf(id, written)).success, name).toBe(true);
    }
  }
});

// After a change that is meant: npx vitest run test/packs/tables --update
test('the published schema is current', async () => {
  const shared = {
    name: text,
    aliases,
    property,
    properties: ARMOR.fields.properties,
    skills,
    growth,
    growthByLevel,
  };
  const definitions = Object.fromEntries(Object.entries(shared).map(([key, shape]) => [key, shape.schema]));
  const schema = toJsonSchema(packSchema, { definitions });
  await expect(`${JSON.stringify(schema, undefined, 1)}\n`).toMatchFileSnapshot(
    '../../schemas/pack.schema.json',
  );
});

const stored = readFileSync(new URL('../formats/pack-1.yaml', import.meta.url), 'utf8');

test('the schema takes the examples, and not a misspelt key or a wrong number', () => {
  const takes = (pack) => v.safeParse(packSchema, pack).success;
  expect([takes(parse(example)), takes(parse(stored))]).toEqual([true, true]);
  expect(takes(packOf('nethack-3.6', { spells: [{ name: 'sleep', levl: 2 }] }))).toBe(false);
  expect(takes(packOf('nethack-3.6', { spells: [{ name: 'sleep', level: 8 }] }))).toBe(false);
});

test('the stored pack of format 1 means what it did', async () => {
  const { id, pack, tables } = await loadRuleset('fiqhack-4.3.0', stored);
  expect([id, pack]).toEqual(['fiqhack-4.3.0', 'Stored']);
  expect(tables.spells.slice(-2)).toMatchObject([
    { name: 'spark', effect: 'magic missile', direction: 'ray', level: 1, emergency: false },
    { name: 'great spark', effect: 'magic missile', direction: 'ray', level: 5, school: 'attack' },
  ]);
  expect(named(tables.spells, 'sleep').level).toBe(3);
  const { specialSpell, maxSkills } = named(tables.roles, 'wizard');
  expect([specialSpell, maxSkills.healing, maxSkills.attack, maxSkills.matter]).toEqual([
    'great spark',
    'expert',
    'expert',
    undefined,
  ]);
  const imp = named(tables.monsters, 'spark imp');
  expect(imp.attacks).toEqual([{ type: 'claw', effect: 'physical', dice: 1, sides: 9 }]);
  expect(imp.properties).toContain('shock resistance');
  expect(imp.properties).not.toContain('regeneration');
  expect(named(tables.rosters, 'spark imp').oneOf[1]).toEqual({ spell: null, weight: 3 });
  expect(named(tables.rosters, 'minotaur')).toBeUndefined();
});
