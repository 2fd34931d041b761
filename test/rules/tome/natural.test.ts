import { describe, expect, test } from 'vitest';
import { experienceOf } from '../../../src/games/tome/experience.ts';
import { projectAtHero } from '../../../src/games/tome/fight/blasts.ts';
import { earthquake } from '../../../src/games/tome/fight/earthquake.ts';
import { HeroTarget } from '../../../src/games/tome/fight/element-at-hero.ts';
import { elementAtMonster } from '../../../src/games/tome/fight/element-at-monster.ts';
import { sufferGround } from '../../../src/games/tome/fight/footing.ts';
import { weather } from '../../../src/games/tome/fight/ground.ts';
import { drainStat, loseExperience, wound } from '../../../src/games/tome/fight/hero-harm.ts';
import { beholdHorror } from '../../../src/games/tome/fight/horrors.ts';
import { headingsToward } from '../../../src/games/tome/fight/monster-goals.ts';
import { breatheBlack, hatch, sufferBlackBreath } from '../../../src/games/tome/fight/plagues.ts';
import { teleport } from '../../../src/games/tome/fight/teleports.ts';
import { tome23 } from '../../../src/games/tome/index.ts';
import { blow, corridor, LANDS, raceOf, scene, table, timed } from './scene.ts';

const NATURAL = { setting: { natural: true } };
const natural = (foe = {}, more = {}) => ({ ...NATURAL, foe, ...more });
const acts = (fight, { game, monster }) => game.act(fight, monster);
const BITES = { blows: [blow('hurt')] };

/** Does something to the scene first. */
const after = (change, rule = acts) => ({
  does(fight, made) {
    change(fight, made);
    return rule(fight, made);
  },
});
const walled = (...squares) => after(({ board }) => squares.map(([x, y]) => board.setWall({ x, y }, true)));
const floored = (name, x, rule) => after(({ board }) => board.setFeature({ x, y: 4 }, { name }), rule);
const withRace = (fields) => after((_, { monster }) => Object.assign(monster.race, fields));

// As the keypad has them.
test.each([
  [3, -3, '96837'],
  [2, -3, '98673'],
  [5, 0, '69382'],
  [5, 1, '63928'],
  [0, -5, '87946'],
  [1, -5, '89764'],
  [-2, 3, '12437'],
  [-4, 2, '14273'],
  [-5, -2, '47182'],
])('get_moves: toward %i,%i it tries %s', (x, y, keys) => {
  const ways = headingsToward({ x: 0, y: 0 }, { x, y });
  expect(ways.map(({ dx, dy }) => 5 + dx - 3 * dy).join('')).toBe(keys);
});

