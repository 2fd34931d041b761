import { describe } from 'vitest';
import { rebel } from '../../../src/games/tome/fight/blows-at-hero.ts';
import { brawl, goToward } from '../../../src/games/tome/fight/melee.ts';
import { tome23 } from '../../../src/games/tome/index.ts';
import { blow, corridor, LANDS, MISSES, table, timed } from './scene.ts';

const acts = (fight, { game, monster }) => game.act(fight, monster);
const dealing = (effect, more, method) => ({ foe: { blows: [blow(effect, method)] }, ...more });
const race = (flags, blows = [], weapon = 0) => ({
  name: 'Thing',
  level: 10,
  flags,
  blows,
  bodyParts: { weapon },
});
const worn = (...blows) => ({ race: race([], blows), level: 10, hp: 50, maxHp: 50, marked: false });
const huge = (effect, count) => ({ foe: { blows: [{ ...blow(effect), dice: { count, sides: 1 } }] } });
/** From 6,4 the only square between 22 and 45 away is 28,4. */
const LONG = { room: corridor(28) };
const PACK = /stolen, eaten/;

// make_attack_normal in melee1.c. A hero of level 20 and Dexterity 10 guards against theft 26 times in 100.
// biome-ignore format: a table
describe('blows at the hero', () => table(acts, [
  ['a miss', dealing('hurt'), MISSES, { hero: { hp: 500 }, told: /touch miss/ }],
  ['a blow with no effect always lands, for nothing', dealing('none', {}, 'punch'), '', { hero: { hp: 500 }, told: /punch hit/ }],
  ['a paralyzed hero always loses a point', { foe: { blows: [{ ...blow('paralyze'), dice: { count: 0, sides: 0 } }] }, has: ['paralyzed', 'free action'] }, '10 in 100: no', { hero: { hp: 499 } }],
  ['a thief of gold leaves with it', dealing('steal gold', LONG), `${LANDS}, 26 in 100: no`, { foe: { x: 28 }, note: PACK }],
  ['or mostly without it', dealing('steal gold', LONG), `${LANDS}, 26 in 100: yes, 2 in 3: yes`, { foe: { x: 28 } }],
  ['or stays', dealing('steal gold', LONG), `${LANDS}, 26 in 100: yes, 2 in 3: no`, { foe: { x: 6 } }],
  ['a thief of items always leaves', dealing('steal item', LONG), `${LANDS}, 26 in 100: yes`, { foe: { x: 28 } }],
  ['the paralyzed guard nothing', dealing('steal gold', { ...LONG, has: ['paralyzed'] }), LANDS, { foe: { x: 28 } }],
  ['light is eaten', dealing('eat light'), `${LANDS}, 1d250=9`, { hero: { hp: 490 }, note: PACK }],
  ['fire is said to spare the pack', dealing('fire'), `${LANDS}, 1 in 32: no`, { hero: { str: 10 }, note: PACK }],
  ['immunity stops all of it', dealing('cold', { has: ['cold immunity'] }), LANDS, { hero: { hp: 500 } }],
  ['armour halves acid, rounding up', dealing('acid', { hero: { wearing: ['Cloak [1,+0]'] } }), '10 in 100: no, 2d6=9, 0..5=0, 1 in 32: yes', { hero: { hp: 495, cha: 9, ac: -1 } }],
  ['an artifact takes acid unharmed', dealing('acid', { hero: { wearing: ['Artifact Cloak [1,+0]'] } }), `${LANDS}, 0..5=0, 1 in 32: no`, { hero: { hp: 495, ac: 0 } }],
  ['acid may find an empty slot', dealing('acid', { hero: { wearing: ['Cloak [1,+0]'] } }), `${LANDS}, 0..5=1, 1 in 32: no`, { hero: { hp: 490, ac: 0 } }],
  ['lightning passes armour', dealing('lightning', { hero: { wearing: ['Cloak [1,+0]'] } }), `${LANDS}, 1 in 32: yes`, { hero: { hp: 490, dex: 9 } }],
  ['disenchantment dulls a weapon', dealing('disenchant', { hero: { wielding: 'Dagger (1d4) (+3,+0)' } }), `${LANDS}, 0..7=0`, { hero: { weapon: { toHit: 2, toDam: 0 } } }],
  ['insanity may take the last point', dealing('insanity', { is: { sanity: 10 } }), LANDS, { hero: { hp: 500, sanity: 0, gone: false }, told: /sanity -10/ }],
  ['and one more kills', dealing('insanity', { is: { sanity: 9 } }), LANDS, { hero: { gone: true } }],
  ['time cuts one stat', dealing('time'), `${LANDS}, 4 of 10: #2, one of 6: dex`, { hero: { dex: 7, str: 10 } }],
  ['but not below 3', dealing('time', { hero: { dex: 3 } }), `${LANDS}, 4 of 10: #2, one of 6: dex`, { hero: { dex: 3 } }],
  ['lost Dexterity takes armour class', dealing('drain dex', { hero: { dex: 18 } }), LANDS, { hero: { dex: 17, ac: -1 }, told: /Dexterity -1/ }],
  ['lost Wisdom takes from the saving throw', dealing('drain wis', { hero: { wis: 18, savingThrow: 30 } }), LANDS, { hero: { savingThrow: 29, ac: 0 } }],
  ['lost Constitution takes hit points', dealing('drain con', { hero: { con: 18 } }), LANDS, { hero: { maxHp: 490 } }],
  ['all stats but the sustained', dealing('drain all stats', { has: ['sustain int'] }), LANDS, { hero: { str: 9, int: 10, cha: 9 } }],
  ...[[20, 90], [40, 75], [80, 50]].map(([count, held]) => [`hold life against ${count}d6`, dealing(`drain exp ${count}`, { has: ['hold life'], is: { experience: 100 } }), `${LANDS}, ${held} in 100: no, ${count}d6=98`, { hero: { experience: 90 }, told: /experience -10/ }]),
  ['paralysis adds up', dealing('paralyze', { is: { savingThrow: 0, ...timed('paralyzed') } }), `${LANDS}, 1d20=1`, { hero: timed('paralyzed', 13) }],
  ['24 points shatter the ground', { ...huge('shatter', 24), setting: { moves: false } }, '10 in 100: no', { hero: { hp: 476 }, note: /earthquakes/ }],
  ['a parasite takes no hit points', dealing('parasite'), LANDS, { hero: { hp: 500, ...timed('infested', 10) } }],
  ['nor an abomination', dealing('abomination'), `${LANDS}, 60 in 100: yes`, { hero: { hp: 500 }, note: /abomination/ }],
  ['a punch stuns', dealing('hurt', {}, 'punch'), '10 in 100: no, 2d6=11, 11 in 100: yes, 1d5=1, 1 in 16: no', { hero: { stunned: 1, cut: 0 } }],
  ['a hit may cut', dealing('hurt', {}, 'hit'), '10 in 100: no, 2d6=11, 11 in 100: yes, 50 in 100: no, 1d5=1, 1 in 16: no', { hero: { stunned: 0, cut: 1 } }],
  ["the hero's auras burn", dealing('hurt', { has: ['fire aura', 'shock aura'] }), `${LANDS}, 2d6=7, 2d6=5`, { foe: { hp: 188 } }],
  ['but not the immune', { foe: { blows: [blow('hurt')], flags: ['immune to fire'] }, has: ['fire aura'] }, LANDS, { foe: { hp: 200 } }],
  ['nor a gazer', dealing('hurt', { has: ['fire aura'] }, 'gaze'), LANDS, { foe: { hp: 200 } }],
  ['an exploder bursts, halved by a square', dealing('hurt', {}, 'explode'), `${LANDS}, 2d6=7`, { hero: { hp: 486 }, foe: { gone: true } }],
  ['a blast of confusion', dealing('hallucinate', { has: ['chaos resistance'] }, 'explode'), `${LANDS}, 2d6=7, 1d20=5`, { hero: timed('confused', 15) }],
  ['no blow follows a death', { foe: { blows: [blow('blind'), blow('hurt')] }, is: { hp: 9 } }, LANDS, { hero: { gone: true, timers: [] } }],
]));

