import { expect, test } from 'vitest';
import { speciesLeftOut } from '../../src/games/hack/fight/left-out.ts';
import { loadRuleset, openEncounter } from '../../src/index.ts';
import { casts, commanding, monsterSpell, noting, rulesOf } from '../support/rule.ts';

const { tables } = await loadRuleset('nethack-3.6');

// A note that goes missing makes an answer look safer than it is.
// Each is [in a duel, more there when creatures move and act, in the natural setting], with `!` after what can kill.
test.each([
  ['jackal', [], [], []],
  ['hill orc', [/weapons.*!/, /wands.*!/], [], []],
  ['kobold zombie', [/scrolls$/], [], []],
  ['wood nymph', [/effect.*!/, /effect.*!/, /wands/], [], []],
  ['chameleon', [/form!/], [], []],
  ['vampire', [/wands/, /form!/], [], []],
  ['giant eel', [/drowning.*!/], [], [/hiding$/]],
  ['rock piercer', [], [], [/hiding!/]],
  ['gremlin', [/night$/, /wands/], [], [/night$/]],
  ['long worm', [/tail!/], [], [/tail!/]],
  ['troll', [/weapons/, /wands/], [/return/], [/no foe is left$/]],
])('what is left out of a %s is said, for its setting', (name, always, inPlay, natural) => {
  const species = tables.monsters.find((one) => one.name === name);
  const notes = (setting) =>
    speciesLeftOut(species, setting).map(({ text, deadly }) => text + (deadly ? '!' : ''));
  const like = (patterns) => patterns.map((note) => expect.stringMatching(note));
  expect(notes({})).toEqual(like(always));
  expect(notes({ moves: true, acts: true })).toEqual(like([...always, ...inPlay]));
  expect(notes({ moves: true, acts: true, natural: true })).toEqual(like(natural));
});

const rule = rulesOf({ monster: { name: 'jackal', level: 15 } });
const striking = (monster) => ({
  monster,
  hero: { level: 30 },
  does: commanding({ type: 'attack', direction: 'east' }),
});
const effect = (work) => ({ does: monsterSpell((_dice, caster, target) => work(target, caster)) });
const self = { direction: 'self' };

rule('a plain blow leaves nothing out', { attacks: 'bite physical 1d1' }, '', { hp: -1, ...noting() });
rule('an unknown blow', { attacks: 'bite lycanthropy 1d1' }, '', { hp: -1, ...noting(/lycanthropy/) });
rule('an unknown gaze', { attacks: 'gaze luck 0d0' }, '1 in 5: no', noting(/gaze/));
rule('a theft', { attacks: 'claw steal amulet 1d1', hero: { carrying: ['dagger'] } }, '', {
  hp: -1,
  ...noting(/theft/),
});
rule('no theft from empty hands', { attacks: 'claw steal amulet 1d1' }, '', { hp: -1, ...noting() });
for (const [name, note] of [
  ['rust monster', /weapon/],
  ['brown pudding', /splitting/],
  ['shade', /silver/],
])
  rule(
    `a ${name} under a weapon that is only dice`,
    { ...striking(name), hero: { level: 30, weapon: { dice: 1, sides: 2 } } },
    '1d2=1',
    { foe: { hp: -1 }, ...noting(note) },
  );
rule(
  "a peaceful caster's spells",
  { monster: 'lich', foeIs: { side: 'peaceful' }, setting: { moves: false } },
  '',
  noting(/spells/),
);
rule(
  'an unknown summons',
  effect((target, caster) => target.summon('angel', 1, caster)),
  '',
  noting(/summons/),
);
rule(
  'an unknown upheaval',
  effect((target) => target.upheave({ kind: 'web' })),
  '',
  noting(/room/),
);
rule(
  'an unknown harm to items',
  effect((target) => target.harmGear('soak', 0)),
  '',
  noting(/items/),
);
rule(
  'a drain of Luck',
  effect((target) => target.drain('luck', 1)),
  '',
  noting(/luck/),
);
rule("the hero's polymorph", casts('polymorph', self), '', noting(/form/));
rule('a spell of no use here', casts('identify', {}), '', noting(/identify/));

test.each([
  ['nethack-3.6', { properties: ['conflict'] }, {}, /conflict/],
  ['nethack-3.6', { wielding: 'Magicbane', weapon: { dice: 1, sides: 4 } }, {}, /special attack/],
  ['nethack-3.6', { carrying: ['dagger'] }, {}, /proofing or grease/],
  ['nethack-3.6', { str: 68 }, {}, /Strength counts/],
  ['nethack-3.6', { spells: ['sleep'], maxEnergy: 9 }, {}, /unskilled/],
  ['nethack-3.6', { carrying: ['spellbook of sleep'] }, {}, /unread/],
  ['nethack-3.6', { conditions: ['stunned'] }, {}, /bad case/],
  ['dnethack-classic', {}, { id: 7 }, /plays no part/],
  ['dnethack-spoiler', {}, { name: 'lich' }, /drawn anew/],
  ['dnethack-classic', {}, { name: 'Wizard of Yendor' }, /comes back from death once/],
  ['dnethack-classic', {}, { name: 'Wizard of Yendor' }, /after 10 turns/],
  ['dnethack-classic', { role: 'madman' }, {}, /counts as a wizard/],
])('%s with %j and %j notes %s, and does not without', async (rules, hero, monster, note) => {
  const notesOf = async (more, foe) => {
    const scenario = { rules, hero: { level: 9, hp: 900, ...more }, monsters: [{ name: 'wraith', ...foe }] };
    const { assumed, notModelled } = await openEncounter(scenario);
    return [...assumed, ...notModelled].join('\n');
  };
  expect(await notesOf(hero, monster)).toMatch(note);
  expect(await notesOf()).not.toMatch(note);
});
