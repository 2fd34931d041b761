import { expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { ask, openEncounter } from '../../src/index.ts';
import { coachingInWords, oddsInWords } from '../../src/present/coach.ts';

const rules = 'nethack-3.6';
const hero = {
  role: 'valkyrie',
  level: 6,
  hp: 58,
  currentHp: 24,
  ac: 3,
  str: 17,
  depth: 7,
  wielding: '+1 long sword',
};
const queryOf = (name, changes = {}, more = {}) => ({
  rules,
  hero: { ...hero, ...changes },
  monster: { name },
  distance: 1,
  turns: 20,
  trials: 300,
  ...more,
});
const coach = (...inputs) => ask({ ask: 'coach', quick: true, ...queryOf(...inputs) });

test('a plan that only holds the monster off is called that, beside one that ends the fight', async () => {
  const answer = await coach('soldier ant');
  const [best] = answer.plans;
  expect([best.holdsOff, answer.ending.holdsOff]).toEqual([true, false]);
  expect(best.words).toMatch(/Elbereth/);
  expect(best.death).toBeLessThan(answer.plain.death / 2);
  expect(coachingInWords(answer)).toMatch(/only holds/);
  const fought = await ask({
    ask: 'fight',
    ...queryOf('soldier ant'),
    setting: 'natural',
    plan: best.plan,
    seed: 9,
    trials: 1_000,
  });
  expect(Math.abs(fought.death - best.death)).toBeLessThan(0.07);
});

test('to win, it does not hide', async () => {
  const { plans, plain } = await coach('soldier ant', {}, { goal: 'win' });
  expect(plans[0].win).toBeGreaterThanOrEqual(plain.win - 0.02);
});

test("the plain plan has danger's figure", async () => {
  const query = { rules, hero, monster: { name: 'wolf' }, trials: 80 };
  const { death, win, plan, distance } = await ask({ ask: 'danger', ...query, helps: false });
  expect((await ask({ ask: 'coach', ...query, quick: true })).plain).toMatchObject({
    death,
    win,
    plan,
    distance,
  });
});

test('it prays only when told that it is safe, and otherwise says what that would save', async () => {
  const noStairs = { room: ['#########', '#.......#', '#..@....#', '#.......#', '#########'] };
  const unsure = await coach('Woodland-elf', { currentHp: 13 }, noStairs);
  expect(JSON.stringify(unsure.plans)).not.toMatch(/pray/);
  expect(unsure.assumed.join()).toMatch(/canPray/);
  expect(unsure.withPrayer.death).toBeLessThan(unsure.plans[0].death - 0.2);
  expect(unsure.warnings[0].words).toBe('Do not write Elbereth: the Woodland-elf ignores Elbereth.');
  const sure = await coach('Woodland-elf', { currentHp: 13, canPray: true }, noStairs);
  expect(sure.plans[0].plan.steps).toContainEqual({ type: 'pray', hpBelow: 10 });
  expect(sure.plans[0].uses[0].unit).toBe('prayer');
});

test('nothing is spent on a newt, an unknown item is not considered, and no chance is worded as 0', async () => {
  const answer = await coach('newt', {
    carrying: ['wand of death (0:1)', 'potion of full healing', 'swirly potion'],
  });
  expect(answer.plans[0]).toMatchObject({ words: 'Attack.', uses: [], death: 0 });
  expect(answer.notConsidered).toContain('swirly potion');
  expect(oddsInWords(answer.plans[0], answer)).toMatch(/die under/);
});

// biome-ignore format: a list of names
const ITEMS = [
  'wand of sleep (0:2)', 'wand of fire (0:3)', 'wand of striking (0:4)', 'wand of create monster (0:3)', 'potion of healing',
  'potion of full healing', 'potion of paralysis', 'cursed scroll of teleportation', 'lizard corpse', 'wand of polymorph (0:2)',
];

test.each([1, 2, 3])('another item never makes the best plan worse beyond noise (seed %i)', async (seed) => {
  const dice = seededDice(seed);
  const name = dice.pick(['Woodland-elf', 'soldier', 'mumak', 'Grey-elf']);
  const carrying = [dice.pick(ITEMS), dice.pick(ITEMS)];
  const [without] = (await coach(name, { carrying })).plans;
  const [more] = (await coach(name, { carrying: [...carrying, dice.pick(ITEMS)] })).plans;
  const noise = 3 * Math.hypot(without.standardErrors.death, more.standardErrors.death);
  expect(more.death).toBeLessThanOrEqual(without.death + noise + 0.01);
});

const encounterOf = (seed, monster) =>
  openEncounter({
    rules,
    setting: 'natural',
    seed,
    turns: 15,
    distance: 1,
    hero: { ...hero, canPray: true },
    monsters: [monster],
  });
const hintOf = (encounter) => ask({ ask: 'hint', from: encounter.snapshot(), quick: true, trials: 100 });

test('the hint does not change with the hidden seed or kit, and can be played', async () => {
  const encounters = await Promise.all([
    encounterOf(1, { name: 'soldier' }),
    encounterOf(2, { name: 'soldier' }),
    encounterOf(3, { name: 'soldier', carrying: ['wand of death (0:3)'], wearing: ['amulet of reflection'] }),
  ]);
  expect(new Set(encounters.map((one) => JSON.stringify(one.snapshot().state.actors[1]))).size).toBe(3);
  const [first, ...others] = await Promise.all(encounters.map(hintOf));
  for (const { plans, command } of others)
    expect({ plans, command }).toEqual({ plans: first.plans, command: first.command });
  expect(encounters[0].act(first.command).length).toBeGreaterThan(0);
});

/** Fights that look alike to a player of the real game, after one blow that lands and one that misses the hero. */
async function afterOneBlow(monster, wanted) {
  const alike = [];
  for (let seed = 1; alike.length < wanted; seed++) {
    const encounter = await encounterOf(seed, monster);
    const [{ x, y }] = encounter.view().monsters;
    if (encounter.outcome) continue;
    encounter.act({ type: 'attack', at: { x, y } });
    const { hero: after, monsters, turn } = encounter.view();
    const [foe] = monsters;
    const isAlike = foe?.hp < foe?.maxHp && foe.x === x && foe.y === y && after.hp === hero.currentHp;
    if (isAlike && turn === 2) alike.push(encounter);
  }
  return alike;
}

test('the hint does not change with the hit points or the wounds that the dice gave', async () => {
  const encounters = await afterOneBlow({ name: 'human zombie' }, 4);
  const foes = encounters.map((one) => one.view().monsters[0]);
  expect(new Set(foes.map(({ maxHp }) => maxHp)).size).toBeGreaterThan(1);
  expect(new Set(foes.map(({ hp, maxHp }) => maxHp - hp)).size).toBeGreaterThan(1);
  const [first, ...others] = await Promise.all(encounters.map(hintOf));
  for (const other of others) expect(other).toEqual(first);
});

test('the hint counts the blows that were seen to land', async () => {
  const strong = { ...hero, level: 30, wielding: '+7 long sword' };
  const scenario = { rules, setting: 'natural', turns: 4, distance: 1, hero: strong };
  const [struck, idle] = await Promise.all(
    [1, 2].map(() => openEncounter({ ...scenario, monsters: [{ name: 'lichen', hp: 32 }] })),
  );
  const [{ x, y }] = struck.view().monsters;
  while (struck.view().turn < 3) struck.act({ type: 'attack', at: { x, y } });
  while (idle.view().turn < 3) idle.act({ type: 'wait' });
  const [afterBlows, afterNone] = await Promise.all([struck, idle].map(hintOf));
  expect(afterBlows.plain.win).toBeGreaterThan(afterNone.plain.win + 0.5);
});

test('the hint does not change with the square of a monster that cannot be seen', async () => {
  const blind = { ...hero, conditions: ['blind'] };
  const scenario = {
    rules,
    setting: 'natural',
    turns: 15,
    hero: blind,
    monsters: [{ name: 'human zombie' }],
  };
  const encounters = await Promise.all([4, 7].map((distance) => openEncounter({ ...scenario, distance })));
  const [near, far] = await Promise.all(encounters.map(hintOf));
  expect(encounters.map((one) => one.view().monsters[0].seen)).toEqual([false, false]);
  expect([far.plans, far.command]).toEqual([near.plans, near.command]);
  expect(near.deadlyLeftOut).toContain('the search for an unseen monster');
});

test('there is no hint once the fight is over', async () => {
  const encounter = await encounterOf(1, { name: 'minotaur' });
  while (!encounter.outcome) encounter.act({ type: 'wait' });
  await expect(hintOf(encounter)).rejects.toThrow('the fight is over');
});

test('the greatest seed is coached like any other', async () => {
  const { plans } = await coach('newt', {}, { seed: Number.MAX_SAFE_INTEGER, trials: 20 });
  expect(plans.length).toBeGreaterThan(0);
});
