import { describe, expect } from 'vitest';
import { engravingAt, isScary, rewrite } from '../../src/games/hack/fight/wards.ts';
import { commanding, rulesOf } from '../support/rule.ts';

const on = (medium = 'dust') => ({
  first: ({ fight, hero }) =>
    rewrite(fight, hero, { x: hero.x, y: hero.y, medium, isWhole: true, doneOn: 0 }),
});
const reads = (isWhole) => ({
  also: ({ fight, hero }) => expect(engravingAt(fight, hero)?.isWhole).toBe(isWhole),
});

describe('writing Elbereth', () => {
  const writing = (name, hero = {}) => ({ hero, does: commanding({ type: 'engrave', name }) });
  const rule = rulesOf(writing());
  const carrying = (item, name = item) => writing(name, { carrying: [item] });

  rule('each of eight letters can slip in the dust', {}, '1 in 25: no x8', reads(true));
  rule('one slip spoils it', {}, '1 in 25: no, 1 in 25: yes, 2 in 94: no', reads(undefined));
  rule('fire does not slip', carrying('wand of fire'), '', reads(true));
  rule('an athame is as quick', carrying('athame'), '', reads(true));
  rule('lightning blinds the writer', carrying('wand of lightning'), '1d50=20', {
    blinded: 20,
    ...reads(true),
  });
  rule(
    'stun spoils even burned letters',
    { ...carrying('wand of fire'), heroIs: { timers: { stunned: 5 } } },
    '1 in 4: yes, 2 in 94: no',
    reads(false),
  );
  rule('a +1 blade takes eight turns', carrying('+1 dagger', 'dagger'), '', { engraving: 8, ...reads(true) });
  rule('a +0 blade is blunt after seven', carrying('dagger'), '', { engraving: 7, ...reads(false) });
});

describe('a monster beside Elbereth', () => {
  const rule = rulesOf({ ...on(), attacks: 'bite physical 1d2' });
  const bites = (hit) => [`${hit} in 20: yes, 1d2=2`, { hp: -2 }];

  rule('flees', {}, '1 in 7: no, 1d10=6', { foe: { fleeing: 6, x: 1 } });
  rule('now and then for long', {}, '1 in 7: yes, 1d100=60', { foe: { fleeing: 60, x: 1 } });
  for (const name of ['minotaur', 'Woodland-elf', 'Aleax', 'Death'])
    rule(`${name} ignores it`, { monster: { name, level: 0 } }, ...bites(19));
  rule('all do in Gehennom', { hero: { depth: 35 }, monster: { name: 'jackal', level: 0 } }, ...bites(19));
  for (const [rules, isIgnored] of [
    ['nethack-3.6', false],
    ['nethack-5.0', true],
  ])
    rule(`only in 5.0 a unique monster does: ${rules}`, { rules, monster: 'Cyclops', does() {} }, '', {
      also: ({ fight, monster, hero }) => expect(isScary(fight, monster, hero)).toBe(!isIgnored),
    });
});

describe('prayer', () => {
  const ending = (hero, timers = {}) => ({
    hero: { canPray: true, ...hero },
    heroIs: { timers: { ...timers, praying: 1 } },
    does: ({ run, game }, script) => run(script, (fight) => game.upkeep(fight, fight.hero)),
  });
  const rule = rulesOf();
  const over = { praying: null };

  rule('heals at a sixth, at level 10', ending({ currentHp: 16 }), '1d2=1', { hp: 84, ...over });
  rule('and not one point above', ending({ currentHp: 17 }), '1d2=2', over);
  rule('mends the worst trouble first', ending({ currentHp: 5 }, { stoning: 4 }), '1d2=1', {
    stoning: null,
    ...over,
  });
  rule('or all that are grave', ending({ currentHp: 5 }, { stoning: 4 }), '1d2=2', {
    hp: 95,
    stoning: null,
    ...over,
  });
  rule('stops a countdown', ending({}, { blinded: 4 }), '1d2=2', over);
  rule('holds monsters off', { hero: { canPray: true }, heroIs: { timers: { praying: 2 } } }, '', {});
});
