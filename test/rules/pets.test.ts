import { rulesOf } from '../support/rule.ts';

// mattackm in mhitm.c: a blow lands if 1d(20 + its place) is below the foe's AC + the attacker's level.
const pet = (name) => ({ name, side: 'hero', at: { x: 16, y: 1 } });
const foe = (name, x = 17) => [{ name, at: { x, y: 1 } }];
const rule = rulesOf({ monster: pet('kitten'), others: foe('jackal') });

rule('a miss is not answered', {}, '8 in 20: no', {});
rule('a hit is answered 3 times in 4', {}, '8 in 20: yes, 1d6=4, 3 in 4: yes, 5 in 20: yes, 1d2=2', {
  other: { hp: -4 },
  foe: { hp: -2 },
});
rule(
  'a sleeper is 4 easier, and does not answer',
  { first: ({ fight, monsters }) => fight.setTimer(monsters[1], 'asleep', 5) },
  '12 in 20: yes, 1d6=4',
  { other: { hp: -4 } },
);
rule(
  'a hug follows two hits',
  { monster: pet('owlbear') },
  '11 in 20: yes, 1d6=1, 11 in 21: yes, 1d6=2, 2d8=9, 3 in 4: no',
  { other: { hp: -12 } },
);
rule('and not one', { monster: pet('owlbear') }, '11 in 20: no, 11 in 21: yes, 1d6=2, 3 in 4: no', {
  other: { hp: -2 },
});
rule(
  'resistance stops an element',
  { attacks: 'bite fire 2d4', others: foe('fire ant') },
  '4 in 20: yes, 3 in 4: no',
  { spared: 'fire resistance' },
);
rule('a pet goes for a foe', { others: foe('jackal', 18) }, '', { foe: { x: 1 } });
rule(
  "Death's touch does nothing to a monster",
  { attacks: 'touch death 8d8' },
  '8 in 20: yes, 3 in 4: no',
  {},
);
