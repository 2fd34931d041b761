import { describe, expect } from 'vitest';
import { burdenOf, slowedByBurden } from '../../src/games/hack/fight/conditions.ts';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { useOnSelf } from '../../src/games/hack/minds/using-items.ts';
import { strikeHero } from '../../src/games/hack/missiles/hits.ts';
import { commanding, rulesOf } from '../support/rule.ts';
import { calling, checking, giving, idle, offered, under, using, V5 } from '../support/tactics.ts';

const rule = rulesOf();

// regen_hp in allmain.c, mcalcmove in mon.c, losexp in exper.c and savelife in end.c.
describe("a version's figures", () => {
  const figure = (read, given) => ({
    ...calling(({ rules, dice, hero }, { species }) => read(rules.combat, { dice, hero, species })),
    ...given,
  });
  const healing = (turn, hero) =>
    figure((combat, scene) => combat.healing(scene.hero, turn, scene.dice), { hero });
  const speeds = (combat) => [3, 11, 12, 18, 24].map(combat.slowed);
  const dug = (combat, { species }) => combat.digsOut(species, 50);

  for (const [title, given, script, value] of [
    ['level 9 heals each fourth turn', healing(4, { level: 9, con: 18 }), '', 1],
    ['and not each third', healing(3, { level: 9 }), '', 0],
    ['level 10 each third', healing(3, { level: 10 }), '', 1],
    ['more with Constitution 13', healing(3, { level: 14, con: 13 }), '1d13=9', 5],
    ['slowness leaves two thirds', figure(speeds), '', [2, 7, 8, 12, 16]],
    ['or less in 5.0', figure(speeds, V5), '', [2, 7, 8, 10, 12]],
    ['life saving leaves twice the level', figure((combat) => [4, 6].map(combat.savedMaxHp)), '', [10, 12]],
    ['or in 5.0 the level', figure((combat) => [4, 11].map(combat.savedMaxHp), V5), '', [10, 11]],
    [
      '5.0 drains no maximum below that',
      figure((combat) => [combat.leastMaxHp(3, 50), combat.leastMaxHp(12, 50), combat.leastMaxHp(3, 7)], V5),
      '',
      [10, 12, 7],
    ],
    ['5.0 digs out of a unique for half', figure(dug, { ...V5, monster: 'Juiblex' }), '', 25],
    ['and of another for all but 1', figure(dug, V5), '', 49],
  ])
    rule(title, given, script, giving(value));
});

// slime_dialogue and stoned_dialogue in timeout.c.
describe('two countdowns', () => {
  const turn = (timers, state) => ({ ...under(timers, state), does: ({ upkeep }, script) => upkeep(script) });

  for (const sliming of [8, 7, 6, 5])
    rule(`slime slows at 7 and 6: ${sliming}`, turn({ sliming }, { fast: true }), '', {
      sliming: sliming - 1,
      ...([7, 6].includes(sliming) && { fast: false }),
    });
  for (const sliming of [4, 3, 2])
    rule(`and ends stoning at 3 and 2: ${sliming}`, turn({ sliming, stoning: 4 }), '', {
      sliming: sliming - 1,
      stoning: sliming === 4 ? 3 : null,
    });
  rule('stoning ends slime at 2', turn({ sliming: 9, stoning: 2 }), '', { sliming: null, stoning: 1 });
});

