import * as ROT from 'rot-js';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { onClock } from '../../src/engine/index.ts';
import { clockOf, nethack36 } from '../../src/games/nethack/index.ts';
import { tome23, clockOf as tomeClockOf } from '../../src/games/tome/index.ts';

const newScheduler = (clock, onTurn) =>
  onClock(new ROT.Scheduler.Simple(), { clock, dice: seededDice(1), onTurn });
const actor = (fields) => ({
  movement: 0,
  actions: 0,
  act() {
    this.actions++;
  },
  ...fields,
});

/** Each one's actions a turn, as rot.js's engine plays 6,000 turns. */
function paces(clock, kinds) {
  const scheduler = newScheduler(clock, (turn) => turn > 6000 && engine.lock());
  const engine = new ROT.Engine(scheduler);
  const actors = kinds.map(actor);
  for (const each of actors) scheduler.add(each, true);
  engine.start();
  return actors.map(({ actions }) => actions / 6000);
}

test("actions come at NetHack's pace and at ToME's", () => {
  const about = (pace) => expect.closeTo(pace, 1);
  const kinds = [
    { isHero: true },
    { isHero: true, haste: 'very fast' },
    { speed: 6 },
    { speed: 18, haste: 'fast' },
  ];
  expect(paces(clockOf(nethack36), kinds)).toEqual([1, 5 / 3, 0.5, 2].map(about));
  expect(paces(tomeClockOf(tome23), [{ speed: 0 }, { speed: 10 }, { speed: -10 }])).toEqual(
    [1, 2, 0.5].map(about),
  );
});

test('actors come and go as in any rot.js scheduler', () => {
  const scheduler = newScheduler(clockOf(nethack36));
  const [once, always, gone] = [1, 2, 3].map((id) => actor({ id, speed: 12 }));
  scheduler.add(once, false).add(gone, true).add(always, true);
  expect([scheduler.remove(gone), scheduler.remove(gone)]).toEqual([true, false]);
  expect([1, 2, 3].map(() => scheduler.next().id)).toEqual([1, 2, 2]);
  expect(scheduler.getTime()).toBe(2);
  expect(
    scheduler
      .clear()
      .add(actor({ speed: 0 }), true)
      .next(),
  ).toBeNull();
});

test('an actor that the clock cannot read is refused, and not left to stand for ever', () => {
  const scheduler = newScheduler(clockOf(nethack36));
  expect(() => scheduler.add({ speed: 12 }, true)).toThrow(/needs a movement/);
  expect(() => scheduler.add(actor({}), true).next()).toThrow(/needs a speed/);
});
