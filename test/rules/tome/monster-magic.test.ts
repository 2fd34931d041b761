import { describe, expect, test } from 'vitest';
import { elementAtHero } from '../../../src/games/tome/fight/element-at-hero.ts';
import { teleport } from '../../../src/games/tome/fight/teleports.ts';
import { squaresBetween } from '../../../src/games/tome/geometry.ts';
import { tome23 } from '../../../src/games/tome/index.ts';
import { castInFight, castsSpell } from '../../../src/games/tome/monster-magic/in-fight.ts';
import { describeEvent } from '../../../src/present/events/describe.ts';
import { corridor, scene, table, timed } from './scene.ts';

// The monster is level 20 with 200 hit points, at 6,4. The hero has 500, a saving throw of 10 and no stat above 10.

const spellNamed = (name) => tome23.tables.monsterSpells.find((spell) => spell.name === name);
const FAILS = '10 in 100: no';
/** The rolls by which a new cut or stun of so many points leaves no mark. */
const unmarked = (points) => `${points - 1} in 1000: no, 1 in 16: no`;
const timers = (turns) => ({ timers: Object.entries(turns).map(([name, left]) => ({ name, turns: left })) });
const NO_TIMERS = { timers: [] };

const element = (name, amount, has = [], more = {}) => ({
  has,
  ...more,
  does: (fight, { monster }) => elementAtHero(tome23, fight, { element: name, amount, by: monster }),
});
const RICH = { is: { experience: 50_000 }, hero: { level: 1 } };

