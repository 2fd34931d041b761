import { describe } from 'vitest';
import { decide } from '../../../src/games/fiqhack/fight/thinking/decision.ts';
import { table, WEST } from './scene.ts';

// find_item, find_item_obj and find_item_single in muse.c, and obj_affects in prop.c.
// With wands a gnome lord is unskilled, an ogre lord basic, a captain skilled and a balrog expert.

const HURT = { hpPercent: 34 };
const DEV = { rules: 'fiqhack-dev' };
const under = (name) => ({ timers: { [name]: 9 } });
const having = (...properties) => ({ hero: { properties } });

/** `knows` is what it has found out about all its items. */
const owner = (carrying, fields, { knows, ...more } = {}) => ({
  foe: { name: 'ogre lord', east: 3, carrying: [carrying].flat(), ...fields },
  does(fight, { monster }) {
    monster.gear = { ...monster.gear, carried: monster.gear.carried.map((item) => ({ ...item, ...knows })) };
    const choice = decide(fight, monster);
    if (typeof choice !== 'object') return choice ?? 'nothing';
    if (choice.known) return choice.known.spell.name;
    const isAtHero = choice.heading.dx === WEST.dx && choice.heading.dy === WEST.dy;
    return `${choice.item.type.name}${isAtHero ? ' at the hero' : ''}`;
  },
  ...more,
});
const KNOWN = { knows: { judged: true, appraised: true } };

const chooses = (rows) =>
  table(
    undefined,
    rows.map(([title, given, script, result]) => [title, given, script, { result }]),
  );

const STRIKING = 'wand of striking (0:3)';
const STRIKES = 'wand of striking at the hero';
const DEATH = 'wand of death (0:3)';
const KILLS = 'wand of death at the hero';
const BOLT = { name: 'lich', spells: ['force bolt'] };

// biome-ignore format: a table
describe('between spells and items', () => chooses([
  ['with no spell, an aimed item is always used', owner(STRIKING), '', STRIKES],
  ['a caster turns to its items 1 time in 4', owner(STRIKING, BOLT), '1 in 4: yes', STRIKES],
  ['a spell that it aims and does not cast keeps it from them', owner(STRIKING, BOLT), '1 in 4: no, one of 3: #3', 'nothing'],
  ['one that it cannot aim does not', owner(STRIKING, { ...BOLT, spells: ['turn undead'] }), '1 in 4: no, one of 3: #3', STRIKES],
  ['an aimed item beats a plain one 1 time in 3', owner([STRIKING, 'potion of speed']), 'one of 3: #1', STRIKES],
  ['and no more', owner([STRIKING, 'potion of speed']), 'one of 3: #2', 'potion of speed'],
  ['of two that score alike, the last listed', owner([DEATH, STRIKING]), '', STRIKES],
  ['the handless use none', owner(STRIKING, { name: 'golden naga' }), '', 'nothing'],
]));

