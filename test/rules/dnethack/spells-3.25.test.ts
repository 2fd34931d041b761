import { describe, expect } from 'vitest';
import { dnethack325 } from '../../../src/games/dnethack/index.ts';
import { having, rulesOf } from '../../support/rule.ts';
import { spell } from './scene.ts';

// cast_spell and elemspell in mcastu.c of 3.25. The caster's level is 20, so a spell's own dice are 7d6.
const rule = rulesOf({ rules: 'dnethack-3.25', monster: { name: 'lich', level: 20 } });
const MR = having('magic resistance');
const HALF = having('half spell damage');
const SOFT = having('half physical damage');
const ALL = having('magic resistance', 'half spell damage', 'half physical damage');
const FREE = having('free action');
const PROOF = having(
  'fire resistance',
  'cold resistance',
  'shock resistance',
  'acid resistance',
  'half physical damage',
);
const at = (level, name = 'lich') => ({ monster: { name, level } });
const hero = (fields) => ({ hero: fields });
const VAMPIRE = hero({ race: 'vampire' });
const under = (timers) => ({ heroIs: { timers } });
const hurt = (hp) => ({ heroIs: { hp } });
const RESISTED = { spared: 'resisted' };
const DEAD = { dead: true };
const BESIDE = {
  others: [{ name: 'newt', at: { x: 14, y: 1 } }],
  first: ({ monsters }) => (monsters[1].hp = 10),
};

const RAIN = {
  tables: {
    ...dnethack325.tables,
    arrowRain: [{ name: 'any other', arrow: [0, 1, 0, 3], other: [0, 0, 5] }],
  },
};

const table = (rows, among = 'spells') => {
  for (const [name, when, given, script, expected] of rows)
    rule(`${name} ${when}`, spell(name, given, among), script, expected);
};

// biome-ignore format: a table
describe('bolts', () => table([
  ['psi bolt', 'has at most ten dice, and stops at 50', at(40), '10d6=51', { hp: -50 }],
  ['psi bolt', 'is halved twice', ALL, '7d6=25', { hp: -7 }],
  ['pain bolt', 'is half as strong', {}, '7d6=25', { hp: -13, screaming: 2 }],
  ['doubt bolt', 'lasts for its damage', {}, '7d6=25', { hp: -13, doubting: 13 }],
  ['sanity bolt', 'is halved twice more', ALL, '7d6=25', { hp: -4 }],
  ['babble bolt', 'takes Intelligence', {}, '7d6=20', { hp: -10, int: -1 }],
  ['babble bolt', 'spares the sustained', having('sustain ability'), '7d6=20', { hp: -10 }],
  ['crush bolt', 'takes the best attribute', hero({ int: 13 }), '7d6=20', { hp: -10, int: -1 }],
  ['crush bolt', 'takes Charisma before Intelligence', hero({ int: 13, cha: 13 }), '7d6=20', { hp: -10, cha: -1 }],
  ['crush bolt', 'takes energy with Wisdom', hero({ energy: 30, maxEnergy: 30 }), '7d6=20', { hp: -10, wis: -1, energy: -10 }],
  ['crush bolt', 'kills the witless', hero({ int: 3 }), '7d6=20', DEAD],
  ['holy bolt', 'is doubled for an orc', hero({ race: 'orc' }), '7d6=21', { hp: -22 }],
  ['holy bolt', 'is halved for an elf', hero({ race: 'elf' }), '7d6=21', { hp: -6 }],
  ['open wounds', 'is halved thrice', ALL, '7d6=41', { hp: -6 }],
  ['open wounds', 'leaves 5', hurt(20), '7d6=20', { hp: -15 }],
  ['warp', 'minds both halvings, and not magic resistance', ALL, '7d6=41', { hp: -11 }],
  ['touch of death', 'kills at 99 hit points', hurt(99), '7 in 20: yes, 7d6=7, 8d8=8', DEAD],
  ['touch of death', 'only hurts at 100', HALF, '7 in 20: yes, 7d6=20, 8d8=30', { hp: -50 }],
  ['touch of death', 'may fail', {}, '7 in 20: no', { hp: -8 }],
  ['touch of death', 'hurts the resistant', MR, '', { hp: -8 }],
  ['touch of death', 'hurts the hallucinating', under({ hallucinating: 9 }), '7 in 20: yes, 7d6=30', { hp: -30 }],
  ['touch of death', 'spares a vampire', VAMPIRE, '', {}],
]));

