import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice, solve } from '../../src/chance/index.ts';
import {
  castAt,
  chooseSpell,
  fiqhack430,
  fiqhackDev,
  makeCaster,
  regenerate,
} from '../../src/games/fiqhack/index.ts';
import { ask } from '../../src/index.ts';

/** A three-method target, with any more. */
function dummy(properties = [], more = {}) {
  const target = {
    hp: 10_000,
    afflictions: [],
    has: (property) => properties.includes(property),
    hurt(amount) {
      target.hp -= amount;
      return target.hp > 0;
    },
    afflict: (affliction) => target.afflictions.push(affliction),
    ...more,
  };
  return target;
}

const lich = (spells, options = {}, ruleset = fiqhack430) =>
  makeCaster(ruleset, 'arch-lich', { dice: seededDice(1), spells, ...options });

/** The spells of so many turns. */
function play(caster, target, turns = 60, placement = { distance: 3 }, dice = seededDice(2)) {
  return Array.from({ length: turns }, () => {
    regenerate(dice, caster);
    return castAt(dice, caster, target, placement);
  }).flat();
}

test('it does what the question threat says', async () => {
  const [trials, rounds] = [600, 4];
  const spells = ['magic missile', 'force bolt', 'protection'];
  const dice = seededDice(3);
  let [damage, energy] = [0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const [caster, target] = [makeCaster(fiqhack430, 'lich', { dice, spells }), dummy()];
    play(caster, target, rounds, { distance: 3 }, dice);
    damage += (10_000 - target.hp) / trials;
    energy += caster.energy / trials;
  }
  const hero = { hp: 10_000, level: 10, role: 'rogue' };
  const answer = await ask({
    ask: 'threat',
    rules: 'fiqhack',
    hero,
    monster: { name: 'lich', spells },
    distance: 3,
    rounds,
    trials,
  });
  expect(Math.abs(damage - answer.meanDamage)).toBeLessThan(6 * answer.standardErrors.meanDamage);
  expect(Math.abs(energy - answer.meanEnergyLeft)).toBeLessThan(6 * answer.standardErrors.meanEnergyLeft);
});

test.each([
  [{}, 1 / 4],
  [{ distance: 8 }, 1 / 4],
  [{ distance: 9 }, 0],
  [{ distance: 500 }, 0],
  [{ distance: 3, lineOfFire: false }, 0],
  [{ inSight: false }, 0],
])('a choice can be solved: at %j a bolt has the chance %f', (placement, chance) => {
  const caster = lich(['force bolt']);
  const choice = solve((dice) => chooseSpell(dice, caster, dummy(), placement) ?? 'none');
  expect(choice.chanceOf('force bolt')).toBeCloseTo(chance, 12);
  expect(caster.energy).toBe(caster.maxEnergy);
});

test('a barrage needs no line of fire', () => {
  const target = dummy();
  expect(play(lich(['fireball']), target, 20, { distance: 5, lineOfFire: false })).toContain('fireball');
  expect(target.hp).toBeLessThan(10_000);
});

test('energy runs out, and comes back', () => {
  const [caster, dice] = [lich(['force bolt']), seededDice(1)];
  caster.energy = caster.maxEnergy = 12;
  expect(Array.from({ length: 200 }, () => castAt(dice, caster, dummy())).flat()).toHaveLength(2);
  for (let turn = 0; turn < 10; turn++) regenerate(dice, caster);
  expect(caster.energy).toBe(12);
});

test('it hastes and protects itself out of sight, and keeps both up', () => {
  const caster = lich(['speed monster', 'protection']);
  const { ac } = caster;
  play(caster, dummy(), 200, { inSight: false });
  expect(caster).toMatchObject({ speed: 15, maintained: ['speed monster', 'protection'] });
  expect([caster.ac < ac, caster.is('very fast'), caster.is('invisible')]).toEqual([true, true, false]);
});

test('it heals when hurt, and tells of its escape', () => {
  const escapes = [];
  const [healer, digger] = [
    lich(['extra healing']),
    lich(['dig'], { escape: (spell) => escapes.push(spell) }),
  ];
  healer.hp = digger.hp = 1;
  play(healer, dummy(), 6);
  play(digger, dummy(), 6);
  expect([healer.hp > 20, escapes[0]]).toEqual([true, 'dig']);
});

test('it is silent while asleep, and fumbles while confused', () => {
  const reports = [];
  const caster = lich(['speed monster'], { report: (what) => reports.push(what) });
  caster.afflict('asleep', 4);
  caster.afflict('confused', 6);
  play(caster, dummy(), 6);
  expect(reports).toEqual(['fumbled', 'fumbled', 'cast']);
});

test("the target's other methods are used if they are there", () => {
  const told = [];
  const target = dummy([], {
    slow: () => told.push('slow'),
    cancel: () => told.push('cancel'),
    drain: (stat) => told.push(stat),
  });
  for (const spell of ['slow monster', 'cancellation', 'drain life', 'sleep']) play(lich([spell]), target);
  expect([...new Set(told), target.afflictions[0]]).toEqual(['slow', 'cancel', 'level', 'asleep']);
});

test('a resistance is heeded, and a dead target is left alone', () => {
  const [guarded, frail] = [dummy(['magic resistance']), dummy([], { hp: 1 })];
  play(lich(['finger of death']), guarded);
  const caster = lich(['cone of cold']);
  for (const dice = seededDice(1); frail.hp > 0; ) castAt(dice, caster, frail, { distance: 4 });
  // One blast of a barrage takes half the caster's level, and 1.
  expect([guarded.hp, frail.hp]).toEqual([10_000, 1 - 13]);
});

test('gear counts', () => {
  const count = (wearing) => play(lich(['finger of death'], { wearing }), dummy(['death resistance'])).length;
  expect(count(['plate mail', 'large shield'])).toBeLessThan(count([]) / 2);
});

test.each([fiqhack430, fiqhackDev])(
  'every spell of $id runs on three methods, and summonses are named',
  (ruleset) => {
    const summoned = [];
    for (const { name } of ruleset.tables.spells) {
      const caster = lich(
        [name],
        { summon: (species) => summoned.push(species), wearing: ['cursed robe'] },
        ruleset,
      );
      play(caster, dummy(), 12);
      caster.hp = 1;
      play(caster, dummy(), 8);
    }
    const wizard = makeCaster(ruleset, 'Wizard of Yendor', {
      dice: seededDice(1),
      spells: [],
      summon: (name) => summoned.push(name),
    });
    play(wizard, dummy(), 14);
    expect([summoned.length > 10, summoned.at(-1)]).toEqual([true, 'Wizard of Yendor']);
  },
);

test.each([
  [() => makeCaster(fiqhack430, 'lich'), /options/],
  [() => makeCaster(fiqhack430, 'lich', {}), /options.dice/],
  [() => makeCaster(fiqhack430, 'minotaur', { dice: seededDice(1) }), /never casts/],
  [() => lich(['firebal']), /did you mean 'fireball'/],
  [() => castAt(seededDice(1), lich([]), dummy(), { range: 3 }), /range/],
])('a refusal says what is wrong (%#)', (call, message) => expect(call).toThrow(message));

test("the guide's example is the one that is compiled against the package, in under 30 lines", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  const example = read('test/consumer/fiqhack-caster.ts');
  expect(read('docs/game-developers.md')).toContain(`\`\`\`ts\n${example}\`\`\``);
  expect(example.split('\n').length).toBeLessThan(30);
});
