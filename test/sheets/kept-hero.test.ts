import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { looksLikeKeptHero } from '../../src/readers/kept-hero/format.ts';
import { readKeptHero } from '../../src/readers/kept-hero/read.ts';
import { writeKeptHero } from '../../src/readers/kept-hero/write.ts';
import { root } from '../support/cli.ts';
import { blocksOf } from '../support/docs.ts';

const textOf = (file) => readFileSync(root + file, 'utf8');
const KEPT = textOf('test/formats/hero-1.yaml');
const sheet = (text, more = {}) => ask({ ask: 'sheet', text, ...more });
const lineWith = (text, words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;

test('a kept hero of version 1 opens whole', async () => {
  const { rules, hero, spells, summary } = await sheet(KEPT);
  expect(rules).toBe('nethack-3.6');
  expect(hero).toEqual({
    ...{ role: 'wizard', race: 'elf', level: 14, hp: 88, currentHp: 61, conditions: ['confused'] },
    ...{ energy: 97, ac: -3, luck: 3, depth: 24, str: 12, dex: 14, con: 15, int: 19, wis: 13 },
    skills: { attack: 'skilled', enchantment: 'basic' },
    wearing: ['cloak of magic resistance', 'blessed +1 helm of brilliance'],
    wielding: '+1 quarterstaff',
    carrying: ['2 blessed potions of full healing', 'wand of fire (0:4)'],
    weapon: { dice: 1, sides: 6, toDam: 1 },
    properties: ['poison resistance'],
    speed: 'fast',
  });
  const cast = await ask({ ask: 'cast', rules, hero, spell: 'polymorph' });
  expect(spells.polymorph.failPercent).toBe(cast.failPercent);
  expect(summary).toContain('61 of 88 hit points, confused');
});

test("the manual's kept hero opens", async () => {
  const { code } = blocksOf('docs/players.md').find((block) => block.code.startsWith('format: hero'));
  expect((await sheet(code)).hero.role).toBe('valkyrie');
});

test.each([
  ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['a Markdown fence', (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
  ['an indent', (text) => text.replace(/^/gm, '    ')],
  ['no format line', (text) => text.replace('format: hero\n', '')],
  ['a bare version of the game', (text) => text.replace('nethack-3.6', '3.6')],
  ['an emptied list', (text) => `${text}  spells:\n`],
  ['JSON', (text) => JSON.stringify(readKeptHero(text).document.value)],
])('%s changes nothing', async (_, change) => {
  expect(await sheet(change(KEPT))).toEqual(await sheet(KEPT));
});

test.each(['wizard', 'symbiant'])('the %s of the examples is the same once kept', async (name) => {
  const text = textOf(`examples/${name}.txt`);
  const { rules, hero } = await sheet(text);
  expect(await sheet(writeKeptHero({ rules, hero }))).toMatchObject({ rules, hero });
  expect(looksLikeKeptHero(`hero:\n${text}`)).toBe(false);
});

test.each([
  ['version: 1', 'version: 2\nfuture: yes', 'newer-format', 'only up to 1'],
  ['rules: nethack-3.6', 'rules: nethak', 'unknown-name', 'nethack-3.6'],
  ['level: 14', 'levl: 14', 'unknown-key', "did you mean 'level'"],
  ['level: 14', 'level: 31', 'out-of-range', 'from 1 to 30'],
  ['hp: 88', 'hp: lots', 'bad-value', 'a whole number'],
  ['currentHp: 61', 'currentHp: 89', 'out-of-range', 'maximum of 88'],
  ['role: wizard', 'role: wizzard', 'unknown-name', "did you mean 'wizard'"],
  ['- confused', '- confusd', 'unknown-name', "did you mean 'confused'"],
  ['- cloak of', '- cloack of', 'unknown-name', "did you mean 'cloak of magic"],
  ['- poison resistance', '- poisn resistance', 'unknown-name', "did you mean 'poison"],
])('%j made %j is refused with its line', async (right, wrong, code, advice) => {
  const refusal = await sheet(KEPT.replace(right, wrong)).catch((error) => error);
  expect(refusal).toMatchObject({ code, message: expect.stringContaining(advice) });
  expect(refusal.message).toContain(`line ${lineWith(KEPT, right)}:`);
});

test('a file with no version, a scenario and a hero of another family are refused as such', async () => {
  await expect(sheet(KEPT.replace('version: 1', ''))).rejects.toThrow("'version: 1'");
  await expect(sheet(textOf('test/formats/scenario-1.yaml'))).rejects.toThrow('this is a scenario');
  await expect(sheet(KEPT, { rules: 'tome' })).rejects.toThrow('cannot be read by tome');
});

test('a kept hero updates one of the same role with what it says', async () => {
  const { hero } = await sheet(KEPT);
  const update = (fields) => sheet(`{version: 1, rules: "3.6", hero: {${fields}}}`, { hero });
  expect((await update('hp: 50')).hero).toEqual({ ...hero, hp: 50, currentHp: undefined });
  await expect(update('role: monk')).rejects.toThrow('cannot update');
});

test("writing over an earlier text keeps its owner's comments, and remarks stay comments", () => {
  const earlier = `${KEPT.replace('level: 14', 'level: 14 # drained once')}# sokoban done\n`;
  const { currentHp: _, ...was } = readKeptHero(earlier).hero;
  const hero = { ...was, level: 15, wearing: ['robe'], cha: 9 };
  const text = writeKeptHero({ rules: 'nethack-3.6', hero }, { earlier, remarks: ['odd\nrules: tome'] });
  expect(text).toMatch(/level: 15 # drained once.*# sokoban done\n# odd rules: tome/s);
  expect(readKeptHero(text).hero).toEqual(hero);
});
