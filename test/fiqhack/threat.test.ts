import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { casesOf, missesIn } from '../support/cases.ts';

// The longer cases are in threat-cases.slow.test.ts.
test('two reference cases of one round hold', async () => {
  const all = casesOf('fiqhack-threat').filter(
    ({ query, expect: wanted }) => query.rounds === 1 && !wanted.$refused,
  );
  for (const { id, query, expect: wanted } of [all[0], all[all.length >> 1]])
    expect(missesIn(await ask(query), { ...wanted, method: 'sampled' }, id)).toEqual([]);
});

const hero = { hp: 150, level: 14, ac: 0, str: 16, dex: 14, con: 14, int: 18, wis: 14 };
const threat = (more) => ask({ ask: 'threat', rules: 'fiqhack', hero, trials: 1_000, ...more });

test('a first choice has the odds that the game was measured to have', async () => {
  const monster = { name: 'lich', spells: ['force bolt'] };
  const at = async (hpPercent) =>
    (await threat({ monster: { ...monster, hpPercent }, distance: 3, rounds: 1, trials: 20_000 })).casts[
      'force bolt'
    ];
  expect(await at(100)).toBeCloseTo(0.25, 1.7);
  expect(await at(20)).toBeCloseTo(0.062, 2);
});

test('a reflecting caster looks again each time that it imagines a ray coming back', async () => {
  const { query, expect: measured } = casesOf('fiqhack-threat').find(
    ({ query }) => query.monster.name === 'silver dragon' && query.hero.properties.includes('reflection'),
  );
  const { casts } = await ask({ ...query, trials: 2_000 });
  expect(Math.abs(casts.sleep - measured.casts.sleep.$mean)).toBeLessThan(0.07);
});

test('protections are ranked, and those against blows are left to fight', async () => {
  const monster = { name: 'arch-lich', spells: ['finger of death'] };
  const { protections } = await threat({ monster, protections: true, trials: 300 });
  const names = protections.map(({ name }) => name);
  expect(names.slice(0, 2).sort()).toEqual(['magic resistance', 'reflection']);
  expect(names).not.toContain('magic cancellation 3');
});

test('summoned monsters join in only if asked to', async () => {
  const query = { monster: { name: 'arch-lich', spells: ['summon nasty'] }, rounds: 10, trials: 50 };
  expect((await threat(query)).meanActions).toBe(10);
  expect((await threat({ ...query, summons: true })).meanActions).toBeGreaterThan(20);
});

test('a wall shields the hero, and a second caster adds to the harm', async () => {
  const lich = { name: 'lich', spells: ['magic missile'] };
  const alone = await threat({ monster: lich, rounds: 3 });
  expect((await threat({ monsters: [lich, lich], rounds: 3 })).meanDamage).toBeGreaterThan(alone.meanDamage);
  expect((await threat({ monster: lich, room: '@#L' })).meanDamage).toBe(0);
});

test('a hero with a plan can win', async () => {
  const mage = { ...hero, role: 'wizard', maxEnergy: 100, spells: ['magic missile'] };
  const answer = await threat({
    hero: mage,
    monster: { name: 'orc shaman' },
    plan: { cast: 'magic missile' },
  });
  expect(answer.win).toBeGreaterThan(0.9);
});

test("melee adds to the spells, by FIQHack's own rules", async () => {
  const query = { rules: 'fiqhack', hero, monster: { name: 'lich', spells: [] }, trials: 200 };
  const fight = await ask({ ask: 'fight', ...query });
  expect(fight.meanDamage).toBeGreaterThan(20);
  expect(fight.assumed.join()).not.toContain('NetHack 3.6');
  expect((await threat(query)).meanDamage).toBe(0);
});

test('a cloak of protection counts as magic cancellation 3', async () => {
  const fight = (more) =>
    ask({
      ask: 'fight',
      rules: 'fiqhack',
      hero: { ...hero, ...more },
      monster: { name: 'lich' },
      trials: 300,
    });
  const [cloaked, plain] = [
    await fight({ wearing: ['cloak of protection'] }),
    await fight({ magicCancellation: 3 }),
  ];
  expect(cloaked.meanDamage).toBe(plain.meanDamage);
});

test("a dump's hero fights as it is", async () => {
  const text = readFileSync(new URL('../fixtures/sheets/fiqhack.txt', import.meta.url), 'utf8');
  const sheet = await ask({ ask: 'sheet', text });
  const answer = await ask({
    ask: 'fight',
    rules: sheet.rules,
    hero: sheet.hero,
    monster: { name: 'titan' },
    trials: 200,
  });
  expect(answer.death).toBeGreaterThan(0);
});

test("a pack's spell has the effect that it names, in the hands of a monster", async () => {
  const spell = { name: 'doom', extends: 'finger of death', level: 1 };
  const pack = { version: 1, name: 'doom', extends: 'fiqhack-4.3.0', spells: [spell] };
  const answer = await threat({ pack, monster: { name: 'lich', spells: ['doom'] } });
  expect(answer.deathByCause).toEqual({ doom: answer.death });
  expect(answer.death).toBeGreaterThan(0.8);
});
