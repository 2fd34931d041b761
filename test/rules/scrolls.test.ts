import { describe, expect } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { speciesOfClass } from '../../src/games/hack/effects/class-draws.ts';
import { createMonster, summonSpecies } from '../../src/games/hack/effects/summons.ts';
import { raiseCorpses } from '../../src/games/hack/fight/revival.ts';
import { DEAD_END, having, rulesOf } from '../support/rule.ts';
import { checking, left, under, using } from '../support/tactics.ts';

// seffects in read.c. A monster saves against a scroll with its resistance in 100 + 9 - its level.
const rule = rulesOf();
const scroll = (kind, given) => using('read')(kind.replace(/^(blessed |cursed )?/, '$1scroll of '), given);
const misread = (kind, given) => scroll(kind, { ...under({ confused: 1 }), ...given });
const many = (count, name) => Array(count).fill(name).join(', ');
const LICH = { monster: { name: 'lich', level: 11 } };
const vain = checking(({ events }) => events.at(-1).type, 'cameToNothing');

describe('scare monster and taming', () => {
  const cowed = { foeIs: { fleeing: true, dozing: true, timers: { paralyzed: 5 } } };
  const roused = { foe: { fleeing: false, dozing: false, paralyzed: null } };

  rule('one that fails its save flees', scroll('scare monster', LICH), '30 in 98: no', {
    foe: { fleeing: true },
  });
  rule('a cursed one rouses', scroll('cursed scare monster', cowed), '', roused);
  rule('as does a misread one', misread('scare monster', { foeIs: { timers: { fleeing: 5 } } }), '', {
    foe: { fleeing: null },
  });
  rule('taming reaches one square', scroll('taming'), '', { foe: { side: 'hero' } });
  rule('and not two', scroll('taming', { distance: 2 }), '', vain);
  rule('or five if misread', misread('taming', { distance: 5 }), '', { foe: { side: 'hero' } });
  rule('and not six', misread('taming', { distance: 6 }), '', vain);
  rule('a cursed one angers', scroll('cursed taming', { foeIs: { side: 'peaceful' } }), '', {
    foe: { side: 'hostile' },
  });
  rule('those in reach', scroll('cursed taming', { distance: 2, foeIs: { side: 'peaceful' } }), '', {});
});

describe('genocide', () => {
  const dead = { dead: true };
  const dwarf = { hero: { role: 'valkyrie', race: 'dwarf' } };

  rule('takes the species', scroll('genocide', { others: ['jackal'] }), '', { foe: dead, other: dead });
  rule('and not its class', scroll('genocide', { others: ['wolf'] }), '', { foe: dead });
  rule('unless blessed', scroll('blessed genocide', { others: ['wolf', 'newt'] }), '', {
    foe: dead,
    other: dead,
    ...checking(({ fight }) => fight.monsters().length, 1),
  });
  rule('spares what cannot be wiped out', scroll('genocide', { monster: 'balrog' }), '', vain);
  rule('even if blessed', scroll('blessed genocide', { monster: 'balrog' }), '', vain);
  rule('takes a confused reader', misread('genocide'), '', dead);
  rule('unless blessed', misread('blessed genocide'), '', { foe: dead });
  rule('takes a dwarf with the dwarves', scroll('genocide', { ...dwarf, monster: 'dwarf' }), '', dead);
  rule('and with their class', scroll('blessed genocide', { ...dwarf, monster: 'mind flayer' }), '', dead);
  rule('but not with one of it', scroll('genocide', { ...dwarf, monster: 'mind flayer' }), '', { foe: dead });
  rule('takes a human with the elves', scroll('blessed genocide', { monster: 'Woodland-elf' }), '', dead);
  rule('a cursed one sends 4 to 6', scroll('cursed genocide', { room: DEAD_END }), '4..6=5, 1d4=2 x5', {
    came: many(5, 'jackal'),
  });
  rule('of those that it could wipe out', scroll('cursed genocide', { monster: 'balrog' }), '', vain);

  const afterwards = (read) => ({
    also({ fight, monster }) {
      fight.dice = seededDice(1);
      const made = Array.from({ length: 25 }, () => read(fight, monster.species)?.name);
      expect(made).not.toContain(monster.name);
      expect(made).not.toContain(undefined);
    },
  });
  for (const [how, read] of Object.entries({
    'at random': (fight) => createMonster(fight, fight.hero),
    'by class': (fight) => speciesOfClass(fight, 'd'),
    'by name': (fight, species) => summonSpecies(fight, fight.hero, () => species),
  }))
    rule(`another comes in its place ${how}`, scroll('genocide', { hero: { depth: 1, level: 1 } }), '', {
      foe: dead,
      ...afterwards(read),
    });
  rule('a troll stays dead', scroll('genocide', { monster: 'troll' }), '', {
    foe: dead,
    also({ fight, monster: { x, y, species }, run }) {
      fight.level.corpses = [{ x, y, species, risesOn: 0 }];
      expect(run('', raiseCorpses)).toEqual([]);
    },
  });
});

