import { RAYS } from '../../src/games/hack/effects/rays.ts';
import { fireRay } from '../../src/games/hack/effects/shapes.ts';
import { plainSource } from '../../src/games/hack/effects/source.ts';
import { casts, DEAD_END, having, rulesOf } from '../support/rule.ts';

// breamu in mthrowu.c; dobuzz, zap_hit, zhitu and zhitm in zap.c. A ray hits if 3 - rn2(20) is below the AC.
const rule = rulesOf({ distance: 3, setting: { moves: false, gear: false } });
const breath = (effect, more) => ({ attacks: `breath ${effect} 4d6`, ...more });
const hits = '7..13=7, 0..19=9';
const breathed = (rolls) => ['1 in 3: no', hits, rolls, '1 in 3: no'];

for (const effect of ['magic missile', 'fire', 'cold', 'acid'])
  rule(`a breath of ${effect} rolls six-sided dice`, breath(effect), breathed('4d6=15'), { hp: -15 });
rule('a breather holds back 1 time in 3', breath('fire'), '1 in 3: yes', {});
rule('and may have to rest', breath('fire'), `1 in 3: no, ${hits}, 4d6=15, 1 in 3: yes, 10..29=12`, {
  hp: -15,
  foe: { cooldown: 12 },
});
rule(
  'in 5.0 a little less',
  breath('fire', { rules: 'nethack-5.0' }),
  `1 in 3: no, ${hits}, 4d6=15, 1 in 3: yes, 8..25=12`,
  { hp: -15, foe: { cooldown: 12 } },
);
rule('one that rests does not breathe', breath('fire', { foeIs: { cooldown: 1 } }), '', {});
rule('nor one that is cancelled', breath('fire', { foeIs: { cancelled: true } }), '', {});
rule('nor one 8 squares off', breath('fire', { distance: 8 }), '', {});
rule(
  'half spell damage does nothing to a breath',
  breath('fire', having('half spell damage')),
  breathed('4d6=15'),
  { hp: -15 },
);
rule('resistance stops it', breath('cold', having('cold resistance')), breathed('4d6=15'), {
  spared: 'cold resistance',
});
rule('lightning blinds', breath('shock'), breathed('4d6=15, 4d50=80'), { hp: -15, blinded: 80 });
rule(
  'even when it misses',
  breath('shock', { hero: { ac: 0 } }),
  '1 in 3: no, 7..13=7, 0..19=3, 4d50=80, 1 in 3: no',
  { spared: 'missed', blinded: 80 },
);
rule('sleep', breath('sleep'), [...breathed('4d25=40'), '1d20=6'], { asleep: 40, foe: { cooldown: 6 } });
rule('disintegration kills', breath('disintegration'), breathed(''), { dead: true });
const armoured = (...wearing) => breath('disintegration', { setting: { moves: false }, hero: { wearing } });
rule('or takes a shield', armoured('small shield', 'leather armor'), breathed(''), {
  ac: 1,
  items: 'small shield destroyed',
});
rule('or a suit and its cloak', armoured('leather cloak', 'leather armor'), breathed(''), {
  ac: 3,
  magicCancellation: -1,
  items: 'leather cloak destroyed, leather armor destroyed',
});

const missile = (hero) => breath('magic missile', { hero });
const aimed = (rolls) => `1 in 3: no, 7..13=7, ${rolls}, 1 in 3: no`;
rule('a draw of 4 hits AC 0', missile({ ac: 0 }), aimed('0..19=4, 4d6=15'), { hp: -15 });
rule('a draw of 0 is a second roll', missile({ ac: 5 }), aimed('0..19=0, 4 in 10: no'), { spared: 'missed' });
rule('negative AC counts for a random part', missile({ ac: -5 }), aimed('0..19=7, 1d5=4'), {
  spared: 'missed',
});
rule(
  'a reflected ray strikes its sender',
  missile({ properties: ['reflection'] }),
  '1 in 3: no, 7..13=9, 0..19=9, 0..19=9, 4d6=15, 1 in 3: no',
  { spared: 'reflected', foe: { hp: -15 } },
);
rule(
  'a wall sends it back',
  breath('magic missile', { room: DEAD_END }),
  '1 in 3: no, 7..13=9, 0..19=9, 4d6=15, 0..19=9, 4d6=4, 1 in 3: no',
  { hp: -19 },
);

// buzzmu in mcastu.c; spitmu and thitu in mthrowu.c.
rule(
  'a fixed spell is a ray, which half spell damage halves',
  { attacks: 'cast magic missile 2d6', ...having('half spell damage') },
  `1 in 3: no, ${hits}, 2d6=7`,
  { hp: -4 },
);
rule('venom blinds', { attacks: 'spit blind 0d0', hero: { ac: 5 } }, '1 in 5: yes, 12 in 20: yes, 1d25=9', {
  blinded: 9,
});
rule(
  'acid venom is harder to aim from afar',
  { attacks: 'spit acid 0d0', hero: { ac: 5 }, distance: 5 },
  '1 in 3: yes, 10 in 20: yes, 2d6=9',
  { hp: -9 },
);