// carried_make_attack_normal in melee1.c.
// biome-ignore format: a table
describe('a rebel', () => table((fight) => rebel(tome23, fight, fight.hero.symbiote), [
  ['absorbs no more once a blow lands', { is: { symbiote: worn(blow('blind')) } }, `${LANDS}, 1d10=4`, { hero: { hp: 490, symbiote: { marked: true }, ...timed('blinded', 14) }, told: /rebelled/ }],
  ['is not marked by a miss', { is: { symbiote: worn(blow('hurt')) } }, MISSES, { hero: { symbiote: { marked: false } }, told: /touch miss/ }],
  ['nor by insanity', { is: { symbiote: worn(blow('insanity')) } }, LANDS, { hero: { symbiote: { marked: false } } }],
  ['steals nothing', { is: { symbiote: worn(blow('steal gold')) } }, LANDS, { hero: { hp: 490 } }],
]));

const SWORD = { weapon: { dice: 2, sides: 6 } };
const inBody = (flags, blows, more) => ({ is: { body: race(flags, blows), toDam: 3, ...more } });
const STILL = { hp: 200 };

// py_attack and move_player in cmd1.c, and get_rep_dir in xtra2.c.
// biome-ignore format: a table
describe('the hero goes east', () => table((fight) => goToward(tome23, fight, { dx: 1, dy: 0 }), [
  ['a step', { foe: { east: 3 } }, '', { hero: { x: 6 } }],
  ['a wall', { foe: { east: -3 }, room: corridor(5) }, '', { hero: { x: 5 }, told: /hindered wall/ }],
  ['confusion turns 3 steps in 4', { is: timed('confused'), room: corridor(9) }, '75 in 100: yes, one of 8: #2', { hero: { x: 4 } }],
  ['each blow of a weapon', { hero: { weapon: { ...SWORD.weapon, blows: 2 } } }, `${MISSES}, ${LANDS}`, { foe: { hp: 190 } }],
  ['until the target is dead', { hero: { weapon: { ...SWORD.weapon, blows: 2 } }, foe: { hp: 9, flags: ['fire aura'] } }, LANDS, { foe: { gone: true }, hero: { hp: 500 } }],
  ['a heavy stun takes 20, but heals nobody', { hero: SWORD, is: { stunned: 51 }, foe: { hp: 150 } }, LANDS, { foe: { hp: 150 } }],
  ['a pet that is hit turns', { hero: SWORD, foe: { side: 'hero' } }, LANDS, { foe: { side: 'hostile' } }],
  ['fear only wakes the target', { is: timed('afraid'), foe: { asleep: 9 } }, '', { foe: { ...STILL, asleep: 0 }, told: /hindered fear/ }],
  ['some are immune to melee', { foe: { flags: ['immune to melee'] } }, '', { told: /hindered monster/ }],
  ['a body that never attacks wakes nobody', { ...inBody(['never attacks']), foe: { asleep: 9 } }, '', { foe: { asleep: 9 }, told: /hindered body/ }],
  ['a body with no blows', inBody([], []), '', { told: /hindered body/ }],
  ['a body adds the damage bonus', inBody([], [blow('hurt')]), LANDS, { foe: { hp: 187 } }],
  ['less 5 for a stun', inBody([], [blow('hurt')], { stunned: 1 }), LANDS, { foe: { hp: 192 } }],
  ['a body with hands swings', { hero: SWORD, is: { body: race([], [], 1) } }, LANDS, { foe: { hp: 190 } }],
  ['a body meets an aura', { ...inBody([], [blow('hurt')]), foe: { flags: ['fire aura'] } }, `${LANDS}, 1d2=2, 1 in 32: no`, { hero: { hp: 498 } }],
  ['unless it is immune', { ...inBody(['immune to fire'], [blow('hurt')]), foe: { flags: ['fire aura'] } }, LANDS, { hero: { hp: 500 } }],
  ['or reflects it', { ...inBody([], [blow('hurt')]), has: ['reflection'], foe: { flags: ['fire aura'] } }, `${LANDS}, 1d2=2, 1 in 10: no`, { hero: { hp: 500 }, told: /reflected/ }],
  ['a symbiote strikes next', { is: { symbiote: worn(blow('hurt'), blow('hurt')) } }, `${MISSES}, ${MISSES}, ${LANDS}`, { foe: { hp: 190 } }],
  ['but not at 0 hit points', { is: { symbiote: worn(blow('hurt')) }, foe: { hp: 0 } }, MISSES, { foe: { gone: false } }],
]));

