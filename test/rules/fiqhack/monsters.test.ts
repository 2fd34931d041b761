import { describe, expect, test } from 'vitest';
import { changeForm, loseLevel } from '../../../src/games/fiqhack/fight/levels.ts';
import { castSpell } from '../../../src/games/fiqhack/fight/spells/casting.ts';
import { knownBy } from '../../../src/games/fiqhack/fight/spells/known.ts';
import { keepUpSpells, wantsToMaintain } from '../../../src/games/fiqhack/fight/spells/maintaining.ts';
import { heroReads, keepsStudying } from '../../../src/games/fiqhack/fight/spells/study.ts';
import { weightOf } from '../../../src/games/fiqhack/fight/spells/summons.ts';
import { usesMagic } from '../../../src/games/fiqhack/fight/thinking/decision.ts';
import { DOUBLE_TROUBLE, monsterCaster, speciesNamed } from '../../../src/games/fiqhack/magic/caster.ts';
import { fiqhack430 } from '../../../src/games/fiqhack/versions/4.3.0.ts';
import { fiqhackDev } from '../../../src/games/fiqhack/versions/dev.ts';
import { underScript } from '../../support/scripted.ts';
import { EAST, SELF, scene, table, WEST } from './scene.ts';

const AMULET = { carrying: ['the Amulet of Yendor'] };
const lich = (fields, more) => ({ foe: { name: 'lich', level: 11, east: 3, ...fields }, ...more });
const timed = (name, turns) => ({ timers: [{ name, turns }] });
const under = (name, turns = 9) => ({ timers: { [name]: turns } });

describe('energy', () => {
  // mon_pw_gain in exper.c.
  // biome-ignore format: a table
  test.each([
    ['dwarf', '0..5=5', 5], ['gnome', '2..7=7', 7], ['wood nymph', '2..7=7', 7], ['red dragon', '3..8=8', 8],
    ['hill orc', '1..6=6', 6], ['jackal', '1..6=6', 4], ['brown mold', '1..6=5', 2], ['lich', '2..12=7', 14],
    ['priest', '2..12=7', 14], ['wizard', '2..12=7', 14], ['healer', '2..7=7', 10], ['barbarian', '2..7=7', 5],
    ['knight', '2..7=7', 10], ['valkyrie', '2..7=7', 5], ['Wizard of Yendor', '2..13=7', 17],
  ])('a level of a %s: %s', (name, rolls, gain) => {
    const monster = monsterCaster(fiqhack430, speciesNamed(fiqhack430, name));
    expect(underScript(rolls, (dice) => fiqhack430.energy.gain(dice, fiqhack430, monster))).toBe(gain);
  });

  test("the Wizard is made with a lich's gains", () => {
    const wizard = speciesNamed(fiqhack430, 'Wizard of Yendor');
    expect(underScript('2..12=7 x2', (dice) => fiqhack430.energy.atBirth(dice, fiqhack430, wizard, 2))).toBe(
      28,
    );
  });

  // get_advmod in dev's attrib.c: a rate of 10 at Wisdom 4 to 6, and 20 at 7 to 9.
  const species = {
    name: 'thing',
    flags: [],
    properties: [],
    wis: 4,
    energyStart: 20,
    energyByWis: [10, 20],
  };
  // biome-ignore format: a table
  test.each([
    [8, 4, 15, 15], [9, 6, 10, 15], [18, 4, 10, 10], [19, 4, 5, 10], [8, 7, 30, 30], [8, 3, 0, 0],
  ])('in dev, at level %i and Wisdom %i, a rise gives %i and a fall takes %i', (level, wis, gain, loss) => {
    const change = (way) => underScript('', (dice) => fiqhackDev.energy[way](dice, fiqhackDev, { species, level, wis }));
    expect([change('gain'), change('loss')]).toEqual([gain, loss]);
  });

  // biome-ignore format: a table
  test.each([[0, '1d5=2', 10], [1, '1d10=2', 17], [3, '1d25=2', 40]])('in dev, at birth at level %i: %s', (level, rolls, energy) => {
    expect(underScript(rolls, (dice) => fiqhackDev.energy.atBirth(dice, fiqhackDev, species, level))).toBe(energy);
  });

  // regen_rate in monmove.c.
  // biome-ignore format: a table
  test.each([
    ['thing', 10, 4, [], 42, 48], ['thing', 10, 3, [], 30, 40], ['thing', 0, 3, [], 1, 1],
    ['wizard', 10, 4, [], 75, 81], ['thing', 10, 4, ['energy regeneration'], 142, 148],
  ])('a %s of level %i and Wisdom %i, with %j, regains %i, or in dev %i', (name, level, wis, properties, ...rates) => {
    const caster = { species: { name, properties }, level, wis, gear: { worn: [], carried: [] } };
    expect([fiqhack430, fiqhackDev].map(({ energy }) => energy.regeneration(caster))).toEqual(rates);
  });

  test('double trouble never fails, even for the witless', () => {
    const wizard = { ...monsterCaster(fiqhack430, speciesNamed(fiqhack430, 'Wizard of Yendor'), 1), int: 3 };
    expect([fiqhack430, fiqhackDev].map((rules) => rules.failPercent(wizard, DOUBLE_TROUBLE))).toEqual([
      0, 0,
    ]);
  });
});

