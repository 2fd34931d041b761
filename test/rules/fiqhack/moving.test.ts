import { describe, expect, test } from 'vitest';
import { Outlook } from '../../../src/games/fiqhack/fight/thinking/outlook.ts';
import { bearsGrudge, takeOffence } from '../../../src/games/fiqhack/fight/turn/grudges.ts';
import { scene, table, WEST } from './scene.ts';

// The hero is at 20,11.

const DEV = { rules: 'fiqhack-dev' };
const acts = (fight, { game, monster }) => game.act(fight, monster);
const at = (x, y, more = {}) => ({ foe: { x, y, ...more } });
const jackal = (east, south = 0) => ({ name: 'jackal', east, south });
const STAIRS = { name: 'staircase up', glyph: '<', color: 'gray' };

/** The stairs are at 35,5. */
function byStairs(fight, made) {
  fight.board.setFeature({ x: 35, y: 5 }, STAIRS);
  fight.board.layout = {};
  acts(fight, made);
}

describe('m_move', () => {
  const wizard = { name: 'gnomish wizard', east: 3 };
  // biome-ignore format: a table
  table(acts, [
    ['any square that is a step nearer will do', { foe: jackal(4) }, 'one of 3: 23,10', at(23, 10)],
    ['at half its hit points it still comes on', { foe: jackal(4), foeIs: { hp: 100 } }, 'one of 3: 23,11', at(23, 11)],
    ['below half it backs off', { foe: jackal(4), foeIs: { hp: 99 } }, 'one of 3: 25,12', at(25, 12, { goal: { is: 'escape' } })],
    ['but strikes a hero beside it', { foe: jackal(1), foeIs: { hp: 99 } }, '19 in 20: no', at(21, 11)],
    ['unless it has turned to flee', { foe: jackal(1), foeIs: { hp: 99, fleeing: true } }, 'one of 3: 22,11', at(22, 11)],
    ['a confused one goes any way', { foe: jackal(4), foeIs: { timers: { confused: 5 } } }, 'one of 8: 25,11', at(25, 11)],
    ['in dev, only 1 time in 5', { foe: jackal(4), foeIs: { timers: { confused: 5 } }, ...DEV }, '1 in 5: no, one of 3: 23,11', at(23, 11)],
    ['where a stunned one always does', { foe: jackal(4), foeIs: { timers: { stunned: 5 } }, ...DEV }, 'one of 8: 25,11', at(25, 11)],
    ['one that lines up backs away along the line', { foe: wizard }, '', at(24, 11)],
    ['a dragon that cannot breathe keeps out of line', { foe: { name: 'blue dragon', east: 3 }, foeIs: { cooldown: 5 } }, 'one of 2: 22,10', at(22, 10)],
    ['a hostile monster pushes past a peaceful one', { foe: jackal(4), others: [{ name: 'newt', east: 3, peaceful: true }] }, 'one of 3: 23,11', { ...at(23, 11), other: { x: 24 } }],
    ['a tengu pays 15 energy to come beside the hero', { foe: { name: 'tengu', east: 9 } }, '0..40=5, 0..22=5, one of 8: 21,11', at(21, 11, { energy: 75 })],
    ['an invisible hero is found 1 time in 11', { foe: jackal(4), hero: { properties: ['invisibility'] } }, '1 in 11: yes, one of 3: 23,11', at(23, 11, { hasLostHero: false })],
    ['a displaced one is misplaced 3 times in 4', { foe: jackal(6), hero: { properties: ['displacement'] } }, '1 in 4: no, one of 25: 22,13, one of 3: 25,11', at(25, 11, { guessX: 22, guessY: 13 })],
  ]);
  const leaper = { foe: { name: 'lich', level: 20, east: 4, spells: ['jumping'] }, ...DEV };
  const leapOf = (fight, { monster }) => fight.rules.moving.leapOf(fight, monster)?.reachSquared;
  // biome-ignore format: a table
  table(leapOf, [
    ['in dev a caster may jump', leaper, '', { result: 9 }],
    ['with more than 40% of its energy', { ...leaper, foeIs: { energy: 36 } }, '', { result: undefined }],
    ['and more than 80% of success', { ...leaper, success: 80 }, '', { result: undefined }],
    ['on the last action of its turn', { ...leaper, foeIs: { movement: 12 } }, '', { result: undefined }],
  ]);
});

