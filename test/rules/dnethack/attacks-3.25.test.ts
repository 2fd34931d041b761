import { describe, expect, test } from 'vitest';
import { attacksMade } from '../../../src/games/dnethack/fight/3.25/choice.ts';
import { luckToHit, pastDefences } from '../../../src/games/dnethack/fight/3.25/hero-blow.ts';
import { commanding, having, rulesOf } from '../../support/rule.ts';
import { setUp, underScript } from '../../support/scripted.ts';
import { map, NEW_ID } from './scene.ts';

// The expected values are from xhity.c, projectile.c and mon.c.

const rules = 'dnethack-3.25';
const rule = rulesOf({ rules, hero: { dex: 11 } });
const table = (rows) => {
  for (const row of rows) rule(...row);
};
const attackOf = (text) => {
  const [, type, effect, dice, sides] = text.match(/^(.+?): (.+) (\d+)d(\d+)$/);
  return { type, effect, dice: +dice, sides: +sides };
};

/** A plain monster of level 12, and so +9 to hit, with these attacks. `is` changes its species. */
const by = (attacks, { is = {}, level = 12, name = 'jackal', monster = {}, ...more } = {}) => ({
  monster: { name, level, ...monster },
  first(scene) {
    const { species } = scene.monster;
    const plain = name === 'jackal' && { toHit: 0, traits: [], size: 'medium' };
    scene.monster.species = { ...species, ...plain, ...is, attacks: [attacks].flat().map(attackOf) };
  },
  ...more,
});
const wearing = (...pieces) => ({ hero: { wearing: pieces } });
const HIT = '1d20=2';
/** The part of the body that a blow finds. */
const PART = 'one of 9: #1';
const DEAD = { dead: true };
const BITE = 'bite: physical 1d6';
const hero = (fields) => ({ hero: fields });
const timed = (timers) => ({ heroIs: { timers } });
const afar = (row = '@..M') => ({ ...map(row), monster: { at: 'M' }, setting: { moves: false } });

// biome-ignore format: a table
describe('the roll to hit', () => table([
  ['is three quarters of the level and the armour class, above a d20', by(BITE), `1d20=18, 1d6=4, ${PART}`, { hp: -4 }],
  ['and no more', by(BITE), '1d20=19', {}],
  ['a fighter counts its whole level, and its training', by(BITE, { is: { toHitPerLevel: 1, toHit: 2 }, hero: { ac: 0 } }), `1d20=13, 1d6=4, ${PART}`, { hp: -4 }],
  ['a 1 hits down to an accuracy of -9', by(BITE, { level: 2, hero: { ac: -10 } }), `1d20=1, 1d6=4, ${PART}`, { hp: -4 }],
  ['but not below', by(BITE, { level: 1, hero: { ac: -10 } }), '1d20=1', {}],
  ['a touch ignores armour', by('touch: physical 1d6', hero({ ac: -5 })), `1d20=18, 1d6=4, ${PART}`, { hp: -4 }],
  ['but not dodging', by('touch: physical 1d6', hero({ ac: -5, dex: 17 })), '1d20=16', {}],
  ['a helpless hero is 4 easier, and cannot dodge', by('touch: physical 1d6', { level: 1, ...timed({ paralyzed: 3 }) }), `1d20=18, 1d6=4, ${PART}`, { hp: -4 }],
  ['a stunned one is 2 easier', by(BITE, { level: 1, ...timed({ stunned: 3 }) }), `1d20=11, 1d6=4, ${PART}`, { hp: -4 }],
  ['many arms strike until one misses, each 4 worse', by('many-armed spirit blade: physical 1d6'), '1d20=18, 1d6=1, 1d20=14, 1d6=2, 1d20=11', { hp: -3 }],
  ['a reach attack works from two squares', by('reach: physical 1d6', afar('@.M')), `${HIT}, 1d6=4, ${PART}`, { hp: -4 }],
  ['and not from three', by('reach: physical 1d6', afar()), '', {}],
  ['a rend needs two hits', by([BITE, BITE, 'rend: physical 2d4']), `${HIT}, 1d6=1, ${PART}, 1d20=20`, { hp: -1 }],
  ['and then cannot miss', by([BITE, BITE, 'rend: physical 2d4']), `${HIT}, 1d6=1, ${PART}, ${HIT}, 1d6=1, ${PART}, 2d4=5, 1d2=1, ${PART}`, { hp: -8 }],
  ['an engulfer cannot miss', by('engulf: physical 1d6', hero({ ac: -10 })), '1d17=5, 1d6=3', { hp: -3, heldBy: 1, gulpsLeft: 4 }],
]));