const kills = (name, level, hp, more) => ({
  foe: { name, level, hp },
  does: (fight, { monster }) => fight.rules.growth.byKill(fight, monster, 4),
  ...more,
});
const becomes =
  (name) =>
  (fight, { monster }) =>
    changeForm(fight, monster, speciesNamed(fiqhack430, name));

// grow_up and mlosexp in exper.c, and newcham in mon.c.
// biome-ignore format: a table
describe('levels', () => table(undefined, [
  ['at the threshold the level stays', kills('soldier', 6, 47), '1d5=1', { foe: { level: 6, hp: 47, maxHp: 48 } }],
  ['level 0 ends at 4', kills('newt', 0, 4), '1d5=1', { foe: { level: 1, maxHp: 5, maxEnergy: 90 }, told: /level 1/ }],
  ['a golem rises with each ten', kills('flesh golem', 9, 48), '1d5=4, 0..1=0', { foe: { level: 10, maxHp: 50 } }],
  ['a newt reaches 5', kills('newt', 4, 32), '1d5=1', { foe: { level: 5 } }],
  ['a titan half as much again', kills('titan', 23, 184), '1d5=1', { foe: { level: 24 } }],
  ['and no more', kills('titan', 24, 192), '1d5=1', { foe: { level: 24, maxHp: 192 } }],
  ['a player monster stops at 30', kills('knight', 30, 240), '1d5=1', { foe: { level: 30 } }],
  ['and not before', kills('knight', 29, 232), '1d5=1', { foe: { level: 30 } }],
  ['nobody keeps over 400', kills('titan', 16, 500), '1d5=1', { foe: { hp: 400, maxHp: 400 } }],
  ['a new species brings energy', kills('lich', 13, 104), '1d5=1, 2..12=5', { foe: { name: 'demilich', energy: 100, maxEnergy: 100 }, told: /maximum energy 10/ }],
  ['a lost level leaves 1 hit point and no debt', lich({ hp: 3 }, { foeIs: { energy: 1, maxEnergy: 6 }, does: (fight, { monster }) => loseLevel(fight, monster) }), '1d8=8, 2..12=5', { foe: { level: 10, hp: 1, maxHp: 1, energy: 0, maxEnergy: 0 }, told: /level -1/ }],
  ['a small form keeps its share', lich({ hp: 88, hpPercent: 50 }, { hero: { depth: 1 }, does: becomes('newt') }), '', { foe: { level: 0, hp: 2, maxHp: 4 }, told: /reshaped newt/ }],
  ['and at least 1', lich({ hp: 88, hpPercent: 5 }, { hero: { depth: 1 }, does: becomes('newt') }), '', { foe: { hp: 1 } }],
]));

