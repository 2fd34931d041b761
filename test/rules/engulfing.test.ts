import { release } from '../../src/games/hack/effects/afflictions.ts';
import { commanding, having, rulesOf } from '../support/rule.ts';

// gulpmu in mhitu.c. `gulpsLeft` is the game's uswldtim.
const rule = rulesOf({ monster: { name: 'jackal', level: 15 } });
const inside = (effect, more = {}, gulpsLeft = 5) => ({
  attacks: `engulf ${effect} 1d10`,
  heroIs: { heldBy: 1, gulpsLeft },
  ...more,
});
const gulped = (changes) => ({ gulpsLeft: -1, ...changes });
const letOut = { heldBy: -1, gulpsLeft: null, foe: { cooldown: 2 } };
const expelled = '1d2=2, one of 2: 16,1';
const worm = { attacks: 'engulf digest 1d10' };

rule('a hero is held for 1d(level + 5) gulps', { attacks: 'engulf physical 1d10' }, '1d20=6, 1d10=4', {
  hp: -4,
  heldBy: 1,
  gulpsLeft: 5,
});
rule('and at least 2', { attacks: 'engulf physical 1d10' }, '1d20=1, 1d10=4', {
  hp: -4,
  heldBy: 1,
  gulpsLeft: 1,
});
rule('digestion goes by level, AC and Constitution', worm, '1d10=7, 1d10=4', {
  hp: -4,
  heldBy: 1,
  gulpsLeft: 5,
});
rule('in 5.0 otherwise', { ...worm, rules: 'nethack-5.0' }, '0..19=18, 1d10=4', {
  hp: -4,
  heldBy: 1,
  gulpsLeft: 4,
});
rule('the last gulp digests', inside('digest', {}, 1), '1d10=4', { dead: true });
rule('slow digestion gets the hero out', inside('digest', having('slow digestion')), `1d10=4, ${expelled}`, {
  ...letOut,
  spared: 'slow digestion',
});
rule('the last gulp of another lets out', inside('physical', {}, 1), `1d10=4, ${expelled}`, {
  ...letOut,
  hp: -4,
});
rule(
  'half physical damage',
  inside('physical', having('half physical damage')),
  '1d10=5',
  gulped({ hp: -3 }),
);
rule(
  "5.0's armour softens it",
  inside('physical', { rules: 'nethack-5.0', hero: { ac: -5 } }),
  '1d5=1, 1d10=7, 1d5=3',
  gulped({ hp: -4 }),
);
rule('an element hurts half of the time', inside('cold'), '1d10=4, 1 in 2: no', gulped({ hp: -4 }));
rule(
  'unless it is resisted',
  inside('fire', having('fire resistance')),
  '1d10=4, 1 in 2: no',
  gulped({ spared: 'fire resistance' }),
);
rule('acid always hurts', inside('acid'), '1d10=4', gulped({ hp: -4 }));
rule('dust blinds', inside('blind'), '1d10=4', gulped({ blinded: 4 }));
rule('disease', inside('disease'), '1d10=4, 20..31=22', gulped({ hp: -4, sick: 22 }));
rule(
  'energy goes 3 times in 4',
  inside('drain energy', { hero: { maxEnergy: 60 } }),
  '1d10=4, 3 in 4: yes',
  gulped({ energy: -4 }),
);
rule(
  'from inside a blow cannot miss',
  inside('physical', { does: commanding({ type: 'move', direction: 'west' }) }),
  '1d2=2',
  { foe: { hp: -2 } },
);
rule(
  'nobody else reaches the hero',
  inside('physical', { others: ['newt'], does: ({ act, monsters }, script) => act(script, monsters[1]) }),
  '',
  {},
);

rule(
  'an engulfer lands on any side of the hero',
  inside('physical', {}, 1),
  '1d10=4, 1d2=2, one of 2: 14,1',
  {
    ...letOut,
    hp: -4,
    foe: { cooldown: 2, x: -2 },
  },
);
const armoured50 = { rules: 'nethack-5.0', hero: { ac: -5 } };
rule(
  "5.0's armour saves a hero from the last gulp",
  inside('digest', armoured50, 1),
  `1d5=1, 1d10=4, 1d5=3, ${expelled}`,
  { ...letOut, hp: -97 },
);
rule(
  "and makes a point of a trapper's empty wrap",
  inside('wrap', armoured50),
  '1d5=1, 1d10=4, 1d5=3',
  gulped({ hp: -1 }),
);

// getmattk in mhitu.c, and unstuck in mon.c.
const resting = (attacks, more) => ({ attacks, foeIs: { cooldown: 1 }, ...more });
rule('a resting 3.6 engulfer jabs', resting('engulf digest 1d10'), '1d6=4', { hp: -4 });
rule(
  'but not in place of a drain of energy',
  resting('engulf drain energy 2d6', { rules: 'nethack-5.0' }),
  '',
  {},
);
rule('a resting 5.0 hugger jabs', resting('hug physical 2d8', { rules: 'nethack-5.0' }), '1d6=4', { hp: -4 });
rule('a resting 5.0 lichen only touches', resting('touch stick 0d0', { rules: 'nethack-5.0' }), '', {});
const shakenOff = (rules) => ({
  rules,
  monster: 'owlbear',
  heroIs: { heldBy: 1 },
  does: ({ run }, script) => run(script, release),
});
rule('a 5.0 hugger rests once it has let go', shakenOff('nethack-5.0'), '1d2=2', {
  heldBy: -1,
  foe: { cooldown: 2 },
});
rule('a 3.6 one does not', shakenOff('nethack-3.6'), '', { heldBy: -1 });

// getmattk, and drain_en in trap.c. The hero is of level 10.
const drained = (energy, maxEnergy, rules = 'nethack-3.6') =>
  inside('', { rules, attacks: 'engulf drain energy 2d6', hero: { energy, maxEnergy } });
const drains = '3 in 4: yes';
rule(
  'a drain is 1d3 from a hero with next to no energy',
  drained(20, 20),
  `1d3=3, ${drains}`,
  gulped({ energy: -3 }),
);
rule('1d6 from one who is low', drained(50, 90), `1d6=5, ${drains}`, gulped({ energy: -5 }));
rule('3d6 from one with plenty', drained(121, 200), `3d6=9, ${drains}`, gulped({ energy: -9 }));
rule(
  '3d9 from the richest, rolled again above the level',
  drained(201, 201),
  `3d9=11, ${drains}, 1d11=4`,
  gulped({ energy: -4 }),
);
rule(
  '5.0 does not roll that again',
  drained(201, 201, 'nethack-5.0'),
  `3d9=11, ${drains}`,
  gulped({ energy: -11 }),
);
rule(
  'but does above a third of energy and maximum',
  drained(3, 4, 'nethack-5.0'),
  `1d3=3, ${drains}, 1d3=2`,
  gulped({ energy: -2 }),
);
rule(
  'the maximum loses a part of a shortfall',
  drained(1, 90),
  `1d6=6, ${drains}, 1d5=2`,
  gulped({ energy: -1, maxEnergy: -2 }),
);
