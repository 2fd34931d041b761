import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { comparisonTable } from '../../src/present/comparison.ts';
import { formatTable } from '../../src/present/table-formats.ts';
import { spellwright } from '../support/cli.ts';

const base = { version: 1, name: '=odd', extends: 'nethack-3.6' };
const pack = {
  ...base,
  spells: [{ name: '=1+1', extends: 'sleep' }],
  monsterSpells: [{ name: '__proto__', extends: 'fire pillar', list: 'mage', slots: [8, 9] }],
};
const pick = { ask: 'pick', monster: { name: 'lich' } };
const against = (side, question) =>
  ask({ ask: 'compare', rules: '3.6', against: [{ pack: side }], question });

test('a pack that changes nothing differs from its base in no table and no figure', async () => {
  expect((await against(base)).rows).toEqual([]);
  const { rows } = await against(base, pick);
  expect([rows.length > 5, rows.filter(({ differs }) => differs)]).toEqual([true, []]);
});

test("a pack's names are only names, in a comparison and in a sweep", async () => {
  const comparison = await against(pack, pick);
  expect(comparison.rows.find(({ path }) => path[1] === '__proto__')).toEqual({
    path: ['spells', '__proto__'],
    kind: 'chance',
    values: [0, expect.closeTo(2 / 11)],
    differs: true,
  });
  expect(formatTable(comparisonTable(comparison), 'csv')).toMatch(/^figure,nethack-3.6,'=odd,/);

  const rows = { vary: 'monster.level', values: [5, 11] };
  const spread = await ask({ ask: 'table', pack, question: pick, rows, show: 'spells' });
  const at = spread.columns.indexOf('__proto__');
  expect(spread.rows.map((cells) => cells[at])).toEqual([0, expect.closeTo(2 / 11)]);
  expect(formatTable(await ask({ ask: 'table', pack, name: 'spells' }), 'csv')).toContain("\n'=1+1,");
});

test("a hero in a pack's own gear is compared, and the base says why it cannot answer", () => {
  const hero = ['--role', 'wizard', '--level', '5', '--int', '16', '--wear', 'thorn circlet'];
  const { stdout, status } = spellwright([
    'compare',
    'examples/packs/hedge-magic.yaml',
    '--spell',
    'sleep',
    ...hero,
  ]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/nethack-3.6 gives no answer.*energy cost +5/s),
  ]);
});