// biome-ignore format: a table
describe('damage', () => table([
  ['loses damage reduction, and nothing for armour class', by(BITE, hero({ ac: -8, dr: 2 })), `1d20=1, 1d6=6, ${PART}`, { hp: -4 }],
  ['a spirit blade passes it', by('spirit blade: starlight 1d6', hero({ dr: 2 })), `${HIT}, 1d6=6`, { hp: -6 }],
  ['is halved last', by(BITE, hero({ dr: 1, properties: ['half physical damage'] })), `${HIT}, 1d6=6, ${PART}`, { hp: -3 }],
  ...[['small', 1], ['medium', 2], ['large', 3], ['huge', 5], ['gigantic', 6]].map(([size, more]) =>
    [`a strong ${size} monster adds ${more}`, by(BITE, { is: { size, traits: ['strong'] } }), `${HIT}, 1d6=1, ${PART}`, { hp: -1 - more }]),
  ['a giant adds 8, and a fist a d2', by('claw: physical 1d6', { is: { traits: ['throwsBoulders'] } }), `${HIT}, 1d6=1, 1d2=2, ${PART}`, { hp: -11 }],
  ['the off hand gets no Strength', by('offhand weapon: physical 1d6', { is: { traits: ['strong'] } }), `${HIT}, 1d6=1, 1d2=2, ${PART}`, { hp: -3 }],
  ['and no blow behind a shield', by('offhand weapon: physical 1d6', { monster: { wearing: ['buckler'] } }), '', {}],
  ['some gain a die for each three levels', by(BITE, { is: { traits: ['scalesBlows'] } }), `${HIT}, 1d6=1, 4d6=9, ${PART}`, { hp: -10 }],
  ['a backstabber adds its level in dice against the confused', by(BITE, { level: 14, is: { traits: ['backstabs'] }, ...timed({ confused: 3 }) }), `${HIT}, 1d6=1, 2d6=7, 1d2=2, ${PART}`, { hp: -10 }],
  ['study adds to it, and is half spent', by(BITE, timed({ studied: 7 })), `${HIT}, 1d6=1, ${PART}`, { hp: -8, studied: 3 }],
]));

const blow = (effect, more) => by(`bite: ${effect} 1d6`, more);
const SIX = `${HIT}, 1d6=6`;
const PLAIN = `${SIX}, ${PART}`;
const SHOCK = '12 in 20: no x2';

