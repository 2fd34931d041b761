import { expect, test } from 'vitest';
import { answerOrError } from '../../support/cases.ts';

const role = (fields) => ({ roles: [{ name: 'witch', extends: 'wizard', ...fields }] });
const monster = (fields) => ({ monsters: [{ name: 'boss', extends: 'lich', ...fields }] });

async function isTaken(tables) {
  const pack = { version: 1, name: 'x', extends: 'nethack-3.6', ...tables };
  const hero = { role: 'wizard', level: 1, int: 12 };
  return !(await answerOrError({ ask: 'cast', pack, hero, spell: 'sleep' })).error;
}

test.each([
  ['the top of an energy factor', 1, 10, (times) => role({ energyFactor: { times, over: 1 } })],
  ['the bottom of one', 1, 10, (over) => role({ energyFactor: { times: 1, over } })],
  ['a highest level', 0, 255, (maxLevel) => monster({ level: 0, maxLevel })],
  ['a listed level', 50, 255, (listedLevel) => monster({ listedLevel })],
])('a pack may give %s from %i to %i', async (_, least, most, tables) => {
  const taken = await Promise.all([least - 1, least, most, most + 1].map((value) => isTaken(tables(value))));
  expect(taken).toEqual([false, true, true, false]);
});
