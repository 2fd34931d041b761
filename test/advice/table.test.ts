import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { READY_TABLES } from '../../src/questions/table/ready.ts';
import { streamTable } from '../../src/questions/table/stream.ts';

const hero = { role: 'wizard', level: 7, int: 16, wis: 11, skills: { attack: 'basic' } };
const casting = { ask: 'cast', hero, spell: 'fireball' };
const query = (more) => ({ ask: 'table', rules: 'nethack-3.6', question: casting, ...more });
const levels = { vary: 'hero.level', from: 1, to: 30 };

test('each cell is the answer to its own question', async () => {
  const table = await ask(
    query({ rows: { vary: 'spell', where: 'attack' }, columns: { ...levels, step: 7 } }),
  );
  expect(table.columns).toEqual(['spell', '1', '8', '15', '22', '29']);
  expect(table.rows).toHaveLength(6);
  for (const [spell, ...cells] of table.rows) {
    const alone = [1, 8, 15, 22, 29].map((level) =>
      ask({ ...casting, rules: '3.6', spell, hero: { ...hero, level } }),
    );
    expect(cells).toEqual((await Promise.all(alone)).map(({ failPercent }) => failPercent));
  }
});

test('with one input, each figure has a column; a value for a list is added to it', async () => {
  const table = await ask(query({ rows: { vary: 'hero.wearing', values: ['nothing', 'small shield'] } }));
  expect(table).toMatchObject({
    columns: ['wearing', 'failPercent', 'energyCost', 'hunger'],
    rows: [
      ['nothing', 76, 20, 10],
      ['small shield', 83, 20, 10],
    ],
  });
});

test('a distribution has a column for each outcome of any row', async () => {
  const question = { ask: 'energy', hero: { role: 'valkyrie', race: 'dwarf', level: 3 } };
  const { columns, rows } = await ask(
    query({ question, rows: { vary: 'hero.wis', values: [4, 8] }, show: 'gain' }),
  );
  expect(columns).toEqual(['Wis', '1', '2', '3']);
  expect(rows[0].at(-1)).toBe(0);
  expect(rows[1]).toEqual([8, expect.closeTo(0.6), expect.closeTo(0.2), expect.closeTo(0.2)]);
});

test('what a version lacks is blank and owned up to, but a slip is refused', async () => {
  const rows = { vary: 'spell', values: ['sleep', 'chain lightning'] };
  const table = await ask(
    query({ rows, columns: { vary: 'rules', values: ['3.6', '5.0'] }, show: 'energy cost' }),
  );
  expect(table.rows).toEqual([
    ['sleep', 5, 15],
    ['chain lightning', null, 10],
  ]);
  expect(table.notModelled.join()).toMatch(/1 of the 4 .* no spell 'chain lightning'/);
  await expect(ask(query({ rows, columns: { vary: 'hero.role' } }))).rejects.toThrow(
    /no spell 'chain lightning'/,
  );
});

test('rows are handed on while later ones are still to come, and a sweep can be cancelled', async () => {
  const control = new AbortController();
  const seen = [];
  const sink = { heading() {}, row: ([level]) => void (seen.push(level) === 3 && control.abort()) };
  const onProgress = ({ done, total }) =>
    seen.length === 0 || expect([done, total]).toEqual([seen.length, 30]);
  await expect(
    streamTable(query({ rows: levels }), sink, { signal: control.signal, onProgress }),
  ).rejects.toThrow(/abort/);
  expect(seen).toEqual([1, 2, 3]);
});

test.each([
  [
    { rows: { vary: 'hero.hp', from: 1, to: 10_000 }, columns: { vary: 'hero.ac', from: 0, to: 1000 } },
    /10,010,000.*10,000,000/,
  ],
  [{ rows: { vary: 'hero.hp', from: 0, to: 1e9 } }, /too many rows/],
  [{ rows: { vary: 'hero.levle', from: 1, to: 3 } }, /did you mean 'level'/],
  [
    { rows: { vary: 'spell' }, question: { ...casting, hero: { ...hero, role: 'wizzard' } } },
    /did you mean 'wizard'/,
  ],
  [{ rows: { vary: 'hero.level' } }, /say which values/],
  [{ rows: { ...levels, to: 31 } }, /from 1 to 30/],
  [{ rows: { ...levels, values: [1] } }, /just one of/],
  [{ rows: { vary: '__proto__.level', values: [1] } }, /__proto__ is not a known key/],
  [{ rows: { vary: 'spell', where: 'atack' } }, /did you mean 'attack'/],
  [{ rows: levels, columns: levels }, /the same input/],
  [{ rows: levels, show: 'hungre' }, /did you mean 'hunger'/],
  [{ rows: levels, columns: { vary: 'spell' }, show: ['hunger', 'energyCost'] }, /shows one figure/],
  [{ rows: levels, question: { ask: 'table' } }, /cannot be the question here/],
  [{ rows: levels, question: { ask: 'casst' }, rules: undefined }, /did you mean 'cast'/],
  [{ name: 'rolls', question: undefined }, /did you mean 'roles'/],
])('%j is refused', async (more, message) => {
  await expect(ask(query(more))).rejects.toThrow(message);
});

// The kits take seconds, and have a slow test.
test.each(
  READY_TABLES.filter(({ name }) => name !== 'kits').flatMap(({ name, rulesets }) =>
    rulesets.map((rules) => [name, rules]),
  ),
)('the table %s of %s has a cell for each column', async (name, rules) => {
  const { columns, rows } = await ask({ ask: 'table', rules, name });
  expect(new Set(rows.map((row) => row.length))).toEqual(new Set([columns.length]));
  expect(rows.flat().filter((cell) => cell === undefined || Number.isNaN(cell))).toEqual([]);
});

test("the roles of 3.2 come in the game's order of skill", async () => {
  const { rows } = await ask({ ask: 'table', rules: '3.2', name: 'roles' });
  expect(rows.map((row) => row.at(-1))).toEqual([25, 35, 35, 45, 45, 45, 60, 60, 70, 70, 80, 90]);
  expect(rows.find(([role]) => role === 'priest').slice(1, 3)).toEqual(['Wis', 'remove curse']);
});