// biome-ignore format: a table
describe('process_monster in the natural setting', () => table(acts, [
  ['it walks straight at the hero', natural({ east: 4 }), '', { foe: { x: 8, y: 4 } }],
  ['and round a monster in its way', natural({ east: 4 }, { others: [3] }), '', { foe: { x: 8, y: 3 } }],
  ['one of a pack first takes its own place', natural({ flags: ['groups'], ...BITES }), '', { foe: { x: 5, y: 3 }, hero: { hp: 500 } }],
  ['and strikes from there', natural({ flags: ['groups'], ...BITES }, after((fight, { monster }) => fight.move(monster, { x: 5, y: 3 }))), LANDS, { hero: { hp: 490 } }],
  ['or from the next place, if that one is rock', natural({ flags: ['groups'], ...BITES }, walled([5, 3])), LANDS, { hero: { hp: 490 } }],
  ['it never runs', natural({ flags: ['groups'], afraid: 9, east: 4 }), '1d3=1', { foe: { x: 8 } }],
  ['any other that is afraid does', natural({ afraid: 9, east: 4 }), '1d3=1', { foe: { x: 10, y: 4 } }],
  ['to the nearest cover, and the furthest of that', natural({ afraid: 9, east: 4 }, walled([8, 5])), '1d3=1', { foe: { x: 10, y: 5 } }],
  ['a cornered one loses its fear', natural({ afraid: 9, east: 4 }, { room: corridor(9) }), '1d3=1', { foe: { x: 9, afraid: 0 } }],
  ['one that keeps away backs off within three', natural({ flags: ['keeps away'], east: 3 }), '', { foe: { x: 9 } }],
  ['and comes on from four', natural({ flags: ['keeps away'], east: 4 }), '', { foe: { x: 8 } }],
  ['erratic 25', natural({ flags: ['erratic 25'], east: 4 }), '25 in 100: yes, one of 8: #1', { foe: { x: 10 } }],
  ['erratic 50', natural({ flags: ['erratic 50'], east: 4 }), '50 in 100: no', { foe: { x: 8 } }],
  ['both have three chances', natural({ flags: ['erratic 25', 'erratic 50'], east: 4 }), '75 in 100: no, 50 in 100: no, 25 in 100: no', { foe: { x: 8 } }],
  ['a stagger has four tries', natural({ flags: ['erratic 50'], east: 4 }, { room: corridor(12) }), '50 in 100: yes, one of 8: #3 x4', { foe: { x: 9 } }],
  ['it pushes past a lesser one', natural({ flags: ['pushes past'], east: 4 }, { others: [3], other: { asleep: 5 }, ...withRace({ exp: 1 }) }), '', { foe: { x: 8, y: 4 }, other: { x: 9, asleep: 0 } }],
  ['but not an equal', natural({ flags: ['pushes past'], east: 4 }, { others: [3] }), '', { foe: { y: 3 } }],
  ['it tramples a lesser one', natural({ flags: ['tramples'], east: 4 }, { others: [3], ...withRace({ exp: 1 }) }), '', { foe: { x: 8, y: 4 }, other: { gone: true } }],
  ['but not a unique', natural({ flags: ['tramples'], east: 4 }, { others: [3], other: { flags: ['unique'] }, ...withRace({ exp: 1 }) }), '', { other: { gone: false } }],
  ['a ghost walks into rock', natural({ flags: ['passes walls'], east: 4 }, walled([8, 4])), '', { foe: { x: 8, y: 4 } }],
  ['a borer takes it away', natural({ flags: ['bores walls'], east: 4 }, after(({ board }) => board.setWall({ x: 8, y: 4 }, true), (fight, made) => [acts(fight, made), fight.board.isWall(made.monster)][1])), '', { foe: { x: 8, y: 4 }, result: false }],
  ['neither enters the outermost rock', natural({ flags: ['passes walls'], afraid: 9, east: 14 }), '1d3=1', { foe: { x: 19, y: 3 } }],
  ['a death orb stays where it cannot see the hero', natural({ flags: ['death orb'], east: 4 }, walled([7, 4])), '', { foe: { x: 9 } }],
  ['out of sight it notices only within its range', natural({ east: 4 }, after(({ board }, { monster }) => [board.setWall({ x: 7, y: 4 }, true), Object.assign(monster.race, { notices: 3 })])), '', { foe: { x: 9 } }],
  ['in sight, from twenty', natural({ east: 4 }, withRace({ notices: 3 })), '', { foe: { x: 8 } }],
  ['it walks round lava', natural({ east: 4 }, floored('lava', 8)), '', { foe: { x: 8, y: 3 } }],
  ['unless it flies', natural({ east: 4, flags: ['flies'] }, floored('lava', 8)), '', { foe: { x: 8, y: 4 } }],
  ['a flaming one walks round water', natural({ east: 4, flags: ['fire aura'] }, floored('shallow water', 8)), '', { foe: { y: 3 } }],
  ['only a swimmer crosses the deep', natural({ east: 4, flags: ['swims'] }, floored('deep water', 8)), '', { foe: { x: 8, y: 4 } }],
  ['one that cannot move has a second try at a spell', natural({ east: 4, flags: ['never moves'] }, withRace({ spellPercent: 20 })), '20 in 100: no x2', { foe: { x: 9 } }],
  ['a newcomer that waits has none', natural({ east: 4, waiting: true }, withRace({ spellPercent: 20 })), '', { foe: { x: 8 } }],
  ['until the hero has acted', { foe: { waiting: true }, does: (fight, { game }) => game.occupied(fight, fight.hero) }, '', { foe: { waiting: false } }],
  ['it keeps after the hero past a nearer pet', natural({ east: 4, foe: 0 }, { others: [6], ...after((fight, { monsters }) => fight.setSide(monsters[1], 'hero')) }), '90 in 100: yes', { foe: { x: 8 } }],
  ['but for one time in ten', natural({ east: 4, foe: 0 }, { others: [6], ...after((fight, { monsters }) => fight.setSide(monsters[1], 'hero')) }), '90 in 100: no', { foe: { x: 10, foe: 2 } }],
  ['a thief who finds an empty pack stays', natural({ blows: [blow('steal item')] }, { has: ['paralyzed'] }), LANDS, { foe: { x: 6 } }],
]));