// project_p in spells1.c.
// biome-ignore format: a table
describe('an element on the hero', () => table(undefined, [
  ['an opposition takes its third', element('cold', 100, ['cold opposition']), '', { hero: { hp: 466 } }],
  ['and the resistance another', element('lightning', 100, ['shock opposition', 'shock resistance']), '', { hero: { hp: 488 } }],
  ['an immunity is named', element('acid', 100, ['acid immunity']), '', { hero: { hp: 500 }, told: /unharmed acid acid immunity/ }],
  ['an opposition cancels the vulnerability', element('fire', 100, ['fire opposition', 'fire vulnerability']), '', { hero: { hp: 466 } }],
  ['poison, twice resisted', element('poison', 100, ['poison opposition', 'poison resistance']), '', { hero: { hp: 488, poisoned: 0 } }],
  ['nuke, opposed', element('nuke', 104, ['poison opposition']), '', { hero: { hp: 458, poisoned: 0 } }],
  ['nuke poisons', element('nuke', 100), '1d100=7, 1 in 5: no', { hero: { hp: 400, poisoned: 16 } }],
  ['nuke may swap two stats', element('nuke', 100, [], { hero: { str: 18 } }), '1d100=7, 1 in 5: yes, 1 in 4: no, one of 6: str, one of 5: int', { hero: { str: 10, int: 18 } }],
  ['or polymorph', element('nuke', 100), '1d100=7, 1 in 5: yes, 1 in 4: yes', { note: /polymorph/ }],
  ['ice cuts and stuns even the immune', element('ice', 100, ['cold immunity']), `5d8=20, ${unmarked(20)}, 1d15=9, ${unmarked(9)}`, { hero: { hp: 500, cut: 20, stunned: 9 } }],
  ['plasma of 40', element('plasma', 40, ['fire immunity']), `1d35=9, ${unmarked(9)}`, { hero: { hp: 460, stunned: 9 } }],
  ['less plasma stuns less', element('plasma', 39), `1d34=9, ${unmarked(9)}`, { hero: { stunned: 9 } }],
  ['more stuns no more', element('plasma', 42), `1d35=9, ${unmarked(9)}`, { hero: { stunned: 9 } }],
  ['nether drains', element('nether', 100, [], RICH), '', { hero: { hp: 400, experience: 48_800 } }],
  ['less through hold life', element('nether', 100, ['hold life'], RICH), '75 in 100: no', { hero: { experience: 49_700 } }],
  ['or not at all', element('nether', 100, ['hold life'], RICH), '75 in 100: yes', { hero: { experience: 50_000 } }],
  ['nether, resisted', element('nether', 100, ['nether resistance']), '1d6=2', { hero: { hp: 425 } }],
  ['nether immunity', element('nether', 100, ['nether immunity', 'nether resistance']), '', { hero: { hp: 500 } }],
  ['water', element('water', 100), `1d40=30, ${unmarked(30)}, 1d5=2`, { hero: { hp: 400, stunned: 30, ...timed('confused', 7) } }],
  ['chaos', element('chaos', 100, [], RICH), '1d20=3, 1d10=4', { hero: { hp: 400, experience: 44_000, ...timers({ confused: 12, hallucinating: 4 }) } }],
  ['chaos through hold life', element('chaos', 100, ['hold life', 'confusion resistance'], RICH), '1d10=4, 75 in 100: no', { hero: { experience: 49_400 } }],
  ['nether resistance keeps experience from chaos', element('chaos', 100, ['nether resistance'], RICH), '1d20=3, 1d10=4', { hero: { experience: 50_000 } }],
  ['chaos, resisted', element('chaos', 100, ['chaos resistance']), '1d6=6', { hero: { hp: 450, ...NO_TIMERS } }],
  ['shards cut', element('shards', 100), unmarked(100), { hero: { hp: 400, cut: 100 }, note: /in the pack/ }],
  ['shards, resisted', element('shards', 100, ['shards resistance']), '1d6=4', { hero: { hp: 440, cut: 0 } }],
  ['sound of 60', element('sound', 60), `1d25=9, ${unmarked(9)}`, { hero: { hp: 440, stunned: 9 } }],
  ['sound of 93', element('sound', 93), `1d35=9, ${unmarked(9)}`, { hero: { stunned: 9 } }],
  ['sound, resisted', element('sound', 100, ['sound resistance']), '1d6=4', { hero: { hp: 450, stunned: 0 } }],
  ['nexus, resisted', element('nexus', 100, ['nexus resistance']), '1d6=4', { hero: { hp: 440 } }],
  ['nexus teleports', element('nexus', 100, [], { room: corridor(6) }), '1d7=3, one of 2: 1,4', { hero: { hp: 400, x: 1 } }],
  ['or pulls', element('nexus', 100), '1d7=5, -1..1=1, -1..1=0', { hero: { x: 7, y: 4 } }],
  ['or sends off the level, hurt', element('nexus', 100), `1d7=6, ${FAILS}`, { hero: { hp: 400, gone: true } }],
  ['unless saved', element('nexus', 100), '1d7=6, 10 in 100: yes', { hero: { gone: false } }],
  ['or swaps stats', element('nexus', 100, [], { hero: { dex: 18 } }), `1d7=7, ${FAILS}, one of 6: str, one of 5: dex`, { hero: { str: 18, dex: 10 } }],
  ['time resistance stops the teleport', element('nexus', 100, ['time resistance']), '1d7=1', { hero: { hp: 400, x: 5 } }],
  ['force throws', element('force', 100), `1d20=9, ${unmarked(9)}`, { hero: { hp: 400, x: 3, stunned: 9 } }],
  ['one square short', element('force', 100, [], { others: [-2] }), `1d20=9, ${unmarked(9)}`, { hero: { hp: 370, x: 4 } }],
  ['against a wall', element('force', 100, [], { others: [-1, -2] }), `1d20=9, ${unmarked(9)}`, { hero: { hp: 350, x: 5 } }],
  ['sound resistance holds the hero', element('force', 100, ['sound resistance']), '', { hero: { hp: 400, x: 5 } }],
  ['inertia slows despite free action', element('inertia', 100, ['free action']), '1d4=2', { hero: { hp: 400, speed: -10, ...timed('slowed', 5) } }],
  ['but only once', element('inertia', 100, [], { is: { ...timed('slowed', 3), speed: -10 } }), '1d4=2', { hero: { speed: -10, ...timed('slowed', 8) } }],
  ['light blinds', element('light', 100), '1d5=2', { hero: { hp: 400, ...timed('blinded', 4) } }],
  ['but not the blind', element('light', 100, [], { is: timed('blinded', 3) }), '', { hero: timed('blinded', 3) }],
  ['light, resisted', element('light', 100, ['light resistance']), '1d6=4', { hero: { hp: 460, ...NO_TIMERS } }],
  ['light on the vulnerable', element('light', 100, ['light vulnerability', 'blindness resistance']), '', { hero: { hp: 200 } }],
  ['the two cancel', element('light', 100, ['light vulnerability', 'light resistance']), '1d5=2', { hero: { hp: 400 } }],
  ['darkness blinds', element('darkness', 100), '1d5=2', { hero: { hp: 400, ...timed('blinded', 4) } }],
  ['darkness heals a wraith', element('darkness', 100, ['darkness resistance', 'wraith form'], { is: { hp: 100 } }), '1d6=4', { hero: { hp: 140 } }],
  ['time, resisted', element('time', 100, ['time resistance']), '1d6=4', { hero: { hp: 460 } }],
  ['gravity', element('gravity', 60, [], { room: corridor(6) }), `one of 3: 2,4, 1d4=1, 1d25=9, ${unmarked(9)}`, { hero: { hp: 440, x: 2, stunned: 9, ...timed('slowed', 4) } }],
  ['gravity on one who floats', element('gravity', 100, ['levitation', 'time resistance']), '', { hero: { hp: 434, stunned: 0, ...NO_TIMERS } }],
]));

