import { describe, expect } from 'vitest';
import { useItem } from '../../../src/games/fiqhack/fight/items/using.ts';
import { runClouds } from '../../../src/games/hack/effects/clouds.ts';
import { SELF, table, WEST } from './scene.ts';

// use_item in muse.c, and what follows in zap.c, explode.c, potion.c and read.c.
// With wands a gnome lord is unskilled, an ogre lord basic, a captain skilled and a balrog expert.

const DEV = { rules: 'fiqhack-dev' };
const having = (...properties) => ({ hero: { properties } });
const timed = (name, turns) => ({ timers: [{ name, turns }] });
const hero = (fields) => ({ hero: fields });
const foe = (fields) => ({ foe: fields });
const pack = (...carried) => foe({ gear: { carried } });

/** The monster uses the last of its items, and `after` follows. */
const using =
  (heading) =>
  (name, carrying, { foe: fields, after, ...more } = {}) => ({
    foe: { name, east: 3, carrying: [carrying].flat(), ...fields },
    does(fight, { monster }) {
      useItem(fight, monster, {
        item: monster.gear.carried[0],
        aimed: heading === WEST,
        heading,
        at: monster,
      });
      return after?.(fight);
    },
    ...more,
  });
const [aims, takes] = [using(WEST), using(SELF)];

/** A ray that hits the hero, and ends two squares further on. */
const HITS = '7..13=7, 0..19=10';
const wand = (kind, charges = 3) => `wand of ${kind} (0:${charges})`;

// biome-ignore format: a table
describe("a monster's wand", () => table(undefined, [
  ['strikes for a d12 a level, and spends a charge', aims('captain', wand('striking')), '6..13=6, 3d12=20', { ...hero({ hp: 180 }), ...pack({ charges: 2 }) }],
  ['and for 8 as a master', aims('balrog', `blessed ${wand('striking')}`), '6..13=6, 8d12=50', hero({ hp: 150 })],
  ['is a level worse if cursed', aims('ogre lord', `cursed ${wand('striking')}`), '6..13=6, 1d12=5', hero({ hp: 195 })],
  ['has 3 dice unskilled', aims('gnome lord', wand('magic missile')), `${HITS}, 3d6=10, 3 in 95: no`, hero({ hp: 190 })],
  ['bursts on one who reflects it, from skilled', aims('captain', wand('cold'), having('reflection')), `${HITS}, 6d6=21`, hero({ hp: 179 })],
  ['which a partial resistance halves upward', aims('captain', wand('lightning'), having('reflection', 'partial shock resistance')), `${HITS}, 6d6=21`, hero({ hp: 189 })],
  ["a master's only bursts, and then 1d5 times more", aims('balrog', `blessed ${wand('cold')}`), `${HITS}, 6d6=20, 6d6=10, 1d5=2, -1..1=0 x4`, hero({ hp: 160 })],
  ['of death kills through reflection', aims('captain', wand('death'), having('reflection')), `${HITS}, 6d6=6`, hero({ gone: true })],
  ['in dev that takes half, and 6d6', aims('captain', wand('death'), { ...having('reflection'), ...DEV }), `${HITS}, 6d6=6, 6d6=21`, hero({ hp: 79 })],
  ['catches its own zapper', aims('captain', wand('cold'), { ...having('reflection'), foe: { east: 1, level: 12 } }), `${HITS}, 6d6=20, 15 in 100: no`, foe({ hp: 180 })],
  ['but not in dev', aims('captain', wand('cold'), { ...having('reflection'), foe: { east: 1 }, ...DEV }), `${HITS}, 6d6=20`, foe({ hp: 200 })],
  ['of magic missile ignores magic resistance', aims('ogre lord', wand('magic missile'), having('magic resistance')), `${HITS}, 6d6=20, 3 in 100: no`, hero({ hp: 180 })],
  ['but not in dev', aims('ogre lord', wand('magic missile'), { ...having('magic resistance'), ...DEV }), HITS, hero({ hp: 200 })],
  ['of slow monster takes speed, from skilled', aims('captain', wand('slow monster'), { heroIs: { fast: true } }), '6..13=6, 18..29=20', hero({ fast: false, ...timed('slowed', 20) })],
  ['of speed monster gives it', takes('captain', wand('speed monster')), '2d20=10', foe({ ...timed('very fast', 30), properties: new Set(['speed']) })],
  ['of cancellation beats resistance 2 times in 3 as a master', aims('balrog', `blessed ${wand('cancellation')}`, having('magic resistance')), '6..13=6, 2 in 3: yes', hero({ cancelled: true })],
  ['of make invisible lasts 1d50 unskilled', takes('gnome lord', wand('make invisible')), '1d50=9', foe(timed('invisible', 9))],
  ['and else for good', takes('ogre lord', wand('make invisible')), '', foe({ invisible: true })],
  ['but undoes it, from skilled', takes('captain', wand('make invisible'), { foeIs: { invisible: true } }), '', foe({ invisible: false })],
  ['of create monster brings 1d4, skilled', takes('captain', wand('create monster'), { setting: { summons: false } }), '1d4=1', { note: /summoned/ }],
  ['of digging takes it away', takes('captain', wand('digging')), '', foe({ gone: true })],
  ['of wishing is owned up to', takes('captain', wand('wishing')), '', { note: /wishes/ }],
  ['is found to be empty', aims('captain', wand('striking', 0)), '1 in 121: no', pack({ judged: true })],
  ['or gives one last zap', aims('captain', wand('striking', 0)), '1 in 121: yes, 6..13=6, 3d12=20', { ...hero({ hp: 180 }), ...pack() }],
  ['a horn has a die for each level', aims('captain', 'frost horn (0:3)', { foe: { level: 12 } }), `${HITS}, 12d6=40, 1 in 3: no, 3 in 110: no`, hero({ hp: 160 })],
]));

