import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ask, runJob } from '../../src/index.ts';
import { answerOrError } from '../support/cases.ts';

const hero = { role: 'valkyrie', level: 14, hp: 120, ac: -10, str: 18, dex: 18, con: 18 };
const ARCH_LICH = { name: 'arch-lich', level: 25 };
const fight = (more, options?) =>
  ask({ ask: 'fight', rules: 'nethack-3.6', hero, monster: ARCH_LICH, trials: 300, ...more }, options);
const figures = ({ assumed: _a, notModelled: _n, ...rest }) => rest;
const total = (shares) => Object.values<number>(shares).reduce((sum, share) => sum + share, 0);

describe.each(['nethack-3.6', 'nethack-5.0'])('%s', (rules) => {
  test('a worn cloak of protection is magic cancellation 3', async () => {
    const cloaked = await fight({ rules, hero: { ...hero, wearing: ['cloak of protection'] } });
    const numbered = await fight({ rules, hero: { ...hero, magicCancellation: 3 } });
    expect(figures(cloaked)).toEqual(figures(numbered));
    expect(cloaked.meanDamage).toBeLessThan((await fight({ rules })).meanDamage - 10);
  });

  test.each([
    ['xan', /wounded leg/],
    ['werewolf', /lycanthropy.*calls for help/],
    ['water nymph', /steal item/],
    ['nurse', /heal/],
    ['giant eel', /drowning/],
    ['long worm', /tail/],
    ['soldier', /weapons/],
    ['master lich', /summoned monsters/],
  ])('the answer about %s says what is left out', async (name, note) => {
    const { notModelled } = await fight({ rules, monster: { name }, trials: 50 });
    expect(notModelled.join('; ')).toMatch(note);
  });
});

test("a dump's hero fights as it is, and meets the monster as its depth makes it", async () => {
  const sheet = await ask({ ask: 'sheet', text: readFileSync('examples/wizard.txt', 'utf8') });
  const { monsters, death } = await fight({
    rules: sheet.rules,
    hero: sheet.hero,
    monster: { name: 'master liches' },
  });
  expect(monsters).toEqual([{ name: 'master lich', level: 18, count: 1, side: 'hostile' }]);
  expect(death).toBeGreaterThan(0);
});

test('gear that the game singles out does its part', async () => {
  const against = (name, wearing, role = 'priest') =>
    fight({ hero: { ...hero, ac: 5, role, wearing }, monster: { name }, turns: 3 });
  const mitre = ['Mitre of Holiness'];
  const [priest, monk] = [await against('ettin zombie', mitre), await against('ettin zombie', mitre, 'monk')];
  expect(priest.meanDamage / monk.meanDamage).toBeLessThan(0.6);
  for (const [name, item, affliction] of [
    ['owlbear', 'oilskin cloak', 'held'],
    ['raven', 'lenses', 'blinded'],
  ]) {
    const [bare, guarded] = [await against(name, []), await against(name, [item])];
    expect([bare.afflictions[affliction] > 0.2, guarded.afflictions[affliction]]).toEqual([true, 0]);
  }
});

test('the figures of one answer agree with one another', async () => {
  const { death, deathByTurn, deathByCause, damage, meanDamage } = await fight({ turns: 8 });
  expect(deathByTurn).toHaveLength(8);
  expect([deathByTurn[7], damage[120]]).toEqual([death, death]);
  expect(total(deathByCause)).toBeCloseTo(death, 12);
  expect(total(damage)).toBeCloseTo(1, 12);
  expect(total(Object.entries(damage).map(([lost, share]) => Number(lost) * share))).toBeCloseTo(
    meanDamage,
    9,
  );
});

test('each ranked protection is the same fight with that protection', async () => {
  const resistant = { ...hero, properties: ['magic resistance'] };
  const { protections, death } = await fight({ hero: resistant, protections: true });
  const names = protections.map(({ name }) => name);
  expect(names.slice(0, 2).sort()).toEqual(['cold resistance', 'magic cancellation 3']);
  expect(names).not.toContain('magic resistance');
  const armoured = await fight({ hero: { ...resistant, ac: -20 } });
  expect(protections[names.indexOf('armour class -20')]).toMatchObject({
    death: armoured.death,
    saves: death - armoured.death,
  });
});