const at = (blows, other = {}, more = {}) => ({ foe: { blows }, others: [2], other, ...more });

// monst_attack_monst in melee2.c.
// biome-ignore format: a table
describe('between monsters', () => table((fight, { monsters }) => brawl(tome23, fight, ...monsters), [
  ['a blow does three times its dice', at([blow('hurt')]), LANDS, { other: { hp: 170 } }],
  ['none follows a death', at([blow('hurt'), blow('hurt')], { hp: 9, flags: ['fire aura'] }), LANDS, { other: { gone: true } }],
  ['none touches the immune', at([blow('hurt')], { flags: ['immune to melee'] }), '', { other: STILL }],
  ['only the hero finishes a unique', at([blow('hurt')], { hp: 9, flags: ['unique', 'no fear'] }), LANDS, { other: { hp: 0, gone: false } }],
  ['an aura burns back', at([blow('hurt')], { flags: ['lightning aura'], level: 26 }), `${LANDS}, 2d2=3`, { foe: { hp: 197 } }],
  ['a thief leaves half of the time', at([blow('steal gold')], {}, LONG), '10 in 100: no, 1 in 2: yes', { foe: { x: 28 }, other: STILL }],
  ['an exploder harms only by its blast', at([blow('hurt', 'explode')]), '10 in 100: no, 2d6=7', { foe: { gone: true }, other: { hp: 196 } }],
]));