const bursts = (kind, more, charges = 3) =>
  aims('gnome lord', `cursed ${wand(kind, charges)}`, { ...more, foe: { east: 1, level: 3 } });

// biome-ignore format: a table
describe('a cursed wand in unskilled hands explodes', () => table(undefined, [
  ['for 8 a charge', bursts('cold'), '4 in 109: no', { ...hero({ hp: 176 }), ...foe({ hp: 176, gear: { carried: [] } }) }],
  ['in dev, after the charge is spent', bursts('cold', DEV), '4 in 109: no', hero({ hp: 184 })],
  ['magic missile for 4', bursts('magic missile'), '4 in 109: yes', { ...hero({ hp: 188 }), ...foe({ hp: 194 }) }],
  ['death for 16, through magic resistance', bursts('death', having('magic resistance')), '4 in 109: no', hero({ hp: 152 })],
  ['sleep for up to 8, and then works on all around', bursts('sleep'), '1d24=5, 4 in 109: no, 4d12=20, 4 in 98: yes', hero({ hp: 195, ...timed('asleep', 20) })],
  ['harmlessly if empty', bursts('cold', {}, 0), '', { ...hero({ hp: 200 }), ...pack() }],
]));

const HURT = { foe: { hpPercent: 10 } };

// biome-ignore format: a table
describe("a monster's potion", () => table(undefined, [
  ['of paralysis always hits, and holds for 5', aims('captain', 'potion of paralysis'), '1d2=2', { ...hero({ hp: 198, ...timed('paralyzed', 5) }), ...pack() }],
  ['of sleeping gets past free action', aims('captain', 'potion of sleeping', having('free action')), '1d2=1', hero(timed('asleep', 5))],
  ['and lasts 2 on the partly resistant', aims('captain', 'potion of sleeping', having('partial sleep resistance')), '1d2=1', hero(timed('asleep', 2))],
  ['of acid is not halved', aims('captain', 'potion of acid', having('half physical damage')), '1d2=2, 1d8=8', hero({ hp: 190 })],
  ['of blindness replaces the time left', aims('captain', 'potion of blindness', { heroIs: { timers: { blinded: 90 } } }), '1d2=1, 1d5=3', hero(timed('blinded', 3))],
  ['of healing is 6d4', takes('captain', 'potion of healing', HURT), '6d4=15', foe({ hp: 35 })],
  ['raises the maximum only if blessed', takes('captain', 'potion of full healing', HURT), '', foe({ hp: 200, maxHp: 200 })],
  ['by 8', takes('captain', 'blessed potion of full healing', HURT), '', foe({ hp: 208 })],
  ['of speed lasts 100 turns', takes('captain', 'potion of speed'), '0..9=4', foe(timed('very fast', 104))],
  ['and if blessed ends slowness', takes('captain', 'blessed potion of speed', { foeIs: { timers: { slowed: 9 } } }), '0..9=4', foe(timed('very fast', 164))],
  ['of invisibility runs out', takes('captain', 'potion of invisibility'), '31..45=40', foe(timed('invisible', 40))],
  ['and does nothing if cursed', takes('captain', 'cursed potion of invisibility'), '', foe({ timers: [], invisible: false })],
  ['of gain level adds 1d8', takes('captain', 'potion of gain level', { foe: { level: 12 } }), '1d8=5', foe({ level: 13, maxHp: 205, hp: 205 })],
  ['or if cursed lifts it away', takes('captain', 'cursed potion of gain level', { hero: { depth: 2 } }), '', foe({ gone: true })],
  ['of gain energy ends cancellation', takes('captain', 'potion of gain energy', { foeIs: { cancelled: true } }), '2..6=4', foe({ cancelled: false, energy: 94, maxEnergy: 94 })],
]));

