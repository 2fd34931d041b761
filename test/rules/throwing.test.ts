import { describe, expect, test } from 'vitest';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { throwingRange } from '../../src/games/hack/missiles/hero-throw.ts';
import { rulesOf } from '../support/rule.ts';
import { setUp } from '../support/scripted.ts';
import { left, lying, stepping, under, using, V5 } from '../support/tactics.ts';

// throw_obj and thitmonst in dothrow.c. At level 1 and three squares, a jackal's AC 7 and small size make 6 in 20,
// and a weapon made for throwing 8.
const rank = (level) =>
  Object.fromEntries(
    ['dagger', 'knife', 'dart', 'shuriken', 'spear', 'bow', 'crossbow', 'sling'].map((skill) => [
      skill,
      level,
    ]),
  );
const rule = rulesOf({ distance: 3, hero: { role: 'valkyrie', level: 1, skills: rank('basic') } });
const throws = using('throw', { direction: 'east' });
const fires = (ammo, wielding, { hero, ...rest } = {}) =>
  using('fire', { direction: 'east' })(ammo, { hero: { wielding, ...hero }, ...rest });
const missed = { spared: 'missed' };
const ELF = { role: 'ranger', race: 'elf' };

describe('the aim', () => {
  const dart = (given) => throws('dart', given);
  for (const [title, given, chance] of [
    ['a dart', dart(), 8],
    ["a dagger's own 2", throws('dagger'), 10],
    ['enchantment', throws('+3 dart'), 11],
    ['level and Luck', dart({ hero: { level: 4, luck: 2 } }), 13],
    ['Dexterity 17', dart({ hero: { dex: 17 } }), 11],
    ['Dexterity 3', dart({ hero: { dex: 3 } }), 5],
    ['a ring', dart({ hero: { wearing: ['+2 ring of increase accuracy'] } }), 10],
    ['no skill', dart({ hero: { skills: {} } }), 4],
    ['an expert', dart({ hero: { skills: rank('expert') } }), 11],
    ['one square', dart({ distance: 1 }), 10],
    ['eight squares, no worse than seven', dart({ distance: 8, hero: { str: 16 } }), 4],
    ['a large target', dart({ monster: 'warhorse' }), 7],
    ['a gigantic one', dart({ monster: 'purple worm' }), 13],
    ['one that never moves', dart({ monster: 'brown mold' }), 14],
    ['a dozing one', dart({ foeIs: { dozing: true } }), 10],
    ['an elf at an orc', dart({ monster: 'hill orc', hero: ELF }), 13],
    ['an arrow', fires('arrow', 'bow'), 6],
    ["the bow's enchantment and wear", fires('arrow', 'burnt +3 bow'), 8],
    ['gauntlets of power', fires('arrow', 'bow', { hero: { str: 25, wearing: ['gauntlets of power'] } }), 4],
    ['and of fumbling', fires('arrow', 'bow', { hero: { wearing: ['gauntlets of fumbling'] } }), 3],
    [
      'which spare a crossbow',
      fires('crossbow bolt', 'crossbow', { hero: { ...ELF, wearing: ['gauntlets of fumbling'] } }),
      6,
    ],
    ["an elf's bow", fires('arrow', 'bow', { hero: ELF }), 7],
    ["a samurai's own", fires('arrow', 'yumi', { hero: { role: 'samurai' } }), 8],
  ])
    rule(title, given, `${chance} in 20: no, 1 in 3: no`, missed);

  rule(
    'a sleeper is easy, and may wake',
    dart({ foeIs: { timers: { asleep: 9 } } }),
    '12 in 20: no, 1 in 10: yes, 1 in 3: no',
    { ...missed, foe: { asleep: null } },
  );
  rule('a miss may anger', dart({ foeIs: { side: 'peaceful' } }), '8 in 20: no, 1 in 3: yes', {
    ...missed,
    foe: { side: 'hostile' },
    ...lying('1 at 18'),
  });
  rule('a cursed one may slip', throws('cursed dart'), '1 in 7: yes, -1..1=-1, -1..1=0', lying('1 at 9'));
  rule('or a greased one drop', throws('greased dart'), '1 in 7: yes, -1..1=0, -1..1=0', lying('1 at 15'));
  rule('a potion hits if Dexterity beats 1d25', throws('potion of paralysis'), '11 in 25: no, 1 in 3: no', {
    ...missed,
    ...lying(),
  });
  rule(
    'a plan throws only as far as it can',
    { ...throws('dart'), distance: 7, does: stepping({ type: 'throw', name: 'dart' }) },
    '',
    lying(),
  );
  rule(
    'and that far it does',
    { ...throws('dart'), distance: 6, does: stepping({ type: 'throw', name: 'dart' }) },
    '5 in 20: no, 1 in 3: no',
    missed,
  );
});