test('timers and healing come at the end of a natural turn', async () => {
  const { run, game, hero } = await scene({}, {}, NATURAL);
  hero.poisoned = 5;
  run('', (fight) => game.upkeep(fight, hero));
  expect(hero.hp).toBe(500);
  run('', (fight) => game.endTurn(fight));
  expect(hero).toMatchObject({ hp: 499, poisoned: 4 });
});

test('teleport_away may miss the few squares of a band, 500 times over', async () => {
  const { run, monster } = await scene({}, {}, { ...NATURAL, room: corridor(8) });
  // Of the 68 squares of an open floor that are 2 to 4 off, 5 are in the corridor: too many to miss.
  run('one of 4: 2,4', (fight) => teleport(fight, monster, 4));
  expect(monster.x).toBe(2);
  const far = await scene({}, {}, { ...NATURAL, room: corridor(17) });
  let band = 0;
  for (let dx = -22; dx <= 22; dx++)
    for (let dy = -22; dy <= 22; dy++) {
      const away = Math.max(Math.abs(dx), Math.abs(dy)) + (Math.min(Math.abs(dx), Math.abs(dy)) >> 1);
      if (away >= 11 && away <= 22) band++;
    }
  far.run(`${(1 - 1 / band) ** 500} in 1: no`, (fight) => teleport(fight, far.monster, 22));
  expect(far.monster.x).toBe(17);
});

describe('project_f', () => {
  // biome-ignore format: a table
  test.each([
    ['fire', undefined, 9, 'lava'], ['plasma', undefined, 10, 'ash'], ['fire', undefined, 24, 'ash'], ['fire', undefined, 25, undefined],
    ['fire', 'ice', 9, undefined], ['fire', 'ice', 29, 'shallow water'], ['fire', 'ice', 30, 'ice'],
    ['cold', undefined, 49, 'ice'], ['ice', 'ash', 50, 'ash'], ['cold', 'lava', undefined, 'lava'],
    ['water', undefined, 34, 'shallow water'], ['water', undefined, 39, 'deep water'], ['water', undefined, 40, undefined],
    ['water', 'lava', 14, undefined], ['water', 'lava', 15, 'lava'], ['water', 'shallow water', 9, 'deep water'],
    ['disintegration', undefined, 29, 'ash'], ['disintegration', undefined, 30, undefined], ['acid', undefined, undefined, undefined],
  ])('%s on %s, with a roll of %s, leaves %s', async (element, name, roll, left) => {
    const { run, fight, hero } = await scene({}, {}, NATURAL);
    if (name) fight.board.setFeature(hero, { name });
    run(roll === undefined ? '' : `0..99=${roll}`, () => weather(fight, { element, amount: 30 }, hero, () => [hero]));
    expect(fight.board.featureAt(hero)?.name).toBe(left);
  });

  const standing = (name) => floored(name, 5, (fight) => sufferGround(tome23, fight));
  const force = (fight, { monster: by }) =>
    projectAtHero(
      tome23,
      fight,
      'breath',
      { element: 'force', amount: 60, by },
      2,
      new HeroTarget(tome23, fight, by, 'force', 'force'),
    );
  // biome-ignore format: a table
  table(undefined, [
    ['water needs 30 points', { ...NATURAL, does: (fight) => weather(fight, { element: 'water', amount: 29 }, fight.hero, () => [fight.hero]) }, '', {}],
    ["lava burns by the hero's level", standing('lava'), '1 in 32: no', { hero: { hp: 480 } }],
    ['a third as much with resistance', { ...standing('lava'), has: ['fire resistance'] }, '', { hero: { hp: 493 } }],
    ['ice mostly does nothing', standing('ice'), '1 in 50: no', { hero: { hp: 500 } }],
    ['but may cut', { ...standing('ice'), has: ['cold resistance', 'sound resistance', 'sustain cha'] }, '1 in 50: yes, 5d8=20, 19 in 1000: yes', { hero: { hp: 499, cut: 20 } }],
    ['and stun', { ...standing('ice'), has: ['cold immunity', 'shards resistance'] }, '1 in 50: yes, 1d15=7, 6 in 1000: no, 1 in 16: no', { hero: { stunned: 7 } }],
    ['a hero who is thrown within a ball is hit again', { does: force, has: ['stun immunity'] }, '1d20=1 x2', { hero: { hp: 420, x: 1 } }],
  ]);
});