// In dev a soldier of level 6 usually has 41 hit points, and that level is worth 8.
const inDev = (level, hp, does, more) => ({
  rules: 'fiqhack-dev',
  foe: { name: 'soldier', level, hp },
  does,
  ...more,
});
const killing = (fight, { monster }) => fight.rules.growth.byKill(fight, monster, 12);
const drinking = (fight, { monster }) => fight.rules.growth.byPotion(fight, monster);
const losing = (fight, { monster }) => loseLevel(fight, monster);
const slaying = (fight, { game, monsters }) => game.died(fight, monsters[1], monsters[0]);
const victim = { others: [{ name: 'newt', level: 12 }] };

// biome-ignore format: a table
describe("dev's levels", () => table(undefined, [
  ['a kill gives up to the gap in levels', inDev(6, 45, killing), '1d6=3', { foe: { level: 6, hp: 48, maxHp: 48 } }],
  ["a level's worth raises the level", inDev(6, 45, killing), '1d6=4', { foe: { level: 7, hp: 49, maxHp: 49 } }],
  ['and the rest is lost', inDev(6, 50, killing), '1d6=6', { foe: { level: 7, maxHp: 50 } }],
  ['unless it makes two', inDev(6, 51, killing), '1d6=6', { foe: { level: 7, maxHp: 57 } }],
  ['at the top level it stops at half again', inDev(9, 76, killing), '1d3=3', { foe: { level: 9, maxHp: 78 } }],
  ['a potion gives a whole level', inDev(6, 30, drinking), '', { foe: { level: 7, hp: 38, maxHp: 38 } }],
  ['even beyond what kills give', inDev(9, 30, drinking), '', { foe: { level: 10, maxHp: 37 } }],
  ['at level 0 it gives what a monster starts with', inDev(0, 30, drinking), '', { foe: { level: 1, maxHp: 34 } }],
  ['a lost level takes as much', inDev(6, 30, losing), '', { foe: { level: 5, hp: 22, maxHp: 22 } }],
  ['a real victim counts', inDev(6, 41, slaying, victim), '1d6=2', { foe: { maxHp: 43 } }],
  ['and a summoned one does not', inDev(6, 41, slaying, { ...victim, otherIs: under('summoned') }), '', { foe: { maxHp: 41 } }],
]));

// rndmonst_inner in makemon.c.
test.each([
  ['fiqhack-4.3.0', 1 / 20],
  ['fiqhack-dev', 1 / 8],
])('in %s a player monster has a share of its frequency', async (rules, share) => {
  const { fight, monster } = await scene('knight', {}, { rules });
  expect(weightOf(fight.rules, { ...monster.species, frequency: 1 })).toBe(share);
});

const casting = (name, { by = 'monster', rank, heading = SELF, at = by, maintain } = {}) => ({
  does(fight, made) {
    const known = { ...knownBy(fight.rules, made[by], made.spell(name)), success: 100, cost: 0 };
    const counted = [];
    fight.countAffliction = (affliction) => counted.push(affliction);
    castSpell(fight, made[by], {
      known: { ...known, rank: rank ?? known.rank },
      heading,
      at: made[at],
      maintain,
    });
    return counted.join();
  },
});
const AT_HERO = { heading: WEST };
const OWN = { by: 'hero' };
const THREAT = { setting: { weighsSpells: true, moves: false } };
const UNSAVED = '30 in 100: no';