// moveloop in allmain.c, check_capacity in hack.c, and doup in do.c.
describe('a burden', () => {
  for (const [at, [burden, points]] of Object.entries({
    burdened: 9,
    stressed: 6,
    strained: 3,
    overtaxed: 2,
  }).entries())
    rule(
      `${burden} leaves ${points} of 12`,
      { ...under({ [burden]: 9 }), ...calling(({ hero }) => [burdenOf(hero), slowedByBurden(hero, 12)]) },
      '',
      giving([at + 1, points]),
    );

  const onStairs = {
    room: ['######', '#<@..#', '######'],
    first: ({ fight, hero }) => fight.move(hero, { x: 1, y: 1 }),
  };
  const hero = { carrying: ['scroll of earth', 'wand of cold', 'carrot'] };
  for (const [type, name, bearable, tooMuch, more] of [
    ['climb', 'the stairs', 'burdened', 'stressed', onStairs],
    ['read', 'scroll of earth', 'strained', 'overtaxed'],
    ['zap', 'wand of cold', 'strained', 'overtaxed'],
    ['eat', 'carrot', 'strained', 'overtaxed'],
    ['engrave', 'finger', 'strained', 'overtaxed'],
  ])
    for (const [burden, blocked] of [
      [bearable, undefined],
      [tooMuch, 'you carry too much'],
    ])
      rule(
        `${type} when ${burden}`,
        { ...idle, hero, ...more, ...under({ [burden]: 9 }) },
        '',
        offered(type, name, { blocked }),
      );
  rule(
    'the overtaxed strike no blow',
    { ...under({ overtaxed: 9 }), does: commanding({ type: 'attack', direction: 'east' }) },
    '',
    {},
  );
});

// find_defensive in muse.c.
describe('a monster drinks healing', () => {
  const hurt = (level, hp, more) => ({
    hero: { level },
    monster: { name: 'soldier', hp: 120, carrying: ['potion of healing'] },
    foeIs: { hp },
    ...calling(useOnSelf),
    ...more,
  });
  const drinks = [
    '6d4=9',
    { foe: { hp: 9 }, ...checking(({ events, result }) => [result, events[0].manner], [true, 'quaff']) },
  ];

  for (const [level, enough] of [
    [9, 24],
    [10, 30],
    [13, 30],
    [14, 40],
  ]) {
    rule(`below ${enough} of 120, against level ${level}`, hurt(level, enough - 1), ...drinks);
    rule(`and not at ${enough}, against level ${level}`, hurt(level, enough), '', giving(false));
  }
  rule('within five squares', hurt(9, 5, { distance: 5 }), ...drinks);
  rule('and no further', hurt(9, 5, { distance: 6 }), '', giving(false));
});

// recharge in read.c, from 5.0's maybe_destroy_item in zap.c.
describe('lightning on a ring in 5.0', () => {
  const NAME = 'ring of increase damage';
  const struck = (enchantment, ...wearing) => ({
    ...V5,
    hero: { wearing: [`${enchantment} ${NAME}`, ...wearing] },
    ...calling((fight) =>
      fight.rules.ruinReached(
        fight,
        fight.hero,
        fight.hero.gear.worn.filter(({ armor }) => armor.slot === 'ring'),
        'shock',
        5,
      ),
    ),
  });
  const burst = { hp: -4, items: `${NAME} blown apart` };

  rule('mostly adds a point', struck('+2'), '2 in 3: yes, 2 in 7: no', {
    items: `${NAME} charged`,
    also: ({ hero }) => expect(hero.gear.worn[0].enchantment).toBe(3),
  });
  rule('or bursts it', struck('+2'), '2 in 3: yes, 2 in 7: yes, 1d6=4', burst);
  rule('always at -5', struck('-5'), '2 in 3: yes, 1d15=4', burst);
  rule('leather gloves shield it', struck('+2', 'leather gloves'), '', {});
});

// m_throw and thitu in mthrowu.c, and do_improvisation in music.c.
rule(
  "a missile's enchantment adds to its aim",
  {
    hero: { ac: 0 },
    ...calling((fight, monster) => strikeHero(fight, monster, itemOf(fight.rules, '+2 dart', ''))),
  },
  '11 in 20: no',
  { spared: 'missed' },
);
rule(
  "the hero's frost horn is a ray",
  using('apply', { direction: 'east' })('frost horn (0:2)'),
  '6..11=6, 7..13=7, 0..19=5, 6d6=20',
  { foe: { hp: -20 } },
);
