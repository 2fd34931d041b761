import { describe, expect, test } from 'vitest';
import { seededDice, solve } from '../../src/chance/index.ts';
import * as dnethack from '../../src/games/dnethack/index.ts';
import * as fiqhack from '../../src/games/fiqhack/index.ts';
import * as nethack from '../../src/games/nethack/index.ts';
import * as tome from '../../src/games/tome/index.ts';
import { ask, Refusal } from '../../src/index.ts';

const [{ nethack50 }, { fiqhack430, fiqhackDev }, { tome23 }] = [nethack, fiqhack, tome];
const dice = seededDice(1);
const hero = { role: 'wizard', level: 11, int: 15, wis: 12 };
const lich = { name: 'lich', level: 11 };
const target = { has: () => false, hurt: () => true, afflict() {} };
const caster = nethack.makeCaster(nethack50, 'lich');
const fiqhackCaster = fiqhack.makeCaster(fiqhack430, 'lich', { dice });
const symbiant = { level: 20, symbiosis: 25, possession: 20, baseHp: 100, ac: 30, toDam: 4 };
const mean = (rule) => solve(rule).mean();

describe("FIQHack's functions agree with its questions", () => {
  test.each([{ hero }, { monster: lich }])('for %o', async (who) => {
    const [given] = Object.values(who);
    const spell = 'finger of death';
    const answer = (name) => ask({ ask: name, rules: 'fiqhack', spell, ...who });
    const { failPercent, energyCost } = await answer('cast');
    expect(fiqhack.failPercent(fiqhack430, given, spell)).toBe(failPercent);
    expect(fiqhack.energyCost(fiqhack430, given, spell)).toBe(energyCost);
    expect(mean((each) => +!fiqhack.tryToCast(each, fiqhack430, given, spell).succeeded)).toBeCloseTo(
      failPercent / 100,
    );
    expect(fiqhack.tryToCast(dice, fiqhackDev, given, spell).succeeded).toBe(true);
    expect(mean((each) => +fiqhack.readBook(each, fiqhack430, given, spell))).toBeCloseTo(
      (await answer('read')).success,
    );
  });

  test('for energy and spells', async () => {
    const answer = (name) => ask({ ask: name, rules: 'fiqhack', monster: lich });
    expect(fiqhack.energyRegained(fiqhack430, lich)).toBe((await answer('energy')).regeneration);
    expect(mean((each) => fiqhack.energyGain(each, fiqhack430, { ...lich, level: 13 }))).toBeCloseTo(14);
    const knows = mean((each) => +fiqhack.rollSpells(each, fiqhack430, lich).has('Sleep'));
    expect(knows).toBeCloseTo((await answer('roster')).knows.sleep);
  });
});

describe("ToME's functions agree with its questions", () => {
  const answer = (name, race, more) =>
    ask({ ask: name, rules: 'tome', monster: { name: race }, hero: symbiant, ...more });
  const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

  test("for a monster's round", async () => {
    const lost = mean((each) =>
      total(tome.monsterRound(each, tome23, symbiant, 'cave orc').map((hit) => hit?.hpLost ?? 0)),
    );
    expect(lost).toBeCloseTo((await answer('melee', 'cave orc')).meanDamage);
    // At this armour class it lands about one gaze in twenty.
    const rounds = Array.from({ length: 400 }, () =>
      tome.monsterRound(dice, tome23, symbiant, 'floating eye'),
    ).flat();
    expect(rounds.flatMap((hit) => hit?.effects ?? [])).toContainEqual({ name: 'paralyzed', size: 4 });
  });

  test('for a body', async () => {
    const ac = tome.raceNamed(tome23, 'cave orc').ac;
    const body = await answer('body', 'jackal', { mode: 'possessor', target: { ac } });
    expect(body).toMatchObject(tome.bodyOf(tome23, symbiant, 'jackal'));
    const dealt = mean((each) =>
      total(tome.bodyRound(each, tome23, symbiant, 'jackal', 'cave orc').map(({ amount }) => amount)),
    );
    expect(dealt).toBeCloseTo(total(body.blows.map(({ meanDamage }) => meanDamage)));
  });

  test('for a symbiote', async () => {
    const wearer = { level: 5, symbiosis: 10 };
    const worn = await answer('body', 'death mold', { mode: 'symbiote', hero: wearer });
    expect([tome.symbioteOf(tome23, 'death mold'), tome.symbioteOf(tome23, 'jackal')]).toEqual([
      { properties: worn.properties },
      null,
    ]);
    expect(mean((each) => +tome.rebels(each, tome23, wearer, 'death mold'))).toBeCloseTo(worn.rebelChance, 9);
    expect(mean((each) => tome.absorb(each, tome23, wearer, { hp: 9 }, 1).heroDamage)).toBeCloseTo(
      1 - worn.absorbChance,
    );
  });

  test.each(['major', 'possessor'])('for %s powers', async (mode) => {
    const race = 'young red dragon';
    const { names, powers, failChance = 0 } = await answer('powers', race, { mode });
    const { meanDamage, cost, costChance = 1 } = powers['breathe fire'];
    const tried = (each) => tome.tryPower(each, tome23, symbiant, race, mode, 'breathe fire');
    expect(tome.powersOf(tome23, symbiant, race, mode).map(({ name }) => name)).toEqual(names);
    expect(mean((each) => tried(each).amount)).toBeCloseTo((1 - failChance) * meanDamage);
    expect(mean((each) => tried(each).mana)).toBeCloseTo(cost * costChance);
  });
});