// spelleffects in spell.c. The result is what an answer counts.
// biome-ignore format: a table
describe('what a spell does, and counts as', () => table(undefined, [
  ['haste', lich({}, casting('speed monster')), '51..150=60', { result: 'hasted', foe: timed('very fast', 60) }],
  ["a foe's haste", lich({}, casting('speed monster', AT_HERO)), '6..13=6, 51..150=60', { result: '', hero: timed('very fast', 60) }],
  ["the hero's own", casting('speed monster', OWN), '51..150=60', { result: '' }],
  ['slowness', lich({}, casting('slow monster', AT_HERO)), '6..13=6, 3d8=9', { result: 'slowed' }],
  ['a slowed caster', lich({}, casting('slow monster')), '3d8=9', { result: '' }],
  ['cancellation', lich({}, casting('cancellation', AT_HERO)), '6..13=6', { result: 'cancelled', hero: { cancelled: true }, told: /afflicted cancelled/ }],
  ['a drain that is only weighed', lich({}, { ...casting('drain life', AT_HERO), ...THREAT }), '6..13=6', { result: 'drained', hero: { level: 9, hp: 200 } }],
  ['a polymorph of the hero', lich({}, casting('polymorph', AT_HERO)), '6..13=6', { result: 'polymorphed', hero: { gone: false } }],
  ['which magic resistance stops', lich({}, { ...casting('polymorph', AT_HERO), hero: { properties: ['magic resistance'] } }), '6..13=6', { result: '' }],
  ['a caster that changes form', lich({}, { ...casting('polymorph'), ...THREAT }), `${UNSAVED}, 1 in 25: no, one of 380: newt`, { result: 'casterPolymorphed', foe: { gone: true } }],
  ['or keeps it', lich({}, { ...casting('polymorph'), ...THREAT }), `${UNSAVED}, 1 in 25: no, one of 380: lich`, { result: '', foe: { gone: false } }],
  ['or dies of it', lich({}, casting('polymorph')), `${UNSAVED}, 1 in 25: yes`, { result: 'casterDied' }],
  ['a caster asleep', { foe: { name: 'soldier', level: 6 }, ...casting('sleep') }, '4d6=9', { result: 'casterAsleep' }],
  ['a teleport where nobody moves', lich({}, { ...casting('teleport away'), ...THREAT }), '', { result: 'casterEscaped', foe: { gone: true } }],
  ['digging down', lich({}, casting('dig')), '', { result: 'casterEscaped', foe: { gone: true } }],
  ['protection', lich({}, casting('protection')), '', { result: 'protected', foe: { ward: 4 }, told: /armour class -4/ }],
  ['invisibility in a wrapping', lich({ wearing: ['mummy wrapping'] }, casting('invisibility')), '', { foe: { timers: [] }, told: /mummy wrapping/ }],
  ["a monster's familiar never comes", lich({}, casting('create familiar')), '', { result: '' }],
  ['unskilled detection shows each once', casting('detect monsters', { ...OWN, rank: 1 }), '', { told: /newt sensed/ }],
  ['a dig that meets no wall', casting('dig', { ...OWN, heading: WEST }), '4..9=4', { told: /cameToNothing/ }],
  ['a wish to maintain', casting('invisibility', { ...OWN, maintain: true }), '31..45=40', { hero: { maintained: [{ name: 'invisibility' }] } }],
  ['a second cast only lets go', { ...casting('invisibility', OWN), heroIs: { maintained: fiqhack430.tables.spells.filter(({ name }) => name === 'invisibility') } }, '', { hero: { maintained: [], timers: [] }, told: /stopped/ }],
  ['identify tells of some books', lich({ carrying: ['spellbook of sleep', 'spellbook of dig'] }, casting('identify', { rank: 1 })), '0..4=1', { foe: { gear: { carried: [{ judged: true }, expect.not.objectContaining({ judged: true })] } } }],
  ['or of all, and from skilled of curses', lich({ carrying: ['spellbook of sleep', 'spellbook of dig'] }, casting('identify', { rank: 2 })), '0..4=0', { foe: { gear: { carried: [{ appraised: true }, { appraised: true }] } } }],
]));

