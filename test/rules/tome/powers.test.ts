import { describe, expect, test } from 'vitest';
import { elementAtHero } from '../../../src/games/tome/fight/element-at-hero.ts';
import { elementAtMonster } from '../../../src/games/tome/fight/element-at-monster.ts';
import { hurtMonster } from '../../../src/games/tome/fight/monster-harm.ts';
import { usePower } from '../../../src/games/tome/fight/powers.ts';
import { lurch } from '../../../src/games/tome/fight/teleports.ts';
import { tome23, tryPower } from '../../../src/games/tome/index.ts';
import { underScript } from '../../support/scripted.ts';
import { among, corridor, raceOf, scene, table, timed } from './scene.ts';

const NO_BOOST = '1 in 50: no x2';

const dose = (element, amount, rules = tome23) => ({
  does: (fight, { monster }) => elementAtMonster(rules, fight, monster, { element, amount }),
});
const PET = { side: 'hero' };
const changing = (race) => dose('nuke', 20, among(race));
const CHANGES = `1 in 3: yes, 20 in 90: no, ${NO_BOOST}, 0..99=60, 0..99=0`;

// project_m in spells1.c, and mon_take_hit in xtra2.c.
// biome-ignore format: a table
describe('an element at a monster', () => table(undefined, [
  ['poison adds up', { ...dose('poison', 20), foe: { poisoned: 5 } }, '25 in 100: yes, 1d11=5', { foe: { poisoned: 20 } }],
  ['cuts add up', { ...dose('shards', 20), foe: { cut: 5 } }, '33 in 100: yes, 1d15=5', { foe: { cut: 20 } }],
  ['a first stun is whole', dose('sound', 20), '50 in 80: yes, 1d15=5', { foe: { stunned: 15 }, told: /afflicted stunned/ }],
  ['fear stops at 200', { ...dose('fear', 20), foe: { afraid: 190 } }, '9 in 10: no, 3d10=20', { foe: { afraid: 200 } }],
  ['a reaction is told', { ...dose('fire', 20), foe: { flags: ['immune to fire'] } }, '', { foe: { hp: 198 }, told: /fire resists/ }],
  ['a teleport goes at least half its range', { ...dose('teleport', 12), room: corridor(12), foe: PET }, '', { foe: { x: 12, ...PET } }],
  ['light offends only a pet that it hurts', { ...dose('light', 5), foe: PET }, '', { foe: PET }],
  ['as here', { ...dose('light', 5), foe: { ...PET, flags: ['hurt by light'] } }, '', { foe: { side: 'hostile', hp: 190 } }],
  ['raising the dead heals', { ...dose('raise dead', 20), foe: { hp: 150 } }, '', { foe: { hp: 170 } }],
  ['the dying are not thrown', { ...dose('force', 20), foe: { hp: 19 } }, '', { foe: { gone: true, x: 6 } }],
  ['one who will be left at 0 is', { ...dose('force', 20), foe: { hp: 20, flags: ['no fear'] } }, '', { foe: { gone: false, x: 8 } }],
  ["force throws aslant from a knight's move", { ...dose('force', 20), is: { x: 4, y: 3 } }, '', { foe: { x: 8, y: 6 } }],
  ['and straight from further along', { ...dose('force', 20), is: { x: 3, y: 3 } }, '', { foe: { x: 8, y: 4 } }],
  ['a level saves from a polymorph', dose('nuke', 20), '1 in 3: yes, 20 in 90: yes', { foe: { hp: 180 } }],
  ['a polymorph takes the place of harm', changing(raceOf('Pup')), `${CHANGES}, 0..99=0`, { foe: { name: 'pup', hp: 7, x: 6 }, told: /polymorphed pup/ }],
  ['unless the race cannot come', changing(raceOf('Eel', { flags: ['aquatic'] })), CHANGES, { foe: { name: 'monster', hp: 180 } }],
  ['some cannot die', { ...dose('mana', 999), foe: { flags: ['cannot die'] } }, '', { foe: { hp: 200 } }],
  ['harm wakes', { ...dose('mana', 1), foe: { asleep: 99 } }, '', { foe: { asleep: 0 } }],
  ...[[22, 1, '', 0], [17, 1, '8 in 10: yes, 1d10=4', 19], [32, 16, '8 in 10: yes, 1d10=4', 24], [28, 14, '7 in 10: no, 80 in 100: yes, 1d10=1', 21]].map(([hp, hit, rolls, afraid]) => [
    `a hit of ${hit} at ${hp} hit points`, { foe: { hp: hp + Number(afraid === 0) }, does: (fight, { monster }) => hurtMonster(fight, monster, hit, 'a hit') }, rolls, { foe: { afraid } },
  ]),
]));

