import { expect } from 'vitest';
import { changeMonster } from '../../src/games/hack/effects/afflictions.ts';
import { having, rulesOf } from '../support/rule.ts';

// zap_over_floor in zap.c, and run_regions in region.c. The hero is at 15,1, and the monster at 18,1.
const rule = rulesOf({ distance: 3, setting: { gear: false } });
const cloudsAt = (...xs) => ({
  also: ({ fight }) => expect(fight.level.clouds.map(({ x }) => x)).toEqual(xs),
});
const breath = { attacks: 'breath poison strength 4d6', setting: { moves: false } };
const reflected = '1 in 3: no, 7..13=7, 4..6=4 x2, 0..19=9';

rule(
  'poison breath leaves a cloud on each square, and is deadly 1 time in 15',
  breath,
  '1 in 3: no, 7..13=7, 4..6=4 x2, 0..19=9, 0..14=3, 2d2=3, 4..6=4 x3, 1 in 3: no',
  { dex: -3, ...cloudsAt(17, 16, 15, 14, 13) },
);
rule(
  'even on a hero who reflects it',
  { ...breath, ...having('reflection') },
  `${reflected}, 4..6=4 x3, 1 in 3: no`,
  { spared: 'reflected', ...cloudsAt(17, 16, 15, 16, 17) },
);
rule(
  'but not in 5.0',
  { ...breath, ...having('reflection'), rules: 'nethack-5.0' },
  `${reflected}, 4..6=4 x2, 1 in 3: no`,
  { spared: 'reflected', ...cloudsAt(17, 16, 16, 17) },
);

const gas = (x, turns = 4, strength = 8) => ({ x, y: 1, turns, strength });
const among = (...clouds) => ({ first: ({ fight }) => Object.assign(fight.level, { clouds }) });
const turnIn = (...clouds) => ({ ...among(...clouds), does: ({ upkeep }, script) => upkeep(script) });

rule('each cloud chokes for 1d8 + 5, and blinds', turnIn(gas(15), gas(15)), '1d8=3 x2', {
  hp: -16,
  blinded: 1,
});
rule('one whose time is up lingers at half strength', turnIn(gas(15, 0)), '1d4=3', { hp: -8, blinded: 1 });
rule('and then is gone', turnIn(gas(15, 0, 4)), '', cloudsAt());
rule('resistance leaves only the blindness', { ...turnIn(gas(15)), ...having('poison resistance') }, '', {
  blinded: 1,
  spared: 'poison resistance',
});
rule('one who needs no air is untouched', { ...turnIn(gas(15)), ...having('magical breathing') }, '', {});
rule('a monster chokes too', turnIn(gas(18)), '1d8=3', { foe: { hp: -8, blinded: 1 } });
rule('but not one that breathes gas', { ...turnIn(gas(18)), monster: 'green dragon' }, '', {});

rule('a monster will not step into a cloud', among(gas(17)), '', { foe: { x: 1 } });
rule('unless it resists poison', { ...among(gas(17)), monster: 'killer bee' }, '', { foe: { x: -1 } });
rule('which is not enough in 5.0', { ...among(gas(17)), monster: 'killer bee', rules: 'nethack-5.0' }, '', {
  foe: { x: 1 },
});
rule('a 5.0 hezrou leaves a cloud behind it', { monster: 'hezrou', rules: 'nethack-5.0' }, '4..6=4', {
  foe: { x: -1 },
  ...cloudsAt(18),
});
rule(
  'a 5.0 cloud stops a gaze',
  { ...among(gas(17)), attacks: 'gaze fire 2d6', rules: 'nethack-5.0', setting: { moves: false } },
  '',
  {},
);
rule(
  'a 5.0 vrock that flees fills five squares',
  {
    monster: 'vrock',
    rules: 'nethack-5.0',
    does: ({ run, monster }, script) => run(script, (fight) => changeMonster(fight, monster, 'fleeing')),
  },
  '75..99=80, 0..1=0 x3, 4..6=4',
  { foe: { fleeing: true, cooldown: 80 }, ...cloudsAt(18, 17, 19, 16, 20) },
);
