import { expect } from 'vitest';
import { monsterMagic36, monsterMagic50 } from '../../src/games/nethack/monster-magic/versions.ts';
import { DEAD_END, having, monsterSpell, rulesOf } from '../support/rule.ts';

// cast_wizard_spell and cast_cleric_spell in mcastu.c, by a caster of level 20.
const rule = rulesOf({ monster: { name: 'arch-lich', level: 20 }, room: DEAD_END, setting: { gear: false } });
const spell = (name, more) => ({ does: monsterSpell(monsterMagic36.effects[name]), ...more });
const spell50 = (name, more) => ({
  rules: 'nethack-5.0',
  does: monsterSpell(monsterMagic50.effects[name]),
  ...more,
});

rule('psi bolt', spell('psi bolt'), '11d6=41', { hp: -41 });
rule(
  'two defences halve it twice',
  spell('psi bolt', having('magic resistance', 'half spell damage')),
  '11d6=41',
  { hp: -11 },
);
rule('cure self', spell('cure self', { foeIs: { hp: 50 } }), '3d6=9', { foe: { hp: 9 } });
rule('haste self', spell('haste self'), '', { foe: { pace: 'fast' } });
rule('disappear', spell('disappear'), '', { foe: { invisible: true } });
rule('stun', spell('stun'), '4d4=9', { stunned: 9 });
rule('the clumsy are stunned longer', spell('stun', { hero: { dex: 11 } }), '6d4=9', { stunned: 9 });
rule('confusion', spell('confusion'), '', { confused: 20 });
rule('blindness', spell('blindness'), '', { blinded: 200 });
rule('paralysis', spell('paralyze'), '', { paralyzed: 24 });
rule('in 5.0 it hurts as well', spell50('paralyze'), '', { paralyzed: 24, hp: -24 });
rule('Strength below 3 is paid in life', spell('drain strength'), '1d14=11', {
  str: -9,
  hp: -12,
  maxHp: -12,
});
rule('the touch of death', spell('touch of death'), '7 in 20: yes', { dead: true });
rule('in 5.0 it wounds for good', spell50('touch of death'), '7 in 20: yes, 8d6=21', { hp: -71, maxHp: -35 });
rule('lightning', spell('lightning bolt'), '8d6=30, 1d100=50', { hp: -30, blinded: 50 });
rule(
  'aggravation may stir the frozen',
  spell('aggravate monsters', { foeIs: { timers: { paralyzed: 9 } } }),
  '1 in 5: yes',
  { foe: { paralyzed: null } },
);

// nasty in wizard.c. A group ends with a monster that is neutral or of the caster's side, as an ettin is and a
// silver dragon is not.
const nasties = (...names) =>
  names.map((name) => `one of 41: ${name}, ${name === 'ettin' ? '10d8=40' : '14d4=30'}, 1d4=2`);
const summons = spell('summon monsters', { monster: 'arch-lich' });
const came = (...names) => ({ came: names.join(', ') });
const [dragon, ten] = ['silver dragon', Array(10).fill('silver dragon')];
rule(
  'there are up to level / 3 groups of nasties',
  summons,
  ['1d3=2', ...nasties('ettin', dragon, 'ettin')],
  {
    ...came('ettin', dragon, 'ettin'),
    also: ({ fight }) =>
      expect(fight.monsters().at(-1)).toMatchObject({ hp: 40, cooldown: 2, side: 'hostile' }),
  },
);
rule('and at most 10 nasties', summons, ['1d3=3', ...nasties(...ten)], came(...ten));
rule('a clone', spell('clone wizard', { monster: 'Wizard of Yendor' }), '30d8=99', came('Wizard of Yendor'));

// msummon in minion.c.
const vrock = { monster: 'vrock', attacks: [] };
rule(
  'a demon mostly calls its own kind',
  vrock,
  '1 in 13: yes, 1 in 20: no, 1 in 6: no, 8d8=30',
  came('vrock'),
);
rule('in 5.0 less often', { ...vrock, rules: 'nethack-5.0' }, '1 in 16: no', {});
rule('a cancelled one never', { ...vrock, foeIs: { cancelled: true } }, '', {});
rule('nor a balrog', { ...vrock, monster: 'balrog' }, '', {});

// mkclass in makemon.c: a species weighs its frequency, and 1 more unless it is over twice the hero's level.
const insect = (hero) => ({
  hero,
  does: monsterSpell((_dice, caster, target) => target.summon('insects', 1, caster)),
});
rule(
  'a novice meets the weakest insect more often',
  insect({ level: 1, depth: 20 }),
  '3 of 12: killer bee, 1d8=4',
  came('killer bee'),
);
rule(
  'near the surface the draw may stop short of the harder',
  insect({ level: 3, depth: 8 }),
  '1 in 2: no, 1 in 2: yes, 3 of 7: killer bee, 1d8=4',
  came('killer bee'),
);
