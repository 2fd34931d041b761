import { expect } from 'vitest';
import { curseItems } from '../../src/games/hack/items/curses.ts';
import { rulesOf } from '../support/rule.ts';

// destroy_item in zap.c. A level 15 monster's blow reaches a class 15 times in 20, and books 15 times in 25.
const rule = rulesOf({ monster: { name: 'jackal', level: 15 } });
const by = (effect, hero) => ({ attacks: `bite ${effect} 1d1`, hero });
const carrying = (...items) => ({ carrying: items });
const reached = '15 in 20: yes';
const fire = `${reached} x2, 15 in 25: yes`;

rule(
  'a potion freezes 1 time in 3, for 1d4',
  by('cold', carrying('potion of water')),
  `${reached}, 1 in 3: yes, 1d4=3`,
  { hp: -4, items: 'potion of water frozen and shattered' },
);
rule(
  'each item has its own chance',
  by('cold', carrying('potion of water', 'potion of booze')),
  `${reached}, 1 in 3: no x2`,
  { hp: -1 },
);
rule('a class that is not reached is safe', by('cold', carrying('potion of water')), '15 in 20: no', {
  hp: -1,
});
rule('cold spares oil and scrolls', by('cold', carrying('potion of oil', 'scroll of light')), reached, {
  hp: -1,
});
rule(
  'paper burns for 1',
  by('fire', carrying('scroll of light', 'spellbook of knock')),
  `${fire}, 1 in 3: yes x2`,
  { hp: -3, items: 'scroll of light burnt up, spellbook of knock burnt up' },
);
rule('fire spares its own', by('fire', carrying('scroll of fire', 'spellbook of fireball')), fire, {
  hp: -1,
});
rule(
  'resistance does not save paper',
  by('fire', { ...carrying('scroll of light'), properties: ['fire resistance'] }),
  `${fire}, 1 in 3: yes`,
  { spared: 'fire resistance', items: 'scroll of light burnt up' },
);
rule(
  'a wand bursts for 1d10',
  by('shock', carrying('wand of digging', 'wand of lightning')),
  `${reached} x2, 1 in 3: yes, 1d10=6`,
  { hp: -7, items: 'wand of digging blown apart' },
);

// potionbreathe in potion.c. The bite deals 1 and the boiling potion 2.
for (const [kind, rolls, changes] of [
  ['confusion', '1d5=4', { confused: 4 }],
  ['blindness', '1d5=4', { blinded: 4 }],
  ['speed', '1d5=4', { 'very fast': 4 }],
  ['paralysis', '1d5=4', { paralyzed: 4 }],
  ['sleeping', '1d5=4', { asleep: 4 }],
  ['sickness', '', { hp: -8 }],
  ['healing', '', { hp: -2 }],
  ['extra healing', '', { hp: -1 }],
]) {
  const potion = `potion of ${kind}`;
  rule(
    `the vapour of ${kind}`,
    { ...by('fire', carrying(potion)), heroIs: { hp: 50 } },
    [fire, '1 in 3: yes', rolls, '1d6=2'],
    { hp: -3, items: `${potion} burnt up`, ...changes },
  );
}

// burnarmor in trap.c and erode_armor in uhitm.c draw among five places; the fifth here is the body.
const wearing = (...items) => ({ wearing: items });
const body = '1d5=5';
rule('rust takes a point of armour', by('rust', wearing('plate mail')), body, {
  hp: -1,
  ac: 1,
  items: 'plate mail rusted',
});
rule('a place that takes no harm is drawn again', by('corrode', wearing('orcish helm')), '1d5=2, 1d5=1', {
  hp: -1,
  ac: 1,
  items: 'orcish helm corroded',
});
rule('a cloak covers the suit', by('rust', wearing('plate mail', 'leather cloak')), body, { hp: -1 });
rule('a blessing saves 1 time in 4', by('decay', wearing('blessed leather armor')), `${body}, 1 in 4: yes`, {
  hp: -1,
});
const fourBites = { attacks: Array(4).fill('bite rust 0d0'), hero: wearing('plate mail') };
rule('wear stops at three steps', fourBites, `${body} x4`, {
  ac: 3,
  items: Array(3).fill('plate mail rusted').join(', '),
});
rule(
  'disenchanting fails 1 time in 10',
  by('disenchant', wearing('+2 plate mail')),
  '4 in 10: yes, 1 in 10: no',
  { hp: -1, ac: 1, items: 'plate mail drained of some enchantment' },
);
rule('and takes nothing from +0', by('disenchant', wearing('plate mail')), '4 in 10: yes', { hp: -1 });
const breath = (hero) => ({ attacks: 'breath fire 1d1', distance: 3, setting: { moves: false }, hero });
const breathed = (rolls) => `1 in 3: no, 7..13=7, 0..19=9, 1d6=1, ${rolls}, 1 in 3: no`;
rule(
  'a ray of fire that reaches the body tries each class',
  breath(carrying('scroll of light')),
  breathed(`${body}, 1 in 3: yes, 1 in 3: no, 1 in 5: no, 1 in 3: yes`),
  { hp: -2, items: 'scroll of light burnt up' },
);
rule('one that burns gloves goes no further', breath(wearing('leather gloves')), breathed('1d5=2'), {
  hp: -1,
  ac: 1,
  items: 'leather gloves scorched',
});