const FAMILY_CALLS = {
  changeGear: (ruleset) => [ruleset, hero, { wear: ['robe'] }],
  speciesNamed: (ruleset) => [ruleset, 'lich'],
  failPercent: (ruleset) => [ruleset, hero, 'sleep'],
  energyCost: (ruleset) => [ruleset, hero, 'sleep'],
  tryToCast: (ruleset) => [dice, ruleset, hero, 'sleep'],
  readBook: (ruleset) => [dice, ruleset, hero, 'sleep', 'blessed'],
};
const family = (ruleset) =>
  Object.fromEntries(Object.entries(FAMILY_CALLS).map(([name, of]) => [name, of(ruleset)]));
const casterCalls = (ruleset) => ({
  speciesNamed: [ruleset, 'lich'],
  makeCaster: [ruleset, 'lich', { level: 9 }],
  levelAt: [caster.species, 20, 10],
  coolDown: [caster],
  castAt: [dice, caster, target],
  castOnTheMove: [dice, caster, target],
  chooseSpell: [dice, caster, target],
  applySpell: [dice, caster, target, 'stun'],
  withEffect: [ruleset, 'stun', () => {}],
  withSpell: [ruleset, { name: 'sting', list: 'mage', oneIn: 2, effect() {} }],
});

/** A good call of every function of every entry point. */
const CALLS = [
  [
    'nethack',
    nethack,
    {
      ...family(nethack50),
      ...casterCalls(nethack50),
      clockOf: [nethack50],
      energyGain: [dice, nethack50, hero],
      strike: [dice, nethack50, hero, 'sleep', { species: caster.species, hurt: () => true }],
      readEnchantScroll: [dice, nethack50, { name: 'katana' }, { blessing: 'blessed' }],
      safeLimit: [nethack50, { name: 'katana' }, { role: 'wizard' }],
    },
  ],
  [
    'dnethack',
    dnethack,
    {
      ...casterCalls(dnethack.dnethackClassic),
      failPercent: [dnethack.dnethack325, hero, 'sleep'],
      energyCost: [dnethack.dnethack325, hero, 'sleep'],
    },
  ],
  [
    'fiqhack',
    fiqhack,
    {
      ...family(fiqhack430),
      energyRegained: [fiqhack430, lich],
      energyGain: [dice, fiqhack430, lich],
      rollMonster: [dice, fiqhack430, lich],
      rollSpells: [dice, fiqhack430, lich],
      makeCaster: [fiqhack430, 'lich', { dice }],
      chooseSpell: [dice, fiqhackCaster, target, { distance: 2 }],
      castAt: [dice, fiqhackCaster, target, { distance: 2 }],
      regenerate: [dice, fiqhackCaster],
    },
  ],
  [
    'tome',
    tome,
    {
      clockOf: [tome23],
      raceNamed: [tome23, 'jackal'],
      rollMonster: [dice, tome23, 'jackal'],
      monsterRound: [dice, tome23, symbiant, 'jackal', { rebelling: true }],
      strike: [dice, tome23, symbiant, { element: 'fire', amount: 9 }, 'jackal'],
      bodyOf: [tome23, symbiant, 'jackal'],
      bodyRound: [dice, tome23, symbiant, 'jackal', 'jackal'],
      symbioteOf: [tome23, 'grey mold'],
      symbioteRound: [dice, tome23, 'grey mold', 'jackal'],
      absorb: [dice, tome23, symbiant, { hp: 9 }, 3],
      rebels: [dice, tome23, symbiant, 'grey mold'],
      powersOf: [tome23, symbiant, 'young red dragon', 'minor'],
      tryPower: [dice, tome23, symbiant, 'young red dragon', 'minor', 'breathe fire'],
      readEnchantScroll: [dice, tome23, { toAc: 2 }, 'enchant armour'],
    },
  ],
];

test.each(CALLS)('every function of spellwright/%s refuses a bad value in any place', (_, module, calls) => {
  const functions = Object.keys(module).filter((name) => typeof module[name] === 'function');
  // baseDamage takes what an effect is handed.
  expect(functions.sort()).toEqual(
    [...Object.keys(calls), 'Refusal', ...(module.baseDamage ? ['baseDamage'] : [])].sort(),
  );
  for (const [name, good] of Object.entries(calls)) {
    module[name](...good);
    for (const at of good.keys()) {
      for (const bad of [null, -2.5, 'qqq', true]) {
        expect(() => module[name](...good.with(at, bad)), `${name}, place ${at}, ${bad}`).toThrow(Refusal);
      }
    }
  }
});

test.each([
  [
    () => nethack.failPercent(nethack50, { ...hero, level: '7' }, 'sleep'),
    /hero.level must be a whole number/,
  ],
  [
    () => nethack.failPercent(nethack50, { ...hero, wearing: 'robe' }, 'sleep'),
    /hero.wearing must be a list/,
  ],
  [() => nethack.failPercent(fiqhack430, hero, 'sleep'), /one from spellwright.nethack/],
  [() => nethack.castAt(dice, caster, { hurt() {} }), /target.has is missing/],
  [() => nethack.clockOf(nethack.nethack34), /nethack-3.4 has no clock/],
  [() => nethack.safeLimit(nethack.nethack32, { name: 'katana' }), /nethack-3.2 has no enchanting/],
  [
    () => tome.strike(dice, tome23, {}, { element: 'lightening', amount: 9 }, 'jackal'),
    /did you mean 'lightning'/,
  ],
  [
    () => tome.tryPower(dice, tome23, {}, 'jackal', 'minor', 'phase door'),
    /does not give this hero 'phase door'/,
  ],
])('a refusal says what is wrong (%#)', (call, message) => {
  expect(call).toThrow(message);
});