// A wand has 6 dice, and a monster saves against it as against level 12: its magic resistance in 112 - its level.
const wand = (ray, dx, by = 'hero') => ({
  does(scene, script) {
    const source = plainSource('wand', 'wand', 6, 12, by === 'hero');
    scene.run(script, (fight) =>
      fireRay(fight, { source, by: scene[by], heading: { dx, dy: 0 } }, RAYS[ray]),
    );
  },
});
rule("a monster's wand", wand('cold', -1, 'monster'), `${hits}, 6d6=20`, { hp: -20 });
rule(
  'a saving throw halves, rounding down',
  { ...wand('magic missile', 1), monster: 'gnome lord' },
  `${hits}, 6d6=21, 4 in 109: yes`,
  { foe: { hp: -10 } },
);
rule('fire adds 7 against cold resistance', { ...wand('fire', 1), monster: 'yeti' }, `${hits}, 6d6=20`, {
  foe: { hp: -27 },
});
rule(
  'cold adds d3s against fire resistance',
  { ...wand('cold', 1), monster: 'red mold' },
  `${hits}, 6d6=20, 6d3=10`,
  { foe: { hp: -30 } },
);
rule('lightning blinds a monster', wand('shock', 1), `${hits}, 6d6=20, 1d50=30`, {
  foe: { hp: -20, blinded: 30 },
});
rule('a monster sleeps at most 127 turns', wand('sleep', 1), `${hits}, 6d25=140`, { foe: { asleep: 127 } });
rule('a ray ends the peace', { ...wand('cold', 1), foeIs: { side: 'peaceful' } }, `${hits}, 6d6=20`, {
  foe: { hp: -20, side: 'hostile' },
});
rule('death kills', wand('death', 1), hits, { foe: { dead: true } });
rule('but not the undead', { ...wand('death', 1), monster: 'kobold zombie' }, hits, { spared: 'immune' });
rule('and it feeds Death', { ...wand('death', 1), monster: 'Death' }, '7..13=7, 0..19=19, 1d5=1', {
  foe: { hp: 50, maxHp: 50 },
});
for (const [ray, script, changes] of [
  ['magic missile', '4d6=15', { hp: -15 }],
  ['fire', '12d6=40', { hp: -40 }],
  ['cold', '12d6=40', { hp: -40 }],
  ['sleep', '1d50=30', { asleep: 30 }],
])
  rule(`${ray} at oneself`, wand(ray, 0), script, changes);
rule('death at oneself passes magic resistance', { ...wand('death', 0), ...having('magic resistance') }, '', {
  dead: true,
});

// A spell has level / 2 + 1 dice; spell_damage_bonus and spell_hit_bonus in zap.c.
// biome-ignore format: a table
for (const [int, level, bonus] of [[9, 10, -3], [10, 10, 0], [13, 10, 0], [14, 4, 0], [14, 5, 1], [18, 10, 1], [19, 10, 2], [24, 14, 2], [25, 13, 2], [25, 14, 3]])
  rule(`Intelligence ${int} at level ${level}`, casts('magic missile', undefined, { int, level }), `${hits}, ${(level >> 1) + 1}d6=15`, { foe: { hp: -15 - bonus } });
for (const [attack, chance] of Object.entries({ unskilled: 2, basic: 6, skilled: 8, expert: 9 }))
  rule(
    `${attack} aim`,
    casts('magic missile', undefined, { skills: { attack } }),
    `7..13=7, 0..19=0, ${chance} in 10: no`,
    { spared: 'missed' },
  );
rule(
  'a ray from inside cannot miss',
  { ...casts('magic missile'), distance: 1, heroIs: { heldBy: 1, gulpsLeft: 3 } },
  '6d6=15',
  { foe: { hp: -15 } },
);

const gear = (hero) => ({ setting: { moves: false }, hero });
rule(
  'acid corrodes a weapon and armour, each 1 time in 6',
  breath('acid', gear({ wielding: 'long sword', wearing: ['plate mail'], properties: ['acid resistance'] })),
  breathed('1 in 6: yes x2, 0..4=4'),
  { ac: 1, spared: 'acid resistance', items: 'long sword corroded, plate mail corroded' },
);
rule(
  'lightning does not blind a sleeper',
  breath('shock', { heroIs: { timers: { asleep: 5 } } }),
  breathed('4d6=15'),
  { hp: -15 },
);
rule(
  'disintegration takes the cloak of a hero whose life is saved',
  armoured('leather cloak', 'amulet of life saving'),
  breathed(''),
  {
    ac: 1,
    con: -1,
    magicCancellation: -1,
    paralyzed: 1,
    items: 'leather cloak destroyed, amulet of life saving used up',
  },
);