describe('more than the usual setting', () => {
  const warded = { ...hero, magicCancellation: 3, properties: ['magic resistance'] };

  test('summoned monsters fight only if asked for', async () => {
    const [alone, helped] = [await fight({ hero: warded }), await fight({ hero: warded, summons: true })];
    expect(helped.death).toBeGreaterThan(alone.death + 0.3);
    expect(Object.keys(helped.deathByCause)).toContain('minotaur');
  });

  test('a wall keeps a monster off, and distance delays it', async () => {
    const monster = { name: 'minotaur' };
    expect((await fight({ monster, room: ['#####', '#@#H#', '#####'] })).meanDamage).toBe(0);
    const [near, far] = [
      await fight({ monster, turns: 3 }),
      await fight({ monster, turns: 3, distance: 10 }),
    ];
    expect([near.meanDamage > 50, far.meanDamage]).toEqual([true, 0]);
  });

  test('gear is lost, and life saving works, only if gear counts', async () => {
    const query = {
      hero: { ...hero, wearing: ['amulet of life saving'] },
      monster: { name: 'Medusa' },
      turns: 1,
    };
    expect(await fight(query)).toMatchObject({
      death: 1,
      notModelled: expect.arrayContaining(['life saving']),
    });
    expect((await fight({ ...query, gear: true })).death).toBeLessThan(0.2);
  });

  test("a plan's first blow kills a newt as often as it hits", async () => {
    // Level 1 and its bonus of 1, against armour class 8: 10 in 20.
    const novice = { role: 'tourist', level: 1, hp: 500, str: 12, dex: 12, weapon: { dice: 4, sides: 1 } };
    const query = { hero: novice, monster: { name: 'newt' }, plan: { attack: true }, trials: 10_000 };
    const { win, meanTurnsToWin } = await fight(query);
    expect(win).toBe(1);
    expect(meanTurnsToWin).toBeCloseTo(2, 1);
  });

  test('a plan casts, and heals when hurt', async () => {
    const spells = ['force bolt', 'extra healing'];
    const skills = { attack: 'expert', healing: 'expert' };
    const mage = { role: 'wizard', level: 14, hp: 60, ac: 5, int: 18, energy: 400, spells, skills };
    const query = { hero: mage, monster: { name: 'owlbear', hp: 50 } };
    const bolts = await fight({ ...query, plan: { cast: 'force bolt' } });
    const both = await fight({
      ...query,
      plan: { cast: 'force bolt', heal: { spell: 'extra healing', below: 35 } },
    });
    expect(bolts.win).toBeGreaterThan(0);
    expect(both.meanDamage).toBeLessThan(bolts.meanDamage - 2);
  });
});

describe('many trials', () => {
  const long = { trials: 13_000, monster: { name: 'lich' }, seed: 7 };

  test('jobs that finish in any order give the same answer', async () => {
    let jobs = 0;
    const run = async (job) => {
      await new Promise((wake) => setTimeout(wake, jobs++ % 4));
      return structuredClone(await runJob(structuredClone(job)));
    };
    expect(JSON.stringify(await fight(long, { runner: { threads: 5, run } }))).toBe(
      JSON.stringify(await fight(long)),
    );
    expect(jobs).toBeGreaterThan(5);
  });

  test('progress rises to the whole, over all the protections', async () => {
    const shares = [];
    await fight(
      { protections: true, trials: 20 },
      { onProgress: ({ done, total }) => shares.push(done / total) },
    );
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect([shares.length > 10, shares.at(-1)]).toEqual([true, 1]);
  });

  test('cancelling stops it at the next report', async () => {
    const control = new AbortController();
    let reports = 0;
    const onProgress = () => ++reports === 2 && control.abort();
    const endless = fight({ trials: 200_000_000 }, { signal: control.signal, onProgress });
    await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
    expect(reports).toBe(2);
  });
});

test.each([
  ['500 monsters', { monster: { name: 'newt', count: 500 } }, 'over-limit', /501.*500/],
  [
    '500 marks',
    { monster: { name: 'newt' }, room: [...Array(5).fill(':'.repeat(100)), '@'] },
    'over-limit',
    /501/,
  ],
  ['a wide room', { room: '.'.repeat(201) }, 'over-limit', /columns/],
  ['a tall room', { room: Array(201).fill('..') }, 'over-limit', /rows/],
  ['1,001 turns', { turns: 1_001 }, 'out-of-range', /1,?000/],
  ['too much work', { trials: 250_000_001 }, 'over-limit', /trials times turns/],
  ['too much work in all', { trials: 100_000_000, protections: true }, 'over-limit', /trials times turns/],
  ['a full room', { monster: { name: 'newt', count: 3 }, room: '@..' }, 'impossible', /no floor left/],
  ['an unknown spell', { plan: { cast: 'fireball' } }, 'illegal-command', /nothing to cast/],
  ['a misspelt key', { hero: { ...hero, wearng: [] } }, 'unknown-key', /wearing/],
  ['rules with no fight', { rules: 'nethack-3.4' }, 'unsupported', /nethack-3\.6/],
])('%s is refused', async (_, more, code, message) => {
  const { error } = await answerOrError({ ask: 'fight', hero, monster: ARCH_LICH, ...more });
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test("a ToME monster's breath kills", async () => {
  const query = { rules: 'tome', hero: { level: 35, hp: 400, ac: 150 }, monster: { name: 'Drolem' } };
  const answer = await ask({ ask: 'fight', ...query, turns: 5, trials: 200 });
  expect(answer.death).toBeGreaterThan(0.02);
});
