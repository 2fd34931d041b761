import { expect, test } from 'vitest';
import { seededDice, solve } from '../../src/chance/index.ts';
import { dnethackClassic } from '../../src/games/dnethack/index.ts';
import * as nethack from '../../src/games/nethack/index.ts';
import { ask } from '../../src/index.ts';

const { applySpell, castAt, chooseSpell, coolDown, makeCaster, speciesNamed, withEffect, withSpell } =
  nethack;
const { nethack32, nethack34, nethack36, nethack50 } = nethack;

/** Its state is private, so a method that is called on anything else throws. */
class Creature {
  #hp;
  lost = 0;
  constructor(hp = 1000, species = undefined) {
    this.#hp = hp;
    this.species = species;
  }
  has() {
    return this.#hp < 0;
  }
  hurt(amount) {
    this.lost = Math.min(this.#hp, this.lost + amount);
    return this.lost < this.#hp;
  }
  afflict() {}
}

const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([key, chance]) => [key, expect.closeTo(chance, 10)]));
const choices = (rules, name, options) =>
  solve((dice) => chooseSpell(dice, makeCaster(rules, name, options), new Creature()));

test.each([
  [nethack36, 'lich', 11],
  [nethack50, 'aligned cleric', 14],
  [nethack50, 'Asmodeus', 49],
  [dnethackClassic, 'titan', 16],
])('a caster of our own does the damage that threat says (%#)', async (rules, name, level) => {
  const hero = { hp: 1000, level: 10, str: 12, dex: 12 };
  const threat = await ask({ ask: 'threat', rules: rules.id, monster: { name, level }, hero, rounds: 1 });
  const lost = solve((dice) => {
    const target = Object.assign(new Creature(), { uncounted: true });
    castAt(dice, makeCaster(rules, name, { level }), target);
    return target.lost;
  });
  expect(lost.mean()).toBeCloseTo(threat.meanDamage, 8);
});

test('a caster waits out its cooldown, and stops at a dead target', () => {
  const [dice, shaman] = [seededDice(1), makeCaster(nethack36, 'orc shaman')];
  castAt(dice, shaman, new Creature());
  coolDown(shaman);
  expect([shaman.cooldown, castAt(dice, shaman, new Creature())]).toEqual([6, []]);

  const mostBlows = (lives) =>
    Math.max(
      ...Array.from({ length: 50 }, () => {
        const target = { has: () => false, afflict() {}, blows: 0, hurt: () => ++target.blows > 0 && lives };
        castAt(dice, makeCaster(dnethackClassic, 'Asmodeus'), target);
        return target.blows;
      }),
    );
  expect([mostBlows(false), mostBlows(true)]).toEqual([1, 3]);
});

test('a caster asks its creature how it is, and tells it what happens', () => {
  expect(choices(nethack36, 'kobold shaman').chanceOf('cure self')).toBe(0);
  expect(
    choices(nethack36, 'kobold shaman', { is: (state) => state === 'hurt' }).chanceOf('cure self'),
  ).toBeCloseTo(0.5);

  const heard = [];
  const hear = (...words) => heard.push(words.join(' '));
  const lich = makeCaster(nethack50, 'Lich', { become: hear, report: hear });
  applySpell(seededDice(1), lich, new Creature(), 'Haste Self');
  expect([heard, lich.is('fast'), lich.cooldown]).toEqual([['cast haste self', 'fast'], true, 0]);
});

test('a spell of our own takes its share of the draws, in a new ruleset only', () => {
  const effect = (_dice, _caster, target) => target.hurt(7, 'sting');
  const rules = withSpell(nethack34, { name: 'sting', list: 'mage', oneIn: 4, fromLevel: 3, effect });
  const hurt = { is: (state) => state === 'hurt' };
  expect(choices(rules, 'orc shaman', hurt).toJSON()).toEqual(
    near({ sting: 0.25, 'psi bolt': 0.25, 'cure self': 0.25, 'haste self': 0.25 }),
  );
  for (const odds of [
    choices(nethack34, 'orc shaman'),
    choices(rules, 'kobold shaman'),
    choices(rules, 'abbot'),
  ]) {
    expect(odds.chanceOf('sting')).toBe(0);
  }

  const [target, changed] = [new Creature(), withEffect(rules, 'psi bolt', effect)];
  for (const spell of ['sting', 'psi bolt'])
    applySpell(seededDice(1), makeCaster(changed, 'lich'), target, spell);
  expect(target.lost).toBe(14);
});

const hero = { role: 'wizard', race: 'elf', level: 11, int: 15, wis: 12, skills: { attack: 'basic' } };

test.each([nethack32, nethack36, nethack50])(
  "the hero's rules agree with the questions in $id",
  async (rules) => {
    const answer = (name, more) => ask({ ask: name, rules: rules.id, hero, ...more });
    const [spell, odds] = [
      'fireball',
      (rule, ...inputs) => solve((dice) => rule(dice, rules, hero, ...inputs)),
    ];
    const { failPercent, energyCost, hunger } = await answer('cast', { spell });
    expect([nethack.failPercent(rules, hero, spell), nethack.energyCost(rules, hero, spell)]).toEqual([
      failPercent,
      energyCost,
    ]);
    const attempts = odds((...inputs) => Object.values(nethack.tryToCast(...inputs)).join(), spell);
    expect(attempts.toJSON()).toEqual(
      near({
        [`false,${energyCost / 2},${hunger}`]: failPercent / 100,
        [`true,${energyCost},${hunger}`]: 1 - failPercent / 100,
      }),
    );
    expect(odds(nethack.readBook, spell).chanceOf(true)).toBe((await answer('read', { spell })).success);
    expect(odds(nethack.energyGain).toJSON()).toEqual((await answer('energy')).gain);
  },
);

test.each(['force bolt', 'cone of cold', 'drain life', 'sleep'])(
  '%s strikes a foe with only a species and hurt',
  async (spell) => {
    const { damage } = await ask({ ask: 'strike', hero, spell, monster: { name: 'fire giant', hp: 40 } });
    const lost = solve((dice) => {
      const foe = new Creature(40, speciesNamed(nethack50, 'fire giant'));
      nethack.strike(dice, nethack50, hero, spell, foe);
      return foe.lost;
    });
    expect(lost.toJSON()).toEqual(near(damage));
  },
);

test.each([
  [() => makeCaster(nethack50, 'lych'), /did you mean 'lich'/],
  [() => makeCaster(nethack50, 'newt'), /no casting attack/],
  [() => makeCaster(nethack32, 'lich'), /nethack-3.2 has no monster spells/],
  [() => makeCaster(nethack50, 'lich', { level: 2.5 }), /level must be a whole number/],
  [() => makeCaster(nethack50, 'lich', { level: 256 }), /from 0 to 255/],
  [
    () => applySpell(seededDice(1), makeCaster(nethack50, 'lich'), new Creature(), 'stunn'),
    /did you mean 'stun'/,
  ],
  [() => withSpell(nethack50, { name: 'stun', list: 'mage', oneIn: 2, effect() {} }), /already a spell/],
  [() => nethack.strike(seededDice(1), nethack50, hero, 'light', {}), /does not cover 'light'/],
  [() => nethack.strike(seededDice(1), nethack34, hero, 'sleep', {}), /nethack-3.4 has no effects/],
  [() => nethack.readBook(seededDice(1), nethack50, hero, 'sleep', 'blesed'), /did you mean 'blessed'/],
])('a slip is refused (%#)', (call, message) => {
  expect(call).toThrow(message);
  expect(call).toThrow(nethack.Refusal);
});
