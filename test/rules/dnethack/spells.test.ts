import { describe, expect } from 'vitest';
import { DEAD_END, having, noting, rulesOf } from '../../support/rule.ts';
import { featureAt, lying, map, NEW_ID, rules, spell } from './scene.ts';

// cast_spell and castmu in mcastu.c. The caster's level is 20, so the base damage is 11d6.
const rule = rulesOf({ rules, monster: { name: 'lich', level: 20 } });
const MR = having('magic resistance');
const HALF = having('half spell damage');
const SOFT = having('half physical damage');
const at = (level, name = 'lich') => ({ monster: { name, level } });
const PRINCE = at(20, 'Orcus');
const hero = (fields) => ({ hero: fields });
const under = (timers) => ({ heroIs: { timers } });
const RESISTED = { spared: 'resisted' };
const DEAD = { dead: true };

const table = (rows) => {
  for (const [name, when, given, script, expected] of rows)
    rule(`${name} ${when}`, spell(name, given), script, expected);
};

// biome-ignore format: a table
describe('damage', () => table([
  ['psi bolt', 'below its cap', {}, '11d6=31', { hp: -31 }],
  ['psi bolt', 'is halved, rounding up', MR, '11d6=31', { hp: -16 }],
  ['open wounds', 'is halved, rounding up', MR, '11d6=31', { hp: -16 }],
  ['open wounds', 'may leave 1', { heroIs: { hp: 32 } }, '11d6=31', { hp: -31 }],
  ['evil eye', 'has no cap and no defence', MR, '11d6=60', { hp: -60 }],
  ['evil eye', 'as the wiki has it', { rules: 'dnethack-spoiler' }, '', { luck: -1 }],
  ['evil eye', 'stops at -13', { rules: 'dnethack-spoiler', heroIs: { luck: -13 } }, '', {}],
  ['touch of death', 'kills', {}, '7 in 20: yes', DEAD],
  ['touch of death', 'cannot kill from level 13', at(13), '1d13=4', { hp: -4 }],
  ['touch of death', 'hurts the resistant', MR, '1d20=4', { hp: -4 }],
  ['touch of death', 'hurts the hallucinating', under({ hallucinating: 9 }), '7 in 20: yes, 11d6=30', { hp: -30 }],
  ['geyser', 'is physical', SOFT, '8d6=31', { hp: -16 }],
  ['acid rain', 'may not blind', {}, '1 in 2: no, 8d6=30', { hp: -30 }],
  ['acid rain', 'cannot blind the blind', under({ blinded: 9 }), '8d6=30', { hp: -30 }],
  ['acid rain', 'blinds the resistant briefly', having('acid resistance'), '1 in 2: yes, 1d10=4', { blinded: 4, ...RESISTED }],
  ['cure self', 'below its cap', { ...at(5), foeIs: { hp: 50 } }, '2d8=7', { foe: { hp: 7 } }],
  ['lightning bolt', 'is a ray from a mage', {}, '7..13=7, 0..19=9, 11d6=40, 1 in 3: no x2, 11d50=70', { hp: -40, blinded: 70 }],
  ['lightning bolt', 'falls from above for a cleric', at(20, 'abbot'), '8d6=30, 1d100=70', { hp: -30, blinded: 70 }],
  ['cone of cold', 'is a ray', HALF, '7..13=7, 0..19=9, 11d6=41, 1 in 3: no', { hp: -21 }],
  ['magic missile', 'goes on to a monster behind', { others: [{ name: 'newt', at: { x: 14, y: 1 } }] }, '7..13=7, 0..19=9, 11d6=40, 0..19=9, 11d6=20', { hp: -40, other: { hp: -20 } }],
  ['sleep', 'is a ray', {}, '7..13=7, 0..19=9, 11d25=41', { asleep: 41 }],
]));

