import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const race = (index, name, line) => `N:${index}:${name}\nG:k:R\nI:110:5d5:10:10:10\nW:5:1:0:10\n${line}\n`;

test.each([
  ['UN_BONUS:1d6', '0d6'],
  ['5', '5d0'],
  ['d4', '0d4'],
  ['2d8+3', '2d8'],
  ['300d2', '44d2'],
  ['lots', '0d0'],
])("a blow's %j is %s, as in the game, and the answer says so", async (written, dice) => {
  const answer = await ask({ ask: 'races', races: race(1, 'Tester', `B:HIT:HURT:${written}`) });
  expect(answer.races[0].blows).toMatchObject([{ dice }]);
  expect(answer.notModelled).toEqual([expect.stringContaining(`read as ${dice}`)]);
});

test.each(['B:BITE:GLOOM:3d6', 'B:PECK:HURT:3d6'])(
  'a race with %s gets no answer, and the others do',
  async (blow) => {
    const races = race(1, 'Pale tester', 'B:HIT:HURT:1d4') + race(2, 'Dusk tester', blow);
    const all = await ask({ ask: 'races', races });
    expect(all.races).toMatchObject([{ name: 'Pale tester' }]);
    expect(all.notModelled).toEqual([expect.stringMatching(/'Dusk tester'.*line 10/)]);
    for (const query of [
      { ask: 'melee', monster: { name: 'dusk tester' } },
      { ask: 'fight', monster: { index: 2 } },
    ]) {
      await expect(
        ask({ ...query, rules: 'tome', races, hero: { level: 5, hp: 50, ac: 0 } }),
      ).rejects.toMatchObject({
        code: 'unsupported',
        message: expect.stringContaining('line 10'),
      });
    }
  },
);
