import fc from 'fast-check';
import { expect, test } from 'vitest';
import { castingAttacks } from '../../src/games/hack/casting/monster/casting.ts';
import { ask, loadRuleset } from '../../src/index.ts';
import { PROTECTIONS } from '../../src/questions/casters/threat-protections.ts';
import { answerOrError } from '../support/cases.ts';
import { fitsCount, seeded } from '../support/odds.ts';

const hero = { hp: 60, level: 12, str: 14, dex: 14 };
const threat = (rules, monster, more = {}) =>
  ask({ ask: 'threat', rules, hero, monster, rounds: 6, ...more });
const sum = (chances) => Object.values(chances).reduce((total, chance) => total + chance, 0);

test.each(['nethack-3.4', 'nethack-3.6', 'nethack-5.0', 'dnethack-classic', 'dnethack-spoiler'])(
  'rolling the attack agrees with solving it in %s',
  async (rules) => {
    const { tables } = await loadRuleset(rules);
    const casters = tables.monsters.filter((species) => castingAttacks(species).length > 0);
    const queries = fc.record({
      monster: fc.record({
        name: fc.constantFrom(...casters.map(({ name }) => name)),
        level: fc.integer({ min: 1, max: 40 }),
      }),
      hero: fc.record({
        hp: fc.integer({ min: 1, max: 90 }),
        level: fc.integer({ min: 1, max: 30 }),
        str: fc.integer({ min: 3, max: 18 }),
        wis: fc.integer({ min: 3, max: 18 }),
        properties: fc.subarray([...PROTECTIONS], { maxLength: 3 }),
      }),
      rounds: fc.integer({ min: 1, max: 5 }),
    });
    const trials = 4000;
    const agrees = async (query) => {
      const solved = await ask({ ask: 'threat', rules, ...query });
      fc.pre(solved.method === 'exact');
      const rolled = await ask({ ask: 'threat', rules, ...query, trials });
      expect(sum(solved.damage)).toBeCloseTo(1, 11);
      expect(sum(solved.firstSpell)).toBeCloseTo(1, 11);
      expect(sum(solved.deathByCause)).toBeCloseTo(solved.death, 11);
      expect(fitsCount(solved.deathUnlessCured, rolled.deathUnlessCured * trials, trials)).toBe(true);
      for (const field of ['damage', 'firstSpell', 'afflictions', 'deathByCause', 'deathByRound']) {
        const misfits = Object.keys({ ...solved[field], ...rolled[field] }).filter(
          (key) =>
            !fitsCount(solved[field][key] ?? 0, Math.round((rolled[field][key] ?? 0) * trials), trials),
        );
        expect(misfits, field).toEqual([]);
      }
    };
    await fc.assert(fc.asyncProperty(queries, agrees), seeded(15));
  },
);

test('stoning counts towards deathUnlessCured, and free action ranks first against it', async () => {
  const answer = await threat('dnethack-classic', { name: 'Dark One' }, { rounds: 10, protections: true });
  expect(answer.death).toBeLessThan(0.02);
  expect(answer.deathUnlessCured).toBeGreaterThan(answer.afflictions.stoning);
  expect(answer.deathUnlessCured).toBeLessThan(answer.afflictions.stoning + answer.death);
  expect(answer.protections[0].name).toBe('free action');
  expect(answer.notModelled.join()).toMatch(/melee.*summoned/);
});

test('each protection gives the figure of a hero who has it', async () => {
  const query = { hero: { ...hero, properties: ['reflection'] } };
  const { protections } = await threat(
    'nethack-5.0',
    { name: 'high priest' },
    { ...query, protections: true },
  );
  expect(protections.map(({ name }) => name).sort()).toEqual(
    PROTECTIONS.filter((name) => name !== 'reflection').sort(),
  );
  for (const { name, deathUnlessCured } of protections) {
    const having = await threat(
      'nethack-5.0',
      { name: 'high priest' },
      { hero: { ...hero, properties: ['reflection', name] } },
    );
    expect(deathUnlessCured).toBeCloseTo(having.deathUnlessCured, 12);
  }
});

test('gear counts', async () => {
  const figures = async (rules, name, more) =>
    (await threat(rules, { name }, { hero: { ...hero, ...more } })).meanDamage;
  expect(await figures('nethack-3.6', 'arch-lich', { wearing: ['cloak of magic resistance'] })).toBe(
    await figures('nethack-3.6', 'arch-lich', { properties: ['magic resistance'] }),
  );
  expect(await figures('dnethack', 'titan', { wearing: ['dwarvish iron helm'] })).toBeLessThan(
    await figures('dnethack', 'titan', { wearing: ['elven leather helm'] }),
  );
});

test('the depth gives the level, unless one is stated', async () => {
  const met = async (monster, depth) =>
    (
      await threat(
        'nethack-3.6',
        { name: 'master lich', ...monster },
        { hero: { ...hero, level: 21, depth } },
      )
    ).monster;
  expect(await met({}, undefined)).toEqual({ name: 'master lich', level: 17, highestLevel: 25 });
  expect((await met({}, 5)).level).toBe(17);
  expect((await met({}, 42)).level).toBe(23);
  expect((await met({}, 200)).level).toBe(25);
  expect((await met({ level: 3 }, 42)).level).toBe(3);
  const borrowed = await threat('dnethack', { name: 'lich' }, { hero: { ...hero, depth: 30 } });
  expect(borrowed.assumed.join()).toMatch(/as in NetHack 3.4/);
});

test('past its budget it samples, and says so', async () => {
  const answer = await threat('dnethack-classic', { name: 'Wizard of Yendor' }, { rounds: 3 });
  expect(answer).toMatchObject({ method: 'sampled', trials: 50_000, seed: 1 });
  expect(answer.standardErrors.death).toBeGreaterThan(0);
  expect(answer.afflictions.strangled).toBeGreaterThan(0.05);
  expect(answer.assumed.join()).toMatch(/too many states.*divides by zero/);
});

test.each([
  [{ monster: { name: 'arch lych' } }, 'unknown-name', /did you mean 'arch-lich'/],
  [{ monster: { name: 'lich', level: 51 } }, 'out-of-range', /from 1 to 50/],
  [{ monster: { name: 'lich', level: 256 }, rules: 'dnethack' }, 'out-of-range', /from 1 to 255/],
  [{ rounds: 1001 }, 'out-of-range', /1,000/],
  [{ hero: { level: 3 } }, 'missing', /hero.hp/],
  [{ rules: 'dnethack-3.23' }, 'unsupported', /dnethack-classic/],
])('%j is refused', async (change, code, message) => {
  const query = { ask: 'threat', rules: 'nethack-3.6', hero, monster: { name: 'lich' }, ...change };
  expect((await answerOrError(query)).error).toMatchObject({ code, message: expect.stringMatching(message) });
});
