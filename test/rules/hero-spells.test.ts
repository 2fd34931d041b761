import { expect } from 'vitest';
import { casts, commanding, DEAD_END, rulesOf } from '../support/rule.ts';

// spelleffects in spell.c, and the potions and scrolls that it borrows.
const rule = rulesOf();
const cast = (name, hero) => casts(name, {}, { level: 20, ...hero });
const skilled = (school) => ({ skills: { [school]: 'skilled' } });
const in50 = { rules: 'nethack-5.0' };

const trying = (hero, more) => ({
  hero: {
    role: 'wizard',
    level: 20,
    int: 14,
    maxEnergy: 50,
    spells: ['cure blindness'],
    wearing: [],
    ...hero,
  },
  does: commanding({ type: 'cast', name: 'cure blindness' }),
  ...more,
});
const food = (left) => ({ also: ({ hero }) => expect(hero.mind.nutrition).toBe(left) });
rule('a cast costs 5 energy and 10 food a level', trying(), '', { energy: -10, ...food(880) });
rule('it leaves 3 food', trying({ nutrition: 15 }), '', { energy: -10, ...food(3) });
rule('a confused cast fails, for half', trying({}, { heroIs: { timers: { confused: 5 } } }), '', {
  energy: -5,
});
rule('the Amulet drains up to twice the cost', trying({ carrying: ['Amulet of Yendor'] }), '1d20=7', {
  energy: -17,
});
rule('and may spoil the cast', trying({ carrying: ['Amulet of Yendor'], energy: 16 }), '1d20=7', {
  energy: -7,
});
const forgotten = { spells: [], memory: { 'cure blindness': 0 } };
for (const [draw, changes] of [
  [4, { confused: 9 }],
  [5, { confused: 6, stunned: 3 }],
  [7, { confused: 6, stunned: 3 }],
  [8, { confused: 3, stunned: 6 }],
  [10, { stunned: 9 }],
])
  rule(
    `a forgotten spell backfires, on a draw of ${draw}`,
    trying(forgotten),
    `one of 10: #${draw}`,
    changes,
  );
rule('in 5.0 it costs energy too', trying(forgotten, in50), 'one of 10: #1, 1d10=4', {
  confused: 9,
  energy: -4,
});

rule('haste self', cast('haste self'), '100..109=104', { 'very fast': 104 });
rule('skilled haste self', cast('haste self', skilled('escape')), '160..169=164', { 'very fast': 164 });
rule('invisibility', cast('invisibility'), '31..45=40', { invisible: 40 });
rule('invisibility in 5.0', { ...cast('invisibility'), ...in50 }, '6d100=300', { invisible: 400 });
rule('levitation', cast('levitation'), '10..149=40', { levitating: 41 });
rule('skilled levitation', cast('levitation', skilled('escape')), '250..299=260', { levitating: 261 });
rule('skilled detect monsters', cast('detect monsters', skilled('divination')), '21..60=30', {
  detecting: 30,
});
rule(
  'which stops growing at 300',
  { ...cast('detect monsters', skilled('divination')), heroIs: { timers: { detecting: 300 } } },
  '',
  { detecting: 301 },
);
rule('confuse monster', cast('confuse monster'), '', { confusingBlows: 1 });
rule('skilled confuse monster', cast('confuse monster', skilled('enchantment')), '2..9=5', {
  confusingBlows: 5,
});
rule(
  'cure sickness',
  { ...cast('cure sickness'), heroIs: { timers: { sick: 9, sliming: 9, blinded: 9 } } },
  '',
  { sick: null, sliming: null },
);
const drained = { heroIs: { str: 9, con: 10 } };
rule(
  'restore ability restores one, from a random start',
  { ...cast('restore ability'), ...drained },
  '0..5=1',
  { con: 2 },
);
rule('skilled, it restores all', { ...cast('restore ability', skilled('healing')), ...drained }, '0..5=1', {
  con: 2,
  str: 3,
});
rule('protection gives a point for each doubling of level', cast('protection'), '', {
  ac: -5,
  magicCancellation: 1,
});
const accursed = { wearing: ['cursed low boots'], carrying: ['cursed potion of water'] };
rule('remove curse reaches what is worn', cast('remove curse', accursed), '', {
  items: 'low boots no longer cursed',
});
rule('cause fear', cast('cause fear'), '', { foe: { fleeing: true } });
rule('charm monster tames', cast('charm monster'), '', { foe: { side: 'hero' } });
rule('it only calms a human', { ...cast('charm monster'), monster: 'soldier' }, '', {
  foe: { side: 'peaceful' },
});
rule('it reaches only neighbours', { ...cast('charm monster'), distance: 2 }, '', {});
rule('a jump costs 1d25 more food', casts('jumping', { at: { x: 12, y: 1 } }), '1d25=9', {
  x: -3,
  ...food(881),
});
rule(
  'a familiar is the usual pet 1 time in 3',
  { ...cast('create familiar', { level: 1 }), room: DEAD_END },
  '1 in 3: yes, 1d8=5',
  { came: 'kitten' },
);
const rock = ['#'.repeat(12), '#@########.#', '#'.repeat(12)];
rule(
  'digging spends 3 of its range on a wall',
  { ...casts('dig'), room: rock, monster: { name: 'newt', at: { x: 10, y: 1 } } },
  '8..25=9',
  {
    also: ({ fight }) => expect([4, 5].map((x) => fight.board.isWall({ x, y: 1 }))).toEqual([false, true]),
  },
);
rule(
  'digging out leaves an engulfer 1 hit point',
  { ...casts('dig'), heroIs: { heldBy: 1, gulpsLeft: 3 } },
  '1d2=1',
  { heldBy: -1, gulpsLeft: null, foe: { hp: -99, cooldown: 1 } },
);