const wears = (...wearing) => ({ foe: { wearing } });
const worn = (...pieces) => foe({ gear: { worn: pieces } });
const cloud = (blessing, more) =>
  takes('captain', `${blessing} scroll of stinking cloud`, {
    foe: { east: 5 },
    after(fight) {
      runClouds(fight);
      return fight.level.clouds.length;
    },
    ...more,
  });

// biome-ignore format: a table
describe("a monster's scroll", () => table(undefined, [
  ['of stinking cloud is a diamond, which blinds and chokes', cloud('uncursed'), '4..6=4, 1d8=4', { result: 13, ...hero({ hp: 191, ...timed('blinded', 2) }) }],
  ['larger and thicker if blessed', cloud('blessed'), '4..6=4, 1d12=4', { result: 25, ...hero({ hp: 191 }) }],
  ['which a partial resistance halves', { ...having('partial poison resistance'), does: (fight) => fight.rules.choke(fight, fight.hero, 8) }, '1d8=4', hero({ hp: 195 })],
  ['of enchant armor adds 1', takes('captain', 'scroll of enchant armor', wears('cursed helmet')), '', worn({ enchantment: 1, blessing: 'uncursed' })],
  ['or if blessed up to 2 at +3', takes('captain', 'blessed scroll of enchant armor', wears('+3 helmet')), '1d2=2', worn({ enchantment: 5, blessing: 'blessed' })],
  ['and turns scales to mail', takes('captain', 'scroll of enchant armor', wears('red dragon scales')), '', foe({ ac: 1 })],
  ['of enchant weapon takes 1 if cursed', takes('captain', 'cursed scroll of enchant weapon', { foe: { wielding: '+2 club' } }), '', foe({ gear: { wielded: { enchantment: 1 } } })],
  ['of destroy armor frees it', takes('captain', 'scroll of destroy armor', wears('cursed helmet')), '', worn()],
  ['of remove curse too', takes('captain', 'scroll of remove curse', wears('cursed helmet')), '', worn({ blessing: 'uncursed' })],
  ['of identify tells no curse unless blessed', takes('captain', ['club', 'scroll of identify']), '0..4=0', pack(expect.not.objectContaining({ appraised: true }))],
  ['as here', takes('captain', ['club', 'blessed scroll of identify']), '0..4=0', pack({ judged: true, appraised: true })],
  ['of charging goes to the best wand', takes('captain', [wand('death', 0), wand('fire', 0), 'scroll of charging']), '4..8=6, 1d6=5', pack({ charges: 0 }, { charges: 5, recharged: 1, judged: true })],
  ['or to an emptier one', takes('captain', [wand('death', 1), wand('fire', 0), 'blessed scroll of charging']), '4..8=6', pack({ charges: 6 }, { charges: 1 })],
  ['which may burst from the second time', takes('captain', ['wand of death (2:0)', 'scroll of charging']), '8 in 343: yes, 1d134=100', foe({ hp: 100, gear: { carried: [] } })],
  ['of teleportation leaves the level if cursed', takes('captain', 'cursed scroll of teleportation'), '4 in 5: yes', foe({ gone: true })],
  ['of genocide leaves the hero alone', takes('captain', 'blessed scroll of genocide'), '', hero({ gone: false })],
  ['unless its reader is confused, and of the same kind', takes('wizard', 'scroll of genocide', { foeIs: { confused: true } }), '', { ...hero({ gone: true }), ...foe({ gone: true }) }],
  ['of taming wins over a pet', takes('captain', 'scroll of taming', { others: [{ name: 'kitten', side: 'hero', east: 2 }] }), '', { other: { side: 'hostile' } }],
]));

