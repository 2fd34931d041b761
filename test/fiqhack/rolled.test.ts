import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { hitPointsAtBirth } from '../../src/games/fiqhack/birth.ts';
import { fiqhack430, fiqhackDev, fiqhackSpoiler, rollMonster } from '../../src/games/fiqhack/index.ts';
import { monsterCaster } from '../../src/games/fiqhack/magic/caster.ts';
import { energyOnRising } from '../../src/games/fiqhack/magic/energy.ts';
import { study } from '../../src/games/fiqhack/magic/reading.ts';
import { spellsAtBirth } from '../../src/games/fiqhack/magic/roster.ts';
import { expectRolledMatchesSolved, seeded } from '../support/odds.ts';

const matches = (rule) => expectRolledMatchesSolved(rule, { trials: 1500 });

describe.each([fiqhack430, fiqhackDev, fiqhackSpoiler])('rolled agrees with solved in $id', (ruleset) => {
  const { monsters, spells, rosters } = ruleset.tables;
  const notable = monsters.filter(
    ({ name, flags }) => flags.includes('dedicatedCaster') || rosters.some((roster) => roster.name === name),
  );
  const anyMonster = fc
    .tuple(fc.oneof(fc.constantFrom(...monsters), fc.constantFrom(...notable)), fc.nat(30))
    .map(([species, level]) => monsterCaster(ruleset, species, level));
  const forAny = (check) => fc.assert(fc.property(anyMonster, fc.constantFrom(...spells), check), seeded(10));

  test('energy and hit points', () => {
    forAny((monster) => {
      matches((dice) => ruleset.energy.atBirth(dice, ruleset, monster.species, monster.level));
      matches((dice) => ruleset.energy.loss(dice, ruleset, monster));
      matches((dice) => energyOnRising(dice, ruleset, monster));
      matches((dice) => hitPointsAtBirth(dice, monster.species, monster.level));
    });
  });

  test('the spells that a monster is made with', () => {
    forAny(({ species, level }, spell) => {
      matches((dice) => {
        const known = spellsAtBirth(dice, ruleset, species, level);
        return `${known.has(spell)} ${known.size()}`;
      });
    });
  });

  test('reading', () => {
    forAny((monster, spell) => matches((dice) => study(dice, ruleset, monster, spell, 'uncursed')));
  });
});

test('a rolled monster lists each spell once, in the order of the table', () => {
  const names = rollMonster(seededDice(1), fiqhack430, { name: 'Wizard of Yendor' }).spells;
  const inTable = fiqhack430.tables.spells.map(({ name }) => name).filter((name) => names.includes(name));
  expect(names).toEqual([...inTable, 'double trouble']);
  expect(names).toContain('force bolt');
});