// biome-ignore format: a table
describe('blows', () => table([
  ['shock passes magic cancellation and damage reduction', blow('shock', hero({ dr: 5, magicCancellation: 3 })), `${PLAIN}, ${SHOCK}`, { hp: -7 }],
  ['resistance stops it', blow('shock', having('shock resistance')), `${PLAIN}, ${SHOCK}`, { hp: -1, spared: 'shock resistance' }],
  ['but only halves the elemental kind', blow('elemental shock', having('shock resistance')), `${PLAIN}, ${SHOCK}`, { hp: -4 }],
  ['acid works 1 time in 3', blow('acid'), `${PLAIN}, 2 in 3: no`, { hp: -7 }],
  ['elemental acid always', blow('elemental acid', having('acid resistance')), PLAIN, { hp: -4 }],
  ['holy energy strikes twice', blow('holy', having('half spell damage')), PLAIN, { hp: -9 }],
  ['a psionic blade is spell damage', blow('psionic spell', having('half spell damage')), PLAIN, { hp: -4 }],
  ['a shadow blade is poisoned', blow('shadow'), `${PLAIN}, 1 in 10: yes, 3d6=9`, { hp: -15 }],
  ['poison never kills outright', blow('poison strength'), `${SIX}, 1 in 8: yes, 0..29=0, 3..5=4, 3..5=3, 6..15=10, ${PART}`, { hp: -16, con: -4, str: -3 }],
  ['its mildest dose', blow('poison constitution'), `${SIX}, 1 in 8: yes, 0..29=6, 6..15=10, ${PART}`, { hp: -16 }],
  ['severe poison is worse', blow('severe poison'), `${SIX}, 1 in 8: yes, one of 3: con, 0..14=0, 3..5=3, 6..15=6, ${PART}`, { hp: -12, con: -9 }],
  ['and gets past resistance', blow('severe poison', having('poison resistance')), `${SIX}, 1 in 8: yes, one of 3: dex, 0..29=5, 3..5=5, 6..15=9, ${PART}`, { hp: -11, dex: -3 }],
  ['disease', blow('disease'), `${PLAIN}, 0..11=3`, { hp: -7, sick: 23 }],
  ['a second dose stuns instead', by(['bite: disease 1d6', 'bite: disease 1d6'], having('sickness resistance')), `${PLAIN}, ${PLAIN}, 1 in 4: yes`, { hp: -7, stunned: 6, spared: 'sickness resistance' }],
  ['pain', blow('pain'), `${SIX}, 1 in 8: no, ${PART}`, { hp: -6, screaming: 2 }],
  ['doubt', blow('doubt'), `${SIX}, 1 in 8: no, ${PART}`, { hp: -6, doubting: 120 }],
  ['paralysis lasts for the dice', blow('paralyze'), `${PLAIN}, 1 in 3: yes`, { hp: -6, paralyzed: 6 }],
  ['a gelatinous cube adds acid', blow('paralyze', { name: 'gelatinous cube', level: 6, foeIs: { speed: 0 }, is: { traits: [] } }), `${SIX}, 5d6=10, ${PART}, 2 in 3: no, 1 in 3: no`, { hp: -17 }],
  ['sleep is surer from a higher level', blow('sleep', { level: 5 }), `${PLAIN}, 1 in 2: yes, 1d10=4`, { hp: -6, asleep: 4 }],
  ['blindness', blow('blind'), PLAIN, { hp: -6, blinded: 6 }],
  ['energy drain', blow('drain energy', hero({ energy: 20, maxEnergy: 20 })), PLAIN, { hp: -1, energy: -6 }],
  ['blood is drunk through magic cancellation', blow('drain blood', hero({ level: 1, magicCancellation: 3 })), `${SIX}, 1 in 3: yes`, DEAD],
  ['life is not', blow('drain life', hero({ magicCancellation: 3 })), `${SIX}, 1 in 30: no, ${PART}`, { hp: -6 }],
  ['a web', blow('web'), `${SIX}, 1d2=1, ${PART}`, { hp: -6, webbed: 2 }],
  ['a tail wraps 3 times in 4', by('tail: wrap 1d6'), `${SIX}, 3 in 4: yes, ${PART}`, { hp: -6, heldBy: 1 }],
  ['a push', blow('push'), `${SIX}, 1d3=2, ${PART}`, { hp: -6, x: -2 }],
  ['a pull', by('reach: pull 1d6', { ...map('@.M'), monster: { at: 'M' }, does: ({ run, monster }, script) => run(script, (fight) => fight.rules.attacks.attackHero(fight, monster)) }), PLAIN, { hp: -6, x: 1 }],
  ['an intrinsic is stolen', blow('steal intrinsic', having('cold resistance')), `${SIX}, 1 in 10: yes, 0..12=7, ${PART}`, { hp: -6, also: ({ hero }) => expect([...hero.properties]).toEqual([]) }],
  ['a banishment that goes nowhere takes a level', blow('level teleport and drain', hero({ level: 1 })), `${PLAIN}, 1 in 5: yes`, DEAD],
  ['tentacles take their dice from Intelligence', by('tentacle: drain intelligence 1d6'), SIX, { int: -6 }],
  ['which kills at 3', by('tentacle: drain intelligence 1d6', hero({ int: 9 })), SIX, DEAD],
  ['a hard helmet mostly stops them', by('tentacle: drain intelligence 1d6', wearing('helmet')), `${SIX}, 7 in 8: yes`, { spared: 'a helmet' }],
  ['a soft one does not', by('tentacle: drain intelligence 1d6', wearing('fedora')), SIX, { int: -6 }],
  ['shredding wears armour down', blow('shred armor', wearing('helmet')), PLAIN, { hp: -6, items: 'helmet worn thinner' }],
  ['Demogorgon tears a bare hero apart', blow('shred armor', { name: 'Demogorgon', setting: { moves: false }, is: { flags: [], traits: [] } }), SIX, DEAD],
  ['disintegration kills a bare hero', blow('disintegration'), SIX, DEAD],
  ['suction may take a bare head', blow('suction', hero({ hp: 99 })), `${SIX}, 1 in 20: yes`, DEAD],
  ['or a weapon', blow('suction', hero({ wielding: 'mace' })), `${SIX}, 1 in 10: no, 1 in 6: yes, 38 in 50: yes, ${PART}`, { hp: -6, items: 'mace stolen' }],
  ['armour is teleported away', blow('teleport items', wearing('fedora')), PLAIN, { hp: -6, items: 'fedora teleported away' }],
  ['tentacles invade a bare hero', blow('tentacle invasion', having('drain resistance')), `${SIX}, 0..8=8, 0..7=7, 0..6=6, 1d6=1, 0..5=0, 0..4=0, 0..3=0, 0..2=0, 0..1=0, ${PART}`, { hp: -40, str: -6, con: -5, int: -1, heldBy: 1, spared: 'drain resistance' }],
]));

