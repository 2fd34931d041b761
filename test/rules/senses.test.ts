import { expect, test } from 'vitest';
import { HALL } from '../support/rule.ts';
import { setUp, timersOf } from '../support/scripted.ts';

const meet = (hero, name = 'jackal', distance = 1) =>
  setUp({
    rules: 'nethack-3.6',
    room: HALL,
    distance,
    hero: { level: 10, hp: 100, ...hero },
    monsters: [{ name }],
  });
const helm = { wearing: ['helm of telepathy'] };
const born = { properties: ['telepathy'] };

// canspotmon and tp_sensemon in display.h.
test.each([
  ['sight finds a monster', {}, 'jackal', 9, {}, true],
  ['but not an invisible one', {}, 'stalker', 1, {}, false],
  ['see invisible does', { properties: ['see invisible'] }, 'stalker', 1, {}, true],
  ['the blind see none', {}, 'jackal', 1, { blinded: 5 }, false],
  ['detection finds all', {}, 'stalker', 9, { detecting: 5 }, true],
  ['worn telepathy reaches 8 squares', helm, 'stalker', 8, {}, true],
  ['and no further', helm, 'stalker', 9, {}, false],
  ["one's own needs blindness", born, 'stalker', 1, {}, false],
  ['and then has no limit', born, 'stalker', 12, { blinded: 5 }, true],
  ['it misses the mindless', born, 'kobold zombie', 1, { blinded: 5 }, false],
])('%s', async (_, fields, name, distance, timers, perceived) => {
  const { game, fight, hero, monster } = await meet(fields, name, distance);
  for (const [condition, turns] of Object.entries(timers)) fight.setTimer(hero, condition, turns);
  expect(game.perceives(fight, monster)).toBe(perceived);
});

test.each([
  [1, true],
  [2, false],
])('in the dark, %i squares off', async (distance, perceived) => {
  const { game, fight, monster } = await meet({}, 'jackal', distance);
  fight.board.setDark(monster, true);
  expect(game.perceives(fight, monster)).toBe(perceived);
});

test('the status names what has no timer', async () => {
  const { game, fight, hero, monster } = await meet({ nutrition: 151 });
  const shown = () => [hero, monster].map((creature) => game.status(fight, creature).conditions);
  expect(shown()).toEqual([[], []]);
  Object.assign(hero, { fast: true, heldBy: 1, confusingBlows: 1 });
  Object.assign(monster, { pace: 'slow', fleeing: true });
  hero.mind.nutrition = 150;
  expect(shown()).toEqual([
    ['fast', 'held', 'hungry', 'confusing touch x1'],
    ['slow', 'fleeing'],
  ]);
  hero.gulpsLeft = 2;
  hero.mind.nutrition = 50;
  expect(shown()[0]).toEqual(['fast', 'engulfed', 'weak', 'confusing touch x1']);
});

test.each([
  ['stoning', 4],
  ['sliming', 2],
  ['strangled', 2],
  ['sick', 2],
])('a hero who starts %s has one action left', async (condition, turns) => {
  expect(timersOf((await meet({ conditions: [condition] })).hero)).toEqual({ [condition]: turns });
});

// moveloop in allmain.c, and find_roll_to_hit in uhitm.c.
test.each([
  ['burdened', 9, '17 in 20: no'],
  ['stressed', 6, '15 in 20: no'],
  ['strained', 3, '13 in 20: no'],
  ['overtaxed', 2, ''],
])('a hero who is %s moves and strikes worse', async (burden, points, script) => {
  const { game, hero, command } = await meet({ conditions: [burden] });
  expect(game.clock.gain(hero)).toBe(points);
  expect(command({ type: 'attack', direction: 'east' }, script)).toHaveLength(script ? 1 : 0);
});
