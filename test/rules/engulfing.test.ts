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
rule('slow digestion gets the hero out', inside('digest', having('slow digestion')), '1d10=4, 1d2=2', {
  ...letOut,
  spared: 'slow digestion',
});
rule('the last gulp of another lets out', inside('physical', {}, 1), '1d10=4, 1d2=2', { ...letOut, hp: -4 });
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
