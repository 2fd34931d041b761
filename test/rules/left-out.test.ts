import { expect, test } from 'vitest';
import { speciesLeftOut } from '../../src/games/hack/fight/left-out.ts';
import { loadRuleset } from '../../src/index.ts';

const { tables } = await loadRuleset('nethack-3.6');

// A note that goes missing makes an answer look safer than it is.
test.each([
  ['jackal', [], []],
  ['hill orc', [/weapons/, /wands/], []],
  ['wood nymph', [/effect/, /effect/, /wands/], [/teleporting/]],
  ['chameleon', [/form/], []],
  ['vampire', [/wands/, /form/], []],
  ['jellyfish', [/drowning/], []],
  ['long worm', [/tail/], []],
  ['shrieker', [/call/], []],
  ['troll', [/weapons/, /wands/], [/return/]],
  ['black pudding', [], [/splitting/]],
  ['shade', [/wands/], [/silver/, /walls/]],
  ['bat', [], [/erratic/]],
  ['yellow light', [], [/erratic/]],
  ['stalker', [], [/erratic/]],
  ['white unicorn', [], [/line/]],
])('what is left out of a %s is said, and more where creatures move and act', (name, always, inPlay) => {
  const species = tables.monsters.find((one) => one.name === name);
  const notes = (full) => speciesLeftOut(species, { moves: full, acts: full });
  expect(notes(false)).toEqual(always.map((note) => expect.stringMatching(note)));
  expect(notes(true)).toEqual([...always, ...inPlay].map((note) => expect.stringMatching(note)));
});