// biome-ignore format: a table
describe('a wand', () => chooses([
  ['is tried though empty', owner('wand of striking (0:0)'), '', STRIKES],
  ['until that is known', owner('wand of striking (0:0)', {}, KNOWN), '', 'nothing'],
  ['is left if it is known to explode', owner(`cursed ${STRIKING}`, { name: 'gnome lord' }, KNOWN), '', 'nothing'],
  ['but not by one who can handle it', owner(`cursed ${STRIKING}`, {}, KNOWN), '', STRIKES],
  ['of striking is used by the hurt 1 time in 4', owner(STRIKING, HURT), '1 in 4: no', 'nothing'],
  ['of death always', owner(DEATH, HURT), '', KILLS],
  ['is kept from reflection that is noticed', owner(DEATH, {}, having('reflection')), '3 in 4: yes', 'nothing'],
  ['but not by the skilled', owner(DEATH, { name: 'captain' }, having('reflection')), '', KILLS],
  ['of death is kept from magic resistance', owner(DEATH, { name: 'captain' }, having('magic resistance')), '3 in 4: yes', 'nothing'],
  ['but not by an expert', owner(DEATH, { name: 'balrog' }, having('magic resistance')), '3 in 4: yes', KILLS],
  ['of magic missile is kept from it too', owner('wand of magic missile (0:3)', {}, having('magic resistance')), '3 in 4: yes', 'nothing'],
  ['but not by the skilled', owner('wand of magic missile (0:3)', { name: 'captain' }, having('magic resistance')), '', 'wand of magic missile at the hero'],
  ['of lightning overlooks a resistance half the time', owner('wand of lightning (0:3)', {}, having('shock resistance')), '1 in 2: yes', 'wand of lightning at the hero'],
  ['of sleep is emptied into a sleeper', owner('wand of sleep (0:3)', {}, { heroIs: under('asleep') }), '', 'wand of sleep at the hero'],
  ['but not in dev', owner('wand of sleep (0:3)', {}, { heroIs: under('asleep'), ...DEV }), '', 'nothing'],
  ['of polymorph is for a weak monster itself', owner('wand of polymorph (0:3)', { name: 'gnome lord' }), '', 'wand of polymorph'],
  ['and for a hero from level 14', owner('wand of polymorph (0:3)', { name: 'captain', level: 12 }, { hero: { level: 14 }, foeIs: { properties: new Set(['unchanging']) } }), '', 'wand of polymorph at the hero'],
  ['or in dev from 10', owner('wand of polymorph (0:3)', { name: 'captain' }, DEV), '', 'wand of polymorph at the hero'],
  ['so is make invisible', owner('wand of make invisible (0:3)'), '', 'wand of make invisible'],
  ['once', owner('wand of make invisible (0:3)', {}, { foeIs: under('invisible') }), '', 'nothing'],
  ['and speed monster', owner('wand of speed monster (0:3)'), '', 'wand of speed monster'],
  ['of digging is for the hurt', owner('wand of digging (0:3)', HURT), '', 'wand of digging'],
  ['alone', owner(['wand of digging (0:3)', 'wand of teleportation (0:3)']), '', 'nothing'],
  ['of create monster needs a foe close', owner('wand of create monster (0:3)', { east: 11 }), '', 'nothing'],
]));

const ENCHANT = 'scroll of enchant armor';
const WEAPON = 'scroll of enchant weapon';

// biome-ignore format: a table
describe('potions and scrolls', () => chooses([
  ['paralysis is kept from free action', owner('potion of paralysis', {}, having('free action')), '3 in 4: yes', 'nothing'],
  ['sleeping is thrown at the sleep resistant', owner('potion of sleeping', {}, having('sleep resistance')), '', 'potion of sleeping at the hero'],
  ['blindness is kept from the blind', owner('potion of blindness', {}, { heroIs: under('blinded') }), '3 in 4: yes', 'nothing'],
  ['healing waits for 35%', owner('potion of healing', { hpPercent: 35 }), '', 'nothing'],
  ['and is then drunk', owner('potion of healing', HURT), '', 'potion of healing'],
  ['Pestilence drinks sickness for it', owner(['potion of sickness', 'potion of healing'], { name: 'Pestilence', ...HURT }), '', 'potion of sickness'],
  ['gain level is drunk unknown', owner('cursed potion of gain level'), '', 'potion of gain level'],
  ['unless it can be identified', owner(['potion of gain level', 'scroll of identify']), '', 'scroll of identify'],
  ['known to be cursed, it is kept', owner('cursed potion of gain level', {}, KNOWN), '', 'nothing'],
  ['for an escape', owner('cursed potion of gain level', HURT, KNOWN), '', 'potion of gain level'],
  ['polymorph is for the weak', owner('potion of polymorph'), '', 'nothing'],
  ['speed is not for the very fast', owner('potion of speed', {}, { foeIs: under('very fast') }), '', 'nothing'],
  ['detection must be known to be blessed', owner('blessed potion of monster detection'), '', 'nothing'],
  ['as here', owner('blessed potion of monster detection', {}, KNOWN), '', 'potion of monster detection'],
  ['the blind read no new scroll', owner('scroll of create monster', { name: 'mind flayer' }, { foeIs: under('blinded') }), '', 'nothing'],
  ['but one that they know', owner('scroll of create monster', { name: 'mind flayer' }, { foeIs: under('blinded'), ...KNOWN }), '', 'scroll of create monster'],
  ['fire and earth are no attack', owner(['scroll of fire', 'scroll of earth'], { east: 1 }), '', 'nothing'],
  ['armour is enchanted at +3', owner(ENCHANT, { wearing: ['+3 helmet'] }), '', ENCHANT],
  ['and not with a piece at +4', owner(ENCHANT, { wearing: ['+4 helmet', 'robe'] }), '', 'nothing'],
  ['a weapon at +5', owner(WEAPON, { wielding: '+5 club' }), '', WEAPON],
  ['and not at +6', owner(WEAPON, { wielding: '+6 club' }), '', 'nothing'],
  ['armour is destroyed if all is cursed', owner('scroll of destroy armor', { wearing: ['cursed helmet'] }), '', 'scroll of destroy armor'],
  ['and not otherwise', owner('scroll of destroy armor', { wearing: ['cursed helmet', 'robe'] }), '', 'nothing'],
  ['charging is not read at first sight', owner(['scroll of charging', 'wand of light (0:0)']), '', 'nothing'],
  ['but then for any known wand, even a full one', owner(['scroll of charging', 'wand of light (0:9)'], {}, KNOWN), '', 'scroll of charging'],
  ['genocide is a last resort', owner('scroll of genocide', HURT), '', 'scroll of genocide'],
  ['a cloud is laid from 7 squares', owner('scroll of stinking cloud', { east: 7 }), '', 'scroll of stinking cloud'],
  ['and not from 8', owner('scroll of stinking cloud', { east: 8 }), '', 'nothing'],
  ['a whip is cracked half the time', owner('bullwhip', { east: 1 }, { hero: { wielding: 'dagger' } }), '1 in 2: yes', 'bullwhip'],
  ['and not at empty hands', owner('bullwhip', { east: 1 }), '1 in 2: yes', 'nothing'],
]));