const cast = (name, more = {}) => ({
  ...more,
  does: (fight, { monster }) => castInFight(tome23, fight, monster, spellNamed(name)),
});

// make_attack_spell in melee2.c.
// biome-ignore format: a table
describe('a spell', () => table(undefined, [
  ['a breath goes by present hit points, and spares the breather', cast('breathe mana', { foe: { hp: 101 } }), '', { hero: { hp: 467 }, foe: { hp: 101 } }],
  ['up to its cap', cast('breathe mana', { foe: { hp: 900 } }), '', { hero: { hp: 250 } }],
  ['it reaches two squares', cast('breathe mana', { others: [-2] }), '', { other: { hp: 178 } }],
  ['and not three', cast('breathe mana', { others: [-3] }), '', { other: { hp: 200 } }],
  ['unless the race is powerful', cast('breathe mana', { others: [-3], foe: { flags: ['powerful'] } }), '', { other: { hp: 183 } }],
  ['reflection does not turn it', cast('breathe mana', { has: ['reflection'] }), '', { hero: { hp: 434 } }],
  ['a ball flies over monsters', cast('mana ball', { foe: { east: 9 }, others: [7] }), '10d10=50', { hero: { hp: 350 }, other: { hp: 200 } }],
  ['a bolt stops at one', cast('magic missile', { foe: { east: 9 }, others: [7] }), '2d6=7', { hero: { hp: 500 }, other: { hp: 187 } }],
  ['a die may go by level', cast('mana bolt'), '1d70=9', { hero: { hp: 441 } }],
  ['which is at least 1', cast('mana bolt', { foe: { level: 0 } }), '1d3=2', { hero: { hp: 448 } }],
  ['one bolt in ten passes reflection', cast('magic missile', { has: ['reflection'] }), '2d6=7, 1 in 10: yes', { hero: { hp: 487 } }],
  ['the rest come back', cast('magic missile', { has: ['reflection'], foe: { east: 4 } }), '2d6=7, 1 in 10: no, 1d3=1, 1d3=1', { hero: { hp: 500 }, foe: { hp: 187 }, told: /reflected/ }],
  ['or go wide, to the south', cast('magic missile', { has: ['reflection'], foe: { east: 4 } }), '2d6=7, 1 in 10: no, 1d3=3, 1d3=1', { foe: { hp: 200 } }],
  ['wounds', cast('cause medium wounds', { hero: { wearing: ['Cloak [1,+0]'] } }), `${FAILS}, 8d8=30`, { hero: { hp: 470 }, note: /curses/ }],
  ['wounds, saved', cast('cause medium wounds'), '10 in 100: yes', { hero: { hp: 500 }, told: /unharmed cause medium wounds spell resisted/ }],
  ['mortal wounds cut', cast('cause mortal wounds'), `${FAILS}, 15d15=99, 10d10=40, ${unmarked(40)}`, { hero: { hp: 401, cut: 40 } }],
  ['the hand of doom', cast('hand of doom', { is: { hp: 301 } }), `${FAILS}, 1d25=25`, { hero: { hp: 31 } }],
  ['leaves 1 to a hero at 0', cast('hand of doom', { is: { hp: 0 } }), `${FAILS}, 1d25=25`, { hero: { hp: 1, gone: false } }],
  ['mind blast', cast('mind blast', { is: { sanity: 99 } }), `${FAILS}, 1d4=1, 1 in 3: yes, 1d250=1, 8d8=30`, { hero: { hp: 500, sanity: 69, ...timers({ confused: 4, hallucinating: 150 }) } }],
  ['brain smash', cast('brain smash', { is: { sanity: 99 } }), `${FAILS}, 12d15=90, 1d8=1, 1d4=1, 1d4=2, 1d4=3, 89 in 100: yes x2, 89 in 100: no x2, 1d250=2`,
    { hero: { sanity: 9, int: 8, wis: 10, ...timers({ blinded: 8, confused: 4, paralyzed: 5, slowed: 6, hallucinating: 151 }) } }],
  ['it slows through every guard', cast('brain smash', { is: { sanity: 99 }, has: ['free action', 'blindness resistance', 'confusion resistance', 'chaos resistance', 'sustain wis'] }),
    `${FAILS}, 12d15=90, 1d4=3, 89 in 100: no, 89 in 100: yes, 89 in 100: no`, { hero: { wis: 10, ...timed('slowed', 6) } }],
  ...[['scare', 'afraid', 'fear resistance'], ['confusion', 'confused', 'confusion resistance'], ['slowness', 'slowed', 'free action'], ['paralyse', 'paralyzed', 'free action']].flatMap(([spell, condition, guard]) => [
    [spell, cast(spell), `${FAILS}, 1d4=4`, { hero: timed(condition, 7) }],
    [`${spell} against ${guard}`, cast(spell, { has: [guard] }), '', { hero: NO_TIMERS }],
  ]),
  ['blindness replaces what is left', cast('blindness', { is: timed('blinded', 90) }), `${FAILS}, 1d4=1`, { hero: timed('blinded', 12) }],
  ['amnesia', cast('amnesia'), FAILS, { note: /forgets/ }],
  ['drain mana feeds the caster', cast('drain mana', { is: { mana: 30 }, foe: { hp: 100 } }), '1d20=9', { hero: { mana: 25 }, foe: { hp: 130 } }],
  ['with no more than there is', cast('drain mana', { is: { mana: 2, manaFraction: 9 }, foe: { hp: 100 } }), '1d20=9', { hero: { mana: 0, manaFraction: 0 }, foe: { hp: 112 } }],
  ['and with none rolls nothing', cast('drain mana', { is: { mana: 0 } }), '', {}],
  ['healing ends fear', cast('healing', { foe: { hp: 10, afraid: 9 } }), '', { foe: { hp: 130, afraid: 0 } }],
  ...[[9, 19], [10, 12], [19, 21], [20, 20]].map(([speed, after]) => [`haste at +${speed}`, cast('haste self', { foe: { speed } }), '', { foe: { speed: after } }]),
  ['phase door', cast('phase door', { room: corridor(12) }), 'one of 3: 12,4', { foe: { x: 12 } }],
  ['time resistance holds the caster too', cast('phase door', { has: ['time resistance'] }), '', { foe: { x: 6 } }],
  ['teleport to tries ten squares beside the caster', cast('teleport to', { foe: { east: 9 } }), '-1..1=0 x20, -2..2=2, -2..2=1', { hero: { x: 16, y: 5 } }],
  ['teleport level', cast('teleport level'), FAILS, { hero: { gone: true, hp: 500 } }],
  ['against nexus resistance', cast('teleport level', { has: ['nexus resistance'] }), '', { hero: { gone: false } }],
  ['a shriek hastens only the others', cast('aggravate monster', { others: [5], other: { asleep: 9 } }), '', { foe: { speed: 0 }, other: { speed: 10, asleep: 0 } }],
  ['darkness', cast('darkness'), '', { told: /darkened/ }],
  ['traps', cast('create traps'), '', { told: /trapped/ }],
  ['the poison bolt does nothing', cast('poison bolt'), '', { hero: { hp: 500, poisoned: 0 } }],
]));

