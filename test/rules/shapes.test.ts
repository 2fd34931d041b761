import { describe, expect } from 'vitest';
import { chooseForm, formLists, speciesCalled } from '../../src/games/hack/forms/choice.ts';
import { becomeMonster, isVoiceless, polymorphHero } from '../../src/games/hack/forms/hero-form.ts';
import { changeForm } from '../../src/games/hack/forms/monster-form.ts';
import { shiftShape } from '../../src/games/hack/forms/shapeshifters.ts';
import { shedGear } from '../../src/games/hack/forms/shedding.ts';
import { changeAndCall, changeWithTime } from '../../src/games/hack/forms/weres.ts';
import { DEAD_END, having, rulesOf } from '../support/rule.ts';
import { setUp } from '../support/scripted.ts';
import { calling, checking, giving, under, using } from '../support/tactics.ts';

const rule = rulesOf({ hero: { level: 1, depth: 1 } });
const { rules } = (
  await setUp({ rules: 'nethack-3.6', hero: { level: 1, hp: 9 }, monsters: [{ name: 'newt' }] })
).fight;
const pickOf = (list, name) =>
  `one of ${formLists(rules)[list].length ?? formLists(rules)[list].size}: ${name}`;
const reallyA = (name) => ({
  first: ({ fight, monster }) => Object.assign(monster, { trueForm: speciesCalled(fight, name) }),
});

/** For a change that alters too much to list. */
const onlyGiving = (title, given, rule_, script, value) =>
  rule(
    title,
    {
      ...given,
      does: ({ fight, monster, run }) =>
        run(script, () => {
          const copy = [fight.hero, monster].map((one) => [
            one,
            { ...one, timers: one.timers.map((timer) => ({ ...timer })) },
          ]);
          expect(rule_(fight, monster)).toEqual(value);
          for (const [one, was] of copy) Object.assign(one, was);
        }),
    },
    '',
    {},
  );

// select_newcham_form and pickvampshape in mon.c.
describe('the form that is drawn', () => {
  for (const [own, script, form] of [
    ['chameleon', `1 in 3: yes, ${pickOf('animals', 'tiger')}`, 'tiger'],
    ['chameleon', `1 in 3: no, ${pickOf('ordinary', 'chameleon')}`, 'chameleon'],
    ['sandestin', `6 in 7: yes, ${pickOf('nasties', 'minotaur')}`, 'minotaur'],
    ['sandestin', `6 in 7: no, ${pickOf('ordinary', 'newt')}`, 'newt'],
    ['doppelganger', `1 in 7: yes, ${pickOf('nasties', 'minotaur')}`, 'minotaur'],
    ['doppelganger', `1 in 7: no, 2 in 3: yes, ${pickOf('roles', 'monk')}`, 'monk'],
    [
      'doppelganger',
      `1 in 7: no, 2 in 3: no, 1 in 3: no, ${pickOf('ordinary', 'newt')}, ${pickOf('ordinary', 'gnome lord')}`,
      'gnome lord',
    ],
    [
      'doppelganger',
      `1 in 7: no, 2 in 3: no, 1 in 3: no, ${pickOf('ordinary', 'newt')} x5, ${pickOf('ordinary', 'fox')}`,
      'fox',
    ],
    ['vampire lord', '1 in 10: yes', 'wolf'],
    ['vampire lord', '1 in 10: no, 1 in 4: yes', 'fog cloud'],
    ['Vlad the Impaler', '', 'Vlad the Impaler'],
  ])
    rule(
      `${own}: ${script}`,
      { ...reallyA(own), ...calling((fight, monster) => chooseForm(fight, monster).name) },
      script,
      giving(form),
    );
  const draws = calling((fight, monster) => chooseForm(fight, monster)?.name);
  rule(
    'never a unique, a were, a human or a ghost',
    draws,
    ['Medusa', 'wererat', 'soldier', 'ghost', 'fox'].map((name) => pickOf('ordinary', name)),
    giving('fox'),
  );
  rule('it gives up after 20', draws, `${pickOf('ordinary', 'ghost')} x20`, giving(undefined));
  rule(
    'scales make a dragon',
    { ...draws, monster: { name: 'soldier', wearing: ['red dragon scale mail'] } },
    '',
    giving('red dragon'),
  );
});