// biome-ignore format: a table
describe('rays', () => {
  table([
    ['magic missile', 'is not reflected from the next square', having('reflection', 'half spell damage'), '7d6=21', { hp: -11 }],
    ['magic missile', 'is resisted', MR, '', RESISTED],
    ['magic missile', 'is a ray from further off', { distance: 3 }, '7..13=7, 0..19=9, 7d6=40', { hp: -40 }],
    ['lightning ray', 'does not blind', {}, '7d6=21', { hp: -21 }],
    ['sleep', 'lasts for its dice', HALF, '7d6=21', { asleep: 11 }],
    ['sleep', 'spares the breathless', having('magical breathing'), '', RESISTED],
    ['aura bolt', 'is doubled for a vampire', VAMPIRE, '7d6=21', { hp: -42 }],
    ['aura bolt', 'has small dice from a master', at(20, 'Master Kaen'), '7d4=21', { hp: -21 }],
    ['madness fire burst', 'is halved by fire resistance', having('fire resistance'), '7d6=21', { hp: -11 }],
    ['madness fire burst', 'needs both to be stopped', having('fire resistance', 'magic resistance'), '7d6=21', {}],
    ['disintegration ray', 'is a psi bolt from the next square', {}, '7d6=21', { hp: -21 }],
    ['disintegration ray', 'passes reflection', { distance: 3, ...having('reflection') }, '7..13=7, 0..19=9', DEAD],
  ]);
  table([
    ['fire', 'burns', {}, '1 in 6: no, 1 in 10: no, 7d6=21', { hp: -21 }],
    ['unholy', 'is a third for a vampire', VAMPIRE, '7d6=23', { hp: -7 }],
    ['starlight', 'drains energy', hero({ energy: 30, maxEnergy: 30, properties: ['half physical damage'] }), '7d6=21', { hp: -11, energy: -10 }],
    ['random breath', 'is one of three', having('cold resistance'), 'one of 3: #2', RESISTED],
    ['variable element', 'is one that is not resisted', having('fire resistance'), '7d6=21', { hp: -21 }],
  ], 'fixed');
});

// biome-ignore format: a table
describe('storms and blasts', () => table([
  ['lightning bolt', 'blinds', HALF, '1d100=70, 8d6=31', { hp: -16, blinded: 70 }],
  ['lightning bolt', 'blinds even when reflected', having('reflection'), '1d100=70', { blinded: 70, ...RESISTED }],
  ['acid rain', 'is halved', HALF, '1 in 2: no, 8d6=31', { hp: -16 }],
  ['steam geyser', 'scalds too', SOFT, '8d6=31, 3d6=10', { hp: -26 }],
  ['geyser', 'keeps its dice against sure feet', hero({ dex: 11, properties: ['water walking'] }), '7d6=21', { hp: -21 }],
  ['steam geyser', 'trips the clumsy', hero({ dex: 10, properties: ['water walking'] }), '1d6=2, 1d10=3', { hp: -5 }],
  ['geyser', 'trips the clumsier harder', hero({ dex: 6, properties: ['water walking'] }), '4d6=9', { hp: -9 }],
  ['geyser', 'trips the clumsiest hardest', hero({ dex: 3, properties: ['water walking'] }), '8d6=9', { hp: -9 }],
  ['ice storm', 'is part blows', SOFT, '4d8=21, 4d8=10', { hp: -21 }],
  ['ice storm', 'is part cold', having('cold resistance'), '4d8=21', { hp: -21, ...RESISTED }],
  ['hail flurry', 'has one roll for both parts', HALF, '7d6=21', { hp: -17 }],
  ['pyro storm', 'is part fire', HALF, '1 in 6: no, 1 in 10: no, 2d12=9, 2d12=9', { hp: -14 }],
  ['starfall', 'drains energy', hero({ energy: 30, maxEnergy: 30 }), '4d8=9, 8d8=20, 4d8=10', { hp: -30, energy: -9 }],
  ['god ray', 'only shocks the living', {}, '1d7=5', { hp: -5 }],
  ['god ray', 'burns a vampire', VAMPIRE, '6d7=20, 1d7=5', { hp: -25 }],
  ['fira', 'minds half physical damage only', ALL, '7d6=21', { hp: -11 }],
  ['blizzaga', 'is three blasts of half', SOFT, '7d6=23', { hp: -18 }],
  ['thundara', 'is resisted', having('shock resistance'), '', RESISTED],
  ['flare', 'is three thirds and a whole', {}, '7d6=23', { hp: -44 }],
  ['prismatic spray', 'is a blast for each ten', having('fire resistance'), '7d6=29, one of 7: #1, 6d6=20, one of 7: #2, 6d6=20', { hp: -20 }],
  ['silver rays', 'both hit', HALF, '0..19=9 x2, 2d20=21', { hp: -11 }],
  ['silver rays', 'may miss', hero({ dex: 15 }), '0..19=0, 7 in 10: no, 0..19=0, 7 in 10: no', {}],
  ['silver rays', 'sear a vampire', VAMPIRE, '0..19=9 x2, 4d20=21', { hp: -21 }],
  ['golden wave', 'cuts whoever resists all', PROOF, '2d12=21', { hp: -11 }],
  ['golden wave', 'is otherwise an element', SOFT, '2d12=21', { hp: -21 }],
  ['pest threads', 'count twice if all hit', at(3), '0..19=9 x2, 2d6=7, 4d8=20', { hp: -27 }],
  ['pest threads', 'count once otherwise', at(3), '0..19=9, 0..19=0, 9 in 10: no, 2d6=7, 1d8=5', { hp: -12 }],
]));

