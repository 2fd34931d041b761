import { expect } from 'vitest';
import { casts, having, rulesOf } from '../support/rule.ts';

const rule = rulesOf({
  rules: 'nethack-5.0',
  monster: { name: 'jackal', level: 15 },
  setting: { gear: false },
});

// poisoned in attrib.c.
const sting = { attacks: 'sting poison strength 1d1' };
rule('the worst poison wounds for good', sting, '1 in 8: yes, 0..29=0, 4d6=15', {
  hp: -22,
  maxHp: -10,
  str: -3,
  con: -1,
});
rule('and kills only the weak', { ...sting, heroIs: { hp: 21 } }, '1 in 8: yes, 0..29=0, 4d6=15', {
  dead: true,
});
rule("Death's touch wounds", { attacks: 'touch death 8d8' }, '8d8=40, 0..19=17, 8d6=20', {
  hp: -70,
  maxHp: -35,
});

// getmattk in mhitu.c.
rule(
  'a cold touch turns physical against resistance',
  { attacks: 'touch cold 5d6', ...having('cold resistance') },
  '3d6=9',
  { hp: -9 },
);
rule('a resting engulfer jabs', { attacks: 'engulf digest 1d10', foeIs: { cooldown: 1 } }, '1d6=4', {
  hp: -4,
});

// mhitm_knockback in uhitm.c.
const huge = { monster: { name: 'hill giant', level: 15 }, attacks: 'claw physical 1d1' };
rule('a huge monster throws the hero back', huge, '1 in 6: yes, 1 in 3: no, 1 in 4: no', {
  hp: -1,
  x: -1,
  paralyzed: 1,
});
rule('sometimes two squares, and stunned', huge, '1 in 6: yes, 1 in 3: yes, 1 in 4: yes', {
  hp: -1,
  x: -2,
  paralyzed: 2,
  stunned: 3,
});
rule('never with a bite', { ...huge, attacks: 'bite physical 1d1' }, '', { hp: -1 });

rule('knock throws a small monster back', casts('knock'), '6..13=6, 1d2=2', { foe: { x: 2 } });
rule('knock breaks a hold', { ...casts('knock', { direction: 'self' }), heroIs: { heldBy: 1 } }, '', {
  heldBy: -1,
});
rule('chain lightning deals 2d6, for a point of energy', casts('chain lightning', {}), '2d6=7', {
  energy: -1,
  foe: { hp: -7 },
});
rule(
  'and nothing from inside an engulfer',
  { ...casts('chain lightning', {}), heroIs: { heldBy: 1, gulpsLeft: 5 } },
  '',
  {},
);

// mhitm_ad_drin in uhitm.c.
const tentacles = { attacks: ['tentacle drain intelligence 1d1', 'tentacle drain intelligence 1d1'] };
rule('a bite that takes skill is the last', tentacles, '1d2=1, 1 in 5: no, 1 in 5: yes', { hp: -1, int: -1 });
rule(
  'so is one that takes spells',
  { ...tentacles, hero: { spells: ['light'], energy: 5 } },
  '1d2=1, 1 in 5: yes, 0..1=1, 1 in 5: no',
  { hp: -1, int: -1, also: ({ hero }) => expect(hero.mind.memory).toEqual({ light: 0 }) },
);
rule('any other is followed by the next', tentacles, '1d2=1, 1 in 5: no x2, 1d2=1, 1 in 5: no x2', {
  hp: -2,
  int: -2,
});
