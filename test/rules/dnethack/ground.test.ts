import { describe, expect, test } from 'vitest';
import { webTries } from '../../../src/games/dnethack/monster-magic/effects/afflictions.ts';
import { commanding, DEAD_END, having, noting, rulesOf } from '../../support/rule.ts';
import { setUp } from '../../support/scripted.ts';
import { featureAt, lying, map, NEW_ID, rules, spell } from './scene.ts';

const rule = rulesOf({ rules, monster: { name: 'orc shaman', at: 'M' }, attacks: [] });
const table = (rows) => {
  for (const [title, row, given, script, expected] of rows)
    rule(title, { ...map(row), ...given }, script, expected);
};
const EAST = { type: 'move', direction: 'east' };
const stepping = (more) => ({ does: commanding(EAST), ...more });
const held = (snare, tries = 0) => ({ trap: { in: snare, tries } });
const a = (name, more) => ({ monster: { name, at: 'M' }, ...more });
const entering = ({ run, monster }, script) => run(script, (fight) => fight.move(monster, { x: 3, y: 1 }));
const ballAt = (x) => ({ also: ({ hero }) => expect(hero.ball).toEqual({ x, y: 1, weight: 480 }) });
const chained = (x) => stepping({ heroIs: { busyUntil: 0, ball: { x, y: 1, weight: 480 } } });

// dotrap in trap.c.
test('the most tries that a web takes, at each Strength from 3', () => {
  const most = Array.from({ length: 17 }, (_, at) => webTries(at + 3, (sides) => sides));
  expect(most).toEqual([11, 9, 9, 7, 7, 7, 5, 5, 5, 3, 3, 3, 2, 2, 2, 1, 1]);
});

// biome-ignore format: a table
describe('the hero', () => table([
  ['a fumbler never escapes a trap', '@^.M', stepping(having('fumbling')), '2..7=4, 1d6=3', { x: 1, inPit: 4, hp: -3 }],
  ['levitation passes a pit', '@^.M', stepping({ heroIs: { timers: { levitating: 9 } } }), '', { x: 1 }],
  ['a flier is webbed', '@".M', stepping(having('flying')), '1 in 5: no, 1d2=1', { x: 1, webbed: 2 }],
  ['Sting is no help in a pit', '@..M', stepping({ hero: { wielding: 'Sting' }, heroIs: held('inPit', 5) }), '', { inPit: 4 }],
  ['nor a dagger in a web', '@..M', stepping({ hero: { wielding: 'dagger' }, heroIs: held('webbed', 5) }), '', { webbed: 4 }],
  ['a slack chain costs nothing', '..@..M', chained(2), '', { x: 1, ...ballAt(2) }],
  ['a taut one moves the ball a square', '..@..M', chained(1), '', { x: 1, busyUntil: 2, ...ballAt(2) }],
  ['from further off the ball comes along', '...@..M', chained(1), '', { x: 1, ...ballAt(5) }],
  ['a boulder rolls on', '@`.M', { does: commanding({ type: 'push', name: 'boulder', direction: 'east' }) }, '', { x: 1, ...lying(3, 'boulder') }],
]));