const stare = (effect, more, dice = '1d6') => by(`gaze: ${effect} ${dice}`, more);
const DEMOGORGON = { name: 'Demogorgon', setting: { moves: false }, is: { flags: [], traits: [] } };

// biome-ignore format: a table
describe('gazes', () => table([
  ['death', stare('death gaze'), '', DEAD],
  ['needs the hero to see', stare('death gaze', timed({ blinded: 5 })), '', {}],
  ['magic resistance stops it', stare('death gaze', having('magic resistance')), '', { spared: 'magic resistance' }],
  ['shock needs only the monster to see', stare('shock', timed({ blinded: 5 })), `4 in 5: yes, 1d6=5, ${SHOCK}`, { hp: -5 }],
  ['paralysis', stare('paralyze'), '1 in 3: yes, 1d6=5', { paralyzed: 5 }],
  ["Demogorgon's", stare('paralyze', DEMOGORGON), '2..6=6', { paralyzed: 6 }],
  ['gets past free action half the time', stare('paralyze', { ...DEMOGORGON, ...having('free action') }), '1 in 2: no', { paralyzed: 1 }],
  ['life drain', stare('drain life', hero({ level: 1 })), '1 in 3: yes', DEAD],
  ["Demogorgon's gets past resistance", stare('drain life', { ...DEMOGORGON, hero: { level: 1, properties: ['drain resistance'] } }), '1 in 3: yes, 1 in 3: no x2', DEAD],
  ['Wisdom, and then hit points', stare('drain wisdom', hero({ wis: 7 })), '1d6=6', { wis: -4, hp: -20, foe: { cooldown: 4 } }],
  ['confusion with no dice is 3d4', stare('confuse', {}, '0d0'), '4 in 5: yes, 3d4=7', { confused: 7 }],
  ['study', stare('study'), '1d6=5', { studied: 5 }],
  ["a weeping angel's", stare('mental invasion'), '4 in 5: yes, 1d4=3', { hp: -3 }],
  ['a random one', stare('random gaze'), 'one of 19: stoning', { stoning: 5 }],
  ['a passive one works at each turn', by('passive gaze: confuse 1d6', { ...timed({ confused: 12 }), does: ({ upkeep, monster }, script) => upkeep(script, monster) }), '1d6=6', { confused: 15 }],
  ["an angel's radiance", by('passive gaze: blind 2d6', { is: { symbol: 'A' }, does: ({ upkeep, monster }, script) => upkeep(script, monster) }), '2d6=7, 1d3=2', { blinded: 7, stunned: 2 }],
  ['a fern lets out a spore', stare('spore', { ...map('@M.'), monster: { at: 'M' } }), `1 in 2: yes, 4d4=4, ${NEW_ID}`, { came: 'dungeon fern spore' }],
]));

const LONG = '..............@..M';
const RAY = '2 in 3: yes, 7..13=7, 0..19=19';
const breath = (effect, more) => by(`breath: ${effect} 2d8`, { ...afar(LONG), ...more });

