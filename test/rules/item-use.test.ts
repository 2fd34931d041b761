import { describe, expect, test } from 'vitest';
import { stairsOf } from '../../src/games/hack/fight/level.ts';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { quaff } from '../../src/games/hack/items/potions.ts';
import { read } from '../../src/games/hack/items/scrolls.ts';
import { shatter } from '../../src/games/hack/items/vapours.ts';
import { AT_SELF, zap } from '../../src/games/hack/items/wands.ts';
import { isUsedByMonsters } from '../../src/games/hack/minds/item-purposes.ts';
import { hasUseFor, offensiveItem, useOffensive, useOnSelf } from '../../src/games/hack/minds/using-items.ts';
import { having, noting, rulesOf } from '../support/rule.ts';
import { setUp } from '../support/scripted.ts';

const V5 = { rules: 'nethack-5.0' };
const soldier = (...carrying) => ({ monster: { name: 'soldier', level: 6, carrying } });
const using = (use) => ({ does: ({ run, monster }, script) => run(script, (fight) => use(fight, monster)) });
const tookAction = (took) => ({ also: ({ result }) => expect(result).toBe(took) });
const left = (how) => ({
  foe: { dead: true },
  also: ({ events }) => expect(events.at(-1)).toMatchObject({ type: 'left', how }),
});

describe('a monster attacks with an item', () => {
  const rule = rulesOf(using(useOffensive));
  const striking = soldier('wand of striking');
  const beam = '6..13=6';

  rule('striking hits an armour class of 10 on 19 in 20', striking, `${beam}, 19 in 20: yes, 2d12=13`, {
    hp: -13,
  });
  rule(
    'half spell damage halves it',
    { ...striking, ...having('half spell damage') },
    `${beam}, 19 in 20: yes, 2d12=13`,
    { hp: -7 },
  );
  rule('magic resistance stops it', { ...striking, ...having('magic resistance') }, beam, {
    spared: 'magic resistance',
  });
  rule('an empty wand is left alone', soldier('wand of striking (0:0)'), '', tookAction(false));
  rule(
    'an animal uses nothing',
    { monster: { name: 'ape', carrying: ['wand of death'] } },
    '',
    tookAction(false),
  );
  rule('a horn rolls 6 to 11 dice', soldier('frost horn'), '6..11=8, 7..13=7, 0..19=5, 8d6=30, 1 in 3: no', {
    hp: -30,
  });
  rule(
    'a cursed wand may explode, and the monster then attacks as usual',
    soldier('cursed wand of fire (0:4)'),
    '1 in 100: yes, 6d6=20',
    {
      foe: { hp: -20 },
      items: 'wand of fire blown apart',
      ...tookAction(false),
    },
  );
  rule(
    'in 3.6 reflection puts it off rays half the time',
    { ...soldier('wand of death'), ...having('reflection') },
    '1 in 2: yes',
    tookAction(false),
  );
  rule(
    'in 5.0 it zaps no ray at a hero beside it',
    { ...V5, ...soldier('wand of death') },
    '',
    tookAction(false),
  );
  rule('in 5.0 its first ray misses', { ...V5, ...soldier('wand of death'), distance: 3 }, '7..13=7', {
    spared: 'missed',
    foe: { hasZapped: true },
  });
  rule(
    'and its second may kill',
    { ...V5, ...soldier('wand of death'), distance: 3, foeIs: { hasZapped: true } },
    '7..13=7, 0..19=5',
    { dead: true },
  );
  rule('in 5.0 its first bolt misses too', { ...V5, ...striking }, beam, {
    spared: 'missed',
    foe: { hasZapped: true },
  });
  rule(
    'in 5.0 it gives up what it has seen resisted',
    { ...V5, ...striking, ...having('magic resistance'), foeIs: { defencesSeen: ['magic resistance'] } },
    '',
    tookAction(false),
  );
  rule(
    'it wastes no paralysis on a helpless hero',
    { ...soldier('potion of paralysis'), heroIs: { timers: { asleep: 5 } } },
    '',
    tookAction(false),
  );
  rule('a thrown potion always hits', soldier('potion of paralysis'), '1d2=2, 1d5=4', {
    hp: -2,
    paralyzed: 4,
  });
  rule('cursed acid burns twice', soldier('cursed potion of acid'), '1 in 7: no, 1d2=1, 2d8=9', { hp: -10 });
  rule('bareheaded, it seldom reads earth', soldier('scroll of earth'), '1 in 10: no', tookAction(false));
  rule(
    'a metal helmet takes all but 2 of its own boulder',
    { monster: { ...soldier('scroll of earth').monster, wearing: ['orcish helm'] } },
    '1d20=15, 1d20=15',
    { hp: -15, foe: { hp: -2 } },
  );
  rule(
    'a blessed scroll of earth spares its reader',
    soldier('blessed scroll of earth'),
    '1 in 10: yes, 1d20=9',
    { hp: -9 },
  );
  rule('a 5.0 camera blinds', { ...V5, ...soldier('expensive camera') }, '1 in 6: yes, 1d51=20', {
    blinded: 20,
  });
  rule(
    'in 5.0 the corpses that it could revive are owned up to',
    { ...V5, ...soldier('wand of undead turning'), hero: { carrying: ['cockatrice corpse'] } },
    '',
    noting(/may revive/),
  );

  test('a ray comes before striking, and that before a potion', async () => {
    const carrying = ['potion of acid', 'wand of striking', 'wand of cold'];
    const { fight, monster } = await setUp({
      rules: 'nethack-3.6',
      hero: { level: 5, hp: 50 },
      monsters: [{ name: 'soldier', carrying }],
    });
    expect(offensiveItem(fight, monster).name).toBe('wand of cold');
  });
});

