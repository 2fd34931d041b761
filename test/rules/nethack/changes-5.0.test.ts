import { describe, expect, test } from 'vitest';
import { layDown } from '../../../src/games/hack/fight/level.ts';
import { itemOf } from '../../../src/games/hack/items/item.ts';
import { amnesia } from '../../../src/games/nethack/fight/amnesia-5.0.ts';
import { ARMS_5_0, knockBack } from '../../../src/games/nethack/fight/arms-5.0.ts';
import { blows50 } from '../../../src/games/nethack/fight/blows-5.0.ts';
import { combat50 } from '../../../src/games/nethack/fight/figures-5.0.ts';
import { FORMS_5_0 } from '../../../src/games/nethack/fight/forms-5.0.ts';
import { ITEM_USE_5_0 } from '../../../src/games/nethack/fight/item-use-5.0.ts';
import { nethack50, speciesNamed } from '../../../src/games/nethack/index.ts';
import { having, noting, rulesOf } from '../../support/rule.ts';
import { underScript } from '../../support/scripted.ts';

// The edges of what NetHack 5.0 changes, each step called by itself.
const item = (text, state) => ({ ...itemOf(nethack50, text, 'item'), ...state });
const species = (name) => speciesNamed(nethack50, name);
const gives = (wanted, changes) => ({ ...changes, also: ({ result }) => expect(result).toEqual(wanted) });
const calling = (step) => ({
  does: ({ run, monster }, script) => run(script, (fight) => step(fight, monster)),
});
const stepRules = (step, usual) => rulesOf({ rules: 'nethack-5.0', ...calling(step), ...usual });
const timed = (timers) => ({ heroIs: { timers } });

test('the figures', () => {
  expect([3, 9, 11, 12, 18, 24].map(combat50.slowed)).toEqual([2, 6, 7, 8, 10, 12]);
  expect(
    [
      [1, 50],
      [14, 50],
      [1, 8],
    ].map((hero) => combat50.leastMaxHp(...hero)),
  ).toEqual([10, 14, 8]);
  expect([1, 14].map(combat50.savedMaxHp)).toEqual([10, 14]);
  expect([-4, 0, 1, 3, 4, 13].map(combat50.luckToHit)).toEqual([-2, 0, 1, 1, 2, 5]);
  expect([[], ['unique']].map((flags) => combat50.digsOut({ flags }, 41))).toEqual([40, 20]);
  expect([1, 4, 5].map(blows50.lifeStolen)).toEqual([1, 2, 3]);
  expect(['one hand', 'two hands', 'two punches'].map((grip) => blows50.gripped(-6, grip))).toEqual([
    -6, -9, -5,
  ]);
  expect(['Death', 'Famine'].map((name) => FORMS_5_0.riderRests({ name }))).toEqual([6, 12]);
  const drained = (dice) =>
    [10, 11].map((amount) => combat50.energyDrained(dice, { energy: 10, maxEnergy: 20 }, amount));
  expect(underScript('1d11=4', drained)).toEqual([10, 4]);
  expect(underScript('3d8=3, 3d8=5', (dice) => [0, 1].map(() => combat50.hitDice(dice, 3, 8)))).toEqual([
    4, 5,
  ]);
  expect(
    underScript('1 in 5: yes, 4 in 5: no', (dice) =>
      [1, 2, 5].map((rank) => blows50.punchesTwice(dice, rank)),
    ),
  ).toEqual([false, true, false]);
});

// should_mulch_missile in dothrow.c.
test.each([
  ['dagger', {}, '', false],
  ['luckstone', {}, '', false],
  ['dart', {}, '2 in 3: yes', true],
  ['+1 dart', {}, '1 in 2: no', false],
  ['+2 dart', {}, '1 in 4: yes', true],
  ['dart', { burntOrRusty: 1, rottedOrCorroded: 2 }, '4 in 5: yes', true],
  ['blessed dart', {}, '2 in 3: yes, 2 in 3: no', false],
  ['flint', {}, '2 in 3: yes, 1 in 2: yes', false],
])('a %s with %j, on "%s", breaks: %s', (name, state, script, breaks) => {
  expect(underScript(script, (dice) => ARMS_5_0.breaksOnHit(dice, item(name, state)))).toBe(breaks);
});

test.each([
  ['poisoned dart', 5, true],
  ['poisoned dart', 6, false],
  ['dart', 5, false],
  ['Grimtooth', 5, true],
])('in melee %s, on a roll of %i, poisons: %s', (name, roll, poisons) => {
  expect(ARMS_5_0.poisonsInMelee(item(name), roll)).toBe(poisons);
});

