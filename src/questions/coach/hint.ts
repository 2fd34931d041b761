import { checkWork } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { anObject } from '../../base/schema.ts';
import type { Arena } from '../../engine/arena.ts';
import type { Command } from '../../engine/commands.ts';
import type { EncounterGame } from '../../engine/game.ts';
import { directionOf, headingTo } from '../../engine/geometry.ts';
import { type Plan, policyOf } from '../../engine/plan.ts';
import { readSnapshot, type Snapshot } from '../../engine/saves/snapshot.ts';
import { positionIn } from '../../engine/saves/state.ts';
import { readScenario } from '../../engine/setup/scenario.ts';
import { type Company, newArena, setStage } from '../../engine/setup/stage.ts';
import { adviserOf, TURNS } from '../danger/meeting.ts';
import { rulesetOf } from '../encounters/open.ts';
import { type Question, queryOf } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { COACHING_KEYS, Coach } from './coaching.ts';
import { type Coaching, figuresAt } from './figures.ts';
import { placerOfUnseen, type Redraw, unplacedIn, woundsSeen } from './knowledge.ts';
import { arenaAt, type Start } from './sparring.ts';
import { moveInWords, sentence } from './words.ts';

const schema = queryOf({
  /** A save, as `Encounter.snapshot()` gives it. It settles the rules and the pack. */
  from: anObject<Snapshot>(),
  ...COACHING_KEYS,
});

export interface HintFigures extends Coaching {
  /** What the first plan does now, as `Encounter.act` takes it. */
  readonly command: Command;
  readonly words: string;
}

/** Found by playing the plan's first action in a game that only takes down what it is told. */
function firstCommand(start: Start, plan: Plan): { command: Command; words: string } {
  const { game } = start.stage;
  let first: { command: Command; words: string } = { command: { type: 'wait' }, words: 'wait' };
  const commands = Object.entries(game.commands).map(([type, rule]): [string, typeof rule] => [
    type,
    {
      ...rule,
      perform(arena, { name, heading, at }) {
        const { aim } = rule.describe(arena, name);
        const direction = directionOf(heading);
        const atSelf = aim !== 'none' && direction === 'self';
        const move = moveInWords({ type, name: name === rule.usualName ? undefined : name, atSelf });
        first = {
          command: { type, name, ...(aim === 'direction' && { direction }), ...(aim === 'square' && { at }) },
          words: aim === 'none' || atSelf ? move : `${move} to the ${direction}`,
        };
      },
    },
  ]);
  const listener: EncounterGame = {
    ...game,
    commands: Object.fromEntries(commands),
    attack({ hero }, target) {
      const direction = directionOf(headingTo(hero, target));
      first = { command: { type: 'attack', direction }, words: `attack to the ${direction}` };
    },
    step(_arena, heading) {
      first = {
        command: { type: 'move', direction: directionOf(heading) },
        words: `step ${directionOf(heading)}`,
      };
    },
  };
  const arena = arenaAt({ ...start, stage: { ...start.stage, game: listener } });
  policyOf(arena, plan)(arena)(arena);
  if (arena.outcome === 'escaped') first = { command: { type: 'climb' }, words: 'climb the stairs' };
  return { ...first, words: sentence(first.words) };
}

/** A step's teleport ends a sampled fight, but a player's lands in the room, so the plans give orders as a player does. */
function asPlayed(game: EncounterGame): EncounterGame {
  const commands = Object.entries(game.commands).map(([type, rule]): [string, typeof rule] => [
    type,
    { ...rule, perform: (arena, order) => rule.perform(arena, { ...order, isStep: false }) },
  ]);
  return { ...game, commands: Object.fromEntries(commands) };
}

function companyOf(fight: Arena): Company[] {
  const groups = new Map<string, Company>();
  for (const { name, level, side } of fight.monsters()) {
    const key = JSON.stringify([name, level, side]);
    groups.set(key, { name, level, count: 1 + (groups.get(key)?.count ?? 0), side });
  }
  return [...groups.values()];
}

/** What do I do now, in a fight that is under way? It knows no more than the player does. */
export const question: Question<typeof schema, Ruleset, HintFigures> = {
  schema,
  figures: { ...figuresAt('plans.*', 'ending', 'plain'), mean: 'command' },
  chooseRules: async ({ from }) => (await rulesetOf(readSnapshot(from).scenario)).id,
  async answer({ from, ...wishes }, asked, context) {
    const { notes } = context;
    const save = readSnapshot(from);
    const { scenario, state } = save;
    const ruleset = await rulesetOf(scenario);
    if (ruleset.id !== asked.id) throw new Refusal('impossible', `the save is of ${ruleset.id}`, 'rules');
    if (state.outcome) throw new Refusal('impossible', 'the fight is over', 'from');
    const game = asPlayed(await gameOf(ruleset, scenario));
    const { lineup } = readScenario(game, scenario);
    const turns = Math.min(lineup.turns, state.turn + TURNS);
    const stage = setStage(game, { ...lineup, turns, setting: state.setting ?? lineup.setting }, notes);
    const position = positionIn(state, newArena(stage), stage.room);
    checkWork(12 * (wishes.trials ?? 200) * TURNS * position.actors.length);

    const entries = stage.company.flatMap(({ count }, at) =>
      Array.from({ length: count }, () => lineup.monsters[at]),
    );
    const told = new Set(entries.flatMap((entry, at) => (entry && 'hp' in entry ? at + 1 : [])));
    const adviser = adviserOf(game);
    const redraw: Redraw = (arena, wounds) => adviser.redrawUnknowns(arena, wounds, told);
    const wounds = woundsSeen(save, { stage, position }, redraw);
    const placeUnseen = placerOfUnseen(arenaAt({ stage, position }));
    const start: Start = {
      stage,
      position,
      redraw(arena) {
        placeUnseen(arena);
        redraw(arena, wounds);
      },
    };
    notes.assume(
      "a monster's pack and hit points are unknown, as in the game: each blow that you saw land is rolled again",
    );
    if (unplacedIn(arenaAt({ stage, position })).length > 0) {
      notes.assume('a monster that you cannot see is as near as it could be unnoticed, on a guessed square');
      notes.leaveOut('the search for a monster that you cannot see: a plan aims as if it had been found', {
        deadly: 'the search for an unseen monster',
      });
    }
    const fight = arenaAt(start);
    const coach = new Coach(context, [start], wishes);
    const plain = await coach.bestAmong(adviser.plainPlansIn(fight, notes));
    const coaching = await coach.advise(plain);
    return {
      ...coaching,
      monsters: companyOf(fight),
      ...firstCommand(start, (coaching.plans[0] ?? plain).plan),
    };
  },
};