// biome-ignore format: a table
describe('what falls', () => table([
  ['drop boulder', 'is physical', SOFT, '1 in 4: no, 1d20=9', { hp: -5 }],
  ['drop boulder', 'as an iron ball', {}, '1 in 4: yes, 1 in 2: no, 1d25=9', { hp: -9, ...lying(15, 'iron ball') }],
  ['drop boulder', 'as a heavier ball', {}, '1 in 4: yes, 1 in 2: yes, 1d4=3, 1d25=9', { hp: -12 }],
  ['drop boulder', 'stops at 25', {}, '1 in 4: yes, 1 in 2: yes, 1d4=3, 1d25=24', { hp: -25 }],
  ['arrow rain', 'of arrows', at(5), '1 in 3: yes, 9 in 11: yes, 0..6=1, 1d6=4 x3', { hp: -12, ...lying(15, 'fallen weapons') }],
  ['arrow rain', 'of +2 daggers', { ...at(2), ...SOFT }, '1 in 3: no, 1 in 3: yes, 9 in 11: no, 1 in 3: yes, 1 in 3: no, 1 in 2: yes, 0..6=0, 1d4=3', { hp: -3 }],
  ['arrow rain', 'of -5 knives, which never heal', at(2), '1 in 3: no x3, 1 in 3: yes, 9 in 11: no, 1 in 3: yes x4, 1 in 2: no, 0..6=0, 1d3=3', {}],
  ['arrow rain', 'up to +7 at level 21', { ...at(2), ...hero({ level: 21 }) }, '1 in 3: yes, 9 in 11: no, 1 in 3: yes x6, 1 in 2: yes, 0..6=0, 1d6=1', { hp: -8 }],
  ['arrow rain', 'of bolts', at(2), '1 in 3: no x6, 55 of 450: crossbow bolt, 9 in 11: yes, 0..6=0, 1d4=3', { hp: -4 }],
  ['arrow rain', 'of javelins for tridents', at(2), '1 in 3: no x6, 8 of 450: trident, 9 in 11: yes, 0..6=0, 1d6=3', { hp: -3 }],
]));

// biome-ignore format: a table
describe('afflictions', () => table([
  ['turn to stone', 'with stoning resistance', having('stoning resistance'), '', RESISTED],
  ['turn to stone', 'with free action', having('free action'), '', RESISTED],
  ['turn to stone', 'with a lizard', hero({ carrying: ['lizard corpse'] }), '9 in 10: yes', RESISTED],
  ['turn to stone', 'in spite of a lizard', hero({ carrying: ['lizard corpse'] }), '9 in 10: no', { stoning: 5 }],
  ['plague', 'with sickness resistance', having('sickness resistance'), '', RESISTED],
  ['plague', 'hastens an illness', under({ sick: 20 }), '20..31=25', { sick: 7 }],
  ['filth', 'at its mildest', SOFT, '2 in 3: no x2, 1d5=3', { vomiting: 2, hp: -3 }],
  ['filth', 'does not blind from Demogorgon', at(20, 'Demogorgon'), '2 in 3: no, 1d10=3', { vomiting: 2, hp: -3 }],
  ['filth', 'drives the others off', { others: ['newt'] }, '2 in 3: no x2, 1d10=3', { vomiting: 2, hp: -3, other: { fleeing: true } }],
  ['nightmare', 'with both defences', having('magic resistance', 'half spell damage'), '11d6=21', { confused: 30, stunned: 15, hallucinating: 45 }],
  ['nightmare', 'may come to nothing', { ...at(1), ...having('magic resistance', 'half spell damage') }, '1d6=4', {}],
  ['strangle', 'turns an amulet', hero({ wearing: ['amulet of ESP'] }), '', { strangled: 6, items: 'amulet of esp turned into an amulet of strangulation' }],
  ['strangle', 'on a bare neck', MR, '', { strangled: 6, also: ({ hero }) => expect(hero.gear.worn).toMatchObject([{ blessing: 'cursed' }]) }],
  ['strangle', 'with an amulet and magic resistance', hero({ wearing: ['amulet of ESP'], ...MR.hero }), '', RESISTED],
  ['strangle', 'with an artifact', hero({ wearing: ['Eye of the Aethiopica'] }), '', RESISTED],
  ['make visible', '', having('invisibility'), '', { invisible: false }],
  ...[[{}, 100, 260], [PRINCE, 100, 340], [PRINCE, undefined, 640]].map(([by, weight, after]) => [
    'punish', `makes a ball of ${after}`, { ...by, heroIs: { ball: weight && { x: 15, y: 1, weight } } }, '',
    { also: ({ hero }) => expect(hero.ball).toEqual({ x: 15, y: 1, weight: after }) },
  ]),
]));

const FEEBLE = hero({ str: 3, dex: 3, con: 3, int: 3, wis: 3, cha: 3 });
const lost = (hp) => ({ hp: -hp, maxHp: -hp });

