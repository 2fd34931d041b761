import { commanding, DEAD_END, having, rulesOf } from '../support/rule.ts';

// find_roll_to_hit in uhitm.c, abon and dbon in weapon.c. At level 3 against AC 7, 10 blows in 20 land.
const rule = rulesOf({
  hero: { level: 3, weapon: { dice: 1, sides: 8 } },
  does: commanding({ type: 'attack', direction: 'east' }),
});

// biome-ignore format: a table
for (const [str, chance, damage] of [[5, 8, 3], [6, 9, 4], [7, 9, 4], [8, 10, 4], [15, 10, 4], [16, 10, 5], [17, 11, 5], [18, 11, 6]])
  rule(`Strength ${str}`, { hero: { str } }, `${chance} in 20: yes, 1d8=4`, { foe: { hp: -damage } });
// biome-ignore format: a table
for (const [dex, chance] of [[3, 7], [4, 8], [6, 9], [7, 9], [8, 10], [14, 10], [15, 11], [18, 14]])
  rule(`Dexterity ${dex}`, { hero: { dex } }, `${chance} in 20: no`, {});
rule('a beginner gains 1', { hero: { level: 2 } }, '10 in 20: no', {});
rule('Luck counts in full', { hero: { luck: 7 } }, '17 in 20: no', {});
rule('in 5.0 a third of it does', { rules: 'nethack-5.0', hero: { luck: -7 } }, '7 in 20: no', {});
rule(
  "a weapon's bonuses",
  { hero: { weapon: { dice: 2, sides: 4, toHit: 2, toDam: 3 } } },
  '12 in 20: yes, 2d4=4',
  { foe: { hp: -7 } },
);
rule('bare hands deal 1d2, and at least 1', { hero: { weapon: undefined, str: 3 } }, '9 in 20: yes, 1d2=1', {
  foe: { hp: -1 },
});
rule(
  'a helpless foe is 4 easier, and may stir',
  { foeIs: { timers: { asleep: 5 } } },
  '14 in 20: no, 1 in 10: yes',
  { foe: { asleep: null } },
);
rule(
  'fleeing and a stun give 2 each',
  { foeIs: { fleeing: true, timers: { stunned: 5 } } },
  '14 in 20: no',
  {},
);
rule('a trap costs 3', { heroIs: { trap: { in: 'inPit', tries: 2 } } }, '7 in 20: no', {});
rule('even a miss ends the peace', { foeIs: { side: 'peaceful' } }, '10 in 20: no', {
  foe: { side: 'hostile' },
});

const hit = '10 in 20: yes, 1d8=4';
rule(
  'below half its hit points a foe may flee',
  { foeIs: { hp: 53 } },
  `${hit}, 1 in 25: yes, 1 in 3: yes, 1d100=40`,
  { foe: { hp: -4, fleeing: 40 } },
);
rule(
  'mostly for good, and it lets go',
  { foeIs: { hp: 53 }, heroIs: { heldBy: 1 } },
  `${hit}, 1 in 25: yes, 1 in 3: no`,
  { heldBy: -1, foe: { hp: -4, fleeing: true } },
);
rule('at half it stays', { foeIs: { hp: 54 } }, hit, { foe: { hp: -4 } });
rule('charged hands confuse', { heroIs: { confusingBlows: 2 } }, hit, {
  confusingBlows: -1,
  foe: { hp: -4, confused: true },
});

// domove in hack.c.
const stepping = { does: commanding({ type: 'move', direction: 'west' }) };
rule(
  'a confused hero keeps the way 4 times in 5',
  { ...stepping, heroIs: { timers: { confused: 5 } } },
  '1 in 5: no',
  { x: -1 },
);
rule('a stunned one goes anywhere', { ...stepping, heroIs: { timers: { stunned: 5 } } }, 'one of 8: #3', {});
rule('a held hero mostly stays', { ...stepping, heroIs: { heldBy: 1 } }, '3 in 40: no', {});
rule(
  'a sleeping holder is easier to leave',
  { ...stepping, heroIs: { heldBy: 1 }, foeIs: { timers: { asleep: 5 } } },
  '3 in 8: yes',
  { x: -1, heldBy: -1 },
);

// passive in uhitm.c. These monsters have AC 8 or 9, and the cockatrice 6.
const [struck, missed] = ['12 in 20: yes, 1d8=4', '12 in 20: no'];
const eye = { monster: 'floating eye' };
rule(
  'an acid blob splashes half of the hits',
  { monster: 'acid blob' },
  '11 in 20: yes, 1d8=4, 1d8=6, 1 in 2: yes',
  { hp: -6, foe: { hp: -4 } },
);
rule('and no miss', { monster: 'acid blob' }, '11 in 20: no, 1d8=6', {});
rule(
  'a red mold burns for a die a level, and one more',
  { monster: 'red mold' },
  `${missed}, 2d4=5, 1 in 3: no`,
  { hp: -5 },
);
rule('but not 1 time in 3', { monster: 'red mold' }, `${missed}, 2d4=5, 1 in 3: yes`, {});
rule('nor when it is dead', { monster: { name: 'red mold', hp: 4 } }, `${struck}, 2d4=5`, {
  foe: { dead: true },
});
rule(
  'a brown mold grows on the heat',
  { monster: { name: 'brown mold', hp: 8 } },
  `${missed}, 2d6=7, 1 in 3: no`,
  {
    hp: -7,
    foe: { hp: 3, maxHp: 3 },
  },
);
rule(
  'and divides when it is large',
  { monster: { name: 'brown mold', hp: 15 }, room: DEAD_END },
  `${missed}, 2d6=7, 1 in 3: no`,
  { hp: -7, foe: { hp: -6, maxHp: -6 }, came: 'brown mold' },
);
rule('a yellow mold stuns', { monster: 'yellow mold' }, `${missed}, 2d4=5, 1 in 3: no`, { stunned: 5 });
rule('a floating eye freezes', eye, `${missed}, 3d70=90, 1 in 3: no, 1 in 4: no`, { paralyzed: 90 });
rule('the unwise sometimes for 127 turns', eye, `${missed}, 3d70=90, 1 in 3: no, 1 in 4: yes`, {
  paralyzed: 127,
});
rule('the wise never', { ...eye, hero: { wis: 13 } }, `${missed}, 3d70=90, 1 in 3: no`, { paralyzed: 90 });
for (const guard of ['reflection', 'free action'])
  rule(`${guard} stops the eye`, { ...eye, ...having(guard) }, `${missed}, 3d70=90, 1 in 3: no`, {
    spared: guard,
  });
rule(
  'a bare hand on a cockatrice is death',
  { monster: 'cockatrice', hero: { weapon: undefined } },
  '10 in 20: yes, 1d2=1',
  { dead: true, foe: { hp: -1 } },
);
rule(
  'a gloved one is not',
  { monster: 'cockatrice', hero: { weapon: undefined, wearing: ['leather gloves'] } },
  '10 in 20: yes, 1d2=1',
  { foe: { hp: -1 } },
);
rule(
  'a gas spore bursts as it dies',
  { monster: { name: 'gas spore', hp: 1 } },
  '13 in 20: yes, 1d8=4, 4d6=15',
  { hp: -15, foe: { dead: true } },
);