const HURTS = [blow('hurt')];

// process_monster and mon_will_run in melee2.c. A monster of level 1 has a nerve of 26.
// biome-ignore format: a table
describe("a monster's action", () => table(acts, [
  ['a small cut closes', { foe: { cut: 2 } }, '', { foe: { hp: 198, cut: 0 }, told: /recovered cut/ }],
  ['a little poison takes 1', { foe: { poisoned: 1 } }, '', { foe: { hp: 199, poisoned: 0 } }],
  ['a sleeper that wakes acts', { foe: { asleep: 1, east: 4 } }, '0..1023=0', { foe: { asleep: 0, x: 8 } }],
  ['Stealth 10 is heard on a roll of 256', { foe: { asleep: 90, east: 4 }, hero: { skills: { stealth: 10 } } }, '0..1023=256', { foe: { asleep: 65, x: 9 } }],
  ['and not on 257', { foe: { asleep: 90, east: 4 }, hero: { skills: { stealth: 10 } } }, '0..1023=257', { foe: { asleep: 90 } }],
  ['from 50 squares, sleep lessens by 1', { foe: { asleep: 90, east: 50 }, room: corridor(55) }, '0..1023=0', { foe: { asleep: 89 } }],
  ['a unique will not stay a pet', { foe: { side: 'hero', flags: ['unique'] } }, '', { foe: { side: 'hostile' } }],
  ['unless it is one by nature', { foe: { side: 'hero', flags: ['unique', 'pet'] } }, '', { foe: { side: 'hero' } }],
  ['some never move', { foe: { east: 4, flags: ['never moves'] } }, '', { foe: { x: 9 } }],
  ['the cornered lose their fear', { foe: { afraid: 9, blows: HURTS }, room: corridor(6) }, '1d3=1', { foe: { afraid: 0 }, hero: { hp: 500 } }],
  ['fear reaches 25 squares', { foe: { afraid: 9, east: 25 }, room: corridor(40) }, '1d3=1', { foe: { x: 31 } }],
  ['and no further', { foe: { afraid: 9, east: 26 }, room: corridor(40) }, '1d3=1', { foe: { x: 30 } }],
  ['the hurt run from an equal', { foe: { level: 1, east: 6, hp: 199 }, hero: { level: 26 }, room: corridor(20) }, '', { foe: { x: 12 } }],
  ['a hurt hero frightens less', { foe: { level: 1, east: 6 }, hero: { level: 29 }, is: { hp: 125 }, room: corridor(20) }, '', { foe: { x: 10 } }],
  ['the invisible see the invisible', { foe: { flags: ['invisible'], blows: HURTS }, has: ['invisibility'] }, LANDS, { hero: { hp: 490 } }],
  ['a stagger ends with a step', { foe: { confused: 9 } }, '1d3=1, one of 8: #3', { foe: { y: 3 } }],
  ['or a blow at the hero', { foe: { confused: 9, blows: HURTS } }, `1d3=1, one of 8: #2, ${LANDS}`, { hero: { hp: 490 } }],
  ['a stagger has four tries', { foe: { confused: 9 }, room: corridor(9) }, '1d3=1, one of 8: #3 x4', { foe: { x: 6, confused: 8 } }],
]));