describe('a monster uses an item on itself', () => {
  const rule = rulesOf(using(useOnSelf));
  const hurt = { foeIs: { hp: 20 } };
  const nearlyWell = {
    monster: { name: 'soldier', hp: 12, carrying: ['potion of extra healing'] },
    foeIs: { hp: 5 },
  };

  rule(
    'it heals below a quarter, against a hero of level 10',
    { ...soldier('potion of healing'), foeIs: { hp: 24 } },
    '6d4=15',
    { foe: { hp: 15 } },
  );
  rule('but not at a quarter', { ...soldier('potion of healing'), foeIs: { hp: 25 } }, '', tookAction(false));
  rule('nor from afar', { ...soldier('potion of healing'), ...hurt, distance: 6 }, '', tookAction(false));
  rule('in 3.6 a point too many raises the maximum in full', nearlyWell, '6d8=8', {
    foe: { hp: 9, maxHp: 2 },
  });
  rule('in 5.0 by that point', { ...V5, ...nearlyWell }, '6d8=8', { foe: { hp: 8, maxHp: 1 } });
  rule(
    'it may stop searching before the better potion',
    { ...soldier('potion of healing', 'potion of full healing'), ...hurt },
    '1 in 3: no',
    { foe: { hp: 84, maxHp: 4 } },
  );
  rule('it digs down', { ...soldier('wand of digging'), ...hurt }, '', left('through a hole'));
  rule(
    'but not while it holds the hero',
    { ...soldier('wand of digging'), ...hurt, heroIs: { heldBy: 1 } },
    '',
    tookAction(false),
  );
  rule(
    'a cursed scroll of teleportation takes it off the level',
    { ...soldier('cursed scroll of teleportation'), ...hurt },
    '4 in 5: yes',
    left('for another level'),
  );
  rule('or else leaves it fleeing', { ...soldier('cursed scroll of teleportation'), ...hurt }, '4 in 5: no', {
    foe: { fleeing: 27 },
  });
  rule(
    'on the stairs it needs no item',
    {
      monster: 'soldier',
      ...hurt,
      room: ['######', '#@.<.#', '######'],
      first: ({ fight, monster }) => fight.move(monster, stairsOf(fight)),
    },
    '',
    left('by the stairs'),
  );
  rule(
    'a cursed potion of gain level lifts even an unhurt monster away',
    { ...soldier('cursed potion of gain level'), hero: { depth: 2 } },
    '',
    left('through the ceiling'),
  );
  rule(
    'but not from the top level',
    { ...soldier('cursed potion of gain level'), hero: { depth: 1 } },
    '',
    tookAction(true),
  );
  rule(
    'a level may bring a promotion',
    { monster: { name: 'soldier', level: 7, carrying: ['potion of gain level'] } },
    '1d8=5',
    { foe: { hp: 5, maxHp: 5, level: 1, name: 'sergeant' } },
  );
  rule('it hastens itself', soldier('wand of speed monster'), '', { foe: { pace: 'fast' } });
  rule('once', { ...soldier('potion of speed'), foeIs: { pace: 'fast' } }, '', tookAction(false));
  rule('it turns invisible', soldier('cursed potion of invisibility'), '', { foe: { invisible: true } });
  rule(
    'in 5.0 not by a cursed potion',
    { ...V5, ...soldier('cursed potion of invisibility') },
    '',
    tookAction(true),
  );
  rule('a strong monster keeps its form', soldier('potion of polymorph'), '', tookAction(false));
  rule('a unicorn horn clears its head', { ...soldier('unicorn horn'), foeIs: { confused: true } }, '', {
    foe: { confused: false },
  });
  rule(
    'a bugle wakes a comrade',
    {
      ...soldier('bugle'),
      ...hurt,
      others: ['sergeant'],
      first: ({ fight, monsters }) => fight.setTimer(monsters[1], 'asleep', 9),
    },
    '',
    { other: { asleep: null } },
  );
  rule(
    'a bullwhip may snatch the weapon',
    { monster: { name: 'soldier', wielding: 'bullwhip' }, hero: { wielding: 'long sword' } },
    '1 in 5: yes, 0..3=3',
    {
      items: 'long sword yanked away',
      also: ({ monster }) => expect(monster.gear.carried).toMatchObject([{ name: 'long sword' }]),
    },
  );
});

