import { describe, expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { answerOrError } from '../support/cases.ts';

describe('enchant', () => {
  const enchant = (query) => ask({ ask: 'enchant', rules: 'tome', ...query });

  test('the scrolls needed are the fewest that give each certainty', async () => {
    const query = { item: { bonus: 3 }, scroll: '*enchant armour*', target: 11 };
    const { scrollsNeeded } = await enchant(query);
    for (const [percent, scrolls] of Object.entries(scrollsNeeded)) {
      expect((await enchant({ ...query, scrolls })).targetChance).toBeGreaterThanOrEqual(percent / 100);
      expect((await enchant({ ...query, scrolls: scrolls - 1 })).targetChance).toBeLessThan(percent / 100);
    }
  });

  test('a wait longer than the limit on scrolls is still counted', async () => {
    const item = { stat: 'toHit', bonus: 14, count: 99, artifact: true };
    const { attemptsNeeded } = await enchant({ item, target: 15 });
    expect(attemptsNeeded[90]).toBe(Math.ceil(Math.log(0.1) / Math.log(1 - 0.002 / 198)));
  });

  test('a target past the table cannot be had, and one already met needs nothing', async () => {
    const query = { item: { bonus: 2 }, scroll: 'craftsmanship' };
    expect(await enchant({ ...query, target: 8 })).toMatchObject({
      reachChance: 0,
      scrollsNeeded: { 50: null, 90: null, 99: null },
    });
    expect(await enchant({ ...query, target: 2 })).toMatchObject({
      reachChance: 1,
      scrollsNeeded: { 50: 0, 90: 0, 99: 0 },
    });
  });
});

describe("a blow's other effects", () => {
  const effectsOf = async (effect, hero = {}, more = {}) => {
    const monster = { level: 20, blows: [{ method: 'touch', effect, dice: '2d4' }] };
    return (await ask({ ask: 'melee', monster, hero: { ac: 0, ...hero }, ...more })).blows[0].effects;
  };

  test('a silent watcher does no damage and still paralyses', async () => {
    const answer = await ask({
      ask: 'melee',
      monster: { name: 'silent watcher' },
      hero: { ac: 0, savingThrow: 40 },
    });
    expect(answer.meanDamage).toBe(0);
    expect(answer.effects.paralyzed).toBeCloseTo(0.95 * 0.6, 12);
    expect(answer.blows[1].effects).toMatchObject([
      { size: { min: 4, max: 38, unit: 'turns' }, preventedBy: ['free action'] },
    ]);
  });

  test('a protection leaves the effect listed, at no chance', async () => {
    expect(await effectsOf('blind', { properties: ['blindness resistance'] })).toMatchObject([
      { name: 'blinded', chance: 0, size: null },
    ]);
  });

  test('hold life mostly stops a drain, and cuts the rest to a tenth', async () => {
    const [drain] = await effectsOf('drain exp 40', { experience: 10_000, properties: ['hold life'] });
    expect(drain.chance).toBeCloseTo(0.95 * 0.25, 12);
    expect(drain.size).toMatchObject({ min: 24, max: 44 });
  });

  test('disease drains Con whatever the protection', async () => {
    const [poison, drain] = await effectsOf('disease', { properties: ['poison resistance', 'sustain con'] });
    expect([poison.chance, drain.chance]).toEqual([0, expect.closeTo(0.095, 12)]);
  });

  test('time has one of three effects, and a rebel steals nothing', async () => {
    expect((await effectsOf('time')).map(({ chance }) => chance)).toEqual(
      [0.475, 0.38, 0.095].map((chance) => expect.closeTo(chance, 12)),
    );
    expect(await effectsOf('steal gold', {}, { rebelling: true })).toEqual([]);
  });

  test("the round's chance allows for repeats, and for an explosion", async () => {
    const round = async (method) => {
      const blows = [
        { method, effect: 'hurt' },
        { method: 'sting', effect: 'poison' },
        { method: 'sting', effect: 'poison' },
      ];
      return (await ask({ ask: 'melee', monster: { level: 20, blows }, hero: { ac: 0 } })).effects.poisoned;
    };
    expect(await round('touch')).toBeCloseTo(1 - 0.05 ** 2, 12);
    expect(await round('explode')).toBeCloseTo(0.05 * (1 - 0.05 ** 2), 12);
  });
});

test('speed says what one more point is worth', async () => {
  expect(await ask({ ask: 'speed', speed: 0 })).toMatchObject({ nextPointGain: 0.1 });
  expect(await ask({ ask: 'speed', hero: { speed: 50 } })).toMatchObject({
    nextPointGain: 0,
    nextStep: { speed: 55, gain: 1 / 45 },
  });
  expect(await ask({ ask: 'speed', speed: 70 })).toMatchObject({ nextStep: null });
});

test('a ball is an octagon that weakens with distance', async () => {
  const monster = { level: 9, spells: ['BR_FIRE', 'breathe chaos'] };
  const answer = await ask({ ask: 'powers', mode: 'possessor', monster, hero: { level: 20, possession: 4 } });
  expect(answer).toMatchObject({ withheld: ['breathe chaos'], skillNeeded: 5 });
  expect(answer.powers['breathe fire']).toMatchObject({
    meanDamageAt: [100, 50, 34],
    blast: ['.222.', '21112', '21012', '21112', '.222.'],
  });
});

describe('rank', () => {
  const hero = { level: 12, symbiosis: 14, possession: 20, baseHp: 80, toDam: 4 };

  test.each(['symbiote', 'possessor'])('each %s has the figures that body gives', async (mode) => {
    const target = { ac: 40 };
    const { ranked } = await ask({ ask: 'rank', mode, hero, target, all: true });
    for (const row of ranked.filter((_, at) => at % 7 === 0)) {
      const body = await ask({ ask: 'body', mode, hero, target, monster: { index: row.index } });
      const damage = body.blows.reduce((sum, blow) => sum + (blow.harmful ? blow.meanDamage : 0), 0);
      expect(row).toMatchObject({
        damage: expect.closeTo(damage, 9),
        hp: body.maxHp ?? body.hp.mean,
        ac: body.ac ?? null,
        speed: body.speed ?? null,
        rebelChance: body.rebelChance ?? null,
      });
    }
  });

  test.each(['damage', 'power', 'hp', 'ac', 'speed'])(
    'by %s puts the best first, up to a level',
    async (by) => {
      const { ranked } = await ask({ ask: 'rank', mode: 'possessor', by, hero, maxLevel: 30 });
      expect(ranked.map((row) => row[by])).toEqual(ranked.map((row) => row[by]).sort((a, b) => b - a));
      expect(Math.max(...ranked.map(({ level }) => level))).toBe(30);
    },
  );

  test("a sleep gaze's strength is not damage", async () => {
    const { ranked } = await ask({ ask: 'rank', mode: 'symbiote', hero });
    expect(ranked.find(({ name }) => name === 'Floating eye').damage).toBe(0);
  });

  test('all takes in every race but the placeholder', async () => {
    expect((await ask({ ask: 'rank', mode: 'possessor', all: true, top: 1 })).eligible).toBe(1076);
  });
});

test.each([
  [{ ask: 'rank', mode: 'symbiote', by: 'speed' }, 'by'],
  [{ ask: 'melee', monster: { index: 0 } }, 'monster.index'],
  [{ ask: 'melee', monster: { name: 'Kobold', blows: [] } }, 'monster.blows'],
  [
    { ask: 'melee', monster: { level: 1, blows: [{ method: 'hit', effect: 'hurt', dice: '200d200' }] } },
    'monster',
  ],
  [
    { ask: 'melee', monster: { name: 'Kobold' }, hero: { properties: ['magic resistance'] } },
    'hero.properties[0]',
  ],
  [
    { ask: 'body', mode: 'symbiote', monster: { name: 'Death mold' }, hero: { symbiosis: 1.5 } },
    'hero.symbiosis',
  ],
  [{ ask: 'body', mode: 'symbiote', monster: { name: 'Death mold' }, damage: 3 }, 'monster.hp'],
  [{ ask: 'speed', hero: { speed: 'very fast' } }, 'hero.speed'],
  [{ ask: 'enchant', item: { stat: 'toAc', bonus: 0 } }, 'attempts'],
])('%j is refused', async (query, path) => {
  expect((await answerOrError({ ...query, rules: 'tome' })).error).toMatchObject({ path });
});
