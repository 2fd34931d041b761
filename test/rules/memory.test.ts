import { having, rulesOf } from '../support/rule.ts';

// monstseesu in 5.0's mondata.c. Each monster acts twice, and the script has rolls for the first action alone.
const twice = (scene, script) => {
  scene.act(script);
  const first = [...scene.events];
  scene.act('');
  scene.events.unshift(...first);
};
const rule = rulesOf({
  rules: 'nethack-5.0',
  distance: 3,
  setting: { moves: false, gear: false },
  does: twice,
});
const breath = { attacks: 'breath cold 4d6' };
const resisted = '1 in 3: no, 7..13=7, 0..19=9, 4d6=15, 1 in 3: no';

rule('a breath that was resisted is given up', { ...breath, ...having('cold resistance') }, resisted, {
  spared: 'cold resistance',
});
rule(
  'so is any breath after a reflection',
  { ...breath, ...having('reflection') },
  '1 in 3: no, 7..13=7, 0..19=9, 1 in 3: no',
  { spared: 'reflected' },
);
rule(
  'and a fixed ray',
  { attacks: 'cast magic missile 2d6', ...having('magic resistance') },
  '1 in 3: no, 7..13=7, 0..19=9',
  { spared: 'magic resistance' },
);
rule('and a gaze', { attacks: 'gaze fire 2d6', ...having('fire resistance') }, '1 in 5: no, 2d6=7', {
  spared: 'fire resistance',
});
rule(
  'a 3.6 monster learns nothing',
  {
    ...{ ...breath, ...having('cold resistance'), rules: 'nethack-3.6' },
    does: (scene, script) => [scene.act(script), scene.act(script)],
  },
  resisted,
  { spared: 'cold resistance' },
);
rule(
  'a defence that is lost is forgotten',
  { ...breath, foeIs: { defencesSeen: ['cold resistance'] }, does: undefined },
  resisted,
  { hp: -15 },
);
