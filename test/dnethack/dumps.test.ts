import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const DUMP = readFileSync(new URL('../fixtures/sheets/dnethack-3.25.txt', import.meta.url), 'utf8');
const sheet = (text, more = {}) => ask({ ask: 'sheet', text, ...more });
const noted = (...notes) => expect.arrayContaining(notes.map((note) => expect.stringContaining(note)));

test('a dump is read whole, and its figures are those of the formula', async () => {
  const { rules, hero, spells, warnings, unread, assumed } = await sheet(DUMP);
  expect({ rules, warnings, unread }).toEqual({ rules: 'dnethack-3.25', warnings: [], unread: [] });
  expect(hero).toMatchObject({
    ...{ role: 'wizard', race: 'chiropteran', gender: 'female', alignment: 'lawful', ac: 3, dr: 5 },
    ...{ sanity: 82, insight: 4, spirits: ['Ahazu', 'Amon', 'Buer'] },
    wielding: 'blessed +2 large flaming silver athame',
    // biome-ignore format: as the inventory has them
    wearing: ['+2 large mithril chain mail', '+0 large robe', '+1 large tiara of telepathy', '+1 large bone buckler', 'large utility belt'],
    carrying: ['+0 cloth gloves'],
  });
  expect(hero.spells.map((name) => spells[name].failPercent)).toEqual([35, 61, 98]);
  expect(assumed).toEqual(noted('Ahazu, Amon and Buer', '82 sanity', '4 insight', 'object properties'));
  expect((await sheet(DUMP, { hero })).hero).toEqual(hero);
});

test.each([
  ['3.9.0', 'dnethack-classic'],
  ['3.23.0', 'dnethack-3.23'],
  ['3.24.0', 'dnethack-3.23'],
  ['3.26.1', 'dnethack-3.25'],
])('version %s follows %s', async (version, rules) => {
  expect((await sheet(DUMP.replace('3.25.0', version))).rules).toBe(rules);
});

test('a sane hero without insight shows neither', async () => {
  const { hero } = await sheet(DUMP.replace('82 sanity', '100 sanity').replace('4 insight', '0 insight'));
  expect([hero.sanity, hero.insight]).toEqual([undefined, undefined]);
});

test('a role of two words is read', async () => {
  const text = DUMP.replace('Wizard', 'Undead Hunter');
  expect((await sheet(text)).hero.role).toBe('undead hunter');
});

test('an unidentified piece keeps its size and material', async () => {
  const { hero } = await sheet(DUMP.replace('mithril chain mail', 'mithril crude chain mail'));
  expect(hero.wearing[0]).toBe('+2 large mithril orcish chain mail');
});

test('an artifact is known by its name, whatever its material', async () => {
  const { hero } = await sheet(DUMP.replace(/flaming.*athame/, 'metallic athame named Magicbane'));
  expect(hero.wielding).toBe('blessed +2 magicbane');
});

test('the classic game still takes the hero, and says whose gear that is', async () => {
  const { hero } = await sheet(DUMP);
  const threat = await ask({
    ask: 'threat',
    rules: 'dnethack',
    hero,
    monster: { name: 'gnomish wizard' },
    rounds: 1,
  });
  expect(threat.assumed).toEqual(noted("'large bone buckler' is as in dnethack-3.25"));
});