// u_catch_thrown_obj in mthrowu.c.
describe('catching', () => {
  const rule = stepRules((fight) => ARMS_5_0.heroCatches(fight, item('dart')));
  for (const role of ['monk', 'rogue'])
    rule(`a ${role} is better at it`, { hero: { role } }, '1 in 68: yes', gives(true));
  for (const state of ['blinded', 'confused', 'stunned'])
    rule(`the ${state} cannot`, timed({ [state]: 1 }), '', gives(false));
  rule('nor a fumbler', having('fumbling'), '', gives(false));
  rule('nor with both hands stuck', { hero: { wielding: 'cursed two-handed sword' } }, '', gives(false));
  const stuck = (shield) => ({ hero: { wielding: 'cursed dagger', wearing: [`${shield} small shield`] } });
  rule('nor with weapon and shield stuck', stuck('cursed'), '', gives(false));
  rule('one free hand will do', stuck('uncursed'), '1 in 88: yes', gives(true));
  rule(
    'nobody catches a boulder',
    calling((fight) => ARMS_5_0.heroCatches(fight, item('boulder'))),
    '',
    gives(false),
  );
});

// mhitm_knockback in uhitm.c, and hurtle in dothrow.c.
describe("a giant's knockback", () => {
  const blow = (attack) => (fight, monster) =>
    knockBack(fight, monster, { type: 'claw', effect: 'physical', ...attack });
  const rule = stepRules(blow(), { monster: 'hill giant' });
  const wielding = (weapon) => ({ monster: { name: 'hill giant', wielding: weapon } });
  const [once, twice] = ['no', 'yes'].map((far) => `1 in 6: yes, 1 in 3: ${far}`);
  const thrown = [`${once}, 1 in 4: no`, { x: -1, paralyzed: 1 }];
  const loaded = { carrying: ['loadstone'] };

  rule('comes of a blunt weapon', wielding('club'), ...thrown);
  rule('and not of a sharp one', wielding('long sword'), '', {});
  rule('Ogresmasher does it 1 time in 2', wielding('Ogresmasher'), '1 in 2: no', {});
  rule('a large monster cannot', { monster: 'troll' }, '', {});
  rule('nor one that is not solid', { monster: 'air elemental' }, '', {});
  for (const attack of ['hug physical', 'engulf digest', 'touch stick', 'touch wrap'])
    rule(`nor one with a ${attack}`, { attacks: `${attack} 1d1` }, '', {});
  rule('nor a blow that burns', calling(blow({ effect: 'fire' })), '', {});
  rule('a loadstone holds the hero firm', { hero: loaded }, '', {});
  rule('so does Giantslayer', { hero: { wielding: 'Giantslayer' } }, '', {});
  for (const aloft of ['levitation', 'flying'])
    rule(`but not with ${aloft}`, { hero: { ...loaded, properties: [aloft] } }, ...thrown);
  rule('the stunned are stunned no more', timed({ stunned: 1 }), once, thrown[1]);
  rule('it breaks a hold', { heroIs: { heldBy: 1 } }, thrown[0], { ...thrown[1], heldBy: -1 });
  rule('a wall at the back stops it', { room: ['#####', '#@..#', '#####'] }, twice, {});
  rule('one a square off hurts', { room: ['######', '#.@..#', '######'] }, `${twice}, 1d3=3, 1 in 4: no`, {
    x: -1,
    paralyzed: 2,
    hp: -3,
  });
});

describe("the hero's", () => {
  const knocks = stepRules(({ dice, hero }, monster) => blows50.knocksBack(dice, hero, monster), {
    monster: 'newt',
  });
  const wielding = (weapon) => ({ hero: { wielding: weapon } });
  knocks('club throws the tiny back', wielding('club'), '1 in 6: yes', gives(true));
  knocks('Ogresmasher more often', wielding('Ogresmasher'), '1 in 2: yes', gives(true));
  knocks('dagger never', wielding('dagger'), '', gives(false));
  knocks('club moves nothing larger', { ...wielding('club'), monster: 'jackal' }, '', gives(false));

  // backstabbable in uhitm.c.
  const stabs = stepRules(({ hero }, monster) => blows50.isOpenToBackstab(monster, hero), {
    foeIs: { fleeing: true },
  });
  stabs('backstab takes one that flees', {}, '', gives(true));
  stabs('or sleeps', { foeIs: { timers: { asleep: 1 } } }, '', gives(true));
  stabs('and no other', { foeIs: {} }, '', gives(false));
  stabs('it needs sight', timed({ blinded: 5 }), '', gives(false));
  for (const monster of ['floating eye', 'black pudding', 'dust vortex'])
    stabs(`a ${monster} has no back`, { monster }, '', gives(false));
});

