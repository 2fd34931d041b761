import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { afterAll, expect, test } from 'vitest';
import { fighting } from '../../src/cli/commands/play/fighting.ts';
import { saving } from '../../src/cli/commands/play/saving.ts';
import { screenLines } from '../../src/cli/commands/play/screen.ts';
import { setTable } from '../../src/cli/commands/play/set-up.ts';
import { Table } from '../../src/cli/commands/play/table.ts';
import { Playthrough } from '../../src/engine/playthrough.ts';
import { toy } from '../engine/toy-game.ts';
import { seeded } from '../support/odds.ts';

const ROOM = '#########\n#@...s..#\n#.......#\n#.s.....#\n#########';
const folder = mkdtempSync(join(tmpdir(), 'spellwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

function sitDown(more = {}, monsters = ['statue']) {
  const table = new Table(new Playthrough(toy(ROOM, monsters, more)));
  const home = fighting(table);
  let mode = home;
  const press = (...keys) => {
    for (const key of keys) {
      table.notice = '';
      mode = mode.press(key) ?? home;
    }
  };
  const raw = (size = { columns: 80, rows: 24 }) => screenLines(table, mode, size);
  return { table, press, raw, screen: () => stripVTControlCharacters(raw().join('\n')) };
}

test('the screen shows the room, the monsters and the story', () => {
  const shown = sitDown({ title: 'Statuary', description: 'Nothing stirs.' }).screen();
  for (const part of ['Statuary', '┌───────┐', '│@···s··│', 's statue', 'Nothing stirs.'])
    expect(shown).toContain(part);
});

test('Enter aims a beam at the foe in line, and undo takes it back', () => {
  const { press, screen, table } = sitDown();
  press('Z', 'a');
  expect(screen()).toContain('@***');
  press('return');
  expect(screen()).toContain('The statue loses 3 hit points (beam).');
  press('U');
  expect(table.view.monsters.map(({ hp }) => hp)).toEqual([10, 10]);
  expect(screen()).not.toContain('loses');
});

test('with no foe in line, Enter does not fire at the hero', () => {
  const { press, table } = sitDown({ room: '#####\n#@..#\n#..s#\n#####' });
  press('Z', 'a', 'return');
  expect(table.fight.canUndo).toBe(false);
});

test('a refused command says why and takes no time', () => {
  const { press, screen, table } = sitDown();
  press('h');
  expect(screen()).toContain('The wall is in the way.');
  press('Z', 'i');
  expect(screen()).toContain('Wish: too little energy.');
  expect(table.view.turn).toBe(1);
});

test('quitting asks first when there is something to lose', () => {
  const { press, table } = sitDown();
  press('.', 'q', 'n');
  expect(table.finished).toBe(false);
  const file = join(folder, 'quit.json');
  press('q', 's', ...file, 'return');
  expect(table.finished).toBe(true);
  expect(JSON.parse(readFileSync(file, 'utf8')).commands).toEqual([{ type: 'wait' }]);
});

test("another fight's save is replaced only after a yes", () => {
  const file = join(folder, 'taken.json');
  sitDown().press('S', ...file, 'return');
  const before = readFileSync(file, 'utf8');
  const { press } = sitDown();
  press('.', 'S', ...file, 'return', 'n');
  expect(readFileSync(file, 'utf8')).toBe(before);
  press('return', 'y');
  expect(readFileSync(file, 'utf8')).not.toBe(before);
  expect(readdirSync(folder).filter((name) => name.startsWith('taken'))).toEqual(['taken.json']);
});

test('a fight saves again unasked, until another has replaced its save', () => {
  const file = join(folder, 'shared.json');
  const [one, other] = [sitDown(), sitDown({ title: 'Other' })];
  one.press('S', ...file, 'return', '.', 'S', 'return');
  expect(one.table.unsaved).toBe(false);
  other.press('S', ...file, 'return', 'y');
  const others = readFileSync(file, 'utf8');
  one.press('.', 'S', 'return');
  expect([one.screen(), readFileSync(file, 'utf8')]).toEqual([
    expect.stringContaining('Replace it?'),
    others,
  ]);
  one.press('y');
  expect(readFileSync(file, 'utf8')).not.toBe(others);
});

test('a fight that was opened from a save knows it for its own, and no other', async () => {
  const file = join(folder, 'opened.json');
  writeFileSync(file, readFileSync(new URL('../formats/save-1.json', import.meta.url)));
  const [one, other] = [await setTable(file, {}), await setTable(file, {})];
  one.act({ type: 'wait' });
  expect(saving(one).press('return')).toBeUndefined();
  expect(saving(other).press('return').hints().prompt).toContain('Replace it?');
});

test('a read-only save is left as it is', () => {
  const file = join(folder, 'locked.json');
  const { press, table } = sitDown();
  press('S', ...file, 'return');
  const before = readFileSync(file, 'utf8');
  chmodSync(file, 0o444);
  press('.', 'S', 'return');
  expect([table.notice, readFileSync(file, 'utf8')]).toEqual([expect.stringContaining('read-only'), before]);
});

test.each([
  ['my notes', /not a save/],
  ['{"version": 1, "scenario": {"he', /damaged/],
  ['{"version": 3, "scenario": {}}', /version 3/],
])('saving over %j is refused, and the file is left as it is', (text, reason) => {
  const file = join(folder, 'precious');
  writeFileSync(file, text);
  const { press, table } = sitDown();
  press('S', ...file, 'return');
  expect(table.notice).toMatch(reason);
  press('y', 'escape');
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a save that cannot be written says why, and play goes on', () => {
  const { press, table } = sitDown();
  press('.', 'q', 's', ...join(folder, 'no/such.json'), 'return');
  expect(table).toMatchObject({ finished: false, unsaved: true, notice: expect.stringMatching(/no such/) });
});

test("any keys at any size fill the screen exactly, and a scenario's text stays text", () => {
  const keys = fc.array(fc.constantFrom(...'hjlnZZabcdF.U;P?', 'return', 'escape', 'tab', 'down', 'end'), {
    maxLength: 12,
  });
  const size = fc.record({
    columns: fc.integer({ min: 10, max: 150 }),
    rows: fc.integer({ min: 1, max: 50 }),
  });
  const hostile = '\u001b]0;owned\u0007魔法'.repeat(8);
  const property = fc.property(keys, size, (pressed, { columns, rows }) => {
    const { press, raw } = sitDown({ title: hostile, description: hostile }, ['statue', 'breeder']);
    press(...pressed);
    const lines = raw({ columns, rows });
    expect(lines).toHaveLength(rows);
    expect(
      lines.filter((line) => stringWidth(line) > columns || line.includes('\u001b]') || line.includes('\n')),
    ).toEqual([]);
  });
  fc.assert(property, seeded(100));
});