// nasty and clonewiz in wizard.c. Each newcomer is a newt, so that only the summons rolls.
describe('summonses', () => {
  const summoning = (name, how) => ({
    does(fight, made) {
      const newt = made.monsters[1];
      const came = [];
      fight.rules = {
        ...fight.rules,
        makeMonster: (_, species) => came.push({ ...newt, species, timers: [] }) && came.at(-1),
      };
      fight.summon = (_near, make) => make();
      casting(name, how).does(fight, made);
      return came
        .map(({ species, side, doubled }) => `${side} ${species.name}${doubled ? ' doubled' : ''}`)
        .join();
    },
    others: [{ name: 'newt', east: 7 }],
  });
  const NASTY = 'one of 37';
  // biome-ignore format: a table
  table(undefined, [
    ['a nasty for each five levels, at most', lich({}, summoning('summon nasty', { at: 'hero' })), `1d2=2, ${NASTY}: owlbear, ${NASTY}: xorn`, { result: 'hostile owlbear,hostile xorn' }],
    ['none of the other alignment, and no stronger caster', lich({ level: 9 }, summoning('summon nasty', { at: 'hero' })), `${NASTY}: couatl, ${NASTY}: arch-lich, ${NASTY}: xorn`, { result: 'hostile xorn' }],
    ['but the twentieth draw stands', lich({ level: 9 }, summoning('summon nasty', { at: 'hero' })), `${NASTY}: arch-lich x20`, { result: 'hostile arch-lich' }],
    ['those round a foe are pets', lich({}, summoning('summon nasty', { by: 'hero', at: 'monster' })), `1d2=1, ${NASTY}: owlbear`, { result: 'hero owlbear' }],
    ['the Wizard and his double are both done', lich({ name: 'Wizard of Yendor' }, summoning('double trouble')), '', { result: 'hostile Wizard of Yendor doubled', foe: { doubled: true } }],
  ]);
});

const wants = (name, level, spells = [name], more = {}) =>
  lich(
    { level, spells, ...more },
    {
      does: (fight, { monster }) =>
        wantsToMaintain(
          fight,
          monster,
          monster.repertoire.find(({ spell }) => spell.name === name),
        ),
    },
  );

// mon_wants_to_maintain in spell.c. A lich regains 54 and 3 a level; protection takes 40 of that, and speed 60.
// biome-ignore format: a table
describe('a wish to maintain', () => table(undefined, [
  ['needs a success of 33', { ...wants('protection', 1), success: 33 }, '', { result: true }],
  ['and not 32', { ...wants('protection', 1), success: 32 }, '', { result: false }],
  ['needs 20 to spare', wants('speed monster', 2), '', { result: true }],
  ['and not 17', wants('speed monster', 1), '', { result: false }],
  ['sets none aside for what it can cast', { ...wants('speed monster', 1, ['protection', 'speed monster']), success: 33 }, '', { result: true }],
  ['and twice as much with the Amulet', wants('speed monster', 15, undefined, AMULET), '', { result: false }],
  ['is never for levitation', wants('levitation', 30), '', { result: false }],
]));

const keeping = (name, turn, fields, more) =>
  lich(
    { spells: [name], ...fields },
    {
      does(fight, { monster, spell }) {
        monster.maintained = [spell(name)];
        keepUpSpells(Object.assign(fight, { turn }), monster);
      },
      ...more,
    },
  );
const SHAKY = { success: 60 };

// run_maintained_spells in spell.c.
// biome-ignore format: a table
describe('upkeep', () => table(undefined, [
  ['after a miss, every fourth turn is paid', keeping('speed monster', 3, {}, SHAKY), '60 in 100: no, 60 in 100: yes', { foe: { energy: 87 } }],
  ['after four, every turn', keeping('speed monster', 1, {}, SHAKY), '60 in 100: no x4, 60 in 100: yes', { foe: { energy: 87 } }],
  ['five lose the spell', keeping('speed monster', 1, {}, SHAKY), '60 in 100: no x5', { foe: { maintained: [] }, told: /lost/ }],
  ['the Amulet doubles it, and adds to a ward', keeping('protection', 4, AMULET), '1d10=1, 5..10=7', { foe: { energy: 74, ward: 4 } }],
  ['a monster pays for a ward that it cannot afford', keeping('protection', 4, {}, { foeIs: { energy: 5, maxEnergy: 5 } }), '', { foe: { energy: -2 } }],
  ['a full ward costs nothing', keeping('protection', 1, {}, { foeIs: { ward: 20, ac: -20, ...under('protected', 200) } }), '', { foe: { energy: 90, maintained: [{}] } }],
  ...[[1, 'expert', 9], [2, 'expert', 8], [1, 'skilled', 8]].map(([turn, clerical, left]) => [
    `on turn ${turn}, a ward of the ${clerical} has ${left} left`,
    { heroIs: { ward: 1, skills: { clerical }, ...under('protected') }, does: (fight, { game }) => game.upkeep(Object.assign(fight, { turn }), fight.hero) },
    '', { hero: timed('protected', left) },
  ]),
  ['a cooldown runs out', lich({}, { foeIs: { cooldown: 1 }, does: (fight, { game, monster }) => game.upkeep(fight, monster) }), '', { foe: { cooldown: 0 } }],
]));

