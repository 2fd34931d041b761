import { expect, test } from 'vitest';
import { lowerAttribute } from '../../src/games/hack/effects/afflictions.ts';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { artifactHit } from '../../src/games/hack/melee/artifacts.ts';
import { commanding, DEAD_END, rulesOf } from '../support/rule.ts';
import { setUp } from '../support/scripted.ts';

// hmon_hitmon and passive in uhitm.c. At level 3 against a jackal's AC 7, 10 blows in 20 land.
const SKILLS = { 'long sword': 'basic', broadsword: 'basic', dagger: 'basic', 'two-handed sword': 'basic' };
const rule = rulesOf({
  hero: { level: 3, wielding: 'long sword', skills: SKILLS },
  does: commanding({ type: 'attack', direction: 'east' }),
});

rule('Strength 25 is +3 and +6', { hero: { str: 25 } }, '13 in 20: yes, 1d8=4', { foe: { hp: -10 } });
rule(
  'rings add to aim and damage',
  { hero: { wearing: ['+2 ring of increase accuracy', '+3 ring of increase damage'] } },
  '12 in 20: yes, 1d8=4',
  { foe: { hp: -7 } },
);
rule(
  'a monk in a suit is 20 worse',
  { hero: { role: 'monk', level: 23, wearing: ['leather armor'] } },
  '10 in 20: no',
  {},
);
rule(
  'in 5.0 two hands give half as much again of Strength',
  { rules: 'nethack-5.0', hero: { str: 25, wielding: 'two-handed sword' } },
  '13 in 20: yes, 1d12=4',
  { foe: { hp: -13 } },
);
rule(
  'a rogue stabs one that flees',
  { hero: { role: 'rogue', wielding: 'dagger' }, foeIs: { fleeing: true } },
  '14 in 20: yes, 1d4=2, 1d3=3',
  { foe: { hp: -5 } },
);
rule(
  'in 5.0 a skilled fist strikes twice',
  { rules: 'nethack-5.0', hero: { wielding: undefined, skills: { 'bare handed combat': 'skilled' } } },
  '1 in 5: yes, 12 in 20: yes, 1d2=1, 2 in 100: no, 12 in 20: yes, 1d2=2, 2 in 100: no',
  { foe: { hp: -5 } },
);
rule(
  'a punch may stagger',
  { hero: { wielding: undefined, skills: { 'bare handed combat': 'basic' } } },
  '11 in 20: yes, 1d2=2, 1 in 100: yes, 1 in 10: no, 1 in 10: yes',
  { foe: { hp: -3, x: 1, stunned: 2 } },
);
rule('iron passes through a shade', { monster: 'shade' }, '13 in 20: yes, 1d8=4', {});
rule(
  'iron splits a pudding, and a black one corrodes it',
  { monster: 'black pudding', room: DEAD_END },
  '9 in 20: yes, 1d12=4, 1 in 25: no',
  { foe: { hp: -52 }, came: 'black pudding', items: 'long sword corroded' },
);
rule('a rust monster rusts it', { monster: 'rust monster' }, '5 in 20: yes, 1d8=4', {
  foe: { hp: -4 },
  items: 'long sword rusted',
});
rule(
  'unless it is proof',
  { monster: 'rust monster', hero: { wielding: 'rustproof long sword' } },
  '5 in 20: yes, 1d8=4',
  { foe: { hp: -4 } },
);
rule(
  'a hallucinating hero mostly escapes a floating eye',
  { monster: 'floating eye', heroIs: { timers: { hallucinating: 9 } } },
  '12 in 20: no, 3d70=90, 1 in 3: no, 3 in 4: yes',
  {},
);
rule(
  'and anyone a blind one',
  { monster: 'floating eye', foeIs: { timers: { blinded: 9 } } },
  '12 in 20: no, 3d70=90, 1 in 3: no',
  {},
);

// artifact_hit in artifact.c.
rule('Vorpal Blade beheads on a 1', { hero: { wielding: 'Vorpal Blade' } }, '1d20=1, 1d5=2, 1d8=4', {
  foe: { dead: true },
});
rule(
  'Stormbringer drains a level, and heals by half',
  { monster: { name: 'jackal', level: 2 }, hero: { wielding: 'Stormbringer', currentHp: 50 } },
  '1d20=9, 1d5=2, 1d4=1, 1d4=2, 1d2=1, 1d8=6',
  { hp: 3, foe: { hp: -10, maxHp: -6, level: -1 } },
);
const struckBy = (name, roll, left) => ({
  does: ({ run, monster }, script) =>
    run(script, (fight) =>
      expect(artifactHit(fight, monster, fight.hero, itemOf(fight.rules, name, ''), 5, roll)).toBe(left),
    ),
});
rule('Vorpal Blade beheads the hero too', struckBy('Vorpal Blade', 1, 0), '', { dead: true });
rule(
  'Magicbane scares the hero stiff',
  struckBy('Magicbane', 4, 12),
  '1d4=2, 10 in 11: no, 2d4=5, 1 in 12: no',
  { paralyzed: 3 },
);

// adjattrib in attrib.c.
const drained = { does: ({ run }, script) => run(script, (fight) => lowerAttribute(fight, 'str', 4)) };
rule(
  'gauntlets of power hide a drain',
  { ...drained, hero: { str: 25, wearing: ['gauntlets of power'] } },
  '',
  {},
);
test('a drain goes through the hundredths first', async () => {
  const hero = { role: 'tourist', level: 1, hp: 10, str: '18/03' };
  const { fight } = await setUp({
    rules: 'nethack-3.6',
    room: DEAD_END,
    hero,
    monsters: [{ name: 'jackal' }],
  });
  lowerAttribute(fight, 'str', 2);
  expect(fight.hero).toMatchObject({ str: 18, strPercent: 1 });
  lowerAttribute(fight, 'str', 2);
  expect(fight.hero).toMatchObject({ str: 17, strPercent: 0 });
});