const atHero = (element, amount, has = []) => ({
  has,
  does: (fight, { monster }) => elementAtHero(tome23, fight, { element, amount, by: monster }),
});

// project_p in spells1.c.
// biome-ignore format: a table
describe('an element at the hero', () => table(undefined, [
  ['stops at 1600', { ...atHero('missile', 2000), is: { hp: 1700 } }, '', { hero: { hp: 100 } }],
  ['resisted fire is a third, rounding up', atHero('fire', 61, ['fire resistance']), '', { hero: { hp: 479 } }],
  ['so is poison', atHero('poison', 61, ['poison resistance']), '', { hero: { hp: 479 } }],
  ['poison spares a sustained stat', atHero('poison', 60, ['sustain con']), '1 in 32: yes, 0..59=0', { hero: { con: 10 } }],
  ['disenchantment reaches gear', { ...atHero('disenchantment', 60), hero: { wearing: ['Cloak [1,+2]'] } }, '0..7=0', { hero: { hp: 440, ac: -1 } }],
]));

const using = (name, more, x = 8) => ({
  does(fight, { monster }) {
    const power = tome23.tables.powers.find((one) => one.name === name);
    usePower(tome23, fight, power, monster.race, { x, y: 4 });
    return { dark: fight.board.isDark({ x, y: 4 }), feature: fight.board.featureAt({ x, y: 4 })?.name };
  },
  ...more,
});
const RESTED = { is: { movement: 0 } };
const shriek = (foe, more) => using('aggravate monster', { foe, room: corridor(50), ...more });

// use_symbiotic_power in cmd5.c, aggravate_monsters in spells2.c, and the teleports of spells1.c.
// biome-ignore format: a table
describe('powers', () => table(undefined, [
  ['healing the unhurt is wasted', using('healing'), '8d5=20', { told: /wasted/ }],
  ['multiplying needs a body', using('multiply'), '', { told: /wasted/ }],
  ['a jump takes 60 energy less the level', using('teleport to', RESTED), '', { hero: { x: 8, movement: -40 } }],
  ['and 100 more onto a monster', using('teleport to', { ...RESTED, room: corridor(10) }, 6), '', { hero: { x: 10, movement: -140 } }],
  ['at level 1 it reaches 22', using('teleport to', { hero: { level: 1 }, room: corridor(30) }, 27), '', { hero: { x: 27 } }],
  ['and not 23', using('teleport to', { hero: { level: 1 }, room: corridor(30) }, 28), 'one of 6: 15,4', { hero: { x: 15 } }],
  ['in a small room a teleport goes less far', using('phase door', { room: corridor(6) }), 'one of 3: 3,4', { hero: { x: 3 } }],
  ['teleport level ends the stay', using('teleport level'), '', { hero: { gone: true } }],
  ['traps are set next to the hero', using('create traps', {}, 4), '', { result: { feature: 'trap' }, told: /trapped/ }],
  ['and no further', using('create traps', {}, 3), '', { result: { feature: undefined } }],
  ['darkness fills the room', using('darkness', {}, 19), '', { result: { dark: true }, told: /darkened/ }],
  ['a ball of darkness darkens its squares', using('darkness ball', {}, 12), '1d60=1', { result: { dark: true } }],
  ['disintegration digs a single wall', using('breathe disintegration', { does(fight, made) { fight.board.setWall({ x: 13, y: 4 }, true); using('breathe disintegration', {}, 12).does(fight, made); } }), '', { told: /dug/ }],
  ['a ball of fire does not', using('fire ball', {}, 12), '1d140=1', { result: { dark: false } }],
  ['a confused hero fires any way', using('fire bolt', { is: timed('confused') }), '9d8=20, one of 8: #5', { foe: { hp: 200 } }],
  ['a shriek hastes within 20', shriek({ east: 20 }), '', { foe: { speed: 10 }, told: /speed 10/ }],
  ['only wakes from 21 to 39', shriek({ east: 21, asleep: 9 }), '', { foe: { speed: 0, asleep: 0 } }],
  ['and is wasted at 40', shriek({ east: 40, asleep: 9 }), '', { foe: { asleep: 9 }, told: /wasted/ }],
  ['it slows nobody', shriek({ speed: 15 }), '', { foe: { speed: 15 } }],
  ['and turns half of the pets', shriek(PET), '1 in 2: yes', { foe: { side: 'hostile' } }],
  ['an immovable body hops 2 to 10 ahead', { room: corridor(20), does: (fight) => lurch(fight, { dx: 1, dy: 0 }) }, 'one of 9: 15,4', { hero: { x: 15 } }],
  ['and at most 3 on a diagonal', { room: corridor(20), does: (fight) => lurch(fight, { dx: 1, dy: 1 }) }, 'one of 4: 2,4', { hero: { x: 2 } }],
]));