// biome-ignore format: a table
describe('from afar', () => table([
  ['a breath gains a die for each three levels', breath('magic missile'), `${RAY}, 6d8=30, 1 in 3: no`, { hp: -30 }],
  ["a dragon's is not reflected", breath('magic missile', { is: { traits: ['trueDragon'] }, ...having('reflection') }), `${RAY}, 6d8=30, 1 in 3: yes, 10..29=12`, { hp: -30, foe: { cooldown: 12 } }],
  ['gold turns a bare hero', breath('turn to gold'), `${RAY}, 6d8=30, 1 in 3: no`, { hp: -30, stoning: 9, timesGilded: 1 }],
  ['and else the cloak', breath('turn to gold', wearing('oilskin cloak')), `${RAY}, 6d8=30, 1 in 3: no`, { hp: -30, timesGilded: 1 }],
  ['a splash reaches from beside the hero', by('splash: elemental fire 2d8', having('fire resistance')), '2 in 3: yes, 6d8=30, 12 in 20: no x2, 12 in 25: no, 1 in 3: no', { hp: -15 }],
  ['acid is spat from beside the hero, with its own dice', by('spit: acid 2d8'), '1 in 7: yes, 19 in 20: yes, 2d8=15', { hp: -15 }],
  ['an arrow of slaying', by('shoot: slaying arrow 1d1', afar()), '1d20=20, 1d6=3', { hp: -60 }],
  ['plain arrows', by('shoot: physical 1d2', afar()), `1d2=2, 1d20=17, 1d6=3, ${PART}, 1d20=18`, { hp: -3, spared: 'missed' }],
]));

const answering = (hit) => ({
  does: ({ run, monster }, script) =>
    run(script, (fight) => fight.rules.attacks.retaliate(fight, monster, hit)),
});
const passive = (effect, more) => by(`passive: ${effect} 0d4`, { ...answering(true), ...more });
const slain = (name, more) => ({
  monster: { name },
  does: ({ run, monster, hero }, script) => run(script, (fight) => fight.kill(monster, 'weapon', hero)),
  ...more,
});

// biome-ignore format: a table
describe('passive attacks and deaths', () => table([
  ['barbs, with a die for each three levels and one', passive('barbs', hero({ dr: 2 })), `5d4=9, ${PART}`, { hp: -7 }],
  ['do nothing after a miss', passive('barbs', answering(false)), '', {}],
  ['magic missiles do', passive('magic missile', answering(false)), '5d4=9', { hp: -9 }],
  ['each of several works', by(['passive: barbs 1d4', 'passive: paralyze 1d4'], answering(true)), `1d4=2, ${PART}, 2 in 3: yes, 1d4=3`, { hp: -2, paralyzed: 3 }],
  ['a hurt swamp nymph bursts', passive('disease', { name: 'swamp nymph', foeIs: { hp: 49 } }), '2 in 3: yes, 0..11=0', { sick: 20, foe: DEAD }],
  ["a priest mummy's curse", slain('priest mummy'), 'one of 5: #3', { hp: -49, screaming: 2, foe: DEAD }],
  ["a kuo toa's", slain('kuo toa whip', { monster: { name: 'kuo toa whip', level: 10 } }), '1 in 20: no, 4d6=11', { hp: -11, foe: DEAD }],
  ['a deeper one strengthens its kin', slain('deeper one', { others: ['deep one'] }), '', { foe: DEAD, other: { hp: 4, maxHp: 4 } }],
  ['a quaton takes the place of a quinon', slain('quinon', { others: ['quaton'] }), '', { foe: DEAD, other: { name: 'quinon', level: 1, ac: -2, hp: 4, maxHp: 4 } }],
]));

const STRONG = { traits: ['strong'] };
const armed = (wielding, more = {}, attacks = 'weapon: physical 1d6') =>
  by(attacks, { is: STRONG, monster: { wielding, ...more }, hero: { ac: 20 } });

