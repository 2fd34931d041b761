import { describe } from 'vitest';
import { having, noting, rulesOf } from '../support/rule.ts';
import { checking, left, under, using, V5 } from '../support/tactics.ts';

// peffects and healup in potion.c. rn1(x, y) is written y..y+x-1.
const rule = rulesOf();
const quaffs = using('quaff');
const potion = (kind, given) => quaffs(kind.replace(/^(blessed |cursed )?/, '$1potion of '), given);
const at = (currentHp, more = {}) => ({ hero: { currentHp }, ...more });

describe('healing', () => {
  const AILING = { blinded: 9, deaf: 9, sick: 9, vomiting: 9, hallucinating: 9 };
  const [SIGHT, HEALTH, MIND] = [
    { blinded: null, deaf: null },
    { sick: null, vomiting: null },
    { hallucinating: null },
  ];
  const ALL = { ...SIGHT, ...HEALTH, ...MIND };

  for (const [kind, roll, roll50, base50, extra, cures] of [
    ['cursed healing', '4d4', '2d4', 8, 0, {}],
    ['healing', '6d4', '4d4', 8, 1, SIGHT],
    ['blessed healing', '8d4', '6d4', 8, 1, { ...SIGHT, ...HEALTH }],
    ['cursed extra healing', '4d8', '2d8', 16, 0, { ...SIGHT, ...MIND }],
    ['extra healing', '6d8', '4d8', 16, 2, ALL],
    ['blessed extra healing', '8d8', '6d8', 16, 5, ALL],
  ]) {
    rule(`${kind} that just fills`, potion(kind, at(92, under(AILING))), `${roll}=8`, { hp: 8, ...cures });
    rule(`${kind} that overflows`, potion(kind, at(93)), `${roll}=8`, {
      hp: 7 + extra,
      ...(extra && { maxHp: extra }),
    });
    rule(`${kind} in 5.0`, potion(kind, at(1, V5)), `${roll50}=8`, { hp: base50 + 8 });
  }
  rule('full healing is 400', potion('full healing', { hero: { hp: 500, currentHp: 1 } }), '', { hp: 400 });
  rule('and adds 4', potion('full healing', under(AILING)), '', { hp: 4, maxHp: 4, ...ALL });
  rule('or 8', potion('blessed full healing'), '', { hp: 8, maxHp: 8 });
  rule('or nothing', potion('cursed full healing', at(1, under(AILING))), '', { hp: 99, ...SIGHT, ...MIND });
  rule('one of a stack goes', quaffs('3 potions of healing', at(50)), '6d4=9', {
    hp: 9,
    ...left('count', 2),
  });
});

describe('what lasts for a time', () => {
  for (const [kind, condition, least, swing, spread] of [
    ['paralysis', 'paralyzed', 25, -12, 10],
    ['sleeping', 'asleep', 25, -12, 10],
    ['confusion', 'confused', 16, -8, 7],
    ['blindness', 'blinded', 250, -125, 200],
    ['hallucination', 'hallucinating', 600, -300, 200],
    ['speed', 'very fast', 100, 60, 10],
  ])
    for (const [blessing, from] of [
      ['', least],
      ['blessed ', least + swing],
      ['cursed ', least - swing],
    ])
      rule(blessing + kind, potion(blessing + kind), `${from}..${from + spread - 1}=${from + 2}`, {
        [condition]: from + 2,
      });

  for (const [kind, defence] of [
    ['paralysis', 'free action'],
    ['sleeping', 'free action'],
    ['sleeping', 'sleep resistance'],
    ['acid', 'acid resistance'],
  ])
    rule(`${defence} against ${kind}`, potion(kind, having(defence)), '', { spared: defence });

  rule('5.0 speed leaves the hero fast', potion('speed', V5), '100..109=100', {
    'very fast': 100,
    fast: true,
  });
  rule('unless it is cursed', potion('cursed speed', V5), '40..49=40', { 'very fast': 40 });
  rule('invisibility', potion('invisibility'), '31..45=40', { invisible: 40 });
  rule('is for good if blessed', potion('blessed invisibility'), '', { invisible: true });
  rule(
    'and may wake a sleeper if cursed',
    potion('cursed invisibility', { foeIs: { timers: { asleep: 9 } } }),
    '31..45=40, 1 in 5: yes',
    { invisible: 40, foe: { asleep: null } },
  );
  rule('in 5.0 it lasts longer', potion('invisibility', V5), '6d100=300', { invisible: 400 });
  rule('and less if blessed', potion('blessed invisibility', V5), '1 in 30: no, 3d100=50', {
    invisible: 150,
  });
  rule('but now and then for good', potion('blessed invisibility', V5), '1 in 30: yes', { invisible: true });
});

describe('the others', () => {
  rule('acid burns, and ends stoning', potion('acid', under({ stoning: 4 })), '1d8=3', {
    hp: -3,
    stoning: null,
  });
  rule('less if blessed', potion('blessed acid', having('half physical damage')), '1d4=3', { hp: -2 });
  rule('more if cursed', potion('cursed acid'), '2d8=9', { hp: -9 });
  rule('holy water cures', potion('holy water', under({ sick: 9 })), '', { sick: null });
  rule('a dwarf of any role', potion('holy water', { hero: { role: 'wizard', race: 'gnome' } }), '', {});
  rule(
    'and burns one who may be chaotic',
    potion('holy water', { hero: { role: 'rogue' }, ...under({ sick: 9 }) }),
    '2d6=7',
    { hp: -7, ...noting(/alignment/) },
  );

  rule('sickness', potion('sickness', under({ hallucinating: 9 })), 'one of 6: con, 3..6=4, 1d10=7', {
    hp: -7,
    con: -4,
    hallucinating: null,
  });
  rule('cursed sickness', potion('cursed sickness'), 'one of 6: dex, 3..6=3, 1d10=7', { hp: -12, dex: -3 });
  rule('blessed sickness', potion('blessed sickness'), '', { hp: -1 });
  rule('resisted sickness', potion('sickness', having('poison resistance')), 'one of 6: wis, 1d2=2', {
    hp: -2,
    wis: -1,
  });
  rule("a healer's sickness", potion('sickness', { hero: { role: 'healer' } }), '', {});

  for (const [kind, [energy, maxEnergy], roll, changes] of [
    ['gain energy', [0, 50], '2d6=7', { energy: 21, maxEnergy: 7 }],
    ['blessed gain energy', [50, 50], '3d6=7', { energy: 7, maxEnergy: 7 }],
    ['cursed gain energy', [30, 50], '1d6=4', { energy: -12, maxEnergy: -4 }],
    ['cursed gain energy', [2, 3], '1d6=4', { energy: -2, maxEnergy: -3 }],
  ])
    rule(`${kind} at ${energy}`, potion(kind, { hero: { energy, maxEnergy } }), roll, {
      ...changes,
      ...checking(({ events }) => events.at(-1).by, changes.energy),
    });

  rule('cursed gain level is a way out', potion('cursed gain level', { hero: { depth: 2 } }), '', {
    dead: true,
    ...checking(({ hero }) => hero.hp, 100),
  });
  rule('but not from the first level', potion('cursed gain level', { hero: { depth: 1 } }), '', {});
});