describe('tactics', () => {
  const lich = (east, south = 0) => ({ name: 'master lich', east, south });
  // biome-ignore format: a table
  table(byStairs, [
    ['a covetous monster comes at once, and strikes', { foe: lich(9) }, 'one of 8: 21,12, 3d6=9', { ...at(21, 12), hero: { hp: 191 } }],
    ['in dev it stays where it is', { foe: lich(9), ...DEV }, '', at(29, 11)],
    ['unless the hero has what it wants', { foe: lich(9), hero: { carrying: ['Book of the Dead'] }, ...DEV }, 'one of 8: 21,12, 3d6=9, 17 in 20: no', at(21, 12, { cooldown: 1 })],
    ['below half it goes to the stairs, and heals 1d8', { foe: lich(1), foeIs: { hp: 99 } }, '1d8=5', at(35, 5, { hp: 104 })],
    ['in dev it heals only if it is out of reach already', { foe: lich(9), foeIs: { hp: 99 }, ...DEV }, '1d8=5', at(29, 11, { hp: 104 })],
    ['the Wizard holds on to a third, and then goes by chance', { foe: { name: 'Wizard of Yendor' }, foeIs: { hp: 66 } }, '1 in 9: yes, 1d8=5', at(35, 5, { hp: 71 })],
  ]);
});

test.each([
  ['Woodland-elf', 'hill orc', true],
  ['hill orc', 'Woodland-elf', true],
  ['Aleax', 'vrock', true],
  ['kobold zombie', 'newt', true],
  ['newt', 'kobold zombie', true],
  ['kobold zombie', 'lich', false],
  ['kobold zombie', 'cockatrice', false],
  ['dog', 'kitten', true],
  ['jackal', 'kitten', false],
  ['raven', 'floating eye', true],
  ['floating eye', 'raven', false],
  ['Woodland-elf', 'vrock', false],
])('mm_aggression: %s against %s', async (one, other, fights) => {
  const { fight, monsters } = await scene([one, other]);
  expect(bearsGrudge(fight, monsters[0], monsters[1])).toBe(fights);
});

// biome-ignore format: a table
table(acts, [
  ['a grudge comes before the hero, and a hit is returned', { foe: { name: 'hill orc', level: 2 }, others: [{ name: 'Woodland-elf', level: 4 }] }, '11 in 20: yes, 1d6=3, 13 in 20: yes, 2d4=5', { foe: { hp: 195 }, other: { hp: 197 }, hero: { hp: 200 } }],
  ['a pet that is not outmatched is attacked', { foe: { name: 'jackal', level: 5 }, others: [{ name: 'kitten', level: 2, side: 'hero' }] }, '10 in 20: no', { hero: { hp: 200 } }],
  ['one that is, is left alone', { foe: { name: 'jackal', level: 6 }, others: [{ name: 'kitten', level: 2, side: 'hero' }] }, '1d2=1', { hero: { hp: 199 } }],
]);

test.each([
  ['fiqhack-4.3.0', false],
  ['fiqhack-dev', true],
])('msetmangry: in %s, whether a stray beam starts a quarrel', async (rules, quarrels) => {
  const { fight, monsters, cast } = await scene(['jackal', 'lich'], { at: { x: 5, y: 5 } }, { rules });
  const [jackal, lich] = monsters;
  cast('slow monster', '6..13=6, 3d8=10', { by: lich, heading: WEST });
  expect(bearsGrudge(fight, jackal, lich)).toBe(quarrels);
});

test('a follower that is offended leaves its master, and the others turn on it', async () => {
  const { fight, monsters } = await scene(['lich', 'jackal', 'newt'], {}, DEV);
  const [lich, jackal, newt] = monsters;
  jackal.master = newt.master = lich.id;
  expect(bearsGrudge(fight, newt, jackal)).toBe(false);
  takeOffence(fight, lich, jackal);
  expect([bearsGrudge(fight, newt, jackal), bearsGrudge(fight, jackal, newt)]).toEqual([true, false]);
});

test('clear_path: only its engulfer has a swallowed hero in sight', async () => {
  const { fight, hero, monsters } = await scene(['dust vortex', 'lich']);
  Object.assign(hero, { heldBy: monsters[0].id, gulpsLeft: 5 });
  expect(monsters.map((monster) => new Outlook(fight, monster).close)).toEqual([true, false]);
});

test('a fast hero draws for the spare points, and a slowed one saves them up', async () => {
  const { game, hero, fight, run } = await scene('newt', { speed: 'fast' });
  const gain = (script) => {
    let points = 0;
    run(script, (_, dice) => {
      points = game.clock.gain(hero, dice);
    });
    return points;
  };
  expect([gain('4 in 12: yes'), gain('4 in 12: no')]).toEqual([24, 12]);
  fight.setTimer(hero, 'slowed', 5);
  expect(gain('')).toBe(6);
});
