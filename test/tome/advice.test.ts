import { expect, test } from 'vitest';
import { ask, openEncounter, resumeEncounter } from '../../src/index.ts';

const rules = 'tome';
const HERO = { level: 10, hp: 90, ac: 30, depth: 8, weapon: { dice: 2, sides: 5, toDam: 6, toHit: 15 } };
const VETERAN = { level: 35, hp: 400, ac: 150, depth: 44, speed: 10 };
const fight = (hero, monster, more) =>
  ask({ ask: 'fight', rules, setting: 'natural', hero, monster, trials: 40, ...more });

test('killers names the breath that kills, and the resistance that closes the hole', async () => {
  const killersOf = (properties) =>
    ask({ ask: 'killers', rules, hero: { ...VETERAN, speed: 25, properties } });
  const { killers, holes, share } = await killersOf([]);
  expect(killers.find(({ name }) => name === 'Drolem')).toMatchObject({
    oneAction: { attack: 'breathe poison', damage: 800, closedBy: ['poison resistance'] },
  });
  expect(holes.find(({ closedBy }) => `${closedBy}` === 'poison resistance').against).toContain('Drolem');
  const guarded = await killersOf(['poison resistance']);
  expect(guarded.killers.map(({ name }) => name)).not.toContain('Drolem');
  expect(guarded.share).toBeLessThan(share);
});

test('killers counts how many of a pack it takes', async () => {
  const { packs, killers } = await ask({
    ask: 'killers',
    rules,
    hero: { ...HERO, hp: 100, depth: 18, speed: 5 },
  });
  // A fire hound has at most 60 hit points, and breathes a third of them; its blows are worse.
  const { together } = packs.find(({ name }) => name === 'Fire hound');
  expect(together).toBeGreaterThan(1);
  expect(together).toBeLessThanOrEqual(6);
  expect(killers.map(({ name }) => name)).not.toContain('Fire hound');
});

test('company brings a group, and needs a setting in which it may come', async () => {
  const dangerOf = (company) =>
    ask({
      ask: 'danger',
      rules,
      hero: HERO,
      monster: { name: 'cave orc', company },
      trials: 30,
      helps: false,
    });
  const [alone, together] = [await dangerOf(false), await dangerOf(true)];
  expect([alone.monsters[0].company, together.monsters[0].company]).toEqual([false, true]);
  expect(together.death).toBeGreaterThan(alone.death + 0.3);
  await expect(fight(HERO, { name: 'cave orc', company: true }, { setting: 'duel' })).rejects.toThrow(
    /natural/,
  );
});

test("a plan's teleport is an escape, unless the monster follows", async () => {
  const hero = { ...VETERAN, hp: 5000, carrying: ['scroll of teleportation'] };
  const more = { plan: { steps: [{ type: 'read', name: 'scroll of teleportation' }] }, turns: 1 };
  const away = await fight(hero, { name: 'cave orc' }, more);
  expect(away).toMatchObject({ escaped: 1, deadlyLeftOut: ['what waits after a teleport'] });
  expect((await fight(hero, { name: 'tengu', level: 100, hp: 50 }, more)).escaped).toBe(1);
  expect((await fight(hero, { name: 'mage', level: 100 }, more)).escaped).toBe(0);
});

test('the coach reads the scroll that saves a hero who cannot win, and names what it cannot use', async () => {
  const hero = { ...HERO, carrying: ['scroll of teleport level', 'wand of noxious cloud'] };
  const query = {
    ask: 'coach',
    rules,
    hero,
    monster: { name: 'stone giant' },
    quick: true,
    trials: 30,
    distance: 5,
  };
  const { plans, plain, notConsidered } = await ask(query);
  expect(plain.death).toBeGreaterThan(0.8);
  expect(plans[0]).toMatchObject({ death: 0, escaped: 1, uses: [{ name: 'scroll of teleport level' }] });
  expect(notConsidered).toEqual(['wand of noxious cloud']);
});

test('a hint drinks when the hero is about to die', async () => {
  const hero = { ...HERO, hp: 300, currentHp: 5, carrying: ['potion of healing'] };
  const scenario = { rules, setting: 'natural', hero, monsters: [{ name: 'stone troll' }], distance: 1 };
  const from = (await openEncounter(scenario)).snapshot();
  const { command } = await ask({ ask: 'hint', from, quick: true, trials: 30 });
  expect(command).toEqual({ type: 'quaff', name: 'potion of healing' });
});

test('a fight with summons, egos and lava is saved whole', async () => {
  const monsters = [{ name: 'Orfax, Son of Boldor', company: true }, { name: 'Fire hound' }];
  const played = await openEncounter({
    rules,
    setting: 'natural',
    hero: { ...VETERAN, hp: 10_000 },
    monsters,
  });
  const wait = (encounter) => Array.from({ length: 15 }, () => encounter.act({ type: 'wait' }));
  wait(played);
  const restored = await resumeEncounter(JSON.parse(JSON.stringify(played.snapshot())));
  expect(wait(restored)).toEqual(wait(played));
  expect(played.snapshot().state.actors.length).toBeGreaterThan(5);
});