// m_balks_at_approaching in monmove.c.
describe('keeping a distance', () => {
  const rule = stepRules((fight, monster) => {
    Object.assign(monster, { guessX: fight.hero.x, guessY: fight.hero.y });
    return fight.rules.keepDistance(fight, monster);
  });
  const armed = (wielding, distance, ...carrying) => ({
    monster: { name: 'soldier', wielding, carrying },
    distance,
  });
  const archer = armed('bow', 4, 'arrow');
  const dragon = (hp) => ({ monster: 'red dragon', distance: 3, foeIs: { cooldown: 1, hp } });

  rule('an archer does within 4 squares', archer, '', gives('away'));
  rule('and not at 5', { ...archer, distance: 5 }, '', gives(undefined));
  rule('nor from a hero that it cannot see', { ...archer, ...timed({ invisible: 5 }) }, '', gives(undefined));
  rule('nor with no arrows', armed('bow', 4), '', gives(undefined));
  rule('a polearm does within its reach', armed('halberd', 2), '', gives('away'));
  rule('and not beyond', armed('halberd', 3), '', gives(undefined));
  rule('an aklys circles', armed('aklys', 3), '', gives('circles'));
  rule('a breather does when ready', { ...dragon(100), foeIs: {} }, '', gives('away'));
  rule('or below a third of its health', dragon(32), '', gives('away'));
  rule('and not otherwise', dragon(33), '', gives(undefined));
});

// losespells in spell.c.
describe('a mind flayer', () => {
  const rule = stepRules(amnesia, { hero: { spells: ['light', 'sleep', 'knock'], energy: 5 } });
  const bite = (rolls) => `1 in 5: yes, ${rolls}, 1 in 5: no`;
  const takes = (...spells) => ({
    also({ hero, events }) {
      expect(Object.keys(hero.mind.memory).filter((spell) => hero.mind.memory[spell] === 0)).toEqual(spells);
      expect(events.map(({ by }) => by)).toEqual(spells.length > 0 ? [-spells.length] : []);
    },
  });
  rule('may take no spell', {}, bite('0..3=0'), takes());
  rule('or several', {}, bite('0..3=2, 1 in 7: no, 0..2=2, 0..1=0'), takes('light', 'knock'));
  rule('luck may save some', {}, bite('0..3=3, 1 in 7: yes, 1d3=1, 0..2=1'), takes('sleep'));
  rule(
    'the confused take the worse of two draws',
    timed({ confused: 1 }),
    bite('0..3=0, 0..3=1, 0..2=1'),
    takes('sleep'),
  );
  rule('the loss of skill is owned up to', {}, '1 in 5: no, 1 in 5: yes', noting(/skill/));
});

// destroy_items in zap.c, and recharge in read.c.
describe('lightning on a ring', () => {
  const rule = stepRules((fight) =>
    fight.rules.ruinReached(fight, fight.hero, fight.hero.gear.carried, 'shock', 5),
  );
  const ring = (bonus) => ({ hero: { carrying: [`${bonus} ring of protection`] } });
  const charged = (to) => ({
    items: 'ring of protection charged',
    also: ({ hero }) => expect(hero.gear.carried[0].enchantment).toBe(to),
  });
  const burst = { hp: -4, items: 'ring of protection blown apart' };
  rule('mostly adds a point', ring('+2'), '2 in 3: yes, 2 in 7: no', charged(3));
  rule('or bursts it', ring('+2'), '2 in 3: yes, 2 in 7: yes, 1d6=4', burst);
  rule('a -4 ring is safe', ring('-4'), '2 in 3: yes', charged(-3));
  rule('a -5 ring is not', ring('-5'), '2 in 3: yes, 1d15=4', burst);
});

// destroy_arm in do_wear.c.
describe('destroy armor spares', () => {
  const rule = stepRules((fight) => fight.rules.destroyArmor(fight, fight.hero));
  for (const piece of ['rustproof helmet', 'elven mithril-coat', 'ring of warning'])
    rule(`a ${piece}`, { hero: { wearing: [piece] } }, '1d4=4', {});
});

describe('gear shields what is carried', () => {
  const shields = (hazard, wearing) => ({
    hero: { wearing },
    ...calling((fight) => fight.rules.shieldsItems(fight, fight.hero, hazard)),
  });
  const rule = stepRules();
  rule('from what it resists', shields('fire', ['ring of fire resistance']), '99 in 100: yes', gives(true));
  rule('a dwarvish cloak from fire', shields('fire', ['dwarvish cloak']), '9 in 10: yes', gives(true));
  rule('and not from shock', shields('shock', ['dwarvish cloak']), '', gives(false));
});