describe('check_experience', () => {
  const losing = (points) => (fight) => loseExperience(tome23, fight, points);
  const HERO = { level: 20, experience: 5000, con: 18, wis: 18, baseHp: 200, sanity: 135 };
  // Level 20 takes 4,400 and level 19 takes 3,600. Con and Wis of 18 each add one and a half points a level.
  // biome-ignore format: a table
  table(undefined, [
    ['a hero at the threshold keeps the level', { hero: HERO, does: losing(600) }, '', { hero: { level: 20, maxHp: 500 } }],
    ['a level takes its share of hit points and sanity', { hero: HERO, does: losing(601) }, '', { hero: { level: 19, maxHp: 488, hp: 488, maxSanity: 128, sanity: 128 } }],
    ['several go at once', { hero: HERO, does: losing(9000) }, '', { hero: { level: 1, experience: 0 } }],
    ['lost Wis takes sanity', { hero: HERO, does: (fight) => drainStat(tome23, fight, 'wis') }, '', { hero: { maxSanity: 125, sanity: 125 } }],
  ]);

  test.each([
    [20, undefined, 4900, 100],
    [20, 4400, 4400, 100],
    [20, 9800, 9800, 200],
    [1, undefined, 5, 100],
    [50, undefined, 4_750_000, 100],
  ])('level %i with %s experience', (level, given, experience, experienceFactor) => {
    expect(experienceOf(level, given)).toEqual({ experience, experienceFactor });
  });
});

// biome-ignore format: a table
describe('sanity_blast', () => {
  const horror = (flags = [], fields = {}) => ({ foe: { flags: ['eldritch horror', ...flags], unbeheld: true, ...fields }, is: { savingThrow: 11 } });
  const [SAVES, FAILS] = ['10 in 30: yes', '10 in 30: no'];
  table((fight, { monster }) => beholdHorror(tome23, fight, monster), [
    ['a first saving throw spares the hero', horror(), SAVES, { foe: { unbeheld: false } }],
    ['a unique has twice the power', horror(['unique']), '10 in 60: yes', {}],
    ['one of a group has half', horror(['groups']), '10 in 15: yes', {}],
    ['one in sight does it only once', horror([], { unbeheld: false }), '', {}],
    ['one that is invisible does nothing yet', horror(['invisible']), '', { foe: { unbeheld: true } }],
    ['a pet seldom does', horror([], { side: 'hero' }), '7 in 8: yes', {}],
    ['the undead often shrug it off', { ...horror(), has: ['undead'] }, `${FAILS}, 44 in 100: yes`, {}],
    ['confusion and visions', horror(), `${FAILS}, ${SAVES}, 4..7=5, 1 in 3: yes, 150..399=200`, { hero: { timers: [{ name: 'confused', turns: 5 }, { name: 'hallucinating', turns: 200 }] } }],
    ['lost wits', { ...horror(), has: ['sustain wis'] }, `${FAILS} x2, ${SAVES}`, { hero: { int: 9, wis: 10 } }],
    ['paralysis', { ...horror(), has: ['confusion resistance', 'chaos resistance'] }, `${FAILS} x3, ${SAVES}, 4..7=6, 88 in 100: yes, 88 in 100: no x2`, { hero: { ...timed('paralyzed', 6), int: 9, wis: 10 } }],
    ['a loss that nothing sustains', { ...horror(), has: ['sustain wis'] }, `${FAILS} x4, ${SAVES}`, { hero: { int: 9, wis: 9 } }],
    ['and nothing for one who fails them all', horror(), `${FAILS} x5`, { hero: { int: 10, timers: [] } }],
  ]);
});