describe('the hit', () => {
  const strong = { hero: { str: 17 } };
  const skilled = { hero: { skills: rank('skilled') } };
  for (const [title, given, script, damage, ...where] of [
    ['Strength adds to a throw', throws('dagger', strong), '10 in 20: yes, 1d4=3', 4, '1 at 18'],
    ['and not to a shot', fires('arrow', 'bow', strong), '6 in 20: yes, 1d6=3, 2 in 3: yes', 3],
    [
      'a ring adds',
      throws('dagger', { hero: { wearing: ['+2 ring of increase damage'] } }),
      '10 in 20: yes, 1d4=1',
      3,
      '1 at 18',
    ],
    ['skill adds to a 2', throws('dagger', skilled), '12 in 20: yes, 1d4=2', 3, '1 at 18'],
    ['and not to a 1', throws('dagger', skilled), '12 in 20: yes, 1d4=1', 1, '1 at 18'],
    ['except in 5.0', throws('dagger', { ...V5, ...skilled }), '12 in 20: yes, 1d4=1', 2, '1 at 18'],
    ['it is at least 1', throws('dagger', { hero: { skills: {} } }), '6 in 20: yes, 1d4=2', 1, '1 at 18'],
    [
      "an elf's own arrow adds 1",
      fires('elven arrow', 'elven bow', { hero: ELF }),
      '8 in 20: yes, 1d7=3, 2 in 3: no',
      4,
      '1 at 18',
    ],
    ['poison adds 1d6', throws('poisoned dart'), '8 in 20: yes, 1d3=2, 1 in 10: no, 1d6=5, 2 in 3: yes', 7],
    ['a +1 dart breaks less', throws('+1 dart'), '9 in 20: yes, 1d3=2, 1 in 2: yes', 3],
    ['a +2 dart least', throws('+2 dart'), '10 in 20: yes, 1d3=2, 1 in 4: yes', 4],
    ['a rusty one more', throws('rusty dart'), '8 in 20: yes, 1d3=3, 3 in 4: yes', 2],
    [
      'Luck saves a blessed one',
      throws('blessed dart', { hero: { luck: 5 } }),
      '13 in 20: yes, 1d3=2, 2 in 3: yes, 1 in 39: no, 3 in 4: yes',
      2,
      '1 at 18',
    ],
    [
      "5.0's flint may outlast it",
      fires('flint', 'sling', V5),
      '6 in 20: yes, 1d6=2, 2 in 3: yes, 1 in 2: yes',
      2,
      '1 at 18',
    ],
  ])
    rule(title, given, script, { foe: { hp: -damage }, ...lying(...where) });
  rule('or poison kills', throws('poisoned dart'), '8 in 20: yes, 1d3=2, 1 in 10: yes, 2 in 3: yes', {
    foe: { dead: true },
  });
});

