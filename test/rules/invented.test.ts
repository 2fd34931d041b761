import { describe, expect } from 'vitest';
import { loadRuleset } from '../../src/index.ts';
import { packOf } from '../packs/packs.ts';
import { casts, DEAD_END, having, monsterSpell, noting, rulesOf } from '../support/rule.ts';
import { using } from '../support/tactics.ts';

const wand = (name, does, shape) => ({
  name: `wand of ${name}`,
  class: 'wand',
  does,
  ...(shape && { shape }),
});
const potion = (name, does) => ({ name: `potion of ${name}`, class: 'potion', does });
const STUN = { afflict: 'stunned', turns: '1d4+1', unless: 'free action' };

const OWN = {
  spells: [
    { name: 'jab', extends: 'sleep', does: [{ damage: '1d4+level/3' }, STUN] },
    { name: 'rally', extends: 'sleep', does: [{ heal: '2d4' }, { summon: 'newt' }] },
  ],
  items: [
    wand('sleet', [{ damage: '3d8', element: 'cold' }, STUN], 'ray'),
    wand('fumes', [{ damage: '2d6', element: 'acid' }], 'ball'),
    wand('mending', [{ heal: 30 }]),
    potion('mead', [{ heal: '2d8' }, { cure: 'blinded' }, { afflict: 'confused', turns: 3 }]),
    potion('venom', [{ damage: '2d6', element: 'poison' }]),
  ],
};
const MONSTER_SPELLS = [
  { name: 'hex', does: [{ damage: '2d6', halvedBy: 'reflection' }, STUN] },
  { name: 'rot', does: [{ afflict: 'sick', turns: 20 }] },
  { name: 'swarm', does: [{ summon: 'newt', count: 2 }] },
];

const { tables } = await loadRuleset(
  'nethack',
  packOf('nethack-3.6', { ...OWN, monsterSpells: MONSTER_SPELLS }),
);
const zaps = using('zap', { direction: 'east' });
const holding = (item, hp = 100) => ({
  monster: { name: 'soldier', carrying: [item], hp: 100 },
  foeIs: { hp },
});

describe("a pack's own spells and items", () => {
  const rule = rulesOf({ monster: 'troll', ruleset: { tables }, setting: { gear: false } });
  const cast = (name, aim) => ({ ...casts(name, aim), ruleset: { tables, failPercent: () => 0 } });

  rule('a beam cannot miss, and grows with level', cast('jab'), '6..13=6, 1d4=2, 1d4=3', {
    foe: { hp: -5, stunned: 4 },
  });
  rule('nothing follows a death', { ...cast('jab'), foeIs: { hp: 5 }, monster: 'jackal' }, '6..13=6, 1d4=2', {
    foe: { dead: true },
  });
  rule(
    'healing and a summons serve the caster',
    { ...cast('rally', {}), room: DEAD_END, distance: 5, heroIs: { hp: 50 } },
    '2d4=6, 1d4=2',
    {
      hp: 6,
      came: 'newt',
      also: ({ fight }) => expect(fight.monsters().at(-1).side).toBe('hero'),
    },
  );
  rule('a ray must hit', zaps('wand of sleet (0:3)'), '7..13=7, 0..19=5, 3d8=11, 1d4=1', {
    foe: { hp: -11, stunned: 2 },
  });
  rule('a ball catches its sender too', zaps('wand of fumes (0:3)'), '7..13=7, 2d6=9, 2d6=4', {
    hp: -4,
    foe: { hp: -9 },
  });
  rule(
    "a potion's harm is its drinker's",
    using('quaff')('potion of mead', { heroIs: { hp: 50, timers: { blinded: 9 } } }),
    '2d8=7',
    {
      hp: 7,
      blinded: null,
      confused: 3,
    },
  );
  rule(
    'one that only harms is thrown',
    using('throw', { direction: 'east' })('potion of venom'),
    '11 in 25: yes, 4 in 5: no, 2d6=8, 4 in 5: no',
    {
      foe: { hp: -8 },
    },
  );
  rule('a monster zaps one', holding('wand of sleet (0:3)'), '7..13=7, 0..19=5, 3d8=11, 1d4=1', {
    hp: -11,
    stunned: 2,
  });
  rule('and heals itself with another', holding('wand of mending (0:3)', 5), '', { foe: { hp: 30 } });
});

describe("a pack's own monster spells", () => {
  const rule = rulesOf({ monster: 'lich', room: DEAD_END, ruleset: { tables } });
  const spell = (name, more) => ({
    does: (scene, script) => monsterSpell(scene.fight.rules.casting.spells.get(name).effect)(scene, script),
    ...more,
  });

  rule('do each thing in turn', spell('hex'), '2d6=9, 1d4=4', { hp: -9, stunned: 5 });
  rule('half spell damage halves both', spell('hex', having('half spell damage')), '2d6=9, 1d4=4', {
    hp: -5,
    stunned: 3,
  });
  rule('but no countdown', spell('rot', having('half spell damage')), '', { sick: 20 });
  rule('a property halves or stops each', spell('hex', having('reflection', 'free action')), '2d6=9', {
    hp: -5,
    spared: 'resisted',
  });
  rule("an affliction's own defence", spell('rot', having('sickness resistance')), '', {
    spared: 'resisted',
  });
  rule('a summons', spell('swarm'), '1d4=2 x2', { came: 'newt, newt' });
  rule(
    'ends at the limit',
    spell('swarm', { room: undefined, others: Array(19).fill('newt') }),
    '',
    noting(/limit of 20 monsters/),
  );
});

const fiqhack = await loadRuleset('fiqhack', packOf('fiqhack-4.3.0', OWN));

describe('in FIQHack', () => {
  const rule = rulesOf({
    rules: 'fiqhack-4.3.0',
    monster: 'troll',
    ruleset: { tables: fiqhack.tables },
    setting: { gear: false },
  });
  const basic = (...properties) => ({ hero: { skills: { wands: 'basic' }, properties } });

  rule('a wand', zaps('wand of sleet (0:3)', basic()), '7..13=7, 0..19=5, 3d8=11, 1d4=1', {
    foe: { hp: -11, stunned: 2 },
  });
  rule(
    'partial resistance halves it',
    using('zap', { direction: 'self' })('wand of sleet (0:3)', basic('partial cold resistance')),
    '3d8=12, 1 in 100: no, 1d4=1',
    {
      hp: -6,
      stunned: 2,
    },
  );
});
