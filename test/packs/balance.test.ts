import { expect, test } from 'vitest';
import { balanceLines } from '../../src/cli/print/balance.ts';
import { ask } from '../../src/index.ts';
import { balanceInWords } from '../../src/present/balance.ts';

const balance = (tables, trials = 40, name = 'Test') =>
  ask({ ask: 'balance', pack: { version: 1, name, extends: 'nethack-3.6', ...tables }, trials });

const BITE = { type: 'bite', effect: 'physical', dice: 10, sides: 10 };

test('a pack that restates a value changes nothing, and nothing is fought', async () => {
  const answer = await balance({ spells: [{ name: 'force bolt', level: 1 }] });
  expect(answer).toMatchObject({ changes: [], roles: [], monsters: [], newMonsters: [], heroes: [] });
  expect(balanceInWords(answer)).toBe('Test changes nothing.');
});

test('a stronger monster is deadlier, a recoloured one is not, and no other is fought', async () => {
  const monsters = [
    { name: 'jackal', level: 12, attacks: [BITE] },
    { name: 'soldier ant', color: 'red' },
  ];
  const answer = await balance({ monsters });
  const [jackal, ant, ...others] = answer.monsters;
  expect([jackal.name, jackal.why, jackal.fights[0].shift, others]).toEqual([
    'jackal',
    'changed',
    'deadlier',
    [],
  ]);
  // Both sides play the same dice.
  for (const { before, after, shift } of ant.fights) expect([after, shift]).toEqual([before, null]);
  expect(balanceInWords(answer)).toMatch(
    /^Test makes 1 monster more dangerous and changes 1 monster to no clear/,
  );
});

test('a role loses the spell that was its special one, and no other role is touched', async () => {
  const { roles, monsters } = await balance({ roles: [{ name: 'wizard', specialSpell: 'light', base: 12 }] });
  expect([roles.map(({ name }) => name), monsters]).toEqual([['wizard'], []]);
  expect(roles[0].spells.find(({ name }) => name === 'magic missile').change).toBe('loses');
});

test('a new monster is ranked among its peers, and its name stays text', async () => {
  const name = '<b>{{hound}}';
  const answer = await balance({ monsters: [{ name, extends: 'jackal', attacks: [BITE], ac: -10 }] }, 30);
  const [{ rank, phase, peers }] = answer.newMonsters;
  expect([rank, phase, new Set(peers.map(({ difficulty }) => difficulty))]).toEqual([
    1,
    'early',
    new Set([1]),
  ]);
  expect(balanceLines(answer).join(' ')).toContain(`New: ${name} ranks 1 of ${peers.length + 1}`);
});

test('it needs a pack', async () => {
  await expect(ask({ ask: 'balance', rules: '3.6' })).rejects.toMatchObject({
    code: 'missing',
    path: 'pack',
  });
});