const tries = (spells, more = {}, spellPercent = 30) => ({
  ...more,
  does(fight, { monster }) {
    monster.race = { ...monster.race, spells, spellPercent };
    return castsSpell(tome23, fight, monster);
  },
});
const GOES_ON = '30 in 100: yes, 60 in 100: yes';
const [BOLT, BREATH, SUMMONS] = [['magic missile'], ['breathe mana'], ['summon monster']];
const WALLED = [...corridor(19).entries()].map(([y, row]) =>
  y === 4 ? `${row.slice(0, 7)}#${row.slice(8)}` : row,
);

// make_attack_spell and choose_attack_spell in melee2.c. The reference cases of `pick` have the odds of each kind.
// biome-ignore format: a table
describe('a try at a spell', () => table(undefined, [
  ['mostly comes to nothing', tries(BOLT), '30 in 100: no', { result: false }],
  ['may pass over a breath', tries(BREATH), '30 in 100: yes, 60 in 100: no', { result: false }],
  ['never fumbles one', tries(BREATH), `${GOES_ON}, 85 in 100: yes`, { result: true, hero: { hp: 434 }, told: /unleashed breathe mana/ }],
  ['spends the action on a fumble', tries(BOLT), `${GOES_ON}, 85 in 100: yes, 20 in 100: yes`, { result: true, hero: { hp: 500 }, told: /castFailed/ }],
  ['is not made in a fight that was stored without spells', tries(BOLT, { setting: { monsterSpells: undefined } }), '', { result: false, note: /stored before/ }],
  ['is not made in confusion', tries(BOLT, { foe: { confused: 1 } }), '', { result: false }],
  ['nor by a pet', tries(BOLT, { foe: { side: 'hero' } }), '', { result: false }],
  ['nor through a wall', tries(BREATH, { foe: { east: 4 }, room: WALLED }), GOES_ON, { result: false }],
  ['drops a bolt behind a fellow', tries(BOLT, { foe: { east: 4 }, others: [2] }), GOES_ON, { result: false }],
  ["but not behind the hero's pet", tries(BOLT, { foe: { east: 4 }, others: [2], other: { side: 'hero' } }), `${GOES_ON}, 85 in 100: no`, {}],
  ['nor if it is stupid', tries(BOLT, { foe: { east: 4, flags: ['stupid'] }, others: [2] }), `${GOES_ON}, 2d6=7`, { other: { hp: 187 } }],
  ['drops a summons with no room', tries(SUMMONS, { room: corridor(19), others: [-2, -1, 2] }), GOES_ON, { result: false }],
  ['and keeps it with one square', tries(SUMMONS, { room: corridor(19), others: [-3, -1, 2] }), `${GOES_ON}, 50 in 100: no`, {}],
]));

