import { describe, expect, test } from 'vitest';
import { sample, solve } from '../../src/chance/index.ts';
import { readScroll } from '../../src/games/tome/enchant.ts';
import { meleeRound, monsterBlow } from '../../src/games/tome/melee.ts';
import { bodyBlows, outgoingAmount, outgoingLands } from '../../src/games/tome/outgoing.ts';
import { possessorPays, rollAmount, symbioteFails } from '../../src/games/tome/powers.ts';
import { raceNamed, rollSpeed } from '../../src/games/tome/races.ts';
import { sideEffects } from '../../src/games/tome/side-effects.ts';
import { rebels, stepsIn } from '../../src/games/tome/symbiote.ts';
import { tome23 } from '../../src/games/tome/versions/2.3.ts';
import { ask } from '../../src/index.ts';
import { expectRolledMatchesSolved } from '../support/odds.ts';

const rules = tome23;
const race = (name) => raceNamed(rules, name);
const hero = { ac: 30, luck: 5, properties: new Set(), level: 10, dex: 16, experience: 900, savingThrow: 35 };
const blow = (method, effect, count, sides) => ({ method, effect, dice: { count, sides } });

describe('rolled agrees with solved', () => {
  test.each(rules.tables.scrolls)('for a scroll of $name', (scroll) => {
    const item = {
      toHit: -1,
      toDam: 6,
      toAc: 5,
      pval: 2,
      count: 30,
      ammo: true,
      artifact: true,
      cursed: true,
    };
    expectRolledMatchesSolved((dice) => JSON.stringify(readScroll(dice, rules, item, scroll)));
  });

  test.each(rules.tables.blowEffects)('for blows of $name', ({ name }) => {
    const hit = blow('hit', name, 21, 2);
    const attacker = { level: 12 };
    const [outgoing] = bodyBlows(
      rules,
      { ...race('Death mold'), blows: [blow('hit', 'hurt', 1, 1), hit] },
      { level: 9, toDam: 3 },
    ).slice(1);
    for (const rule of [
      (dice) => monsterBlow(dice, rules, blow('hit', name, 1, 21), attacker, hero),
      (dice) =>
        sideEffects(dice, rules, { blow: hit, attacker, hero, damage: () => 30 }).map(({ effect, size }) => [
          effect.name,
          size,
        ]),
      (dice) => outgoingLands(dice, outgoing, 60) && outgoingAmount(dice, outgoing, 60),
    ]) {
      expectRolledMatchesSolved((dice) => JSON.stringify(rule(dice)), { trials: 500 });
    }
  });

  test("for every power's amount and price", () => {
    for (const power of rules.tables.powers) {
      const amount = (dice) => rollAmount(dice, power.amount ?? {}, 14);
      const pays = (dice) =>
        possessorPays(dice, rules, power, race('Death mold'), { wis: 12, possession: 20 });
      expectRolledMatchesSolved((dice) => (pays(dice) ? amount(dice) : -1), { trials: 300 });
    }
  });

  test("for a symbiote's failure, absorbing and rebelling, and a new monster's speed", () => {
    const wearer = { level: 2, symbiosis: 12, int: 14 };
    expectRolledMatchesSolved((dice) => symbioteFails(dice, rules, 'minor', wearer));
    expectRolledMatchesSolved((dice) => stepsIn(dice, wearer, false));
    expectRolledMatchesSolved((dice) => rebels(dice, race('Death mold'), wearer));
    expectRolledMatchesSolved((dice) => rollSpeed(dice, rules, race('Death mold')));
  });
});

test('adding up blows gives what solving the whole round does', async () => {
  const blows = [blow('claw', 'hurt', 1, 4), blow('explode', 'fire', 2, 3), blow('sting', 'poison', 1, 3)];
  const whole = solve((dice) =>
    meleeRound(dice, rules, blows, { level: 9 }, hero).reduce(
      (sum, landed) => sum + (landed?.hpLost ?? 0),
      0,
    ),
  );
  const monster = {
    level: 9,
    blows: blows.map(({ dice, ...rest }) => ({ ...rest, dice: `${dice.count}d${dice.sides}` })),
  };
  const { damage } = await ask({ ask: 'melee', monster, hero: { ac: 30, luck: 5 } });
  expect(Object.keys(damage)).toHaveLength(whole.size);
  for (const [lost, chance] of whole) expect(damage[lost]).toBeCloseTo(chance, 12);
});

test("solving each of *enchant weapon*'s numbers apart gives what reading it whole does", async () => {
  const scroll = rules.tables.scrolls.find(({ name }) => name === '*enchant weapon*');
  const lifted = (dice) => !readScroll(dice, rules, { toHit: 7, toDam: -2, cursed: true }, scroll).cursed;
  const item = { stat: 'toHit', bonus: 7, otherBonus: -2, cursed: true };
  const { curseBroken } = await ask({ ask: 'enchant', rules: 'tome', item, scroll: scroll.name, scrolls: 1 });
  expect(curseBroken).toBeCloseTo(solve(lifted).chanceOf(true), 12);
});

test('a die with no sides counts 1, as in the game', () => {
  const rolled = sample((dice) => rollAmount(dice, { dice: 3, sides: 0 }, 1), { trials: 5, seed: 1 });
  expect(rolled.outcomes()).toEqual([3]);
});