// do_cmd_symbiotic and do_cmd_possessor in cmd7.c.
describe('paying for a power', () => {
  const lender = raceOf('Lender', {
    level: 15,
    spells: ['fire bolt', 'fire ball', 'healing', 'teleport to'],
  });
  const symbiote = { race: lender, level: 15, hp: 9, maxHp: 9 };
  const skills = { symbiosis: 10, possession: 4, maxMana: 50 };
  const order = (type, name) => ({
    does: (fight, { game }) => game.commands[type].perform(fight, { name, at: { x: 6, y: 4 } }),
  });
  const wearing = (mana, type = 'cast') => ({
    ...order(type, 'fire bolt'),
    is: { ...skills, symbiote, mana, manaFraction: 7 },
  });
  const inBody = (mana) => ({ ...order('cast', 'fire bolt'), is: { ...skills, body: lender, mana } });
  // biome-ignore format: a table
  table(undefined, [
    ['a symbiote takes 10', wearing(10), '20 in 100: no, 9d8=20', { hero: { mana: 0, manaFraction: 7, timers: [] }, foe: { hp: 174 }, told: /symbiote false/ }],
    ['even for a failure', wearing(50), '20 in 100: yes', { hero: { mana: 40 }, foe: { hp: 200 } }],
    ['a lack of 2 paralyzes, and may scar', wearing(8, 'overexert'), '30 in 100: yes, 1d11=4, 50 in 100: yes, 1d10=6', { hero: { mana: 0, manaFraction: 0, cha: 8, ...timed('paralyzed', 4) } }],
    ['a body is often free', inBody(0), '9d8=20, 10 in 20: yes', { hero: { mana: 0 }, foe: { hp: 174 }, told: /body false/ }],
    ['or takes its price', inBody(5), '9d8=20, 10 in 20: no', { hero: { mana: 4 } }],
    ['and throws out one who lacks it', inBody(0), '9d8=20, 10 in 20: no', { hero: { mana: 0 }, note: /thrown out/ }],
  ]);

  // biome-ignore format: a table
  test.each([
    ['fire bolt', {}, { aim: 'square', cost: '1 mana', failPercent: 0, detail: 'bolt' }],
    ['fire ball', timed('confused'), { aim: 'square', cost: '1 mana', failPercent: 0, detail: 'radius 2' }],
    ['teleport to', { mana: 2 }, { aim: 'square', cost: '2 mana', failPercent: 0 }],
    ['teleport to', { mana: 1 }, { aim: 'square', cost: '2 mana', failPercent: 0, blocked: 'too little mana' }],
    ['fire bolt by symbiote', { stunned: 1 }, { aim: 'square', cost: '10 mana', failPercent: 35, detail: 'bolt' }],
    ['fire bolt by symbiote', { stunned: 51, ...timed('confused') }, { aim: 'square', cost: '10 mana', failPercent: 45, detail: 'bolt', blocked: 'you are confused' }],
  ])('the menu shows %s with %j', async (name, state, line) => {
    const { fight, game, hero } = await scene();
    Object.assign(hero, skills, { possession: 8, body: lender, symbiote, mana: 10 }, state);
    expect(game.commands.cast.describe(fight, name)).toEqual({ name, ...line });
    expect(game.commands.overexert.names(fight).includes(name)).toBe(line.blocked === 'too little mana');
  });

  // biome-ignore format: a table
  test.each([
    ['minor', '20 in 100: no, 9d8=20', { succeeded: true, mana: 10, amount: 26 }],
    ['minor', '20 in 100: yes', { succeeded: false, mana: 10, amount: 0 }],
    ['possessor', '9d8=20, 10 in 20: yes', { succeeded: true, mana: 0, amount: 26 }],
    ['possessor', '9d8=20, 10 in 20: no', { succeeded: true, mana: 1, amount: 26 }],
  ])("in another's game, as %s: %s", (mode, rolls, attempt) => {
    const tried = (dice) => tryPower(dice, tome23, { level: 20, ...skills }, lender, mode, 'fire bolt');
    expect(underScript(rolls, tried)).toEqual({ ...attempt, element: 'fire', radius: 0 });
  });
});