// biome-ignore format: a table
describe('drains', () => table([
  ['drain life', 'with drain resistance', having('drain resistance'), '', RESISTED],
  ['drain life', 'kills at level 1', hero({ level: 1 }), '', DEAD],
  ['drain life', 'at level 2', hero({ level: 2 }), '1d8=5, 1d2=2', { level: -1, ...lost(7) }],
  ['drain life', 'from the cutoff on', hero({ role: 'valkyrie', level: 11, con: 17 }), '', { level: -1, ...lost(5) }],
  ['drain life', 'leaves 1', hero({ hp: 4 }), '1d8=5, 1d2=2', { level: -1, ...lost(3) }],
  ['drain strength', 'by the level less 6', {}, '1d14=4', { str: -4 }],
  ['drain strength', 'by at least 1d3', at(7), '1d3=2', { str: -2 }],
  ['drain strength', 'is halved', HALF, '1d7=2', { str: -2 }],
  ['drain strength', 'below 3 costs 6 a point', {}, '1d14=11', { str: -9, ...lost(12) }],
  ['drain strength', 'resisted', MR, '1 in 2: no', RESISTED],
  ['weaken stats', 'stops at 3', {}, 'one of 6: wis, 1d14=14', { wis: -9 }],
  ['weaken stats', 'takes life at 3', FEEBLE, 'one of 6: wis, 1d14=1', lost(14)],
  ['weaken stats', 'takes at most 20', { ...FEEBLE, ...at(30) }, 'one of 6: wis, 1d24=1', lost(20)],
  ['weaken stats', 'with sustain ability', hero({ ...FEEBLE.hero, properties: ['sustain ability'] }), '', RESISTED],
  ['weaken stats', 'from a prince', PRINCE, '1d12=5, 1d12=3 x4, 1d12=1', { str: -2, cha: 2 }],
  ['weaken stats', 'raises none past 18', { ...PRINCE, ...hero({ cha: 17 }) }, '1d12=3 x5, 1d17=1', { cha: 1 }],
  ['weaken stats', 'from a prince who moves nothing', PRINCE, '1d12=3 x6, 11d6=15', lost(15)],
  ['drain energy', 'with magic resistance', MR, '', RESISTED],
  ['drain energy', 'adds a roll of the level', hero({ energy: 50, maxEnergy: 50 }), '11d6=20, 0..9=4', { energy: -24 }],
]));

const armed = (wielding, more) => hero({ wielding, ...more });
const dropped = (name) => ({ items: `${name} sent to the floor` });
const wet = (carrying, more) => hero({ carrying: [carrying], ...more });
const SOAKED = '5 in 20: no, 8d6=8';

// biome-ignore format: a table
describe('belongings', () => table([
  ['destroy weapon', 'makes a banana', armed('long sword'), '2 in 3: no', { items: 'long sword turned into a banana', also: ({ hero }) => expect(hero.weapon).toEqual({ dice: 1, sides: 1 }) }],
  ['destroy weapon', 'knocks an artifact away', armed('Excalibur'), '10 in 12: yes', dropped('excalibur')],
  ['destroy weapon', 'may do nothing', armed('Excalibur'), '10 in 12: no, 1d15=6, 6 in 12: no', RESISTED],
  ['destroy weapon', 'cannot loosen a weld', armed('cursed long sword', MR.hero), '', RESISTED],
  ['destroy weapon', 'breaks bare dice', hero({ weapon: { dice: 1, sides: 8 } }), '2 in 3: yes', { items: 'weapon shattered' }],
  ['geyser', 'blanks a book', wet('spellbook of light'), SOAKED, { hp: -8, items: 'spellbook of light washed blank' }],
  ['geyser', 'bursts acid', wet('potion of acid'), SOAKED, { hp: -8, items: 'potion of acid destroyed' }],
  ['geyser', 'makes water', wet('diluted potion of booze'), SOAKED, { hp: -8, items: 'diluted potion of booze turned to water' }],
  ['geyser', 'leaves water', wet('potion of water'), SOAKED, { hp: -8 }],
  ['geyser', 'leaves a wand', wet('wand of light'), SOAKED, { hp: -8 }],
  ['geyser', 'leaves a ring', hero({ wearing: ['ring of warning'] }), SOAKED, { hp: -8 }],
  ['geyser', 'rusts iron', hero({ wearing: ['plate mail'] }), SOAKED, { hp: -8, ac: 1, items: 'plate mail rusted' }],
  ['acid rain', 'spares boots', hero({ wearing: ['iron shoes'] }), '5 in 20: yes, 1 in 2: no, 8d6=8', { hp: -8 }],
  ['acid rain', 'says that it spares weapons', armed('dagger'), '5 in 20: yes, 1 in 2: no, 8d6=8', { hp: -8, ...noting(/corrosion of weapons/) }],
]));