// mintrap in trap.c.
// biome-ignore format: a table
describe('monsters', () => table([
  ['one learns of a trap', '@."M', { foeIs: { knows: ['inPit'] } }, '', { foe: { x: -1, webbed: 0 }, also: ({ monster }) => expect(monster.knows).toEqual(['inPit', 'webbed']) }],
  ['and may fall in again', '@.^M', { foeIs: { knows: ['inPit'] } }, '3 in 4: no, 1d6=4', { foe: { x: -1, hp: -4, inPit: 0 } }],
  ['a flier passes a pit', '@.^M', a('gargoyle', { first: ({ monster }) => { monster.properties = new Set(['flying']); } }), '', { foe: { x: -1 } }],
  ...['hill giant', 'red dragon', 'mastodon'].map((name) => [`a ${name} tears a web`, '@."M', a(name), '', { foe: { x: -1 }, ...lying(3, undefined) }]),
  ['a giant spider walks through', '@."M', a('giant spider'), '', { foe: { x: -1 }, ...lying(3, 'web') }],
  ...['centipede', 'scorpion'].map((name) => [`a ${name} is caught`, '@."M', a(name), '', { foe: { x: -1, webbed: 0 } }]),
  ...['air elemental', 'blue jelly', 'ghost'].map((name) => [`a ${name} flows through`, '@."M', a(name, { does: entering }), '', { foe: { x: -1 }, ...lying(3, 'web') }]),
  ...['fire elemental', 'acid blob'].map((name) => [`a ${name} destroys a web`, '@."M', a(name, { does: entering }), '', { foe: { x: -1 }, ...lying(3, undefined) }]),
  ['a trapped monster fights on', '@M', { foeIs: held('inPit'), attacks: 'bite physical 1d4' }, '1d4=3', { hp: -3 }],
  ['a covetous one is soon out', '@..M', a('master lich', { foeIs: held('inPit') }), '1 in 5: no', {}],
  ['a helpless one does not try', '@..M', { foeIs: { ...held('inPit'), timers: { paralyzed: 5 } } }, '', {}],
]));

// glibr in do_wear.c.
describe('slippery fingers', () => {
  const slippery = (hero, more) => ({
    hero,
    heroIs: { timers: { slippery: 5 } },
    does: ({ upkeep }) => upkeep(),
    ...more,
  });
  // biome-ignore format: a table
  table([
    ['keep what is cursed', '@..M', slippery({ wielding: 'cursed dagger', wearing: ['cursed ring of warning', 'amulet of ESP'] }), '', { slippery: 4 }],
    ['say that a ring stays lost', '@..M', slippery({ wearing: ['ring of warning'] }), '', { slippery: 4, items: 'ring of warning lost from a slippery finger', ...noting(/picking up a ring/) }],
    ['and dry ones keep all', '@..M', slippery({ wielding: 'dagger' }, { heroIs: {} }), '', {}],
  ]);
});

const begin = (row, hero = {}, monster = {}) =>
  setUp({
    rules,
    ...map(row),
    hero: { level: 5, hp: 99, str: 12, ...hero },
    monsters: [{ name: 'lich', at: 'M', ...monster }],
  });

test('a dropped weapon is picked up from its own square, in two turns', async () => {
  const scene = await begin('@..M', { wielding: 'Excalibur' }, { level: 30 });
  const { fight, game, hero, command } = scene;
  spell('destroy weapon').does(scene, '');
  command(EAST);
  expect(game.commands['pick up'].names(fight)).toEqual([]);
  command({ type: 'move', direction: 'west' });
  command({ type: 'pick up', name: 'excalibur' });
  expect([hero.gear.wielded.name, hero.dropped, featureAt(scene, 1)]).toEqual([
    'excalibur',
    undefined,
    undefined,
  ]);
  const busy = [2, 3].map((turn) => game.occupied(Object.assign(fight, { turn }), hero));
  expect(busy).toEqual([true, false]);
});

test('a fallen boulder hides litter, and blocks its square once the hero has left', async () => {
  const scene = await begin('@..M');
  spell('drop boulder').does(scene, '1 in 4: no, 1d20=1');
  spell('drop boulder').does(scene, '1 in 4: yes, 1 in 2: no, 1d25=1');
  expect(featureAt(scene, 1)).toMatchObject({ name: 'boulder', solid: false });
  scene.command(EAST);
  expect(featureAt(scene, 1)).toMatchObject({ name: 'boulder', solid: true, opaque: true });
});

