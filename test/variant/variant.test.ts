import { readFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { root } from '../support/cli.ts';

// The one line that a variant adds to the registry. Test files share modules, so these are loaded afresh.
vi.resetModules();
vi.doMock('../../src/games/index.ts', async (original) => ({
  GAMES: [...(await original()).GAMES, (await import('./toy/manifest.ts')).toy],
}));
afterAll(() => {
  vi.doUnmock('../../src/games/index.ts');
  vi.resetModules();
});

const { ask, loadRuleset } = await import('../../src/index.ts');
const { failPercent, nethack36 } = await import('../../src/games/nethack/index.ts');
const toy = await loadRuleset('toy');

const WIZARD = { role: 'wizard', level: 6, int: 17, wis: 10, hp: 40, skills: { attack: 'basic' } };
/** It weighs 200, and is no metal. */
const IN_LEATHER = { ...WIZARD, wearing: ['studded leather armor'] };

test('the embedded failPercent takes it, and its formula reads weight', () => {
  expect(failPercent(toy, IN_LEATHER, 'force bolt')).toBe(
    failPercent(nethack36, IN_LEATHER, 'force bolt') + 8,
  );
});

test('sheet knows its dumps, and gives their spells by its formula', async () => {
  const text = readFileSync(`${root}examples/wizard.txt`, 'utf8').replace(
    'NetHack Version 5.0.0',
    'ToyHack Version 1.0',
  );
  const { rules, hero, spells } = await ask({ ask: 'sheet', text });
  expect(rules).toBe('toy-1');
  expect(hero.spells).toContain('force bolt');
  expect(spells['force bolt'].failPercent).toBe(failPercent(toy, hero, 'force bolt'));
  expect(spells['force bolt'].failPercent).toBeGreaterThan(failPercent(nethack36, hero, 'force bolt'));
});

test('the spells command answers for it', async () => {
  const { runProgram } = await import('../../src/cli/program.ts');
  let printed = '';
  const output = await import('../../src/cli/print/stdout.ts');
  const spy = vi.spyOn(output, 'writeOut').mockImplementation((text) => void (printed += text));
  const flags = ['--role', 'wizard', '--level', '6', '--int', '17', '--wear', 'studded leather armor'];
  await runProgram(['spells', '--rules', 'toy', ...flags, '--json']);
  spy.mockRestore();
  const { rules, spells } = JSON.parse(printed);
  expect(rules).toBe('toy-1');
  expect(spells.find(({ name }) => name === 'force bolt').failPercent).toBe(
    failPercent(toy, IN_LEATHER, 'force bolt'),
  );
});

test('threat gives every figure that it does for the game whose monsters it has', async () => {
  const query = { ask: 'threat', hero: WIZARD, monster: { name: 'lich' }, rounds: 3 };
  const expected = await ask({ ...query, rules: 'nethack-3.6' });
  expect(expected.afflictions.stunnedLong).toBeGreaterThan(0);
  expect(await ask({ ...query, rules: 'toy' })).toEqual({ ...expected, rules: 'toy-1' });
});

test.each(['force bolt', 'magic missile', 'sleep'])('advice on %s agrees with brute force', async (spell) => {
  const places = [
    ['+0 studded leather armor', '+0 leather armor', '+0 leather jacket', '+0 elven mithril-coat'],
    ['+0 robe', '+0 cloak of protection', '+0 dwarvish cloak'],
    ['+0 elven leather helm', '+1 dented pot'],
    ['+0 low boots', '+0 high boots'],
  ];
  const outfits = places.reduce(
    (all, items) => all.flatMap((worn) => [worn, ...items.map((item) => [...worn, item])]),
    [[]],
  );
  const pointsOf = (text) => Number(text[1]) + toy.tables.armor.find(({ name }) => name === text.slice(3)).ac;
  const all = outfits
    .map((wearing) => ({
      failPercent: failPercent(toy, { ...WIZARD, wearing }, spell),
      protection: wearing.reduce((sum, item) => sum + pointsOf(item), 0),
    }))
    .sort((a, b) => a.failPercent - b.failPercent || b.protection - a.protection);
  const unbeaten = all.filter((one, at) =>
    all.slice(0, at).every(({ protection }) => protection < one.protection),
  );
  expect(unbeaten.length).toBeGreaterThan(3);
  const { loadouts } = await ask({
    ask: 'advise',
    rules: 'toy',
    hero: { ...WIZARD, carrying: places.flat() },
    spell,
  });
  expect(loadouts).toMatchObject(unbeaten);
});