const shelved = (title, known = {}, fields = {}, more = {}) =>
  lich(
    { carrying: [title], ...fields },
    {
      does(fight, { monster }) {
        monster.gear = {
          ...monster.gear,
          carried: monster.gear.carried.map((book) => ({ ...book, ...known })),
        };
        fight.move(monster, { x: 31, y: 11 });
        return usesMagic(fight, monster);
      },
      ...more,
    },
  );
const FINGER = 'uncursed spellbook of finger of death';
const NO = { result: false };

// mon_study_book in spell.c. A lich's ability at a book of level 7 is 8 and half its level.
// biome-ignore format: a table
describe("a monster's book", () => table(undefined, [
  ['is learnt by ability', shelved(FINGER), '13 in 20: yes', { foe: { repertoire: [{}], gear: { carried: [] } }, told: /learned/ }],
  ['is put down below 12', shelved(FINGER, {}, { level: 7 }), '', { foe: { timers: [], gear: { carried: [{ judged: true }] } }, told: /declined/ }],
  ['is skipped once known to be below 15', shelved(FINGER, { judged: true }, { level: 13 }), '', NO],
  ['but not at 15', shelved(FINGER, { judged: true }, { level: 14 }), '15 in 20: yes', { result: true }],
  ['or when known to be blessed', shelved('blessed spellbook of finger of death', { judged: true, appraised: true }), '', { result: true }],
  ['is skipped when known to be cursed', shelved('cursed spellbook of sleep', { appraised: true }), '', NO],
  ['or when the spell is known', shelved(FINGER, {}, { spells: ['finger of death'] }), '1 in 4: yes', NO],
  ['or by the blind', shelved(FINGER, {}, {}, { foeIs: under('blinded') }), '', NO],
  ['teaches the confused nothing', shelved(FINGER, {}, {}, { foeIs: { confused: true } }), '13 in 20: yes, 1 in 3: yes', { foe: { repertoire: [], gear: { carried: [] } }, told: /muddled/ }],
  ['poisons for 15', shelved('cursed spellbook of finger of death', {}, { name: 'soldier', level: 14 }), '0..6=5, 1 in 3: no', { foe: { hp: 185 }, told: /failed/ }],
  ['brings only the mishaps of its level', shelved('cursed spellbook of fireball'), '0..3=3, 1 in 3: no', { foe: { hp: 200 } }],
]));

const studying = (more, after = () => {}) => ({
  hero: { carrying: ['blessed spellbook of fireball'], ...more?.hero },
  foe: more?.foe,
  does(fight, { spell }) {
    heroReads(fight, fight.hero.gear.carried[0], spell('fireball'));
    after(fight);
    return keepsStudying(fight, fight.hero);
  },
});
const left = (turnsLeft) => ({ hero: { gear: { carried: [{ turnsLeft }] } } });

// learn in spell.c. A book of fireball takes 12 turns.
// biome-ignore format: a table
describe("the hero's book", () => table(undefined, [
  ['goes a turn at a time', studying(), '', { result: true, ...left(10), told: /started/ }],
  ['or two, with lenses', studying({ hero: { wearing: ['lenses'] } }), '1 in 2: yes, 1 in 2: no', left(9)],
  ['is put down for a foe close by', studying({ foe: { name: 'newt' } }), '', { ...NO, ...left(11) }],
  ['but not for a pet', studying({ foe: { name: 'newt', side: 'hero' } }), '', { result: true }],
  ['and for blindness', studying({}, (fight) => fight.setTimer(fight.hero, 'blinded', 5)), '', NO],
]));