// peffect_invisibility and peffect_speed in potion.c, and zapyourself in zap.c.
describe('items', () => {
  const rule = stepRules();
  const drinking = (blessing) =>
    calling((fight) => ITEM_USE_5_0.turnInvisible(fight, fight.hero, { blessing }));
  rule('cursed invisibility lasts longest', drinking('cursed'), '9d100=50', { invisible: 150 });
  rule('uncursed', drinking(), '6d100=50', { invisible: 150 });
  rule('blessed', drinking('blessed'), '1 in 30: no, 3d100=50', { invisible: 150 });
  rule('a wand of speed', calling(ITEM_USE_5_0.hastenHero), '50..74=60', { 'very fast': 60 });
  rule('a wand of invisibility', calling(ITEM_USE_5_0.fadeHero), '31..45=40', { invisible: 40 });
  const speeding = (blessing) =>
    calling((fight) => ITEM_USE_5_0.afterSpeedPotion(fight, fight.hero, { blessing }));
  rule('a potion of speed lasts', speeding(), '', { fast: true });
  rule('unless cursed', speeding('cursed'), '', {});
});

// find_offensive and hero_behind_chokepoint in muse.c.
describe('a wand of teleportation is zapped at a hero', () => {
  const rule = stepRules((fight, monster) =>
    ITEM_USE_5_0.harries(fight, monster, item('wand of teleportation')),
  );
  const pair = (x) => ({
    monster: { name: 'soldier', at: { x, y: 1 } },
    others: [{ name: 'newt', at: { x: x + 1, y: 1 } }],
  });
  rule('who holds a passage against several', pair(16), '', gives(true));
  const over = (...names) => ({
    first: ({ fight, hero }) => {
      for (const name of names) layDown(fight, hero, item(name));
    },
  });
  rule('who stands on a heap of three', over('dagger', 'helmet', 'dart'), '', gives(true));
  rule('and not of two', over('dagger', 'helmet'), '', gives(false));
  rule('not against one', {}, '', gives(false));
  rule('nor beside one wall', { ...pair(2), room: ['#####', '#@..#', '#...#', '#####'] }, '', gives(false));
  rule('nor with teleport control', { ...pair(16), ...having('teleport control') }, '', gives(false));
});

// pick_nasty in wizard.c, and mkclass in makemon.c.
describe('summons', () => {
  const rule = stepRules();
  const nasty = (name, limit) =>
    calling(({ rules }) => rules.nastyFor(species(name), limit, rules.tables.monsters).name);
  const { difficulty } = species('master mind flayer');
  rule(
    'a nasty below the limit comes',
    nasty('master mind flayer', difficulty + 1),
    '',
    gives('master mind flayer'),
  );
  rule('one at the limit sends a lesser', nasty('master mind flayer', difficulty), '', gives('mind flayer'));
  rule('so does one of Gehennom', nasty('arch-lich', 99), '', gives('master lich'));
  const worm = (depth) => ({
    hero: { depth },
    ...calling((fight) => fight.rules.wormFor(fight, species('purple worm')).name),
  });
  rule('a shriek wakes a purple worm from depth 24, at level 10', worm(24), '', gives('purple worm'));
  rule('and a baby above that', worm(23), '', gives('baby purple worm'));
  const limits = ({ rules }) =>
    ['arch-lich', 'Archon', 'titan'].map((name) => rules.nastyLimitAfter({ name }, 40));
  rule('the strongest two lower the limit', calling(limits), '', gives([26, 26, 40]));
  const passed = (fight) =>
    ['lich', 'arch-lich', 'hell hound'].map((name) => fight.rules.isPassedOver(fight, species(name)));
  rule(
    'a class mostly passes over those of Gehennom',
    calling(passed),
    '8 in 9: no',
    gives([false, true, false]),
  );
});

// decide_to_shapeshift in mon.c, and summonmu in mhitu.c.
describe('shapes', () => {
  const rule = stepRules((fight) => [true, false].map((isHuman) => FORMS_5_0.changesInMelee(fight, isHuman)));
  rule('a were in melee changes more often from human', {}, '1 in 5: yes, 1 in 30: no', gives([true, false]));
  rule('protection leaves it human', having('protection from shape changers'), '', gives([false, true]));
  rule(
    'a vampire takes its own 1 time in 4',
    calling(({ dice }) => FORMS_5_0.prefersOwnShape(dice)),
    '1 in 4: yes',
    gives(true),
  );
  rule("a foe nearby holds back the hero's beast", calling(FORMS_5_0.holdsBackBeast), '', gives(true));
  rule(
    'and one further off does not',
    { ...calling(FORMS_5_0.holdsBackBeast), distance: 2 },
    '',
    gives(false),
  );
});
