import { expect, test } from 'vitest';
import { Playthrough } from '../../src/engine/playthrough.ts';
import { seal } from '../../src/engine/saves/snapshot.ts';
import { toy } from '../engine/toy-game.ts';

const start = () => toy('#####\n#@.r#\n#####', ['rat'], { hero: { hp: 1000 } });
const WAIT = { type: 'wait' };

test('undo goes back through every command, across checkpoints, dice and all', () => {
  const fight = new Playthrough(start());
  const before = Array.from({ length: 60 }, () => {
    const { checksum } = fight.encounter.snapshot();
    fight.act(WAIT);
    return checksum;
  });
  for (const checksum of before.reverse()) {
    expect(fight.undo()).toBe(true);
    expect(fight.encounter.snapshot().checksum).toBe(checksum);
  }
  expect(fight.undo()).toBe(false);
});

test('a loaded save has the same log, and can be undone', () => {
  const fight = new Playthrough(start());
  for (let turn = 0; turn < 30; turn++) fight.act(WAIT);
  const loaded = new Playthrough(start(), fight.encounter.snapshot());
  expect(loaded).toMatchObject({ replayed: true, canUndo: true, history: fight.history });
});

test('a save whose commands lead elsewhere still restores exactly', () => {
  const played = start();
  played.act(WAIT);
  const { scenario, state } = played.snapshot();
  const loaded = new Playthrough(start(), seal(scenario, [{ type: 'move', direction: 'north' }], state));
  expect(loaded).toMatchObject({ replayed: false, canUndo: false });
  expect(loaded.act(WAIT)).toEqual(played.act(WAIT));
  loaded.undo();
  expect(loaded.encounter.snapshot().state).toEqual(state);
});
