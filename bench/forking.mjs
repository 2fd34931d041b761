// Forks are internal, so suites/fork.mjs bundles this file with the source.
import { Notes } from '../src/base/notes.ts';
import { seededDice } from '../src/chance/index.ts';
import { fork, playFrom } from '../src/engine/position.ts';
import { readScenario } from '../src/engine/setup/scenario.ts';
import { beginFight, newArena, setStage } from '../src/engine/setup/stage.ts';
import { playUntilChoice } from '../src/engine/turns.ts';
import { gameOf, loadRuleset } from '../src/questions/rulesets.ts';

/** `work` returns how many things it did. Gives the CPU time of one. */
function msEach(work) {
  const started = process.cpuUsage();
  const done = work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000 / done;
}

/** The least times of a monster's action, with the turn round it, and of taking a fork and playing from it. */
export async function forking(scenario) {
  const game = await gameOf(await loadRuleset(scenario.rules), scenario);
  const { lineup } = readScenario(game, scenario);
  const setting = { ...lineup.setting, moves: false, summons: false, gear: false };
  const stage = setStage(game, { ...lineup, setting }, new Notes());
  const [arena, midFight, other] = [newArena(stage), newArena(stage), newArena(stage)];
  arena.dice = seededDice(1);
  beginFight(midFight, stage);
  while (midFight.turn < 3 && !midFight.outcome) playUntilChoice(midFight, stage.turns);
  const actions = () => {
    let done = 0;
    while (done < 40_000) {
      beginFight(arena, stage);
      while (!arena.outcome) done += playUntilChoice(arena, stage.turns);
    }
    return done;
  };
  const forks = () => {
    for (let done = 0; done < 40_000; done++) playFrom(other, fork(midFight));
    return 40_000;
  };
  return () => {
    const times = Array.from({ length: 4 }, () => [msEach(actions), msEach(forks)]);
    return [0, 1].map((at) => Math.min(...times.map((pair) => pair[at])));
  };
}