const menu = (type, name, hero, more) => ({
  hero,
  does: (fight, { game }) => game.commands[type].describe(fight, name),
  ...more,
});
const aiming = (name, x, more) => ({
  hero: { spells: [name] },
  does: (fight, { game }) => game.commands.cast.refuseAim(fight, { name, at: { x, y: 11 } }) ?? 'allowed',
  ...more,
});

// biome-ignore format: a table
describe('menus', () => table(undefined, [
  ['healing is for oneself', menu('cast', 'healing', {}), '', { result: { aim: 'direction', atSelf: true, detail: 'healing' } }],
  ['the confused always fail', menu('cast', 'force bolt', {}, { heroIs: under('confused') }), '', { result: { failPercent: 100 } }],
  ['the cancelled cannot cast', menu('cast', 'force bolt', {}, { heroIs: { cancelled: true } }), '', { result: { blocked: 'you are cancelled' } }],
  ['the safest copy is read', menu('read', 'sleep', { carrying: ['cursed spellbook of sleep', 'blessed spellbook of sleep'] }), '', { result: { failPercent: 0 } }],
  ['a cursed one always fails', menu('read', 'sleep', { carrying: ['cursed spellbook of sleep'], spells: ['sleep'] }), '', { result: { failPercent: 100, blocked: 'you know it already' } }],
  ['a jump needs a free square', aiming('jumping', 21, { foe: { name: 'newt' } }), '', { result: 'that square is taken' }],
  ['and one in sight', aiming('jumping', 22, { walls: [{ x: 21, y: 11 }] }), '', { result: 'that square is out of sight' }],
  ['nasties need a monster', aiming('summon nasty', 28), '', { result: 'you make out no monster there' }],
  ['as here', aiming('summon nasty', 29), '', { result: 'allowed' }],
  ['or oneself', aiming('summon nasty', 20), '', { result: 'allowed' }],
]));

const area = (name, skills, at = { x: 25, y: 11 }) => ({
  hero: { skills },
  walls: [{ x: 23, y: 11 }],
  does: (fight, { game }) => game.commands.cast.area(fight, { name, heading: EAST, at }).map(({ x }) => x),
});

// biome-ignore format: a table
describe('what is shown before a cast', () => table(undefined, [
  ['a beam ends at a wall', area('force bolt'), '', { result: [21, 22] }],
  ['a ray comes back past the hero', area('sleep'), '', { result: expect.arrayContaining([22, 19]) }],
  ['a barrage covers five by five, but for walls', area('fireball', { attack: 'skilled' }), '', { result: expect.objectContaining({ length: 24 }) }],
  ['a spell on oneself covers one square', area('healing', {}, { x: 20, y: 11 }), '', { result: [20] }],
  ['an uncursed book shows its risk', menu('read', 'magic missile', { carrying: ['uncursed spellbook of magic missile'] }), '', { result: { failPercent: 15, cost: '2 actions' } }],
]));

// biome-ignore format: a table
describe('what comes to nothing, or is left out', () => table(undefined, [
  ['protection that adds no point', { ...casting('protection', OWN), heroIs: { ward: 16, ac: -6, ...under('protected', 155) } }, '', { hero: timed('protected', 155), told: /cameToNothing/ }],
  ['unskilled identify', lich({ carrying: ['spellbook of sleep'] }, casting('identify', { rank: 0 })), '0..4=0', { foe: { gear: { carried: [expect.not.objectContaining({ judged: true })] } } }],
  ["the hero's new form", casting('polymorph', OWN), '', { note: /polymorphed hero/ }],
  ["the caster's cancelled items", casting('cancellation', OWN), '', { note: /own items/ }],
  ['walking through walls', casting('phase', OWN), '21..60=30', { note: /through walls/ }],
  ['the hole', casting('dig', OWN), '', { note: /the hole/ }],
]));
