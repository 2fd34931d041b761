import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const advise = (hero, spell) => ask({ ask: 'advise', rules: 'dnethack-3.25', hero, spell });

test('armour of the wrong size is not put on, and what comes off is told in full', async () => {
  const hero = { role: 'wizard', race: 'gnome', level: 5, int: 14, dex: 19 };
  const advice = await advise(
    { ...hero, wearing: ['small plate mail'], carrying: ['droven chain mail'] },
    'light',
  );
  expect(advice.loadouts[0]).toMatchObject({ wearing: [], acChange: 2, drChange: -4 });
  expect(advice.assumed).toContain('the hero is the wrong size for the droven chain mail');
});

test.each([
  ['madman', 'light', 'cha'],
  ['troubadour', 'sleep', 'cha'],
  ['troubadour', 'light', 'int'],
])('a %s raises, for %s, %s', async (role, spell, name) => {
  const { attributeNeeded } = await advise({ role, level: 10, int: 8, wis: 8, cha: 8 }, spell);
  expect(attributeNeeded.name).toBe(name);
});
