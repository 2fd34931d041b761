import { describe, expect } from 'vitest';
import { CLASSIC_EFFECTS } from '../../../src/games/dnethack/monster-magic/effects/versions.ts';
import { commanding, DEAD_END, having, monsterSpell, rulesOf } from '../../support/rule.ts';
import { lying, map, NEW_ID, rules } from './scene.ts';

// cast_spell in mcastu.c, by a caster of level 20.
describe('spells', () => {
  const rule = rulesOf({ rules, monster: { name: 'arch-lich', level: 20 } });
  const spell = (name, more) => ({ does: monsterSpell(CLASSIC_EFFECTS[name]), ...more });
  const resistant = having('magic resistance');

  rule('psi bolt stops at 50', spell('psi bolt'), '11d6=60', { hp: -50 });
  rule('and with magic resistance at 25', spell('psi bolt', resistant), '11d6=60', { hp: -25 });
  rule('open wounds leaves 5', spell('open wounds', { heroIs: { hp: 40 } }), '11d6=40', { hp: -35 });
  rule('a touch of death that fails still hurts', spell('touch of death'), '7 in 20: no, 1d20=9', { hp: -9 });
  rule('paralysis lasts for the level', spell('paralyze'), '', { paralyzed: 20 });
  rule('turn to stone', spell('turn to stone'), '', { stoning: 5 });
  rule('plague', spell('plague'), '20..31=25', { sick: 25 });
  rule('filth', spell('filth'), '2 in 3: yes, 1d20=2, 2 in 3: yes, 1d20=4, 1d10=6', {
    slippery: 10,
    blinded: 12,
    vomiting: 2,
    hp: -6,
  });
  rule('nightmare', spell('nightmare', resistant), '11d6=21', {
    confused: 110,
    stunned: 55,
    hallucinating: 165,
  });
  rule('strangling', spell('strangle'), '', { strangled: 6 });
  rule(
    'weakening passes magic resistance half of the time',
    spell('drain strength', resistant),
    '1 in 2: yes',
    { str: -1 },
  );
  rule(
    'weaken stats',
    spell('weaken stats', { monster: { name: 'lich', level: 20 } }),
    'one of 6: dex, 1d14=5',
    { dex: -5 },
  );
  rule('cure self gives at most 10', spell('cure self', { foeIs: { hp: 50 } }), '7d8=30', {
    foe: { hp: 10 },
  });
  rule('a ray has level / 2 + 1 dice', spell('magic missile'), '7..13=7, 0..19=9, 11d6=40', { hp: -40 });
  rule('a boulder', spell('drop boulder'), '1 in 4: no, 1d20=9', { hp: -9, ...lying(15, 'boulder') });
  rule(
    'a metal helmet leaves 2 of an iron ball',
    spell('drop boulder', { hero: { wearing: ['orcish helm'] } }),
    '1 in 4: yes, 1 in 2: no, 1d25=9',
    { hp: -2 },
  );
  rule(
    'a geyser soaks what Luck does not save',
    spell('geyser', {
      hero: { luck: 3, carrying: ['scroll of light', 'potion of healing', 'potion of booze'] },
    }),
    '8 in 20: no x2, 8 in 20: yes, 8d6=30',
    { hp: -30, items: 'scroll of light washed blank, potion of healing diluted' },
  );
  rule(
    'acid rain corrodes and blinds',
    spell('acid rain', { hero: { wearing: ['plate mail'] } }),
    '5 in 20: yes, 1 in 2: yes, 1d50=9, 8d6=30',
    { hp: -30, ac: 1, blinded: 9, items: 'plate mail corroded' },
  );
  const armed = (more) => spell('destroy weapon', { hero: { wielding: 'long sword', ...more } });
  rule('a weapon shatters 2 times in 3', armed(), '2 in 3: yes', { items: 'long sword shattered' });
  rule(
    'with magic resistance it may only fall',
    armed(resistant.hero),
    '10 in 12: no, 1d15=6, 6 in 12: yes',
    { items: 'long sword sent to the floor', ...lying(15, 'dropped weapon') },
  );
  rule('a web', spell('web'), '1d2=2', { webbed: 3, ...lying(15, 'web') });
  rule('punishment', spell('punish', { monster: 'lich' }), '', {
    also: ({ hero }) => expect(hero.ball.weight).toBe(480),
  });
  const cell = { room: ['#####', '#@..#', '#####'], monster: { name: 'lich', level: 6 } };
  rule(
    'an earthquake opens a pit under the hero, and maybe others',
    spell('earthquake', cell),
    '1d6=3, 1d6=5, 1 in 13: yes, 1 in 2: no',
    { inPit: 4, hp: -5, ...lying(3, 'pit') },
  );
  rule(
    'a sphere',
    spell('summon sphere', { room: DEAD_END }),
    `one of 3: freezing sphere, 7d8=20, ${NEW_ID}`,
    { came: 'freezing sphere' },
  );
  rule(
    'the dead rise, one more for each ten levels down',
    spell('raise dead', { room: DEAD_END }),
    ['1d5=1', `0..99=19, 0..9=0, 10d8=20, ${NEW_ID}`, `0..99=20, 0..9=0, 7d8=20, ${NEW_ID}`],
    { came: 'ghost, wraith' },
  );
});

