import { casts, rulesOf } from '../support/rule.ts';

// bhitm and zapyourself in zap.c. A gnome lord saves against a level 10 hero 4 times in 107.
const rule = rulesOf({ distance: 3, setting: { gear: false } });
const self = { direction: 'self' };
const at = (monster, spell) => ({ monster, ...casts(spell) });
const range = '6..13=6';
const hurt = { heroIs: { hp: 20, timers: { blinded: 9 } } };

rule('force bolt lands below 10 + AC', casts('force bolt'), `${range}, 16 in 20: yes, 2d12=13`, {
  foe: { hp: -13 },
});
rule('or misses', casts('force bolt'), `${range}, 16 in 20: no`, { spared: 'missed' });
rule(
  'a saving throw halves it, rounding up',
  at('gnome lord', 'force bolt'),
  `${range}, 19 in 20: yes, 2d12=13, 4 in 107: yes`,
  { foe: { hp: -7 } },
);
rule(
  'force bolt at oneself',
  casts('force bolt', self, { properties: ['half physical damage'] }),
  '2d12=13',
  { hp: -7 },
);
const line = {
  ...casts('slow monster'),
  monster: { name: 'jackal', at: { x: 16, y: 1 } },
  others: [{ name: 'newt', at: { x: 19, y: 1 } }],
};
rule('each monster takes 3 off the range', line, range, { foe: { pace: 'slow' } });
rule('and the beam goes on', line, '6..13=7', { foe: { pace: 'slow' }, other: { pace: 'slow' } });
rule('slowing undoes haste', { ...casts('slow monster'), foeIs: { pace: 'fast' } }, range, {
  foe: { pace: 'normal' },
});
rule('drain life deals its damage twice', at('gnome lord', 'drain life'), `${range}, 1d8=5, 4 in 107: no`, {
  foe: { hp: -10, maxHp: -5, level: -1 },
});
rule('or half of it once', at('gnome lord', 'drain life'), `${range}, 1d8=5, 4 in 107: yes`, {
  foe: { hp: -3 },
});
rule('it kills at level 0', casts('drain life'), `${range}, 1d4=1`, { foe: { dead: true } });
rule('turn undead hurts and scares', at('kobold zombie', 'turn undead'), `${range}, 1d8=5`, {
  foe: { hp: -5, fleeing: true },
});
rule('but not the living', casts('turn undead'), range, { spared: 'immune' });
rule('cancellation', casts('cancellation'), range, { foe: { cancelled: true } });
rule('it destroys a clay golem', at('clay golem', 'cancellation'), `${range}, 40 in 99: no`, {
  foe: { dead: true },
});
rule('polymorph may kill', casts('polymorph'), `${range}, 1 in 25: yes`, { foe: { dead: true } });
rule('healing gives 6d4', { ...casts('healing', self), ...hurt }, '6d4=15', { hp: 15 });
rule(
  'skilled, it cures blindness',
  { ...casts('healing', self, { skills: { healing: 'skilled' } }), ...hurt },
  '6d4=15',
  { hp: 15, blinded: null },
);
rule('extra healing gives 6d8, and sight', { ...casts('extra healing', self), ...hurt }, '6d8=25', {
  hp: 25,
  blinded: null,
});
rule('healing heals a monster', { ...casts('healing'), foeIs: { hp: 90 } }, `${range}, 6d4=15`, {
  foe: { hp: 10 },
});
rule('and harms Pestilence', at('Pestilence', 'healing'), `${range}, 3d4=7`, { foe: { hp: -4 } });
rule(
  'stone to flesh stops stoning',
  { ...casts('stone to flesh', self), heroIs: { timers: { stoning: 4 } } },
  '',
  { stoning: null },
);

// explode in explode.c; spelleffects in spell.c.
const thrown = '7..13=7, 12d6=41';
rule('a fireball bursts on the first monster', casts('fireball'), thrown, { foe: { hp: -41 } });
rule('and catches a hero beside it', { ...casts('fireball'), distance: 1 }, thrown, {
  hp: -41,
  foe: { hp: -41 },
});
rule('cold resistance doubles it', at('yeti', 'fireball'), thrown, { foe: { hp: -82 } });
rule('a saving throw halves it', at('gnome lord', 'fireball'), `${thrown}, 4 in 107: yes`, {
  foe: { hp: -21 },
});
rule('fire heals an iron golem', { ...at('iron golem', 'fireball'), foeIs: { hp: 9 } }, thrown, {
  spared: 'fire resistance',
  foe: { hp: 41 },
});
rule('a wizard takes a fifth of one at their feet', casts('fireball', self), '6d6=24', { hp: -4 });
const barrage = casts('cone of cold', { at: { x: 18, y: 1 } }, { skills: { attack: 'skilled' } });
rule('the skilled send 2 to 9 blasts, which scatter', barrage, '2..9=2, -1..1=1, -1..1=0, -1..1=0, -1..1=0', {
  foe: { hp: -12 },
});