// biome-ignore format: a table
describe('weapons', () => table([
  ['add their dice and Strength', armed('club'), `${HIT}, 1d6=1, 1d6=2, ${PART}`, { hp: -5 }],
  ['a long sword adds half as much Strength again', armed('long sword'), `${HIT}, 1d6=1, 1d8=2, ${PART}`, { hp: -6 }],
  ['but not beside a shield', armed('long sword', { wearing: ['buckler'] }), `${HIT}, 1d6=1, 1d8=2, ${PART}`, { hp: -5 }],
  ['two hands double it, and add half to the dice of a two-weapon fighter', armed('two-handed sword', {}, ['weapon: physical 1d6', 'offhand weapon: physical 1d6']), `${HIT}, 1d6=5, 1d12=2, ${PART}`, { hp: -14 }],
  ['each other arm takes the next in the pack', armed('long sword', { carrying: ['club'] }, ['offhand weapon: physical 1d6', 'extra-arm weapon: physical 1d6']), `${HIT}, 1d6=1, 1d6=4, ${PART}, ${HIT}, 1d6=1, 1d2=1, ${PART}`, { hp: -7 }],
  ['a gnome is 2 surer with one', by('weapon: physical 1d6', { level: 4, is: { traits: ['gnome'] } }), `1d20=14, 1d6=1, 1d2=1, ${PART}`, { hp: -2 }],
  ['an effect with no dice has one for each three levels', by('bite: blind 0d4'), `${HIT}, 4d4=7, ${PART}`, { hp: -7, blinded: 7 }],
  ['a cancelled spirit blade is a claw', by('spirit blade: starlight 9d9', { foeIs: { cancelled: true } }), `${HIT}, 1d6=1, 1d2=1, ${PART}`, { hp: -2 }],
  ['Illurien needs a hold', by('engulf: drain memory 1d6'), '', {}],
  ['and deals twice her dice', by('engulf: drain memory 1d6', { heroIs: { heldBy: 1 } }), '1d17=5, 1d6=4', { hp: -8, gulpsLeft: 4 }],
  ['a spore bursts once', by(['explode: spore blast 2d4', 'explode on death: acid 2d4']), '2d4=5', { hp: -5, foe: DEAD }],
  ['a plant stays where it is', by(BITE, { ...map('@..M'), monster: { at: 'M' }, is: { traits: ['stationary'] } }), '', {}],
  ['a hooloovoo builds, and runs', { ...map('@.M.'), monster: { name: 'hooloovoo', at: 'M' }, does: ({ run, monster }, script) => run(script, (fight) => fight.rules.attacks.attackHero(fight, monster)) }, `3 in 4: yes, 10d4=30, ${NEW_ID}, one of 2: #1, 1d6=3`, { came: 'golden heart', foe: { cooldown: 3, fleeing: true } }],
]));

const typesMade = async (name, script, { monster: state = {}, row = '@M', hp = 100 } = {}) => {
  const scene = await setUp({
    rules,
    ...map(row),
    hero: { level: 9, hp: 100, currentHp: hp },
    monsters: [{ name, at: 'M', hp: 100 }],
  });
  scene.run(script, (fight) => attacksMade(fight, Object.assign(scene.monster, state)));
  return [...new Set(scene.result.map(({ type }) => type))].join();
};

// biome-ignore format: a table
test.each([
  ['Lich, the Fiend of Earth', '3 in 4: yes', {}, 'cast'], ['Kary, the Fiend of Fire', '37 in 100: yes', {}, 'cast'],
  ['Kraken, the Fiend of Water', '52 in 100: yes', {}, 'cast'], ['Tiamat, the Fiend of Wind', '1 in 4: yes', {}, 'cast'],
  ['Chaos', '2 in 3: yes', {}, 'cast'], ['doom knight', '1 in 4: yes', {}, 'cast'], ['Gae Eladrin', '1 in 3: yes', {}, 'cast'],
  ['Caillea Eladrin', '', {}, 'cast'],
  ['silverknight', '1 in 10: no', {}, 'weapon'], ['silverknight', '1 in 10: yes', { hp: 50 }, 'vomit'],
  ['silverknight', '', { hp: 49 }, 'cast'], ['silverknight', '', { row: '@.M' }, 'cast'],
  ['silverknight', '1 in 10: no', { monster: { hp: 49, cooldown: 1 } }, 'touch'],
])('a %s, with "%s" and %j, chooses %s', async (name, script, given, types) => {
  expect(await typesMade(name, script, given)).toBe(types);
});