// some_armor and destroy_arm in do_wear.c.
const destroying = (hero, rules = 'nethack-3.6') => ({
  rules,
  hero,
  does: ({ run }, script) => run(script, (fight) => fight.rules.destroyArmor(fight, fight.hero)),
});
rule('destroy armor starts from the body', destroying(wearing('leather armor', 'low boots')), '1 in 4: no', {
  ac: 2,
  magicCancellation: -1,
  items: 'leather armor destroyed',
});
rule(
  'each other piece takes its place 1 time in 4',
  destroying(wearing('leather armor', 'low boots')),
  '1 in 4: yes',
  { ac: 1, items: 'low boots destroyed' },
);
const worn = Array(3).fill('plate mail rusted').join(', ');
rule("5.0's deals 1d4 steps of wear", destroying(wearing('plate mail'), 'nethack-5.0'), '1d4=3', {
  ac: 3,
  items: worn,
});
rule('and the fourth destroys', destroying(wearing('plate mail'), 'nethack-5.0'), '1d4=4', {
  ac: 7,
  magicCancellation: -2,
  items: `${worn}, plate mail destroyed`,
});

// destroy_items in 5.0's zap.c: one item is at risk for each 5 points of damage.
const cold50 = (hero) => ({ rules: 'nethack-5.0', attacks: 'bite cold 2d6', hero });
const potions = carrying('potion of water', 'potion of booze');
rule(
  'in 5.0 the remainder is a chance of one more',
  cold50(potions),
  `2d6=7, ${reached}, 2 in 5: yes, 1 in 3: no x2`,
  { hp: -7 },
);
rule('and a weak blow may risk none', cold50(potions), `2d6=4, ${reached}, 4 in 5: no`, { hp: -4 });
rule(
  'a worn resistance shields 99 in 100',
  cold50({ ...carrying('potion of water'), ...wearing('ring of cold resistance') }),
  `2d6=5, ${reached}, 99 in 100: yes`,
  { spared: 'cold resistance' },
);

// rndcurse in sit.c.
const cursing = (hero) => ({
  hero,
  does: ({ run }, script) => run(script, (fight) => curseItems(fight, fight.hero)),
});
const blessed = carrying('blessed potion of water');
rule('a curse falls 1d6 times, a step at a time', cursing(blessed), '1d6=3', {
  items: 'potion of water no longer blessed, potion of water cursed',
});
rule('it picks among all items', cursing(potions), '1d6=1, one of 2: #2', {
  items: 'potion of booze cursed',
});
rule('magic resistance halves the die', cursing({ ...blessed, properties: ['magic resistance'] }), '1d3=1', {
  items: 'potion of water no longer blessed',
});
rule(
  'half spell damage too leaves a third',
  cursing({ ...blessed, properties: ['magic resistance', 'half spell damage'] }),
  '1d2=1',
  { items: 'potion of water no longer blessed' },
);
rule('Magicbane takes 19 in 20', cursing({ wielding: 'Magicbane' }), '19 in 20: yes', {
  spared: 'Magicbane',
});
rule('an intelligent artifact resists 4 in 5', cursing({ wielding: 'Excalibur' }), '1d6=1, 4 in 5: yes', {});

rule(
  'each of a stack has its chance, and they hurt as one',
  by('cold', carrying('3 potions of water')),
  `${reached}, 1 in 3: yes, 1 in 3: no, 1 in 3: yes, 1d4=3`,
  {
    hp: -4,
    items: 'potion of water frozen and shattered',
    also: ({ hero }) => expect(hero.gear.carried).toMatchObject([{ count: undefined }]),
  },
);
rule(
  "5.0's dwarvish cloak keeps out the cold 9 times in 10",
  { ...by('cold', { ...carrying('potion of water'), wearing: ['dwarvish cloak'] }), rules: 'nethack-5.0' },
  `7 in 10: yes, ${reached}, 1 in 5: yes, 9 in 10: yes`,
  { hp: -1 },
);
const leathered = (attacks) => ({ rules: 'nethack-5.0', attacks, hero: { wearing: ['leather armor'] } });
rule(
  "5.0's fiery gaze scorches armour",
  leathered('gaze fire 2d6'),
  `1 in 5: no, 2d6=5, ${reached}, 0..4=4, 15 in 20: no`,
  { hp: -5, ac: 1, items: 'leather armor scorched' },
);
rule("so does 5.0's flaming sphere", leathered('explode fire 4d6'), '4d6=15, 0..4=4', {
  hp: -15,
  ac: 1,
  items: 'leather armor scorched',
  foe: { dead: true },
});

// erode_obj in trap.c.
const rusting = (suit, hero) => by('rust', { wearing: [suit], ...hero });
rule('proofed armour does not rust', rusting('rustproof plate mail'), '0..4=4', { hp: -1 });
rule('greased armour may lose its grease instead', rusting('greased plate mail'), '0..4=4, 1 in 2: yes', {
  hp: -1,
  items: 'plate mail no longer greased',
});
rule('what is thoroughly rusty rusts no more', rusting('thoroughly rusty plate mail'), '0..4=4', { hp: -1 });
rule(
  'Luck helps a blessing',
  rusting('blessed plate mail', { luck: 5 }),
  '0..4=4, 1 in 39: no, 3 in 4: yes',
  { hp: -1 },
);
rule(
  'with no armour, a disenchanter may find a ring',
  by('disenchant', { wearing: ['+2 ring of increase damage'] }),
  '0..4=0, 1 in 10: no',
  { hp: -1, items: 'ring of increase damage drained of some enchantment' },
);
