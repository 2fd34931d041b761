import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const hero = { role: 'valkyrie', level: 5, hp: 50, ac: 0 };
const fight = { ask: 'fight', hero, monster: { name: 'newt' }, turns: 1, trials: 1 };
const melee = { ask: 'melee', rules: 'tome', hero };
const races = (text) => ({ ask: 'races', races: text });

test.each([
  ['weapon dice', 'over-limit', { ...fight, hero: { ...hero, weapon: { dice: 1_000, sides: 101 } } }],
  ['a name', 'over-limit', { ...fight, monster: { name: 'a'.repeat(201) } }],
  ['a room', 'over-limit', { ...fight, room: [`@${'.'.repeat(200)}`] }],
  ['turns', 'out-of-range', { ...fight, turns: 1_001 }],
  ["a race's index", 'out-of-range', { ...melee, monster: { index: 65_536 } }],
  [
    "a blow's dice",
    'over-limit',
    { ...melee, monster: { level: 1, blows: [{ method: 'hit', effect: 'hurt', dice: '101d100' }] } },
  ],
  [
    "a blow's dice, far past",
    'over-limit',
    { ...melee, monster: { level: 1, blows: [{ method: 'hit', effect: 'hurt', dice: '999d999' }] } },
  ],
  ["a file's index", 'out-of-range', races('N:65536:A')],
  ["a file's level", 'out-of-range', races('N:1:A\nW:256:1:1:1')],
  ["a file's name", 'over-limit', races(`N:1:${'a'.repeat(201)}`)],
  ["a file's hit dice", 'over-limit', races('N:1:A\nI:110:999d999:1:1:1')],
  ["a file's blows", 'over-limit', races(`N:1:A${'\nB:HIT:HURT:1d1'.repeat(5)}`)],
])('%s past the limit is %s', async (_, code, query) => {
  await expect(ask(query)).rejects.toMatchObject({ code });
});
