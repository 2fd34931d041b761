import { expect, test } from 'vitest';
import { peacefulChance, speciesMet } from '../../src/games/hack/random-monsters.ts';
import { nethack36 } from '../../src/games/nethack/versions/3.6.ts';
import { nethack50 } from '../../src/games/nethack/versions/5.0.ts';
import { answerOrError, testCases } from '../support/cases.ts';
import { setUp } from '../support/scripted.ts';

testCases('nethack-kit', { every: 8 });

const named = (name) => nethack36.tables.monsters.find((species) => species.name === name);
const hero = { role: 'tourist', level: 10, hp: 100, ac: 10 };

test('gear given by hand counts in armour class, and gives only what it gives a monster', async () => {
  const wearing = ['+2 plate mail', 'speed boots', 'cloak of displacement', 'amulet of reflection'];
  const { monster } = await setUp({
    rules: 'nethack-3.6',
    hero,
    monsters: [{ name: 'soldier', hp: 9, wearing }],
  });
  expect(monster).toMatchObject({ ac: -1, pace: 'fast' });
  expect([...monster.properties]).toEqual(['reflection']);
});

test('an unknown item on a monster is refused with the nearest name', async () => {
  const monster = { name: 'soldier', carrying: ['wand of fier'] };
  const { error } = await answerOrError({ ask: 'fight', rules: 'nethack-3.6', hero, monster });
  expect(error.message).toContain('wand of fire');
});

test("a pack's monster has the kit of the one that it extends", async () => {
  const pack = {
    version: 1,
    name: 'x',
    extends: 'nethack-3.6',
    monsters: [{ name: 'pit boss', extends: 'balrog' }],
  };
  const answer = await answerOrError({ ask: 'kit', pack, monster: { name: 'pit boss' }, trials: 50 });
  expect(answer).toMatchObject({ items: { bullwhip: 1, broadsword: 1 } });
});

test('peace goes by race and alignment', () => {
  expect(peacefulChance(named('gnome'), 'human')).toBe(0);
  expect(peacefulChance(named('gnome'), 'dwarf')).toBe(1);
  expect(peacefulChance(named('tengu'))).toBe(0);
  expect(peacefulChance(named('stone golem'))).toBe(0);
  expect(peacefulChance(named('plains centaur'))).toBeCloseTo((25 / 26) * (1 / 2));
});

test('random monsters suit the place, and a new hero meets small groups', () => {
  const met = speciesMet(nethack36, { depth: 1, level: 1 });
  expect(met.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  const sizes = met.find(({ species }) => species.name === 'jackal').groupSizes;
  expect(sizes).toEqual([0, expect.closeTo(0.5), expect.closeTo(0.5)]);
  const deep = (gehennom) =>
    speciesMet(nethack50, { depth: 40, level: 20, gehennom }).map(({ species }) => species.name);
  expect(deep(true)).toContain('arch-lich');
  expect(deep(false)).not.toContain('arch-lich');
});
