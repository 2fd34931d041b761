import { expect, test } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { seededDice } from '../../src/chance/index.ts';
import { setStage } from '../../src/engine/setup/stage.ts';
import { Trials } from '../../src/engine/trials.ts';
import { loadRuleset } from '../../src/index.ts';
import { lineupOf } from '../../src/questions/fight/query.ts';
import { gameOf } from '../../src/questions/rulesets.ts';
import { casesOf, testCases } from '../support/cases.ts';

testCases('fiqhack-kit', { every: 4 });
testCases('fiqhack-natural', { every: 9, timeout: 900_000 });

// docs/games/fiqhack.md says why this one case is not the game as it is played.
test("dev's Dispater does what his case has, once he starts invisible", { timeout: 300_000 }, async () => {
  const { query, expect: wanted } = casesOf('fiqhack-natural').find(({ id }) => id.endsWith('0142'));
  const own = await gameOf(await loadRuleset(query.rules), query);
  const begin = (fight) => {
    own.begin(fight);
    fight.monsters()[0].invisible = true;
  };
  const game = { ...own, begin };
  const trials = new Trials(setStage(game, lineupOf(game, query, query), new Notes()), query.plan);
  const dice = seededDice(query.seed);
  for (let done = 0; done < query.trials; done++) trials.fight(dice);
  const { sums } = trials.takeTotals();
  for (const name of ['death', 'meanDamage', 'win', 'fled', 'meanTurns', 'meanNewcomers']) {
    const { sum } = sums.find((one) => one.group === 'figures' && one.name === name);
    const { $mean, $se } = wanted[name];
    expect(Math.abs(sum / query.trials - $mean), name).toBeLessThan(3 * $se);
  }
});
