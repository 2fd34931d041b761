import fc from 'fast-check';
import { expect, test } from 'vitest';
import { learns } from '../../src/games/hack/casting/cost.ts';
import { spellcasterOf } from '../../src/games/hack/casting/spellcaster.ts';
import * as nethack from '../../src/games/nethack/index.ts';
import { ask } from '../../src/index.ts';
import { casesOf } from '../support/cases.ts';
import { expectRolledMatchesSolved, seeded } from '../support/odds.ts';

const { nethack32, nethack34, nethack36, nethack50 } = nethack;
const rulesets = fc.constantFrom(nethack32, nethack34, nethack36, nethack50);
const [level, attribute] = [fc.integer({ min: 1, max: 30 }), fc.integer({ min: 3, max: 25 })];
const nth = (table, n) => table[n % table.length];

test('the terms of an explanation add up to the failure', async () => {
  const cases = casesOf('nethack-cast').filter((one, at) => at % 5 === 0 && !one.expect.$refused);
  for (const { query } of cases) {
    const { failPercent, explanation } = await ask({ ...query, explain: true });
    const { penalty = 0, chance = 0, success = 0 } = explanation.totals;
    expect(100 - success).toBe(failPercent);
    expect(Math.min(100, Math.max(0, Math.trunc((chance * (20 - penalty)) / 15) - penalty))).toBe(success);
  }
});

test('each item costs what taking it off would save', async () => {
  const hero = {
    role: 'wizard',
    level: 9,
    int: 17,
    wearing: ['+3 helm of brilliance', 'iron shoes', 'robe'],
  };
  const cast = (who) => ask({ ask: 'cast', hero: who, spell: 'magic missile', explain: true });
  const dressed = await cast({ ...hero, wielding: 'quarterstaff' });
  expect(dressed.explanation.itemCosts).toHaveLength(4);
  for (const { item, points } of dressed.explanation.itemCosts) {
    const without = await ask({ ask: 'dress', hero: { ...hero, wielding: 'quarterstaff' }, remove: [item] });
    expect(dressed.failPercent - (await cast(without.hero)).failPercent).toBe(points);
  }
});

test('energy gains roll as they are solved', () => {
  const property = fc.property(rulesets, fc.nat(), level, attribute, (ruleset, n, xl, wis) => {
    const { roles, races } = ruleset.tables;
    const climber = { role: nth(roles, n), race: nth(races, n), level: xl, wis, maxEnergy: n % 900 };
    expectRolledMatchesSolved((dice) => ruleset.energyGain(dice, climber), { trials: 1000 });
  });
  fc.assert(property, seeded());
});

test('reading rolls as it is solved', () => {
  const property = fc.property(rulesets, fc.nat(), level, attribute, (ruleset, n, xl, int) => {
    const reader = spellcasterOf(ruleset, { role: 'wizard', level: xl, int });
    const rule = (dice) => learns(dice, ruleset, reader, nth(ruleset.tables.spells, n), 'uncursed');
    expectRolledMatchesSolved(rule, { trials: 1000 });
  });
  fc.assert(property, seeded());
});
