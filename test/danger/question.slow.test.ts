import { expect, test } from 'vitest';
import { ask, runJob } from '../../src/index.ts';
import { sampledPercent } from '../../src/present/figures.ts';
import { verdictInWords } from '../../src/present/verdict.ts';

const rules = 'nethack-3.6';
const hero = { role: 'valkyrie', level: 14, hp: 130, ac: -5, str: 18, dex: 18, wielding: '+3 long sword' };
const danger = (name, changes = {}, more = {}) =>
  ask({
    ask: 'danger',
    rules,
    hero: { ...hero, ...changes },
    monster: { name },
    trials: 60,
    helps: false,
    ...more,
  });

test('the ends add up, and the causes add up to death', async () => {
  const { death, win, undecided, deathByCause } = await danger('minotaur');
  expect(death).toBeGreaterThan(0);
  expect(death + win + undecided).toBeCloseTo(1);
  expect(Object.values(deathByCause).reduce((a, b) => a + b)).toBeCloseTo(death);
});

test('with no distance it is the worse of two, and asking for that one gives the same figure', async () => {
  const worse = await danger('black dragon');
  expect(worse.distance).toBe(5);
  expect(worse.death).toBeGreaterThan(worse.deathByDistance[1]);
  expect((await danger('black dragon', {}, { distance: 5 })).death).toBe(worse.death);
});

test('a countdown kills after a win, unless it can be cured', async () => {
  const slimed = await danger('green slime');
  expect(slimed.deathAfterwards).toBeGreaterThan(0);
  expect(slimed.deathByCause.sliming).toBe(slimed.death);
  const healer = { role: 'healer', wis: 18, energy: 100, spells: ['cure sickness'] };
  const [without, cured] = [{ ...healer, spells: [] }, healer].map((one) => danger('green slime', one));
  expect((await cured).deathAfterwards).toBeLessThan((await without).deathAfterwards / 2);
});

test("a titan's summons stay, and kill", async () => {
  const { death, deathByCause } = await danger('titan', { ac: -15, depth: 40 }, { trials: 20, distance: 1 });
  expect(death).toBeGreaterThan(deathByCause.titan ?? 0);
});

test('an eel drowns', async () => {
  expect((await danger('electric eel', { wielding: undefined })).deathByCause.drowning).toBeGreaterThan(0);
});

test.each([
  ['purple worm', 'slow digestion', { ac: -15, wielding: undefined }],
  ['master mind flayer', 'a helmet', { ac: -15, wielding: '+0 dagger' }],
])('against a %s, %s helps', async (name, help, changes) => {
  const { helps, death } = await danger(name, changes, {
    rules: 'nethack-5.0',
    helps: true,
    distance: 1,
    trials: 40,
  });
  expect(helps.find((one) => one.name === help)?.death).toBeLessThan(death);
});

test('what is carried comes first, and threads change nothing', async () => {
  const changes = { ac: -20, carrying: ['blindfold'] };
  const answer = await danger('Medusa', changes, { helps: true, trials: 20 });
  expect(answer.helps[0]).toMatchObject({ name: 'wearing your blindfold', kind: 'carried' });
  const query = { ask: 'dangers', rules, hero: { level: 1, hp: 12, depth: 1 }, trials: 10 } as const;
  expect(await ask(query, { runner: { threads: 3, run: runJob } })).toEqual(await ask(query));
});

test('the plan casts a spell that does better than the weapon', async () => {
  const wizard = { role: 'wizard', wielding: undefined, int: 18, energy: 150, spells: ['magic missile'] };
  expect((await danger('owlbear', wizard)).plan).toMatchObject({ cast: 'magic missile', approach: true });
});

test('dangers ranks every species of a depth by its risk', async () => {
  const { monsters, death } = await ask({
    ask: 'dangers',
    rules,
    hero: { level: 1, hp: 8, depth: 1 },
    trials: 20,
  });
  const risks = monsters.map(({ risk }) => risk);
  expect(risks).toEqual(risks.toSorted((a, b) => b - a));
  expect(risks.reduce((a, b) => a + b)).toBeCloseTo(death);
  expect(monsters.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  expect(monsters.find(({ name }) => name === 'jackal')?.group.most).toBeGreaterThan(1);
});

test('a game with no natural setting refuses', async () => {
  await expect(danger('lich', {}, { rules: 'nethack-3.4' })).rejects.toMatchObject({ code: 'unsupported' });
});

test('a sampled chance is worded as a bound, and as a floor if something deadly is left out', async () => {
  expect([sampledPercent(0, 2_000), sampledPercent(1, 2_000)]).toEqual(['<0.15%', '>99.85%']);
  const safe = { ...(await danger('newt')), deadlyLeftOut: undefined };
  expect(verdictInWords(safe)).toMatch(/kills you under 4.9% of the time\.$/);
  expect(verdictInWords({ ...safe, death: 0.5, deadlyLeftOut: ['traps'] })).toMatch(/at least 50%.*traps/);
});
