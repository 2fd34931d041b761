import { expect } from 'vitest';
import { having, rulesOf } from '../support/rule.ts';

// hitmu in mhitu.c. At level 15 a monster cannot miss AC 10, so each script starts with the damage.
const rule = rulesOf({ monster: { name: 'jackal', level: 15 } });
const by = (effect, more = {}) => ({ attacks: `bite ${effect} 2d6`, ...more });
const cancelled = { foeIs: { cancelled: true } };
const noGear = { setting: { gear: false } };

for (const element of ['fire', 'cold', 'shock']) {
  const resistance = `${element} resistance`;
  rule(`${element} deals its dice`, by(element, noGear), '2d6=7', { hp: -7 });
  rule(`${resistance} stops it`, by(element, { ...noGear, ...having(resistance) }), '2d6=7', {
    spared: resistance,
  });
  rule(`a cancelled monster has no ${element}`, by(element, cancelled), '2d6=7', {});
}
rule(
  'each point of cancellation stops 3 in 10',
  by('cold', { hero: { magicCancellation: 2 } }),
  '2d6=7, 4 in 10: no',
  {},
);
rule('fire burns slime away', by('fire', { ...noGear, heroIs: { timers: { sliming: 5 } } }), '2d6=7', {
  hp: -7,
  sliming: null,
});
rule('acid burns 1 time in 3', by('acid'), '2d6=7, 1 in 3: yes', { hp: -7 });
rule('and else does nothing', by('acid'), '2d6=7, 1 in 3: no', {});

// poisoned in attrib.c.
const dose = '2d6=7, 1 in 8: yes';
rule('poison mostly hurts', by('poison strength'), `${dose}, 0..29=6, 6..15=9`, { hp: -16 });
rule('poison may take Strength', by('poison strength'), `${dose}, 0..29=5, 2d2=3`, { hp: -7, str: -3 });
rule('or Dexterity', by('poison dexterity'), `${dose}, 0..29=1, 2d2=4`, { hp: -7, dex: -4 });
rule(
  'or Constitution, down to 3',
  by('poison constitution', { hero: { con: 5 } }),
  `${dose}, 0..29=1, 2d2=4`,
  { hp: -7, con: -2 },
);
rule('poison may kill', by('poison strength'), `${dose}, 0..29=0`, { dead: true });
rule('poison resistance leaves the bite', by('poison strength', having('poison resistance')), dose, {
  hp: -7,
  spared: 'poison resistance',
});
rule(
  'sustain ability keeps Strength',
  by('poison strength', having('sustain ability')),
  `${dose}, 0..29=5, 2d2=3`,
  { hp: -7, spared: 'sustain ability' },
);

rule('a drained level takes its hit points', by('drain life'), '2d6=7, 1 in 3: yes, 1d8=4, 1d2=1', {
  hp: -12,
  maxHp: -5,
  level: -1,
});
rule('a drain at level 1 kills', by('drain life', { hero: { level: 1 } }), '2d6=7, 1 in 3: yes', {
  dead: true,
});
rule('drain resistance stops it', by('drain life', having('drain resistance')), '2d6=7, 1 in 3: yes', {
  hp: -7,
  spared: 'drain resistance',
});
rule(
  'an energy drain deals no damage',
  by('drain energy', { hero: { maxEnergy: 60 } }),
  '2d6=7, 1 in 4: yes',
  { energy: -7 },
);
rule('paralysis', by('paralyze'), '2d6=7, 1 in 3: yes, 1d10=4', { hp: -7, paralyzed: 4 });
rule('free action', by('paralyze', having('free action')), '2d6=7, 1 in 3: yes', {
  hp: -7,
  spared: 'free action',
});
rule(
  'paralysis does not grow',
  by('paralyze', { heroIs: { timers: { paralyzed: 1 } } }),
  '2d6=7, 1 in 3: yes',
  { hp: -7 },
);
rule('sleep', by('sleep'), '2d6=7, 1 in 5: yes, 1d10=4', { hp: -7, asleep: 4 });
rule('sleep resistance', by('sleep', having('sleep resistance')), '2d6=7, 1 in 5: yes', {
  hp: -7,
  spared: 'sleep resistance',
});
rule(
  'slowing ends speed',
  by('slow', { heroIs: { fast: true, timers: { 'very fast': 9 } } }),
  '2d6=7, 1 in 4: yes',
  { hp: -7, fast: false, 'very fast': null },
);
rule('a stun halves the damage', by('stun'), '2d6=7, 1 in 4: yes', { hp: -3, stunned: 7 });
rule('a cancelled monster does not stun', by('stun', cancelled), '2d6=7', { hp: -7 });
rule('confusion tires the monster', by('confuse'), '2d6=7, 1 in 4: yes, 0..5=2', {
  confused: 7,
  foe: { cooldown: 9 },
});
rule('blindness adds up', by('blind', { heroIs: { timers: { blinded: 2 } } }), '2d6=7', { blinded: 9 });
rule('sticking', by('stick'), '2d6=7', { hp: -7, heldBy: 1 });
rule('a wrap that takes hold hurts', by('wrap'), '2d6=7, 1 in 10: yes', { hp: -7, heldBy: 1 });
rule('one that does not is harmless', by('wrap'), '2d6=7, 1 in 10: no', {});
rule('disease leaves 20 turns and some by Constitution', by('disease'), '2d6=7, 20..31=25', {
  hp: -7,
  sick: 25,
});
rule(
  'a second dose leaves a third',
  by('pestilence', { heroIs: { timers: { sick: 20 } } }),
  '2d6=7, 20..31=25',
  { hp: -7, sick: 7 },
);
rule('sickness resistance stops the damage too', by('disease', having('sickness resistance')), '2d6=7', {
  spared: 'sickness resistance',
});
rule(
  'a second diseased claw stuns',
  { attacks: ['claw disease 1d6', 'claw disease 1d6'] },
  '1d6=1, 20..31=20, 1d6=4, 1 in 4: yes',
  { hp: -3, sick: 20, stunned: 4 },
);
rule('a hiss starts stoning 1 time in 30', by('stoning'), '2d6=7, 1 in 30: yes', { hp: -7, stoning: 5 });
rule(
  'stoning does not start again',
  by('stoning', { heroIs: { timers: { stoning: 2 } } }),
  '2d6=7, 1 in 30: yes',
  { hp: -7 },
);
rule('slime', by('slime'), '2d6=7', { hp: -7, sliming: 10 });
rule('unchanging stops slime', by('slime', having('unchanging')), '2d6=7', { spared: 'unchanging' });
rule('a nurse spares the naked', by('heal'), '2d6=7', {});
rule('but not the armoured', by('heal', { hero: { wearing: ['low boots'] } }), '2d6=7', { hp: -7 });