describe('a volley', () => {
  const by = (role, level, more = {}) => ({ distance: 12, hero: { role, skills: rank(level), ...more } });
  for (const [title, given, script, shots] of [
    ['basic skill', throws('9 daggers', by('valkyrie', 'basic')), '', 1],
    ['skilled', throws('9 daggers', by('valkyrie', 'skilled')), '1d2=2', 2],
    ['expert', throws('9 daggers', by('valkyrie', 'expert')), '1d3=3', 3],
    ['a rogue with daggers', throws('9 daggers', by('rogue', 'expert')), '1d4=4', 4],
    ['a ranger with daggers', throws('9 daggers', by('ranger', 'basic')), '', 1],
    ['a ranger with darts', throws('9 darts', by('ranger', 'basic')), '1d2=2', 2],
    ['a monk with shuriken', throws('9 shuriken', by('monk', 'basic')), '1d2=2', 2],
    ['a caveman with spears', throws('9 spears', by('caveman', 'basic')), '1d2=2', 2],
    ['a wizard', throws('9 daggers', by('wizard', 'expert')), '1d2=2', 2],
    ['a healer', throws('9 daggers', by('healer', 'skilled')), '', 1],
    ['a tourist', throws('9 daggers', by('tourist', 'skilled')), '', 1],
    ['a tourist with darts', throws('9 darts', by('tourist', 'skilled')), '1d2=2', 2],
    ['Dexterity 6', throws('9 daggers', by('valkyrie', 'skilled', { dex: 6 })), '', 1],
    ['Dexterity 7', throws('9 daggers', by('valkyrie', 'skilled', { dex: 7 })), '1d2=2', 2],
    [
      'fumbling',
      throws('9 daggers', by('valkyrie', 'skilled', { wearing: ['gauntlets of fumbling'] })),
      '',
      1,
    ],
    [
      'confusion',
      throws('9 daggers', { ...by('rogue', 'expert'), ...under({ confused: 1 }) }),
      '1 in 5: no',
      1,
    ],
    ['stun', throws('9 daggers', { ...by('rogue', 'expert'), ...under({ stunned: 1 }) }), 'one of 8: #1', 1],
    ['an elf', fires('9 elven arrows', 'elven bow', by('ranger', 'basic', ELF)), '1d3=3', 3],
    ["an elf with another's bow", fires('9 elven arrows', 'bow', by('ranger', 'basic', ELF)), '1d2=2', 2],
    ['a samurai', fires('9 ya', 'yumi', by('samurai', 'basic')), '1d2=2', 2],
    [
      'a crossbow at Strength 17',
      fires('9 crossbow bolts', 'crossbow', by('rogue', 'expert', { str: 17 })),
      '1d3=2, 1d2=2',
      2,
    ],
    ['and at 18', fires('9 crossbow bolts', 'crossbow', by('rogue', 'expert', { str: 18 })), '1d3=3', 3],
    [
      "a gnome's at 16",
      fires('9 crossbow bolts', 'crossbow', by('ranger', 'basic', { race: 'gnome', str: 16 })),
      '1d3=3',
      3,
    ],
    ["the quest's bow", fires('9 arrows', 'Longbow of Diana', by('ranger', 'basic')), '1d2=2', 2],
    ['and in 5.0', fires('9 arrows', 'Longbow of Diana', { ...V5, ...by('ranger', 'basic') }), '1d3=3', 3],
  ])
    rule(title, given, script, left('count', 9 - shots));
  rule('no more than the stack', throws('2 daggers', by('rogue', 'expert')), '1d4=4', lying('2 at 21'));
});

// throwit in dothrow.c.
test.each([
  [12, 'dagger', undefined, 6],
  [3, 'dagger', undefined, 1],
  ['18/31', 'dagger', undefined, 9],
  ['18/32', 'dagger', undefined, 10],
  [19, 'dagger', undefined, 10],
  [25, 'dagger', undefined, 12],
  [12, 'arrow', 'bow', 7],
  [3, 'crossbow bolt', 'crossbow', 8],
])('Strength %s sends a %s from %s %i squares', async (str, name, wielding, range) => {
  const { fight, hero } = await setUp({
    rules: 'nethack-3.6',
    hero: { level: 1, hp: 9, str, wielding },
    monsters: [{ name: 'newt' }],
  });
  expect(throwingRange(hero, itemOf(fight.rules, name, ''))).toBe(range);
});