describe('an item does the same for the hero', () => {
  const rule = rulesOf();
  const uses = (use, name, ...aim) => ({
    hero: { carrying: [name] },
    does: ({ run, hero }, script) => run(script, (fight) => use(fight, hero, hero.gear.carried[0], ...aim)),
  });
  const hurt = { heroIs: { hp: 50 } };

  rule('healing is 6d4 in 3.6', { ...uses(quaff, 'potion of healing'), ...hurt }, '6d4=15', { hp: 15 });
  rule('and 8 more than 4d4 in 5.0', { ...V5, ...uses(quaff, 'potion of healing'), ...hurt }, '4d4=10', {
    hp: 18,
  });
  rule(
    'a cursed potion raises no maximum',
    { ...uses(quaff, 'cursed potion of full healing'), ...hurt },
    '',
    { hp: 50 },
  );
  rule('a potion with no rule is kept', uses(quaff, 'potion of object detection'), '', {
    also: ({ result, hero }) => expect([result, hero.gear.carried.length]).toEqual([false, 1]),
  });
  rule(
    'a wand of striking is a force bolt',
    uses(zap, 'wand of striking', { dx: 1, dy: 0 }),
    '6..13=6, 16 in 20: yes, 2d12=13',
    { foe: { hp: -13 } },
  );
  rule('a wand of speed monster is for good in 3.6', uses(zap, 'wand of speed monster', AT_SELF), '', {
    fast: true,
  });
  rule(
    'a held hero digs a hole, and stays',
    { ...uses(zap, 'wand of digging', 'down'), heroIs: { heldBy: 1 } },
    '',
    tookAction('zapped'),
  );
  rule(
    'a cursed scroll of earth falls on its reader alone',
    uses(read, 'cursed scroll of earth'),
    '1d20=12',
    { hp: -12 },
  );
});

describe('items and monsters', () => {
  const rule = rulesOf();
  const breaking = (name) =>
    using((fight, monster) => shatter(fight, monster, monster, itemOf(fight.rules, name, '')));
  const saved = (name) => ({
    monster: { name, wearing: ['amulet of life saving'] },
    ...using((fight, monster) => fight.hurt(monster, 200, 'blow')),
  });

  rule(
    'a potion that breaks beside the hero may be breathed',
    breaking('potion of paralysis'),
    '4 in 5: yes, 1d25=9, 4 in 5: yes, 1d5=2',
    { paralyzed: 2, foe: { hp: -1, paralyzed: 9 } },
  );
  rule('an amulet saves a living monster', saved('soldier'), '', { items: 'amulet of life saving used up' });
  rule('and no lifeless one', saved('lich'), '', { foe: { dead: true } });

  test('a monster seeks only what it has a use for', async () => {
    const { fight, monster } = await setUp({
      rules: 'nethack-3.6',
      hero: { level: 5, hp: 50 },
      monsters: [{ name: 'soldier' }],
    });
    const names = [
      'wand of fire',
      'wand of fire (0:0)',
      'wand of polymorph',
      'wand of probing',
      'amulet of reflection',
    ];
    const items = names.map((name) => itemOf(fight.rules, name, ''));
    expect(items.map((item) => hasUseFor(monster, item))).toEqual([true, false, false, false, true]);
    expect(items.map(isUsedByMonsters)).toEqual([true, true, true, false, false]);
  });
});