test.each([
  ['lich', 8, true],
  ['lich', 9, false],
  ['orc shaman', 5, true],
  ['orc shaman', 6, false],
  ['Chromatic Dragon', 2, false],
])('a %s casts from %i squares: %s', async (name, away, casts) => {
  const scenario = {
    rules,
    ...map(`@${'.'.repeat(away - 1)}M`),
    hero: { level: 9, hp: 9 },
    monsters: [{ name, at: 'M' }],
  };
  const { run, monster } = await setUp({ ...scenario, setting: { melee: false } });
  const attempt = expect(() => run('', (fight) => fight.rules.attacks.attackHero(fight, monster)));
  (casts ? attempt : attempt.not).toThrow('roll 1 of the rule');
});

const invading = (fields) => blow('tentacle invasion', hero(fields));

// biome-ignore format: a table
describe('more blows', () => table([
  ['tentacles tear at a cloak, and are held up by it', invading({ wearing: ['+3 cloak of protection', 'high boots'], ac: 0 }), `${SIX}, 66 in 100: no, 1d4=2, 0..11=9, 0..11=11, 0..11=0, 66 in 100: no, ${PART}`, { hp: -2, heldBy: 1, ac: 1, items: 'cloak of protection drained of some enchantment, high boots destroyed' }],
  ['they drain a bare hero of energy, and wrest a weapon', invading({ wielding: 'mace', energy: 100, maxEnergy: 100, wearing: ['buckler', 'fedora'] }), `${SIX}, 0..8=5, 0..7=4, 90 in 100: yes, 0..6=3, 68 in 80: no, 0..5=1, 38 in 50: yes, ${PART}`, { hp: -6, heldBy: 1, energy: -100, maxEnergy: -20, items: 'fedora stolen, mace stolen' }],
  ['suction pulls at each piece', blow('suction', wearing('high boots', 'gloves', 'buckler', 'fedora')), `${SIX}, 1 in 10: no x2, 1 in 6: yes, 18 in 30: no, 1 in 8: yes, 68 in 80: no, 1 in 4: yes, ${PART}`, { hp: -6, items: 'fedora stolen' }],
  ['shredding destroys what no longer protects', blow('shred armor', wearing('fedora')), PLAIN, { hp: -6, items: 'fedora destroyed' }],
  ['each point of disintegration takes its toll', by('bite: disintegration 2d1', wearing('fedora')), HIT, { ...DEAD, items: 'fedora destroyed' }],
  ['a mi-go reaches the brain 1 time in 20', by('tentacle: drain intelligence 1d6', { name: 'migo queen', is: { traits: [] } }), `${SIX}, 19 in 20: no`, { int: -6 }],
  ['a metroid grows as it drains', blow('drain life', { name: 'metroid', hero: { level: 1 }, foeIs: { hp: 50 }, is: { traits: [] } }), `${SIX}, 1 in 3: yes, 1d4=3, 2d6=9`, { ...DEAD, foe: { hp: 4, maxHp: 3 } }],
  ['a vampire bat drinks only from a sleeper', blow('drain blood', { name: 'vampire bat', is: { traits: [], symbol: 'd' } }), PLAIN, { hp: -6 }],
  ['holy fire burns too', blow('holy fire'), `${PLAIN}, 12 in 20: no x2, 12 in 25: no`, { hp: -12 }],
  ['a quest artifact is stolen 1 time in 10', blow('steal quest artifact'), `${SIX}, 1 in 10: no, ${PART}`, { hp: -6 }],
  ['a banishment', blow('level teleport and drain', having('teleport control')), PLAIN, { hp: -6, spared: 'teleport control' }],
  ['a hug holds, and then has its effect', by('hug: blind 1d6', { heroIs: { heldBy: 1 } }), `1d6=6, ${PART}`, { hp: -6, blinded: 6 }],
  ['a stunning gaze may spare the stunned', stare('stun', timed({ stunned: 2 }), '0d0'), '4 in 5: yes, 1 in 6: no, 2d6=5', { stunned: 7 }],
  ['a gaze drains Luck', stare('drain luck'), '4 in 5: yes, 1d6=2', { luck: -2 }],
  ['disenchants 1 time in 4', stare('disenchant'), '1 in 4: no', {}],
  ['brings visions', stare('hallucinate', {}, '0d0'), '4 in 5: yes, 1d12=5', { hallucinating: 5 }],
  ["Demogorgon's only delays a hero with both defences", stare('paralyze', { ...DEMOGORGON, ...having('free action', 'sleep resistance') }), '1 in 2: no, 1 in 4: no', { also: ({ hero }) => expect(hero.movement).toBeLessThan(12) }],
  ['passive spores', passive('disease'), '1 in 3: yes, 0..11=1', { sick: 21, foe: { cooldown: 1 } }],
  ['a passive shadow', passive('shadow', answering(false)), '5d4=9, 1 in 8: no', { hp: -9 }],
  ['passive elemental acid', passive('elemental acid', having('acid resistance')), '1 in 2: yes, 5d4=9', { hp: -4 }],
  ["a mummy's curse on Luck", slain('priest mummy'), 'one of 5: #1', { luck: -13, foe: DEAD }],
  ["a lesser mummy's", slain('soldier mummy'), 'one of 3: #1, 1d7=3', { luck: -3, foe: DEAD }],
  ['on items', slain('priest mummy', wearing('fedora')), 'one of 5: #2, 3 in 4: no', { items: 'fedora cursed', foe: DEAD }],
  ['the greater storm', slain('kuo toa whip', { monster: { name: 'kuo toa whip', level: 10 }, ...having('shock resistance') }), '1 in 20: yes, 4d12=21', { hp: -11, foe: DEAD }],
]));