// dotrap and mintrap in trap.c; domove and moverock in hack.c.
describe('traps', () => {
  const rule = rulesOf({ rules, monster: { name: 'orc shaman', at: 'M' }, attacks: [] });
  const stepping = (row, more) => ({
    ...map(row),
    does: commanding({ type: 'move', direction: 'east' }),
    ...more,
  });

  rule('a pit holds for 2 to 7 tries', stepping('@^.M'), '1 in 5: no, 2..7=4, 1d6=3', {
    x: 1,
    inPit: 4,
    hp: -3,
  });
  rule('a known trap is escaped 1 time in 5', stepping('@^.M'), '1 in 5: yes', { x: 1 });
  rule('a flier passes a pit', stepping('@^.M', having('flying')), '', { x: 1 });
  // biome-ignore format: a table
  for (const [str, roll, tries] of [[3, '1d6=1', 6], [5, '1d6=1', 4], [8, '1d4=1', 4], [11, '1d4=1', 2], [14, '1d2=1', 2], [17, '1d2=2', 2], [18, '', 1]])
    rule(`a web at Strength ${str}`, stepping('@".M', { hero: { str } }), ['1 in 5: no', roll], { x: 1, webbed: tries });
  rule('each step is a try', stepping('@..M', { heroIs: { trap: { in: 'inPit', tries: 2 } } }), '', {
    inPit: 1,
  });
  rule('the last goes no further', stepping('@..M', { heroIs: { trap: { in: 'inPit', tries: 1 } } }), '', {
    inPit: null,
  });
  rule(
    'Sting cuts a web',
    stepping('@..M', { hero: { wielding: 'Sting' }, heroIs: { trap: { in: 'webbed', tries: 5 } } }),
    '',
    { webbed: null },
  );
  rule(
    'a ball is dragged at the end of its chain',
    stepping('..@..M', { heroIs: { busyUntil: 0, ball: { x: 1, y: 1, weight: 480 } } }),
    '',
    { x: 1, busyUntil: 2 },
  );
  rule(
    'a boulder fills a pit',
    { ...map('@`^M'), does: commanding({ type: 'push', name: 'boulder', direction: 'east' }) },
    '',
    { x: 1, ...lying(3, undefined) },
  );
  rule('a monster falls in', map('@.^M'), '1d6=4', { foe: { x: -1, hp: -4, inPit: 0 } });
  rule(
    'one that knows pits mostly does not',
    { ...map('@.^M'), foeIs: { knows: ['inPit'] } },
    '3 in 4: yes',
    { foe: { x: -1 } },
  );
  rule('a monster is webbed', map('@."M'), '', { foe: { x: -1, webbed: 0 } });
  const trapped = { ...map('@..M'), foeIs: { trap: { in: 'inPit', tries: 0 } } };
  rule('a trapped monster mostly stays', trapped, '1 in 40: no', {});
  rule('and gets out 1 time in 40', trapped, '1 in 40: yes', { foe: { x: -1, inPit: null } });
  const slippery = (hero) => ({
    ...map('@..M'),
    hero,
    heroIs: { timers: { slippery: 5 } },
    does: ({ upkeep }) => upkeep(),
  });
  rule(
    'slippery fingers lose a weapon and a ring',
    slippery({ wielding: 'dagger', wearing: ['ring of warning'] }),
    '',
    { slippery: 4, items: 'dagger sent to the floor, ring of warning lost from a slippery finger' },
  );
  rule('gloves keep a ring on', slippery({ wearing: ['leather gloves', 'ring of warning'] }), '', {
    slippery: 4,
  });
});

// resurrect in wizard.c, and makemon.c, which gives him a level for each death.
describe('the Wizard', () => {
  const slain = (turn) => ({
    first({ fight, monster }) {
      fight.kill(monster, 'a test');
      fight.turn = turn;
    },
  });
  const wizard = (more) => ({ name: 'Wizard of Yendor', returnsAfter: 4, ...more });
  const rule = rulesOf({
    rules,
    room: DEAD_END,
    monster: wizard(),
    does: ({ upkeep }, script) => upkeep(script),
  });
  const dead = { foe: { dead: true } };

  rule('he comes back a level stronger', slain(5), `31d8=99, ${NEW_ID}`, {
    ...dead,
    came: 'Wizard of Yendor',
  });
  rule('not before his time', slain(4), '', dead);
  rule('and no more often than is asked', { ...slain(5), monster: wizard({ returns: 0 }) }, '', dead);
});