test('a web outlasts what falls on it, and shows in the status', async () => {
  const scene = await begin('@..M');
  const { fight, game, hero, monster } = scene;
  spell('web').does(scene, '1d2=1');
  spell('punish').does(scene, '');
  spell('drop boulder').does(scene, '1 in 4: no, 1d20=1');
  spell('drop boulder').does(scene, '1 in 4: yes, 1 in 2: no, 1d25=1');
  expect(featureAt(scene, 1).name).toBe('web');
  expect(game.status(fight, hero).conditions).toEqual(['webbed', 'punished']);
  const target = fight.rules.targetOf(fight, hero, monster);
  expect([target.has('bad ground for a web'), target.suffers('webbed'), target.suffers('inPit')]).toEqual([
    true,
    true,
    false,
  ]);
  scene.run('', () => fight.rules.release(fight, 'inPit'));
  expect(game.status(fight, hero).conditions).toEqual(['webbed', 'punished']);
  scene.run('', () => fight.rules.release(fight, 'punished'));
  expect(game.status(fight, hero).conditions).toEqual(['webbed']);
  scene.run('', () => fight.rules.release(fight, 'webbed'));
  expect(game.status(fight, hero).conditions).toEqual([]);
});

// moverock in hack.c.
// biome-ignore format: a table
test.each([
  ['.@`M', 'east', {}, /something is behind it/], ['.@`.M', 'west', {}, /none that way/],
  ['.@`.M', 'east', held('inPit', 2), /get free first/],
])('in %s, a push to the %s with %j is refused', async (row, direction, state, why) => {
  const { command, hero } = await begin(row);
  Object.assign(hero, state);
  expect(() => command({ type: 'push', name: 'boulder', direction })).toThrow(why);
});

// golemhp and makemon in makemon.c.
// biome-ignore format: a table
test.each([['spell golem', 20], ['Arsenal', 88], ['Yeenoghu', 150]])('%s has %i hit points', async (name, hp) => {
  expect((await begin('@M', {}, { name })).monster.maxHp).toBe(hp);
});

describe('the Wizard', () => {
  const wizard = { name: 'Wizard of Yendor', returnsAfter: 4 };
  const fightOf = (...monsters) => setUp({ rules, room: DEAD_END, hero: { level: 10, hp: 99 }, monsters });
  const slay = ({ fight, run }, monster) => run('', () => fight.kill(monster, 'a test'));

  test('is due only when the last of him is dead, and counts each death', async () => {
    const scene = await fightOf(wizard, wizard, { name: 'newt' });
    const waits = scene.monsters.reverse().map((monster) => {
      slay(scene, monster);
      return scene.game.awaitsFoe(scene.fight);
    });
    expect(waits).toEqual([false, false, true]);
    expect(scene.hero.feud).toEqual({ deaths: 2, returnsLeft: 1, returnsAfter: 4, dueAt: 5 });
    scene.fight.turn = 5;
    scene.upkeep(`32d8=99, ${NEW_ID}`);
    expect(scene.hero.feud).toMatchObject({ returnsLeft: 0, dueAt: undefined });
  });

  test('a level above 30 stands for earlier deaths', async () => {
    const { hero } = await fightOf({ name: wizard.name, level: 33 });
    expect(hero.feud).toEqual({ deaths: 3, returnsLeft: 1, returnsAfter: 10 });
  });

  test('nobody else comes back', async () => {
    await expect(fightOf({ name: 'lich', returns: 1 })).rejects.toThrow(/only the Wizard/);
  });
});

// biome-ignore format: a table
test.each([
  ['summon angel', `13d8=50, ${NEW_ID}`, 'summoned'], ['drain energy', '6d6=9, 0..4=0', 'energyDrained'],
  ['weaken stats', 'one of 6: dex, 1d5=1', 'statDrained'], ['weaken stats', 'one of 6: str, 1d5=1', 'weakened'],
  ['web', '1d2=1', 'webbed'], ['punish', '', 'punished'],
])('%s (%s) counts as %s', async (name, script, affliction) => {
  const scene = await begin('@M.', { dex: 12, depth: 1 }, { level: 11 });
  const counted = new Set();
  scene.fight.countAffliction = (one) => counted.add(one);
  spell(name).does(scene, script);
  expect([...counted]).toEqual([affliction]);
});
