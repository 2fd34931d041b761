import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { LiveArena } from '../../src/engine/live-arena.ts';
import { ask } from '../../src/index.ts';

afterEach(() => vi.restoreAllMocks());

const hero = { role: 'wizard', level: 12, int: 18, wis: 12, hp: 90 };
const fight = { ask: 'fight', rules: 'nethack-3.6', hero, monster: { name: 'arch-lich' }, trials: 50 };

test('notes spread as lists of strings, with a third key only if something left out can kill', () => {
  const notes = new Notes();
  notes.assume('luck is 0', { about: 'luck' });
  notes.leaveOut('shops');
  expect({ ...notes }).toStrictEqual({ assumed: ['luck is 0'], notModelled: ['shops'] });
  notes.leaveOut('the wands that it carries', { deadly: 'wands' });
  notes.leaveOut('the wands that it finds', { deadly: 'wands' });
  const other = new Notes();
  other.adopt({ ...notes });
  expect({ ...other }.deadlyLeftOut).toEqual(['wands']);
});

test('a deadly note raised during trials reaches the answer, and a table or comparison of it', async () => {
  const { notModelled } = LiveArena.prototype;
  vi.spyOn(LiveArena.prototype, 'notModelled').mockImplementation(function (what) {
    notModelled.call(this, what, { deadly: 'a marked rule' });
  });
  const { rules, ...question } = fight;
  const answers = [
    await ask(fight),
    await ask({ ask: 'table', rules, question, rows: { vary: 'hero.hp', values: [80, 90] } }),
    await ask({ ask: 'compare', rules, question, against: ['nethack-5.0'] }),
  ];
  for (const { deadlyLeftOut } of answers) expect(deadlyLeftOut).toContain('a marked rule');
});

test('a dump read for one question drops the notes that cannot matter to it', async () => {
  const text = readFileSync(new URL('../fixtures/sheets/tome.txt', import.meta.url), 'utf8');
  const notesFor = async (question) => (await ask({ ask: 'sheet', text, for: question })).assumed;
  const onLuck = expect.stringMatching(/^luck is/);
  expect(await notesFor(undefined)).toContainEqual(onLuck);
  expect(await notesFor('melee')).toContainEqual(onLuck);
  expect(await notesFor('speed')).not.toContainEqual(onLuck);
});