// decide_to_shapeshift and newcham in mon.c, and bhitm in zap.c.
describe('a shape shifts', () => {
  const shifts = (fight, monster) => {
    shiftShape(fight, monster, monster.trueForm);
    return monster.name;
  };
  const vampire = (name, hp, more) => ({ monster: name, foeIs: { hp }, ...reallyA('vampire'), ...more });
  const far = { distance: 9 };

  onlyGiving('not in sight', vampire('vampire', 100, { distance: 8 }), shifts, '', 'vampire');
  onlyGiving(
    'but further off',
    vampire('vampire', 90, far),
    shifts,
    '1 in 6: yes, 1 in 4: yes, 2d8=9',
    'fog cloud',
  );
  onlyGiving(
    'or before the blind',
    vampire('vampire', 90, under({ blinded: 9 })),
    shifts,
    '1 in 6: no',
    'vampire',
  );
  onlyGiving('with nine tenths of its health', vampire('vampire', 89, far), shifts, '', 'vampire');
  onlyGiving('back at a sixth', vampire('vampire bat', 17), shifts, '3 in 4: yes, 9d8=40', 'vampire');
  onlyGiving('and not above', vampire('vampire bat', 18), shifts, '', 'vampire bat');
  onlyGiving(
    'a whole fog cloud tries another',
    vampire('fog cloud', 100, far),
    shifts,
    '1 in 4: yes, 1 in 4: no, 4d8=9',
    'vampire bat',
  );
  onlyGiving('a hurt one does not', vampire('fog cloud', 99, far), shifts, '', 'fog cloud');
  onlyGiving(
    'back for good, if it is barred',
    vampire('vampire bat', 100, having('protection from shape changers')),
    shifts,
    '9d8=40',
    'vampire',
  );

  const swallowed = {
    monster: 'purple worm',
    first: ({ hero, monster }) => Object.assign(hero, { heldBy: monster.id, gulpsLeft: 9 }),
  };
  const into = (name) => (fight, monster) => [
    changeForm(fight, monster, speciesCalled(fight, name)),
    monster.hp,
    fight.hero.heldBy !== 0,
  ];
  onlyGiving('an engulfer that turns solid is burst', swallowed, into('gnome lord'), '2d8=9, 1d2=1', [
    true,
    1,
    false,
  ]);
  onlyGiving('one that can engulf holds on', swallowed, into('fog cloud'), '2d8=9', [true, 9, true]);
  onlyGiving('nothing becomes what it is', swallowed, into('purple worm'), '', [false, 100, true]);

  const zaps = (given) => using('zap', { direction: 'east' })('wand of polymorph (0:1)', given);
  rule('system shock kills 1 in 25', zaps(), '6..13=6, 1 in 25: yes', { foe: { dead: true } });
  rule(
    'magic resistance is proof',
    zaps({ monster: 'gray dragon', foeIs: { side: 'peaceful' } }),
    '6..13=6',
    { spared: 'magic resistance', foe: { side: 'hostile' } },
  );
});

// were_change and were_summon in were.c.
describe('a were', () => {
  for (const [monster, draws, kin] of [
    ['wererat', '2 in 3: yes', 'sewer rat'],
    ['wererat', '2 in 3: no x2', 'rabid rat'],
    ['werejackal', '6 in 7: no, 2 in 3: yes', 'coyote'],
    ['werewolf', '4 in 5: yes', 'wolf'],
    ['werewolf', '4 in 5: no, 1 in 2: no', 'winter wolf'],
  ]) {
    const dice = {
      'sewer rat': '1d4=1',
      'rabid rat': '1d8=1',
      coyote: '1d8=1',
      wolf: '4d8=9',
      'winter wolf': '6d8=9',
    }[kin];
    rule(
      `${monster} calls a ${kin}`,
      { monster, room: DEAD_END, ...calling(changeAndCall) },
      ['1 in 30: no, 1 in 10: yes, 1d5=1', draws, dice],
      { came: kin },
    );
  }
  rule(
    'a cancelled one calls none',
    { monster: 'wererat', foeIs: { cancelled: true }, ...calling(changeAndCall) },
    '',
    {},
  );
  rule(
    'a beast turns back 1 time in 30',
    { monster: 'wererat', ...calling(changeWithTime) },
    '1 in 30: no',
    {},
  );
});

// break_armor, polymon and newman in polyself.c.
describe("the hero's new body", () => {
  const dressed = {
    hero: { wielding: 'mace', wearing: ['ring mail', 'helmet', 'low boots', 'blindfold', 'ring of hunger'] },
  };
  for (const [form, lost] of [
    ['human zombie', ''],
    ['gnome', 'ring mail dropped'],
    ['winged gargoyle', 'ring mail burst'],
    ['minotaur', 'ring mail burst, helmet dropped'],
    ['salamander', 'low boots dropped'],
    ['plains centaur', 'ring mail burst, low boots dropped'],
    ['dust vortex', 'ring mail dropped, helmet dropped, low boots dropped, blindfold dropped, mace dropped'],
  ])
    rule(
      `as a ${form}`,
      {
        ...dressed,
        does: ({ run, hero }) => {
          const { ac, magicCancellation } = hero;
          run('', (fight) => shedGear(fight, hero, speciesCalled(fight, form)));
          Object.assign(hero, { ac, magicCancellation });
        },
      },
      '',
      lost ? { items: lost } : {},
    );

  const becomes = (name) => (fight) => {
    const { hero } = fight;
    becomeMonster(fight, speciesCalled(fight, name));
    const senses = ['magical breathing', 'swimming', 'blindness'].filter((one) => hero.properties.has(one));
    return [hero.timers[0].turns, hero.weapon, isVoiceless(hero), ...senses];
  };
  onlyGiving(
    'lasts less the higher its level, and strikes its hardest blow',
    {},
    becomes('crocodile'),
    '500..999=600, 6d8=9',
    [100, { dice: 1, sides: 12 }, true, 'magical breathing', 'swimming'],
  );
  onlyGiving(
    'one with a weapon attack keeps the weapon',
    { hero: { level: 9 } },
    becomes('gnome'),
    '500..999=600, 1d8=5',
    [600, undefined, false],
  );

  const newSelf = ['7 in 20: no', pickOf('allowed', 'newt'), '1 in 5: yes'];
  const changes = calling(polymorphHero);
  rule('a new self below level 1 is death', changes, [...newSelf, '-2..2=-1'], { dead: true });
  rule(
    'one of the same level is cured',
    { ...changes, ...under({ sick: 9, stoning: 4 }) },
    [...newSelf, '-2..2=0'],
    { sick: null, stoning: null },
  );
  rule(
    'a lower one keeps its share of health',
    { ...changes, hero: { level: 5, currentHp: 50 } },
    [...newSelf, '-2..2=-1, 1d8=7, 1d2=1'],
    { level: -1, maxHp: -8, hp: -4, ...checking(({ hero }) => hero.form, undefined) },
  );
});
