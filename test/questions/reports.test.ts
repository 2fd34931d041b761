import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const hero = { role: 'wizard', level: 14, int: 18, wis: 10, hp: 130, ac: -15 };
const monster = { name: 'minotaur', hp: 60 };

test('strikes ranks every attack spell, each with the figures of strike and cast', async () => {
  const { strikes } = await ask({ ask: 'strikes', hero, monster });
  const kills = strikes.map(({ kill }) => kill);
  expect(kills).toEqual(kills.toSorted((a, b) => b - a));
  const spell = 'cone of cold';
  const { failPercent, energyCost } = await ask({ ask: 'cast', hero, spell });
  const alone = await ask({ ask: 'strike', rules: 'nethack', hero, spell, monster });
  expect(strikes.find((one) => one.spell === spell)).toEqual({ ...alone, failPercent, energyCost });
  expect(strikes.map((one) => one.spell)).not.toContain('identify');
});

test('strikes refuses a named spell that harms nobody', async () => {
  const asked = ask({ ask: 'strikes', hero, monster, spell: 'identify' });
  await expect(asked).rejects.toMatchObject({ code: 'unsupported', path: 'spell' });
});

test('naturalToo sets a duel beside the natural fight, and changes nothing else', async () => {
  const query = { ask: 'fight', hero, monster: { name: 'titan' }, trials: 50 };
  const { natural, ...duel } = await ask({ ...query, naturalToo: true });
  expect(duel).toEqual(await ask(query));
  expect(natural).toEqual({ death: (await ask({ ...query, setting: 'natural' })).death, trials: 50 });
});
