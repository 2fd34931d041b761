import { having, rulesOf } from '../support/rule.ts';

// mattacku and hitmu in mhitu.c: a blow lands if 1d(20 + its place) is below 10 + AC + the monster's level.
const rule = rulesOf();
const [hit, miss] = ['14 in 20: yes', '14 in 20: no'];
const ape = { monster: { name: 'ape', level: 5 }, hero: { ac: 0 } };
const biter = { ...ape, attacks: 'bite physical 1d6' };

rule('each later attack rolls a larger die', ape, `${hit}, 1d3=2, 14 in 21: no, 14 in 22: yes, 1d6=5`, {
  hp: -7,
});
rule('a miss does nothing', biter, miss, {});
rule(
  'a helpless hero is 4 easier to hit',
  { ...biter, heroIs: { timers: { paralyzed: 3 } } },
  '18 in 20: no',
  {},
);
rule('an unseen hero is 2 harder to hit', { ...biter, heroIs: { invisible: true } }, '12 in 20: no', {});
rule(
  'negative AC counts for a random part, twice',
  { ...biter, hero: { ac: -6 } },
  '1d6=4, 10 in 20: yes, 1d6=5, 1d6=2',
  { hp: -3 },
);
rule('armour leaves at least 1', { ...biter, hero: { ac: -6 } }, '1d6=1, 13 in 20: yes, 1d6=2, 1d6=6', {
  hp: -1,
});
rule(
  'half physical damage rounds up',
  { ...biter, hero: { ac: 0, properties: ['half physical damage'] } },
  `${hit}, 1d6=5`,
  { hp: -3 },
);
rule('the attacks end with the hero', { ...ape, heroIs: { hp: 2 } }, `${hit}, 1d3=2`, { dead: true });
rule(
  'a blow may wake a sleeper',
  { ...biter, heroIs: { timers: { asleep: 9 } } },
  '18 in 20: yes, 1d6=1, 1 in 10: yes',
  { hp: -1, asleep: 1 },
);
rule(
  'but not on the turn of falling asleep',
  { ...biter, heroIs: { sleptAt: 1, timers: { asleep: 9 } } },
  '18 in 20: yes, 1d6=1',
  { hp: -1 },
);
rule('a setting without melee has no blows', { ...ape, setting: { melee: false } }, '', {});

const owlbear = { monster: 'owlbear' };
const holding = { ...owlbear, hero: { ac: 0 }, heroIs: { heldBy: 1 } };
rule('a hug follows two hits, and may grab', owlbear, '1d6=1, 1d6=2, 2d8=9, 1 in 2: yes', {
  hp: -12,
  heldBy: 1,
});
rule('no hug follows a miss', { ...owlbear, hero: { ac: 0 } }, `${miss}, 14 in 21: yes, 1d6=2`, { hp: -2 });
rule('a holder hugs whatever it missed', holding, `${miss}, 14 in 21: no, 2d8=9, 1 in 2: no`, { hp: -9 });
rule(
  'oilskin slips a hug',
  { ...owlbear, hero: { wearing: ['oilskin cloak'] } },
  '1d6=1, 1d6=2, 2d8=9, 1 in 2: yes',
  { hp: -3, spared: 'oilskin' },
);
rule(
  'cursed oilskin may not',
  { ...owlbear, hero: { wearing: ['cursed oilskin cloak'] } },
  '1d6=1, 1d6=2, 2d8=9, 1 in 2: yes, 1 in 3: yes',
  { hp: -12, heldBy: 1 },
);

// dochug and set_apparxy in monmove.c.
const lost = { ...biter, foeIs: { guessX: 0 } };
rule('a monster steps closer, and does not also strike', { distance: 2 }, '', { foe: { x: -1 } });
rule('one that flees steps away', { distance: 2, foeIs: { fleeing: true, hp: 9 } }, '', { foe: { x: 1 } });
rule('one that is whole may take heart', { distance: 2, foeIs: { fleeing: true } }, '1 in 25: yes', {
  foe: { x: -1, fleeing: false },
});
rule('confusion may pass', { distance: 2, foeIs: { confused: true } }, '1 in 50: yes', {
  foe: { x: -1, confused: false },
});
rule('a helpless monster does nothing', { foeIs: { timers: { asleep: 2 } } }, '', {});
rule('a peaceful one lets go', { foeIs: { side: 'peaceful' }, heroIs: { heldBy: 1 } }, '', { heldBy: -1 });
rule(
  'an unseen hero is found 1 time in 3',
  { ...lost, heroIs: { invisible: true } },
  '1 in 3: yes, 12 in 20: no',
  {},
);
rule('a displaced one 1 time in 4', { ...lost, ...having('displacement') }, '1 in 4: yes, 1d6=3', { hp: -3 });
rule(
  'or else an image draws the monster',
  { ...lost, ...having('displacement') },
  '1 in 4: no, one of 4: 17,1',
  {},
);
rule(
  'a covetous monster may teleport to the hero',
  { monster: 'Master Kaen', attacks: [], distance: 9 },
  '1 in 5: yes, one of 2: 14,1',
  { foe: { x: -10 } },
);