describe('attacks with no list', () => {
  const carrying = ['potion of water', 'scroll of light', 'spellbook of light'];
  const proof = (name) => hero({ carrying, properties: [name] });
  // biome-ignore format: a table
  for (const [name, when, given, script, expected] of [
    ['magic missile', 'hurts', {}, '11d6=30', { hp: -30 }],
    ['magic missile', 'resisted', MR, '', RESISTED],
    ['fire', 'tries potions, and perhaps paper', hero({ carrying }), '1 in 3: no, 1 in 6: yes, 1 in 3: no, 1 in 10: yes, 1 in 3: no, 11d6=30', { hp: -30 }],
    ['fire', 'resisted', proof('fire resistance'), '1 in 6: no, 1 in 10: no', RESISTED],
    ['fire', 'burns slime away', under({ sliming: 5 }), '1 in 6: no, 1 in 10: no, 11d6=30', { hp: -30, sliming: null }],
    ['cold', 'tries potions', { ...hero({ carrying }), ...under({ sliming: 5 }) }, '1 in 3: no, 11d6=30', { hp: -30 }],
    ['cold', 'resisted', proof('cold resistance'), '1 in 4: no', RESISTED],
  ])
    rule(`${name} ${when}`, spell(name, given, 'fixed'), script, expected);
});

describe('summonses', () => {
  const here = (more) => ({ room: DEAD_END, ...more });
  /** Each class has one species, with fixed hit points, so that only the draw from the grave is rolled. */
  const graveyard = (depth) => ({
    room: DEAD_END,
    hero: { depth },
    first({ fight }) {
      const { tables } = fight.rules;
      const monsters = tables.monsters
        .filter(({ name }) => /^(ghost|wraith|gnome mummy|vampire|gnome zombie)$/.test(name))
        .map((species) => ({ ...species, fixedHp: 5 }));
      fight.rules = { ...fight.rules, tables: { ...tables, monsters } };
    },
  });
  // morguemon in mkroom.c.
  // biome-ignore format: a table
  for (const [roll, deep, came] of [[9, 11, 'gnome mummy'], [10, 11, 'ghost'], [9, 10, 'ghost'], [86, 9, 'vampire'], [85, 9, 'gnome zombie'], [86, 8, 'gnome zombie'], [39, 0, 'wraith'], [40, 0, 'gnome zombie']])
    rule(`${roll} and ${deep} raise a ${came}`, spell('raise dead', graveyard(18)), `1d5=1${`, 0..99=${roll}, 0..17=${deep}, ${NEW_ID}`.repeat(2)}`, { came: `${came}, ${came}` });
  // biome-ignore format: a table
  table([
    ['summon angel', '', here(), `13d8=50, ${NEW_ID}`, { came: 'Angel' }],
    ['summon devil', 'brings nothing for the aligned', here(), '', {}],
    ['summon devil', 'brings an elemental for the neutral', here(at(20, 'abbot')), `one of 4: fire elemental, 8d8=30, ${NEW_ID}`, { came: 'fire elemental' }],
    ['summon monsters', 'is a psi bolt the second time', { foeIs: { mindset: ['after a summons'] } }, '11d6=60', { hp: -50 }],
  ]);
});

// do_earthquake in music.c.
describe('earthquakes', () => {
  const quake = (row, level, more) => ({ ...map(row), monster: { name: 'lich', level, at: 'M' }, ...more });
  const FALL = '1d6=3, 1d6=5';
  const fell = { inPit: 4, hp: -5 };
  const beside = (name) => ({ others: [{ name, at: 'N' }] });
  // biome-ignore format: a table
  table([
    ['earthquake', 'reaches two squares, from the west', quake('...@M..', 6), `1 in 13: yes, 1 in 2: no, 1 in 13: no, ${FALL}, 1 in 13: no`, { ...fell, ...lying(2, 'pit') }],
    ['earthquake', 'reaches four from level 7', quake('@M....', 7), `${FALL}, 1 in 12: no x3`, { ...fell, ...lying(1, 'pit') }],
    ['earthquake', 'ends with the hero', quake('@M.', 6, { heroIs: { hp: 5 } }), FALL, DEAD],
    ['earthquake', 'drops a monster', quake('@MN', 6, beside('newt')), `${FALL}, 1 in 13: yes, 1d6=2`, { ...fell, other: { hp: -2, inPit: 0 } }],
    ['earthquake', 'spares a flier', quake('@MN', 6, beside('raven')), `${FALL}, 1 in 13: yes`, fell],
    ['earthquake', 'swallows a boulder', quake('@M`', 6), `${FALL}, 1 in 13: yes`, { ...fell, also: (scene) => expect(featureAt(scene, 3)).toBeUndefined() }],
    ['earthquake', 'lets a monster out', quake('@M.', 6), `${FALL}, 1 in 13: yes, 1 in 2: yes, one of 5: rock mole, 4d8=9, ${NEW_ID}`, { ...fell, came: 'rock mole' }],
  ]);
});