const flees = (foe, spells = ['teleport']) => ({
  foe,
  room: corridor(12),
  does(fight, { monster, hero }) {
    monster.race = { ...monster.race, spells };
    teleport(fight, hero, 10);
  },
});

// teleport_player and teleport_to_player in spells1.c.
// biome-ignore format: a table
describe('a monster beside a hero who teleports', () => table(undefined, [
  ['may follow, by its level', flees({}), 'one of 3: 12,4, 20 in 100: yes, one of 2: 10,4', { foe: { x: 10 } }],
  ['not with a mere phase door', flees({}, ['phase door']), 'one of 3: 12,4', { foe: { x: 6 } }],
  ['nor asleep', flees({ asleep: 1 }), 'one of 3: 12,4', { foe: { x: 6 } }],
  ['nor if it resists teleports', flees({ flags: ['resists teleport'] }), 'one of 3: 12,4', { foe: { x: 6 } }],
  ['nor from further off', flees({ east: 2 }), 'one of 3: 12,4', { foe: { x: 7 } }],
]));

test('mmove2 rounds a half toward the start', () => {
  const rows = (to) => squaresBetween({ x: 0, y: 0 }, to).map(({ x, y }) => `${x},${y}`);
  expect(rows({ x: 4, y: 2 })).toEqual(['1,0', '2,1', '3,1']);
  expect(rows({ x: -2, y: -5 })).toEqual(['0,-1', '-1,-2', '-1,-3', '-2,-4']);
});

test('slowness gives the speed back when it runs out', async () => {
  const { run, upkeep, hero, monster } = await scene();
  run(`${FAILS}, 1d4=1`, (fight) => castInFight(tome23, fight, monster, spellNamed('slowness')));
  const speeds = [1, 2, 3, 4].map(() => upkeep() && hero.speed);
  expect(speeds).toEqual([-10, -10, -10, 0]);
});

test.each([
  ['breathe fire', 'The drake breathes fire.'],
  ['fire a rocket', 'The drake fires a rocket.'],
  ['light arrow', 'The drake shoots a light arrow.'],
  ['aggravate monster', 'The drake shrieks.'],
  ['nuke ball', 'The drake casts nuke ball.'],
])('%s is told', (spell, words) => {
  expect(describeEvent({ type: 'unleashed', turn: 1, actor: { id: 1, name: 'drake' }, spell })).toBe(words);
});