const CURES = [
  'lizard corpse',
  'potion of acid',
  'unicorn horn',
  'potion of extra healing',
  'wand of fire (0:3)',
  'carrot',
];
const ailing = (name, carrying = CURES, fields = {}, more = {}) =>
  owner(carrying, fields, { foeIs: under(name), ...more });

// biome-ignore format: a table
describe('before all else', () => chooses([
  ['stoning calls for a lizard', ailing('stoning'), '', 'lizard corpse'],
  ['then stone to flesh', ailing('stoning', 'potion of acid', { spells: ['stone to flesh'] }), '', 'stone to flesh'],
  ['then acid', ailing('stoning', CURES.slice(1)), '', 'potion of acid'],
  ['slime calls for fire', ailing('sliming'), '', 'wand of fire'],
  ['sickness for the spell', ailing('sick', CURES, { spells: ['cure sickness'] }), '', 'cure sickness'],
  ['then a horn', ailing('sick'), '', 'unicorn horn'],
  ['then a potion', ailing('sick', CURES.slice(3)), '', 'potion of extra healing'],
  ['a unicorn has its own horn', ailing('stunned', [], { name: 'black unicorn' }), '', 'horn'],
  ['confusion calls for a lizard', ailing('confused', 'lizard corpse'), '', 'lizard corpse'],
  ['blindness for a carrot', ailing('blinded', CURES.slice(3)), '', 'carrot'],
  ['or for healing', ailing('blinded', 'potion of healing'), '', 'potion of healing'],
  ['a hurt pet takes its best potion', owner(['potion of full healing', 'potion of healing'], { side: 'hero', ...HURT }), '', 'potion of full healing'],
  ['in dev the cancelled drink gain energy', owner('potion of gain energy', {}, { foeIs: { cancelled: true }, ...DEV }), '', 'potion of gain energy'],
  ['but not in 4.3.0', owner('potion of gain energy', {}, { foeIs: { cancelled: true } }), '', 'nothing'],
  ['a bugle wakes a soldier', owner('bugle', { name: 'sergeant' }, { others: [{ name: 'soldier', east: 6 }], otherIs: under('asleep') }), '', 'bugle'],
]));
