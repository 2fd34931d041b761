import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { spellwright } from '../support/cli.ts';

const balance = (rules, tables, trials = 2) =>
  ask({ ask: 'balance', pack: { version: 1, name: 'Test', extends: rules, ...tables }, trials });
const namesFor = ({ monsters }, reason) => monsters.flatMap(({ name, why }) => (why === reason ? name : []));

test.each(['nethack-5.0', 'fiqhack-4.3.0', 'fiqhack-dev', 'dnethack-classic', 'dnethack-3.25', 'tome-2.3'])(
  'in %s a changed monster is fought and a new one is ranked',
  async (rules) => {
    const monsters = [
      { name: 'lich', ac: 3 },
      { name: 'fen lich', extends: 'lich' },
    ];
    const answer = await balance(rules, { monsters });
    expect(namesFor(answer, 'changed').map((name) => name.toLowerCase())).toEqual(['lich']);
    expect(answer.newMonsters.map(({ name, peers }) => [name, peers.length > 3])).toEqual([
      ['fen lich', true],
    ]);
    expect(answer.notFought).toEqual([]);
  },
);

test.each(['nethack-3.4', 'fiqhack-4.3.0', 'dnethack-3.25'])(
  'in %s a harder spell is lost',
  async (rules) => {
    const { roles } = await balance(rules, { spells: [{ name: 'force bolt', level: 7 }] }, 1);
    const { spells } = roles.find(({ name }) => name === 'wizard');
    expect(spells.map(({ name, change }) => [name, change])).toEqual([['force bolt', 'loses']]);
  },
);

test('in ToME a spell that needs more skill is lost', async () => {
  const { roles } = await balance('tome', { spells: [{ name: 'manathrust', level: 40 }] });
  expect(roles.find(({ name }) => name.toLowerCase() === 'mage').spells[0].change).toBe('loses');
});

test('those that cast a changed spell or may carry a changed item are fought, and no others', async () => {
  const answer = await balance('3.6', {
    monsterSpells: [{ name: 'marsh fire', extends: 'fire pillar', list: 'mage', slots: [8, 9] }],
    armor: [{ name: 'elven mithril-coat', ac: 9 }],
  });
  const touched = [...answer.monsters.map(({ name }) => name), ...answer.notFought];
  expect(touched).toEqual(expect.arrayContaining(['lich', 'Woodland-elf']));
  expect(touched).not.toContain('jackal');
  expect(touched).not.toContain('kobold shaman');
  expect(answer.monsters.length).toBeLessThanOrEqual(24);
});

test("a change to the stock heroes' armour is tried on a sample, which is stated", async () => {
  const answer = await balance('3.6', { armor: [{ name: 'splint mail', ac: 1 }] });
  expect(namesFor(answer, 'sample').length).toBeGreaterThan(5);
  expect(answer.notModelled.join()).toMatch(/a sample/);
});

test('compare keeps its keys, and adds the report', () => {
  const { stdout } = spellwright(['compare', 'examples/packs/winter-court.yaml', '--trials', '2', '--json']);
  const answer = JSON.parse(stdout);
  expect(Object.keys(answer)).toEqual([
    'rules',
    'method',
    'sides',
    'rows',
    'assumed',
    'notModelled',
    'balance',
  ]);
  expect(answer.balance.newMonsters[0].name).toBe('ice witch');
});