// biome-ignore format: a table
describe('the ground', () => table([
  ['drop boulder', 'as a boulder', SOFT, '1 in 4: no, 1d20=9', { hp: -5 }],
  ['drop boulder', 'as a heavy ball', {}, '1 in 4: yes, one of 2: 29, 1d29=29', { hp: -29 }],
  ['arrow rain', 'halves each missile', { ...at(3), ...SOFT, ruleset: RAIN }, '2 in 3: yes, 1 of 4: #1, 3 of 4: #2', { hp: -3 }],
  ['arrow rain', 'may be of something else', { ...at(3), ruleset: RAIN }, '2 in 3: no', { hp: -4 }],
  ['tremor', 'may fail', {}, '4 in 10: no', {}],
  ['tremor', 'opens a pit', at(60), '8 in 10: yes, 1d6=2, 1d6=5', { hp: -5, inPit: 3 }],
  ['earth crack', 'opens a pit first', {}, '4 in 10: yes, 1d6=2, 1d6=5', { hp: -5, inPit: 3 }],
  ['earth crack', 'closes on a quarter of the hit points', { heroIs: { trap: { in: 'inPit', tries: 3 } } }, '7 in 20: yes, 7d6=21', { hp: -46 }],
  ['earth crack', 'may only graze', { heroIs: { trap: { in: 'inPit', tries: 3 } } }, '7 in 20: no, 7d6=23', { hp: -5 }],
  ['nail to the sky', 'hurts the head', {}, '1d10=7', { hp: -7 }],
  ['warp throw', 'dashes the hero against a wall', {}, 'one of 8: #3, 1d10=7', { hp: -7 }],
  ['poison gas', 'leaves a diamond of clouds', {}, '0..2=1, 1d3=2, 4..6=5', { also: ({ fight }) =>
    expect(fight.level.clouds).toEqual([14, 15, 16].map((x) => ({ x, y: 1, turns: 5, strength: 3 }))) }],
  ['solid fog', 'is the last spell of a Plumach', at(4, 'Plumach Rilmani'), '', { foe: { cooldown: 1000 } }],
]));

// biome-ignore format: a table
describe('drains', () => table([
  ['drain life', "takes the role's and the race's dice", hero({ role: 'archeologist' }), '1d8=5, 1d4=2', { hp: -7, maxHp: -7, level: -1 }],
  ['drain life', "rounds Constitution's share up", hero({ role: 'archeologist', con: 16, level: 15 }), '1d2=2', { hp: -5, maxHp: -4, level: -1 }],
  ['drain life', 'kills at level 1', hero({ level: 1 }), '', DEAD],
  ['drain strength', 'takes one or two', {}, '1d2=2', { str: -2 }],
  ['drain strength', 'may pass magic resistance', MR, '1 in 2: yes', { str: -1 }],
  ['weaken stats', 'takes from one attribute', HALF, 'one of 6: dex, 1d4=3', { dex: -2 }],
  ['weaken stats', 'takes the hit points of Constitution', hero({ con: 18 }), 'one of 6: con, 1d4=3', { con: -3, hp: -7, maxHp: -7 }],
  ['weaken stats', 'below 7 too', hero({ con: 7 }), 'one of 6: con, 1d4=3', { con: -3, hp: -15, maxHp: -15 }],
  ['weaken stats', 'costs life at the floor', hero({ dex: 3, properties: ['half spell damage'] }), 'one of 6: dex, 1d4=4', { hp: -1, maxHp: -1 }],
  ['weaken stats', 'takes from all, from a prince', at(20, 'Orcus'), '1d2=1 x5, 1d2=2', { also: ({ hero }) => expect(hero.cha).toBe(10), str: -1, int: -1, wis: -1, dex: -1, con: -1, cha: -2 }],
  ['drain energy', 'adds for the level', hero({ energy: 40, maxEnergy: 40 }), '7d6=21, 0..9=4', { energy: -25 }],
  ['cancellation', 'takes what energy there is', hero({ energy: 40, maxEnergy: 40 }), '10d10=55', { energy: -40 }],
]));

