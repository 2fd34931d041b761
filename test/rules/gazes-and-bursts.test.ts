import { having, rulesOf } from '../support/rule.ts';

// gazemu and explmu in mhitu.c.
const rule = rulesOf({ setting: { gear: false } });
const gaze = (effect, more) => ({ attacks: `gaze ${effect} 2d6`, ...more });
const blind = { heroIs: { timers: { blinded: 5 } } };
const medusa = { monster: 'Medusa', attacks: [] };

rule('a confusing gaze', gaze('confuse'), '1 in 5: no, 3d4=7, 0..5=2', { confused: 7, foe: { cooldown: 9 } });
rule('a stunning gaze', gaze('stun'), '1 in 5: no, 2d6=7, 0..5=2', { stunned: 7, foe: { cooldown: 9 } });
rule('a fiery gaze', gaze('fire'), '1 in 5: no, 2d6=7', { hp: -7 });
rule('a radiant gaze blinds and stuns', gaze('blind'), '2d6=7, 1d3=2', { blinded: 7, stunned: 2 });
rule('a gaze fails 1 time in 5', gaze('fire'), '1 in 5: yes', {});
rule('and while the gazer rests', gaze('confuse', { foeIs: { cooldown: 1 } }), '', {});
rule('and on the blind', gaze('confuse', blind), '', {});
rule(
  'and mostly on the hallucinating',
  gaze('confuse', { heroIs: { timers: { hallucinating: 5 } } }),
  '1 in 4: no',
  {},
);
rule('Medusa kills', medusa, '', { dead: true });
rule('unless she is cancelled', { ...medusa, foeIs: { cancelled: true } }, '', {});
rule('or the hero is blind', { ...medusa, ...blind }, '', {});
rule('a mirror kills her', { ...medusa, ...having('reflection') }, '', {
  spared: 'reflected',
  foe: { dead: true },
});
rule(
  'in 5.0 a sleeper meets no gaze',
  { ...medusa, rules: 'nethack-5.0', heroIs: { timers: { asleep: 5 } } },
  '',
  {},
);

const sphere = { monster: 'flaming sphere' };
const spent = { foe: { dead: true } };
rule('a sphere bursts', sphere, '4d6=15, 11 in 20: no', { hp: -15, ...spent });
rule('Dexterity ducks half', sphere, '4d6=15, 11 in 20: yes', { hp: -8, ...spent });
rule('in 5.0 nobody ducks', { ...sphere, rules: 'nethack-5.0' }, '4d6=15', { hp: -15, ...spent });
rule('a cancelled sphere cannot burst', { ...sphere, foeIs: { cancelled: true } }, '', {});
rule('a yellow light blinds', { monster: 'yellow light' }, '10d20=90', { blinded: 90, ...spent });
rule('but not the blind', { monster: 'yellow light', ...blind }, '10d20=90', spent);

rule(
  'a flaming sphere burns away slime',
  { attacks: 'explode fire 4d6', heroIs: { timers: { sliming: 5 } } },
  '4d6=15, 11 in 20: no',
  { hp: -15, sliming: null, foe: { dead: true } },
);
rule(
  'a shriek may bring a purple worm',
  { monster: 'shrieker', room: ['#####', '#@..#', '#####'] },
  '1 in 10: yes, 1 in 13: yes, 0..4=3, 0..2=1, 14d8=60',
  { came: 'purple worm' },
);
