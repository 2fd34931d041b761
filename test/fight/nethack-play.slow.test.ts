import { describe, expect, test } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { seededDice } from '../../src/chance/index.ts';
import { readScenario } from '../../src/engine/setup/scenario.ts';
import { beginFight, newArena, setStage } from '../../src/engine/setup/stage.ts';
import { CasterInFight } from '../../src/games/hack/casting/monster/in-fight.ts';
import { loadRuleset, openEncounter } from '../../src/index.ts';
import { gameOf } from '../../src/questions/rulesets.ts';
import { playAtRandom } from '../support/random-play.ts';

const room = ['#########', '#.......#', '#.@..#..#', '#.......#', '#########'];
const hero = {
  role: 'wizard',
  level: 20,
  hp: 400,
  depth: 30,
  weapon: { dice: 2, sides: 6, toHit: 5 },
  wearing: ['+2 leather armor', 'blessed +1 dwarvish iron helm', 'elven cloak', 'amulet of life saving'],
  carrying: ['potion of water', 'scroll of light', 'wand of digging', 'spellbook of sleep'],
};

describe.each(['nethack-3.6', 'nethack-5.0'])('%s', async (rules) => {
  const ruleset = await loadRuleset(rules);
  const game = await gameOf(ruleset, {});
  const combat = game.rules;
  const { monsters } = ruleset.tables;

  test('random play against every species keeps the invariants, and a save at any turn changes nothing', async () => {
    const types = new Set();
    for (let seed = 0; seed < monsters.length / 4; seed++) {
      const four = monsters.slice(4 * seed, 4 * seed + 4);
      const sides = ['hostile', 'hostile', 'hostile', ['hostile', 'hero', 'peaceful'][seed % 3]];
      const foes = four.map(({ name }, at) => ({ name, side: sides[(at + seed) % 4] }));
      const scenario = { rules, seed, room, hero, monsters: foes, distance: 2 };
      for (const { type } of await playAtRandom(scenario, { commands: 16, saveEvery: seed % 4 ? 8 : 1 }))
        types.add(type);
    }
    expect([...types]).toEqual(
      expect.arrayContaining([
        'cast',
        'appeared',
        'projected',
        'itemChanged',
        'lifeSaved',
        'died',
        'notModelled',
      ]),
    );
  });

  /** What one cast by a hurt Wizard of Yendor does, with a sleeping jackal by. */
  function eventsOf(spell, seed) {
    const scenario = {
      room,
      hero,
      monsters: [{ name: 'Wizard of Yendor' }, { name: 'jackal' }],
      distance: 1,
    };
    const stage = setStage(game, readScenario(game, scenario).lineup, new Notes());
    const arena = newArena(stage);
    arena.dice = seededDice(seed);
    beginFight(arena, stage);
    const [wizard] = arena.monsters();
    wizard.hp = 1;
    arena.setTimer(arena.monsters()[1], 'asleep', 9);
    const events = [];
    arena.emit = (event) => events.push(event);
    const attack = { type: 'cast', effect: 'mage spell', dice: 0, sides: 0 };
    spell.effect(
      arena.dice,
      new CasterInFight(arena, wizard),
      combat.targetOf(arena, arena.hero, wizard),
      attack,
    );
    return events;
  }

  const EFFECTS = {
    'psi bolt': { type: 'hurt' },
    'open wounds': { type: 'hurt' },
    geyser: { type: 'hurt' },
    'magic missile': { type: 'hurt' },
    'cone of cold': { type: 'hurt' },
    'fire pillar': { type: 'itemChanged', change: 'burnt up' },
    'lightning bolt': { type: 'itemChanged', item: 'wand of digging' },
    'cure self': { type: 'healed' },
    'haste self': { type: 'afflicted', condition: 'faster' },
    disappear: { type: 'afflicted', condition: 'invisible' },
    stun: { type: 'afflicted', condition: 'stunned' },
    confusion: { type: 'afflicted', condition: 'confused' },
    paralyze: { type: 'afflicted', condition: 'paralyzed' },
    blindness: { type: 'afflicted', condition: 'blinded' },
    'drain strength': { type: 'changed', what: 'Strength' },
    'touch of death': rules === 'nethack-3.6' ? { type: 'lifeSaved' } : { what: 'maximum hit points' },
    'destroy armor': { type: 'changed', what: 'armour class' },
    'curse items': { type: 'itemChanged', change: 'cursed' },
    'aggravate monsters': { type: 'recovered', condition: 'asleep' },
    'summon monsters': { type: 'appeared' },
    'summon insects': { type: 'appeared' },
    'clone wizard': { type: 'appeared', actor: expect.objectContaining({ name: 'Wizard of Yendor' }) },
  };

  test.each([...combat.casting.spells.values(), ...combat.casting.fixed.values()])(
    "a monster's $name has its effect",
    (spell) => {
      expect(EFFECTS).toHaveProperty([spell.name]);
      const events = Array.from({ length: 25 }, (_, seed) => eventsOf(spell, seed)).flat();
      expect(events).toContainEqual(expect.objectContaining(EFFECTS[spell.name]));
    },
  );
});

async function waited(scenario, turns) {
  const encounter = await openEncounter({ hero: { ...hero, hp: 10_000 }, ...scenario });
  const events = [...encounter.opening];
  while (!encounter.outcome && encounter.view().turn <= turns)
    events.push(...encounter.act({ type: 'wait' }));
  return { encounter, events };
}

test('summoners stop at the limit of actors, and say so', async () => {
  const tough = { ...hero, hp: 10_000, level: 30, properties: ['magic resistance'] };
  const field = Array(30).fill('.'.repeat(30));
  const monsters = [
    { name: 'arch-lich', count: 8, level: 25 },
    { name: 'lichen', count: 485 },
  ];
  const { encounter, events } = await waited({ hero: tough, room: field, monsters, distance: 1 }, 6);
  expect(encounter.view().monsters).toHaveLength(499);
  expect(events).toContainEqual(expect.objectContaining({ type: 'noRoom', why: 'actor limit' }));
  expect(encounter.notModelled.join()).toMatch(/limit of 500 actors/);
});

test('an attack that is left out raises an event, once', async () => {
  const { events } = await waited({ monsters: [{ name: 'xan' }], distance: 1 }, 5);
  expect(events.filter(({ type }) => type === 'notModelled')).toMatchObject([
    { what: 'the burden that a wounded leg can bring' },
  ]);
});

test('a dragon breathes from afar and never from close by', async () => {
  const breaths = async (distance) => {
    const { events } = await waited(
      { room: [`#@${'.'.repeat(distance - 1)}D#`], monsters: [{ name: 'red dragon' }] },
      30,
    );
    return events.filter(({ attack }) => attack === 'breath').length;
  };
  expect([(await breaths(7)) > 0, await breaths(1)]).toEqual([true, 0]);
});

test('a nurse hurts only those who are armed or in armour', async () => {
  const isHurt = async (gear) => {
    const scenario = { hero: { level: 5, hp: 900, ...gear }, monsters: [{ name: 'nurse' }], distance: 1 };
    return (await waited(scenario, 20)).events.some(({ type }) => type === 'hurt');
  };
  expect([await isHurt({}), await isHurt({ wearing: ['low boots'] })]).toEqual([false, true]);
});