const AILING = { foeIs: { timers: { blinded: 9, stunned: 9 } } };

// biome-ignore format: a table
describe("a monster's unicorn horn", () => table(undefined, [
  ['cures all at once', takes('captain', 'unicorn horn', AILING), '', foe({ timers: [] })],
  ['in dev, one of five', takes('captain', 'unicorn horn', { ...AILING, ...DEV }), 'one of 5: blinded', foe(timed('stunned', 9))],
  ['shows its curse', takes('captain', 'cursed unicorn horn'), 'one of 3: confused, 1d100=7', foe({ ...timed('confused', 7), gear: { carried: [{ appraised: true }] } })],
]));

const exposed = (element, carrying, fields) => ({
  foe: { name: 'captain', carrying: [carrying], ...fields },
  does: (fight, { monster }) =>
    fight.rules.targetOf(fight, monster, fight.hero).exposeItems(element, 9, 'ray'),
});

// destroy_mitem in zap.c, and burnarmor in trap.c.
// biome-ignore format: a table
describe("a ray harms a monster's items", () => table(undefined, [
  ['1 in 4 of a stack', exposed('cold', '2 potions of healing'), '1 in 3: yes, 1 in 4: yes, 1 in 4: no, 1d4=3', foe({ hp: 197, gear: { carried: [{ count: undefined }] } })],
  ['1 in 16 if blessed', exposed('cold', 'blessed potion of healing'), '1 in 3: yes, 1 in 16: no', foe({ hp: 200 })],
  ['1 in 2 if cursed', exposed('cold', 'cursed potion of healing'), '1 in 3: yes, 1 in 2: no', foe({ hp: 200 })],
  ['none, with resistance from gear', exposed('cold', 'potion of healing', { wearing: ['white dragon scales'] }), '1 in 3: yes', pack({})],
  ['and painlessly, with its own', exposed('cold', 'potion of healing', { name: 'lich' }), '1 in 3: yes, 1 in 4: yes, 1d4=3', foe({ hp: 200, gear: { carried: [] } })],
  ['a wand loses charges', exposed('shock', wand('fire', 2)), '1 in 3: yes, 1 in 3: no, 1 in 4: yes, 1 in 4: no', foe({ hp: 199, gear: { carried: [{ charges: 1 }] } })],
  ['and bursts with its last', exposed('shock', wand('fire', 1)), '1 in 3: yes, 1 in 3: no, 1 in 4: yes', foe({ hp: 194, gear: { carried: [] } })],
  ['fire stops at an empty hand', exposed('fire', 'scroll of light'), 'one of 6: boots, one of 6: hand', pack({})],
  ['and gets in at the body', exposed('fire', 'scroll of light'), 'one of 6: body, 1 in 3: yes, 1 in 3: no, 1 in 5: no, 1 in 4: yes', foe({ hp: 199, gear: { carried: [] } })],
]));
