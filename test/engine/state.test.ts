import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { seededDice } from '../../src/chance/index.ts';
import { newActor } from '../../src/engine/actor.ts';
import { Encounter } from '../../src/engine/encounter.ts';
import { fork } from '../../src/engine/position.ts';
import { seal } from '../../src/engine/saves/snapshot.ts';
import { readScenario } from '../../src/engine/setup/scenario.ts';
import { beginFight, newArena, setStage } from '../../src/engine/setup/stage.ts';
import { ACTOR, count, figure, list, orElse, part } from '../../src/engine/state.ts';
import { Trials } from '../../src/engine/trials.ts';
import { playUntilChoice } from '../../src/engine/turns.ts';
import { openFightText, replayOf } from '../../src/questions/encounters/open-text.ts';
import { writeSave } from '../../src/readers/save.ts';
import { attempt, randomCommand } from '../support/random-play.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const SCENARIO = { hero: {}, monsters: [{ name: 'rat' }], turns: 5 };
const WAIT = { type: 'wait' };

/** A rat that bites once a turn, and notes the turn on the level. */
const game = (added = {}) => ({
  clock: { cost: 1, ticksPerTurn: 1, gain: () => 1 },
  tables: {},
  commands: {},
  fight: {
    afflictions: [],
    casts: () => [],
    atEnd: {},
    protections: () => [],
    means: { bites: ({ level }) => level.bites.length },
  },
  state: {
    hero: part({ ...ACTOR, ...added }),
    monster: part(ACTOR),
    level: part({ bites: orElse(list(figure), []) }),
  },
  hero: () => () => newActor('hero', '@', 'white', 100, 'hero'),
  monster: () => () => newActor('rat', 'r', 'brown', 5),
  upkeep() {},
  act(arena) {
    arena.level.bites.push(arena.turn);
    arena.hurt(arena.hero, 1, 'a bite');
  },
  occupied: () => false,
  attack() {},
  status: (_, { track }) => ({ fields: { track: String(track) }, conditions: [] }),
});

test('a field added to a creature takes its default in an older save, which keeps its level', () => {
  const old = new Encounter(game(), SCENARIO);
  old.act(WAIT);
  const later = new Encounter(game({ track: count }), SCENARIO);
  later.restore(old.snapshot());
  expect(later.view().hero).toMatchObject({ hp: 99, fields: { track: '0' } });
  expect(later.snapshot().state.level).toEqual({ bites: [1] });
});

test('each trial has its own level and its own policy, from the start or from a fork', () => {
  const stage = setStage(game(), readScenario(game(), SCENARIO).lineup, new Notes());
  const arena = newArena(stage);
  beginFight(arena, stage);
  while (arena.turn < 3) playUntilChoice(arena, stage.turns);
  const position = fork(arena);
  playUntilChoice(arena, stage.turns);
  const choices = [];
  const trials = new Trials(stage, () => {
    const turns = [];
    choices.push(turns);
    return ({ turn }) => turns.push(turn) > 0;
  });
  for (const from of [position, undefined, position]) trials.fight(seededDice(1), from);
  expect(choices.map(String)).toEqual(['3,4,5', '1,2,3,4,5', '3,4,5']);
  const sums = Object.fromEntries(trials.takeTotals().sums.map(({ name, sum }) => [name, sum]));
  expect(sums).toMatchObject({ bites: 15, meanDamage: 3 + 5 + 3 });
});

describe.each(['nethack', 'fiqhack', 'dnethack', 'tome'])('in %s', (name) => {
  test('play never changes a fork', async () => {
    const { encounter } = await openFightText(read(`examples/scenarios/${name}.yaml`));
    const dice = seededDice(3);
    const forks = [];
    while (forks.length < 30 && !encounter.outcome) {
      forks.push([encounter.checkpoint(), encounter.snapshot().checksum]);
      attempt(encounter, randomCommand(dice, encounter.view()));
    }
    for (const [goBack, checksum] of forks) {
      goBack();
      expect(encounter.snapshot().checksum).toBe(checksum);
    }
  });

  test.each([1, 2])('a save of version %i opens where it was, and plays on', async (version) => {
    const text = read(`test/formats/save-${version}${name === 'nethack' ? '' : `-${name}`}.json`);
    const fight = await openFightText(text);
    const { turn, actors } = JSON.parse(text).state;
    const [{ hp, x, y }] = actors;
    expect(fight.encounter.view()).toMatchObject({ turn, hero: { hp, x, y } });
    fight.act(WAIT);
    expect(fight.encounter.snapshot().state.ticks).toBeGreaterThan(JSON.parse(text).state.ticks);
  });
});

test('a save whose commands no longer all play is replayed as far as they go', async () => {
  const { scenario, state } = JSON.parse(read('test/formats/save-1.json'));
  const commands = [WAIT, { type: 'cast', name: 'finger of death' }, WAIT];
  const fight = await openFightText(writeSave(seal(scenario, commands, state, 1)));
  expect((await replayOf(fight)).encounter.commands).toEqual([WAIT]);
});