// biome-ignore format: a table
describe('afflictions', () => table([
  ['stun', 'is longer for the clumsy', hero({ dex: 11 }), '2d4=5', { stunned: 5 }],
  ['stun', 'is one turn with magic resistance', MR, '', { stunned: 1, ...RESISTED }],
  ['paralyze', 'is short', HALF, '1d4=3', { paralyzed: 2 }],
  ['paralyze', 'is nothing with free action', FREE, '', RESISTED],
  ['confusion', 'has two dice', {}, '1d10=3, 1d20=4', { confused: 7 }],
  ['confusion', 'is nothing with free action', FREE, '', RESISTED],
  ['blindness', 'is rolled', HALF, '1d200=41', { blinded: 21 }],
  ['nightmare', 'goes by the level', MR, '1d20=5', { confused: 30, stunned: 3, hallucinating: 45 }],
  ['turn to stone', 'passes free action', FREE, '', { stoning: 5 }],
  ['slimify', 'takes ten turns', {}, '', { sliming: 10 }],
  ['filth', 'sickens', {}, '0..11=3, 2 in 3: no x2, 1d10=4', { hp: -4, sick: 23, vomiting: 2 }],
  ['punish', 'seldom works on the pious', {}, '1 in 20: no', RESISTED],
  ['evil eye', 'takes Luck', {}, '4 in 5: yes, 1d4=3', { luck: -3 }],
  ['evil eye', 'must be seen', under({ blinded: 9 }), '', {}],
  ['evil eye', 'needs the dark from a drow', at(20, 'drow matron'), '', {}],
  ['vulnerability', 'replaces any study', { ...MR, ...under({ studied: 30 }) }, '7d6=21', { studied: 11 }],
  ['hypnotic colors', 'paralyze', {}, '2d6=7', { paralyzed: 7 }],
  ['mummy curse', "takes the species' level", {}, '', { hp: -11 }],
  ['mummy curse', 'takes at most half', hurt(10), '', { hp: -4 }],
  ['mummy curse', 'may leave a third', at(20, 'Stranger'), '0..4=4', { hp: -74, maxHp: -25 }],
  ['disintegration', 'kills the unarmoured', {}, '', DEAD],
  ['destroy armor', 'takes enchantment', hero({ wearing: ['-1 leather armor'] }), '1d4=4', { ac: 1, items: 'leather armor weakened', also: ({ hero }) => expect(hero.gear.worn[0].enchantment).toBe(-2) }],
  ['destroy armor', 'destroys what protects no more', hero({ wearing: ['-2 leather armor'] }), '1d4=1', { ac: -1, items: 'leather armor destroyed' }],
  ['destroy weapon', 'takes enchantment', hero({ wielding: '+1 long sword' }), '3 in 4: yes', { items: 'long sword weakened' }],
  ['destroy weapon', 'may not be felt by the strong', hero({ wielding: 'long sword' }), '3 in 4: no, 7 in 20: no', RESISTED],
]));

// biome-ignore format: a table
describe("the caster's side", () => table([
  ['cure self', 'has no cap', { foeIs: { hp: 50 } }, '7d8=31', { foe: { hp: 31 } }],
  ['mass cure close', 'heals itself and its allies', { ...BESIDE, foeIs: { hp: 50 } }, '7d8=31, 7d8=20', { foe: { hp: 31 }, other: { hp: 20 } }],
  ['mass cure far', 'heals only its allies', { ...BESIDE, foeIs: { hp: 50 } }, '7d8=20', { other: { hp: 20 } }],
  ['mass haste', 'hastes all', BESIDE, '', { foe: { pace: 'fast' }, other: { pace: 'fast' } }],
  ['recover', 'ends a stun and slowness', { foeIs: { pace: 'slow', timers: { stunned: 5 } } }, '', { foe: { pace: 'normal', stunned: null } }],
  ['time stop', 'passes its own turns', { foeIs: { hp: 50, cooldown: 5 } }, '1d4=2', { foe: { hp: 3, cooldown: -3 } }],
]));