// biome-ignore format: a table
describe('the Black Breath and parasites', () => {
  const touched = (fight, { monster }) => [breatheBlack(fight, monster), fight.hero.properties.has('black breath')][1];
  const suffering = { has: ['black breath'], hero: { experience: 5000 }, does: (fight) => sufferBlackBreath(tome23, fight) };
  const hatching = { is: { parasite: raceOf('Grub') }, does: (fight) => [hatch(tome23, fight), fight.monsters().length][1] };
  table(touched, [
    ['a Nazgul brings it one time in four', { foe: { flags: ['nazgul'] } }, '1 in 4: yes', { result: true }],
    ['a unique undead from level 35', { foe: { flags: ['undead', 'unique'], level: 35 } }, '1 in 265: no', { result: false }],
    ['and not before', { foe: { flags: ['undead', 'unique'], level: 34 } }, '', { result: false }],
    ['any undead from level 40', { foe: { flags: ['undead'], level: 40 } }, '1 in 410: yes', { result: true }],
    ['and not at 39', { foe: { flags: ['undead'], level: 39 } }, '', { result: false }],
    ['it takes a stat and a little experience', suffering, '5 in 100: yes, one of 6: dex', { hero: { dex: 9, experience: 4995 } }],
    ['less often from a hobbit', { ...suffering, hero: { race: 'Hobbit' } }, '2 in 100: no', {}],
    ['a parasite mostly hatches', hatching, '80 in 100: yes, -10..10=3, -10..10=0, 0..99=0', { result: 2 }],
    ['or else dies', hatching, '80 in 100: no', { result: 1, hero: { parasite: undefined } }],
  ]);
});

// biome-ignore format: a table
describe('earthquake', () => {
  // The corridor's inner squares are shaken row by row: 7 rows of 7, less the centre.
  const quake = (...struck) => {
    const squares = Array.from({ length: 49 }, (_, at) => `${1 + (at % 7)},${1 + Math.floor(at / 7)}`).filter((at) => at !== '6,4');
    return squares.map((at) => `15 in 100: ${struck.includes(at) ? 'yes' : 'no'}`).join(', ');
  };
  const room = corridor(7);
  table((fight, { monster }) => [earthquake(tome23, fight, monster), fight.board.isWall({ x: 3, y: 4 }), fight.board.isWall({ x: 3, y: 3 }), fight.board.isDark(monster)].slice(1), [
    ['floor and rock change places, in the dark', { room }, quake('3,4', '3,3'), { result: [true, false, true] }],
    ['the hero may dodge', { room }, `${quake('5,4')}, 1 in 3: yes`, { hero: { x: 4, hp: 500 } }],
    ['or be struck on the way', { room, has: ['stun immunity'] }, `${quake('5,4')}, 1 in 3: no, 10d4=25, 1d50=9`, { hero: { x: 4, hp: 475 } }],
    ['with nowhere to go, it is 300', { room }, quake('5,4', '4,4'), { hero: { x: 5, hp: 200 } }],
    ['a monster dodges for 4d8', { room, others: [-3] }, `${quake('2,4')}, 4d8=10, one of 2: 1,4`, { other: { x: 1, hp: 190 } }],
    ['or is crushed for 200', { room, others: [2] }, quake('7,4'), { other: { hp: 0 } }],
    ['the town never shakes', { room, hero: { depth: 0 } }, '', { result: [false, true, false] }],
  ]);
});

// biome-ignore format: a table
describe('who is spared what', () => table(undefined, [
  ['a death orb ignores all that is projected', { foe: { flags: ['death orb'] }, does: (fight, { monster }) => elementAtMonster(tome23, fight, monster, { element: 'mana', amount: 50 }) }, '', { foe: { hp: 200 } }],
  ['an Ent is never stunned', { hero: { race: 'Ent' }, does: (fight) => wound(tome23, fight, 'stunned', 50) }, '', { hero: { stunned: 0 } }],
  ['a skeleton is never cut', { hero: { race: 'Skeleton Dwarf' }, does: (fight) => wound(tome23, fight, 'cut', 50) }, '', { hero: { cut: 0 } }],
  ['a unique that a monster cannot kill is still confused', { foe: { flags: ['unique', 'no fear'] }, others: [3], does: (fight, { monster, monsters }) => elementAtMonster(tome23, fight, monster, { element: 'confusion', amount: 500, by: monsters[1] }) }, '1d15=5', { foe: { hp: 0, gone: false, confused: 15 } }],
]));