describe('fire, earth and the rest', () => {
  const far = { distance: 3 };
  rule('fire is a third of twice the roll and one', scroll('fire', far), '3..5=4, 0..4=4 (the body)', {
    hp: -3,
  });
  rule('less if cursed', scroll('cursed fire', far), '3..5=5, 0..4=4 (the body)', { hp: -2 });
  rule('five times as much, and aimed, if blessed', scroll('blessed fire', far), '3..5=5', {
    foe: { hp: -25 },
  });
  rule('behind a foe that is close', scroll('blessed fire'), '3..5=3', { foe: { hp: -15 } });
  rule('on one that is five squares off', scroll('blessed fire', { distance: 5 }), '3..5=3', {
    foe: { hp: -15 },
  });
  rule('and no further', scroll('blessed fire', { distance: 6 }), '3..5=3, 0..4=4 (the body)', { hp: -15 });
  rule(
    'or on the slime',
    scroll('blessed fire', { ...far, ...under({ sliming: 1 }) }),
    '3..5=3, 0..4=4 (the body)',
    { hp: -15, sliming: null },
  );
  rule('a misread one burns for 1', misread('fire'), '', { hp: -1 });
  rule('unless resisted', misread('fire', having('fire resistance')), '', { spared: 'fire resistance' });

  const helmed = { ...far, hero: { wearing: ['orcish helm'] } };
  rule('earth falls on all', scroll('earth'), '1d20=9, 1d20=7', { hp: -7, foe: { hp: -9 } });
  rule('but the reader, if blessed', scroll('blessed earth'), '1d20=9', { foe: { hp: -9 } });
  rule('on the reader alone, if cursed', scroll('cursed earth'), '1d20=7', { hp: -7 });
  rule('a hard helmet leaves 2', scroll('earth', helmed), '1d20=7', { hp: -2 });
  rule('but not of a cursed one', scroll('cursed earth', helmed), '1d20=7', { hp: -7 });

  rule('teleportation', scroll('teleportation'), '0..30=1, 0..2=1', { x: -14 });
  rule('leaves the level if cursed', scroll('cursed teleportation'), '4 in 5: yes', { dead: true });
  rule('or misread, four times in five', misread('teleportation'), '4 in 5: no', {});
  rule(
    'misread, create monster brings 13 blobs',
    misread('blessed create monster', { room: DEAD_END }),
    '1d8=4 x13',
    { came: many(13, 'acid blob') },
  );
  rule(
    'and now and then more',
    misread('create monster', { room: DEAD_END }),
    '1 in 73: yes, 1d4=2, 1d8=4 x15',
    { came: many(15, 'acid blob') },
  );

  const cursed = { hero: { wielding: 'cursed dagger', carrying: ['cursed mace'] } };
  const plain = { hero: { wielding: 'dagger', carrying: ['mace', 'cursed axe'] } };
  rule('remove curse reaches what is in use', scroll('remove curse', cursed), '', {
    items: 'dagger no longer cursed',
  });
  rule('or the pack too', scroll('blessed remove curse', cursed), '', {
    items: 'dagger no longer cursed, mace no longer cursed',
  });
  rule('or nothing', scroll('cursed remove curse', cursed), '', vain);
  rule('misread, it curses or blesses', misread('remove curse', plain), '1 in 2: yes, 1 in 2: yes', {
    items: 'dagger cursed',
  });
  rule(
    'half of the uncursed',
    misread('blessed remove curse', plain),
    '1 in 2: no, 1 in 2: yes, 1 in 2: no',
    { items: 'mace blessed', ...left('blessing', 'blessed', 'cursed') },
  );

  rule('confuse monster charges one blow', scroll('confuse monster'), '', { confusingBlows: 1 });
  rule('or several', scroll('blessed confuse monster'), '2..9=5', { confusingBlows: 5 });
  rule('a cursed one confuses', scroll('cursed confuse monster'), '1d100=40', { confused: 40 });
  rule('as does a misread one', misread('confuse monster'), '1d100=40', { confused: 41 });
  rule('unless blessed', misread('blessed confuse monster'), '', { confused: null });
});
