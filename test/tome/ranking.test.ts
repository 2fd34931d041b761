import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { attacksInWords, ownDamageWords } from '../../src/present/tome.ts';

const hero = { level: 10, symbiosis: 35, possession: 30 };
const ranked = async (mode, more) => (await ask({ ask: 'rank', hero, mode, ...more })).ranked;
const namesOf = (races) => races.map(({ name }) => name);

test("a search goes by each word, among names and attacks, and past the hero's reach", async () => {
  expect(namesOf(await ranked('symbiote', { search: 'DEATH  mold', withinReach: true }))).toEqual([
    'Death mold',
  ]);
  const [watcher, ...others] = await ranked('symbiote', { search: 'paralyze watcher' });
  expect(others).toEqual([]);
  expect(attacksInWords(watcher)).toBe('gaze: terrify; gaze: paralyze; gaze: drain str; gaze: hallucinate');
  expect(ownDamageWords(watcher)).toBe('effects');
  expect(await ranked('symbiote', { search: 'death mold', maxLevel: 40 })).toEqual([]);
});

test('races are picked by index, with the blows that `body` gives', async () => {
  const [mold, watcher] = await ranked('symbiote', { among: [397, 711] });
  expect(namesOf([mold, watcher])).toEqual(['Death mold', 'Silent watcher']);
  expect(mold.blows).toEqual(
    (await ask({ ask: 'body', hero, mode: 'symbiote', monster: { index: 711 } })).blows,
  );
  const [warrior] = await ranked('possessor', { search: 'novice warrior' });
  expect([ownDamageWords(warrior), attacksInWords(warrior)]).toEqual(['weapon', 'your weapon']);
});

test('the ceiling of enchanting is where every attempt fails', async () => {
  const ceiling = async (stat, bonus) =>
    (await ask({ ask: 'enchant', rules: 'tome', item: { stat, bonus }, attempts: 1 })).ceiling;
  expect([await ceiling('pval', -2), await ceiling('pval', 9), await ceiling('toHit', 0)]).toEqual([
    7, 9, 15,
  ]);
});
