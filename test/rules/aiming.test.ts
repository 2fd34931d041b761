import { expect, test } from 'vitest';
import { areaOf } from '../../src/engine/commands.ts';
import { setUp } from '../support/scripted.ts';

// Where the hero's spells reach, and when they are refused. The hero is at 15,15 in a room with no wall near.
const room = Array.from({ length: 31 }, (_, y) =>
  y === 15 ? `${'.'.repeat(15)}@${'.'.repeat(15)}` : '.'.repeat(31),
);
const square = (dx, dy = 0) => ({ x: 15 + dx, y: 15 + dy });

async function knowing(name, hero = {}, foes = [square(0, 3)], rules = 'nethack-3.6') {
  const scene = await setUp({
    ...{ rules, room, ruleset: { failPercent: () => 0 } },
    hero: { role: 'wizard', level: 10, hp: 50, maxEnergy: 50, spells: [name], ...hero },
    monsters: foes.map((at) => ({ name: 'jackal', hp: 100, at })),
  });
  return {
    ...scene,
    area: (aim) => areaOf(scene.fight, { type: 'cast', name, ...aim }),
    cast: (script) => scene.command({ type: 'cast', name }, script),
  };
}
const skilled = (school) => ({ skills: { [school]: 'skilled' } });

test.each([
  ['a ray goes 13 squares at most', 'sleep', {}, { direction: 'east' }, 13],
  ['so does a beam', 'force bolt', {}, { direction: 'east' }, 13],
  ['at oneself it covers one', 'force bolt', {}, { direction: 'self' }, 1],
  ['a fireball stops at a monster, and bursts', 'fireball', {}, { direction: 'south' }, 3 + 9],
  ['at oneself it only bursts', 'fireball', {}, { direction: 'self' }, 9],
  ['a barrage scatters over 5 by 5, up to 10 away', 'fireball', skilled('attack'), { at: square(10) }, 25],
  ['and no further', 'fireball', skilled('attack'), { at: square(11) }, 0],
  ['digging stops at the rim', 'dig', {}, { direction: 'east' }, 14],
  ['so it does to the north', 'dig', {}, { direction: 'north' }, 14],
  ['an unskilled jump goes 3 squares', 'jumping', {}, { at: square(3) }, 3],
  ['and no further', 'jumping', {}, { at: square(3, 1) }, 0],
  ['a skilled one a little further', 'jumping', skilled('escape'), { at: square(3, 2) }, 3],
  ['nobody lands on a monster', 'jumping', {}, { at: square(0, 3) }, 0],
])('%s', async (_, name, hero, aim, squares) => {
  expect((await knowing(name, hero)).area(aim)).toHaveLength(squares);
});

// rejectcasting and spelleffects in spell.c.
test.each([
  [{ nutrition: 10 }, true],
  [{ nutrition: 11 }, false],
  [{ str: 3 }, true],
  [{ str: 4 }, false],
  [{ energy: 4 }, true],
  [{ energy: 5 }, false],
  [{ conditions: ['stunned'] }, true],
  [{ conditions: ['strangled'] }, true],
  [{ conditions: ['strained'] }, false],
  [{ conditions: ['overtaxed'] }, true],
  [{ wielding: 'cursed dagger' }, false],
  [{ wielding: 'cursed dagger', wearing: ['cursed small shield'] }, true],
  [{ wielding: 'cursed quarterstaff' }, true],
])('a hero with %j is kept from casting: %s', async (hero, isBlocked) => {
  const { game, fight } = await knowing('force bolt', hero);
  expect(game.commands.cast.describe(fight, 'force bolt').blocked !== undefined).toBe(isBlocked);
});

test('clairvoyance shows the skilled what is within 9 west, 10 east, 5 north and 6 south', async () => {
  const inside = [square(-9), square(10), square(0, -5), square(0, 6)];
  const outside = [square(-10), square(11), square(0, -6), square(0, 7)];
  const scene = await knowing('clairvoyance', skilled('divination'), [...inside, ...outside]);
  expect(scene.cast().slice(1)).toEqual(inside.map(({ x, y }) => `jackal sensed ${x},${y}`));
  expect((await knowing('clairvoyance')).cast().slice(1)).toEqual(['cameToNothing clairvoyance']);
});

test('detect unseen finds the invisible within 8 squares', async () => {
  const { cast, monsters } = await knowing('detect unseen', {}, [square(8), square(-9), square(1)]);
  for (const monster of monsters.slice(0, 2)) monster.invisible = true;
  expect(cast().slice(1)).toEqual(['jackal sensed 23,15']);
});

test('light reaches 5 squares', async () => {
  const { cast, fight } = await knowing('light');
  const squares = [square(5, 2), square(5, 3), square(6)];
  for (const at of squares) fight.board.setDark(at, true);
  cast();
  expect(squares.map((at) => fight.board.isDark(at))).toEqual([false, true, true]);
});

// cast_chain_lightning in 5.0's spell.c.
test('chain lightning goes on from a foe that it strikes', async () => {
  const { cast, monsters } = await knowing(
    'chain lightning',
    {},
    [square(2), square(4), square(9)],
    'nethack-5.0',
  );
  cast('2d6=7, 2d6=3');
  expect(monsters.map(({ hp }) => hp)).toEqual([93, 97, 100]);
});