const touch = (hp, more) => ({ attacks: 'touch death 8d8', hero: { hp, ...more } });
rule("Death's touch fails 5 times in 20", touch(100), '8d8=40, 0..19=4', {});
rule('it kills 3 times in 20', touch(100), '8d8=40, 0..19=17', { dead: true });
rule(
  'magic resistance turns death to a drain',
  touch(50, { properties: ['magic resistance'] }),
  '8d8=40, 0..19=17, 0..20=3',
  { hp: -40, maxHp: -3 },
);
rule('above 5 a level, a quarter is sure to be lost', touch(100), '8d8=40, 0..19=5, 0..20=3', {
  hp: -40,
  maxHp: -13,
});
rule('above 10 a level, a half', touch(101), '8d8=40, 0..19=16, 0..20=3', { hp: -40, maxHp: -23 });
rule('above 25 a level, all', touch(251), '8d8=40, 0..19=16', { hp: -40, maxHp: -40 });

// eat_brains in eat.c, and dochug in monmove.c.
const helmeted = { hero: { wearing: ['orcish helm'] } };
rule('a tentacle takes Intelligence', by('drain intelligence'), '2d6=7, 1d2=2', { hp: -7, int: -2 });
rule('a helmet stops it 7 times in 8', by('drain intelligence', helmeted), '2d6=7, 7 in 8: yes', {
  hp: -7,
  spared: 'a helmet',
});
rule(
  'no life is saved from brainlessness',
  by('drain intelligence', { hero: { int: 3, wearing: ['amulet of life saving'] } }),
  '2d6=7',
  { dead: true, items: 'amulet of life saving used up' },
);
const flayer = { monster: 'mind flayer', distance: 8, setting: { moves: false } };
rule('a psychic blast finds one mind in ten', flayer, '1 in 20: yes, 1 in 10: yes, 1d15=9', { hp: -9 });
rule(
  "and half of a telepath's",
  { ...flayer, ...having('telepathy', 'half spell damage') },
  '1 in 20: yes, 1 in 2: yes, 1d15=9',
  { hp: -5 },
);
rule('within 8 squares', { ...flayer, distance: 9 }, '1 in 20: yes', {});

// u_slip_free in mhitu.c.
rule(
  'a greased helmet stops a tentacle',
  by('drain intelligence', { hero: { wearing: ['greased helmet'] } }),
  '2d6=7, 1 in 2: no',
  { hp: -7, spared: 'grease' },
);
rule(
  'a greased suit slips out of a grip',
  by('wrap', { hero: { wearing: ['greased leather armor'] } }),
  '2d6=7, 1 in 10: yes, 1 in 2: yes',
  { spared: 'grease', items: 'leather armor no longer greased' },
);

const booted = (boots) => by('wound legs', { hero: { wearing: [boots] } });
rule('a wounded leg costs Dexterity', by('wound legs'), '2d6=7, 1d48=30', { hp: -7, dex: -1, limping: 30 });
rule('boots turn it 4 times in 5', booted('high boots'), '2d6=7, 1 in 5: no', {});
rule('low ones 2 times in 5', booted('low boots'), '2d6=7, 3 in 5: no', {});
rule(
  "Famine's second touch stuns",
  { attacks: ['touch famine 1d1', 'touch famine 1d1'], monster: { name: 'jackal', level: 16 } },
  '40..79=50, 1 in 4: no',
  { hp: -2, also: ({ hero }) => expect(hero.mind.nutrition).toBe(850) },
);