test('Luck counts for its mean', () => {
  expect([-3, 0, 1, 4, 13].map(luckToHit)).toEqual([-2, 0, 1, 2, 7]);
});

test("a monster's damage reduction is that of the part struck", () => {
  const species = { dr: [1, 2, 3, 4, 5], traits: [] };
  const left = (part) =>
    underScript(`one of 9: #${part}`, (dice) => pastDefences(dice, { gear: {} }, { species }, 10));
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map(left)).toEqual([9, 9, 8, 8, 7, 6, 5, 5, 5]);
});

const striking = (name, wielding) => ({
  monster: { name },
  hero: { role: 'valkyrie', level: 30, wielding, skills: {} },
  does: commanding({ type: 'attack', direction: 'east' }),
});

// biome-ignore format: a table
describe("the hero's blow", () => table([
  ['is quartered by a monster that resists its kind', { ...striking('giant beetle'), hero: { role: 'valkyrie', level: 30, weapon: { dice: 1, sides: 20 } } }, '1d20=19', { foe: { hp: -4 } }],
  ['and first loses its damage reduction', { ...striking('wood troll'), hero: { role: 'valkyrie', level: 30, weapon: { dice: 1, sides: 20 } } }, '1d20=19', { foe: { hp: -15 } }],
]));

test('a screaming hero cannot read or cast, and a doubting one cannot pray', async () => {
  const fields = {
    role: 'wizard',
    level: 5,
    hp: 50,
    maxEnergy: 50,
    spells: ['force bolt'],
    carrying: ['scroll of fire'],
  };
  const { fight, game, hero } = await setUp({ rules, hero: fields, monsters: [{ name: 'newt' }] });
  const blocked = (type) => game.commands[type].describe(fight, game.commands[type].names(fight)[0]).blocked;
  fight.setTimer(hero, 'doubting', 9);
  expect(['cast', 'read', 'pray'].map(blocked)).toEqual([undefined, undefined, 'you are doubting']);
  fight.setTimer(hero, 'screaming', 2);
  expect(['cast', 'read'].map(blocked)).toEqual(['you are screaming', 'you are screaming']);
});

test.each([
  ['newt', 0, '1d2=2', 2],
  ['wood troll', 15, '15d10=70', 70],
  ['red dragon', 20, '20d10=50', 250],
  ['iron golem', 18, '', 80],
])('a %s of level %i has hit points by its size', async (name, level, script, hp) => {
  const scene = await setUp({ rules, hero: { level: 1, hp: 9 }, monsters: [{ name }] });
  scene.run([script, NEW_ID], (fight) => fight.rules.makeMonster(fight, scene.monster.species, level));
  expect(scene.result.hp).toBe(hp);
});
