import { expect, test } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { seededDice } from '../../src/chance/index.ts';
import { FULL_SETTING } from '../../src/engine/setup/lineup.ts';
import { setStage } from '../../src/engine/setup/stage.ts';
import { Trials } from '../../src/engine/trials.ts';
import { loadRuleset } from '../../src/index.ts';
import { gameOf } from '../../src/questions/rulesets.ts';
import { answerOrError, casesOf } from '../support/cases.ts';
import { fitsCount } from '../support/odds.ts';

/** The conventions of `threat`, given to the engine. */
const setting = {
  ...Object.fromEntries(Object.keys(FULL_SETTING).map((key) => [key, false])),
  onlyAttacks: true,
};
const room = Array(19).fill('.'.repeat(77));
/** Few, to be quick. Set TRIALS for a closer look. */
const trials = Number(process.env.TRIALS ?? 250);

function sample(game, { hero, monster, rounds }, seed) {
  const lineup = { hero, monsters: [monster], room, distance: 1, turns: rounds, setting };
  const fights = new Trials(setStage(game, lineup, new Notes()));
  const dice = seededDice(seed);
  for (let done = 0; done < trials; done++) fights.fight(dice);
  const { sums } = fights.takeTotals();
  return (group, name) => sums.find((each) => each.group === group && each.name === name)?.sum ?? 0;
}

const NOTED = `stunned paralyzed confused blinded weakened summoned asleep inPit webbed punished stoning sick
  levelDrained statDrained energyDrained luckDrained`.split(/\s+/);

test.each([
  ['dnethack-classic', 'dnethack-threat', 1],
  ['dnethack-spoiler', 'dnethack-threat', 20],
  ['dnethack-3.25', 'dnethack-325-threat', Number(process.env.EVERY ?? 8)],
])(
  'in %s the engine, given the setting of threat, agrees with the exact answer',
  async (rules, file, every) => {
    const game = await gameOf(await loadRuleset(rules), {});
    const cases = casesOf(file).filter((_, at) => at % every === 0);
    const misfits = [];
    const damage = { gap: 0, variance: 0 };
    for (const [seed, { id, query, expect: wanted }] of cases.entries()) {
      const exact = await answerOrError({ ...query, rules });
      // What threat leaves out, such as a cloud, a fight may play.
      if (wanted.$refused || exact.deadlyLeftOut) continue;
      const count = sample(game, query, seed);
      const pairs = [
        ['death', exact.death, count('figures', 'death')],
        ...NOTED.map((name) => [name, exact.afflictions[name] ?? 0, count('afflictions', name)]),
        ...Object.entries(exact.deathByCause).map(([name, chance]) => [name, chance, count('causes', name)]),
      ];
      for (const [name, chance, seen] of pairs) {
        if (!fitsCount(chance, seen, trials)) misfits.push(`${id} ${name}: ${seen / trials}, not ${chance}`);
      }
      const variance = Object.entries(exact.damage).reduce(
        (sum, [lost, chance]) => sum + chance * (lost - exact.meanDamage) ** 2,
        0,
      );
      const gap = count('figures', 'meanDamage') / trials - exact.meanDamage;
      if (Math.abs(gap) > 6 * Math.sqrt(variance / trials) + query.hero.hp / trials)
        misfits.push(`${id} damage`);
      damage.gap += gap;
      damage.variance += variance / trials;
    }
    expect(misfits).toEqual([]);
    // All cases together show a slight lean that no one case could.
    expect(Math.abs(damage.gap)).toBeLessThan(5 * Math.sqrt(damage.variance));
  },
  600_000,
);
