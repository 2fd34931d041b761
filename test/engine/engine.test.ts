import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { type Command, Encounter, type EncounterEvent, Scheduler } from '../../src/engine/index.ts';
import { playAtRandom } from '../support/random-play.ts';
import { toy, toyGame } from './toy-game.ts';

const WAIT = { type: 'wait' };
const picture = (encounter: Encounter) =>
  encounter.view().map.map((row) => row.map(({ glyph }) => glyph).join(''));
const harm = (events: EncounterEvent[]) =>
  events.flatMap((event) => (event.type === 'hurt' ? [`${event.actor.name} ${event.amount}`] : []));

describe('the room', () => {
  test('a map keeps its shape whatever its indentation and line ends', () => {
    expect(picture(toy('\r\n  |---|  \r\n  |@.s|\r\n  |--\r\n', ['statue']))).toEqual([
      '#####',
      '#@.s#',
      '#####',
    ]);
  });

  test('monsters stand on their symbol, on a mark, on a square, or else near the hero', () => {
    const monsters = [
      { name: 'statue' },
      { name: 'mirror', at: '1' },
      { name: 'rat', at: { x: 1, y: 0 } },
      { name: 'cheetah' },
    ];
    expect(picture(toy('s.1@..s', [], { monsters, distance: 2 }))).toEqual(['srm@.fs']);
  });

  test.each([
    ['@.?', {}, /'\?' at x 2, y 0/],
    ['@@.', {}, /more than one place/],
    ['@#.', {}, /no floor left/],
    ['@#.', { monsters: [{ name: 'rat', at: { x: 1, y: 0 } }] }, /not open floor/],
    ['@..', { monsters: [{ name: 'rat', at: { x: 0, y: 0 } }] }, /already stands/],
    [
      '@..',
      { monsters: [{ name: 'rat', lvel: 3 }] },
      /monsters\[0\].lvel is not a known key; did you mean 'level'/,
    ],
    ['@..', { monsters: [{ name: 'rat', count: 500 }] }, /too many actors/],
    ['@..', { version: 2, novelty: true }, /format version 2/],
    [' \n', {}, /the map is empty/],
    ['.'.repeat(201), {}, /too many columns/],
  ])('%j with %j is refused', (room, more, message) => {
    expect(() => toy(room, ['rat'], more)).toThrow(message);
  });

  test('a monster finds its way round a wall, unseen until it is in sight', () => {
    const encounter = toy('@#r\n.#.\n...', ['rat']);
    const seen = [0, 1, 2].map(() => encounter.act(WAIT) && encounter.view().monsters[0]);
    expect(seen.map((rat) => [rat?.x, rat?.y, rat?.seen])).toEqual([
      [2, 1, false],
      [1, 2, false],
      [0, 1, true],
    ]);
  });
});

describe('the clock', () => {
  test('a monster three times as fast bites three times a turn', () => {
    expect(
      toy('@f', ['cheetah'])
        .act(WAIT)
        .filter(({ type }) => type === 'attacked'),
    ).toHaveLength(3);
  });

  test('the turns of a sleeping hero pass without a command', () => {
    const encounter = toy('@s', ['statue']);
    expect(encounter.act({ type: 'cast', name: 'nap' }).at(-1)).toMatchObject({ type: 'recovered', turn: 5 });
  });

  test('the fight ends when the turns run out', () => {
    const encounter = toy('@s', ['statue'], { turns: 2 });
    expect([encounter.act(WAIT), encounter.act(WAIT)]).toEqual([
      [],
      [{ type: 'ended', outcome: 'time', turn: 2 }],
    ]);
    expect(() => encounter.act(WAIT)).toThrow('the fight is over');
  });

  test('the scheduler carries points over, with no room', () => {
    const scheduler = new Scheduler<{ movement: number; speed: number }>({
      cost: 12,
      ticksPerTurn: 1,
      gain: (a) => a.speed,
    });
    for (const speed of [8, 30]) scheduler.add({ movement: 0, speed });
    const order: number[] = [];
    for (let turn = 0; turn < 2; turn++) {
      scheduler.tick(seededDice(1));
      for (let actor = scheduler.ready(); actor; actor = scheduler.ready()) order.push(actor.speed);
    }
    expect(order).toEqual([30, 30, 8, 30, 30, 30]);
  });

  test('points that an action brings are spent within the tick', () => {
    const scheduler = new Scheduler({ cost: 12, ticksPerTurn: 1, gain: () => 12 });
    const actor = { movement: 0 };
    scheduler.add(actor);
    scheduler.tick(seededDice(1));
    expect(scheduler.ready()).toBe(actor);
    actor.movement += 12;
    expect([scheduler.ready(), scheduler.ready()]).toEqual([actor, undefined]);
  });
});

describe('projections', () => {
  test('a beam passes through creatures and stops at a wall', () => {
    const events = toy('@ss#s', ['statue']).act({ type: 'cast', name: 'beam', direction: 'east' });
    expect(harm(events)).toEqual(['statue 3', 'statue 3']);
  });

  test('a ray bounces off a wall, and off a mirror, back at its caster', () => {
    const ray = { type: 'cast', name: 'ray', direction: 'east' } as const;
    expect(harm(toy('.....@.s.#', ['statue']).act(ray))).toEqual(['statue 3', 'statue 3', 'hero 3']);
    expect(harm(toy('........@.m.#', ['mirror']).act(ray))).toEqual(['hero 3']);
  });

  test('a slanting ray glances off, along the path that was shown', () => {
    const encounter = toy('.......\n@.....s', ['statue']);
    const command = { type: 'cast', name: 'ray', direction: 'northeast' } as const;
    const shown = encounter.area(command);
    expect(shown.slice(0, 3)).toEqual([
      { x: 1, y: 0 },
      { x: 3, y: 0 },
      { x: 4, y: 1 },
    ]);
    expect(encounter.act(command)[0]).toMatchObject({ type: 'projected', shape: 'ray', squares: shown });
  });

  test('a blast knows the distance, and a wall gives cover', () => {
    const events = toy('@..s.s#m', ['statue', 'mirror']).act({
      type: 'cast',
      name: 'blast',
      at: { x: 5, y: 0 },
    });
    expect(harm(events)).toEqual(['statue 3', 'statue 5']);
  });
});

describe('commands', () => {
  test.each<[Command, RegExp]>([
    [{ type: 'move', direction: 'west' }, /wall is in the way/],
    [{ type: 'move' }, /eight directions/],
    [{ type: 'attack', direction: 'east' }, /nobody stands there/],
    [{ type: 'cast', name: 'wish' }, /too little energy/],
    [{ type: 'cast', name: 'beem', direction: 'east' }, /did you mean 'beam'/],
    [{ type: 'cast', name: 'beam' }, /needs a direction/],
    [{ type: 'cast', name: 'beam', at: { x: 2, y: 1 } }, /only along a row/],
    [{ type: 'cast', name: 'blast', at: { x: 9, y: 9 } }, /outside the room/],
    [{ type: '__proto__' }, /no command/],
  ])('%j is refused and changes nothing', (command, message) => {
    const encounter = toy('@..r\n....', ['rat']);
    const before = encounter.snapshot();
    expect(() => encounter.act(command)).toThrow(message);
    expect(encounter.snapshot()).toEqual(before);
  });

  test('a move into a foe attacks it, and its death wins the fight', () => {
    const encounter = toy('@s', ['statue']);
    while (!encounter.outcome) encounter.act({ type: 'move', direction: 'east' });
    expect(encounter.view()).toMatchObject({ outcome: 'won', monsters: [] });
  });

  test('nothing can be aimed once the hero is dead', () => {
    const encounter = toy('#@r#', ['rat'], { hero: { hp: 1 } });
    encounter.act({ type: 'wait' });
    expect([encounter.outcome, encounter.area({ type: 'cast', name: 'beam', direction: 'self' })]).toEqual([
      'lost',
      [],
    ]);
  });

  test('a pet and a foe fight each other', () => {
    const events = toy('@...rr', ['rat']).act({ type: 'cast', name: 'charm' });
    expect(
      events.flatMap((event) => (event.type === 'attacked' ? [[event.actor.id, event.target.id]] : [])),
    ).toEqual([
      [1, 2],
      [2, 1],
    ]);
  });

  test('summoning stops at the actor limit, with an event', () => {
    const encounter = toy(`@b${`\n${'.'.repeat(30)}`.repeat(30)}`, ['breeder']);
    const events = Array.from({ length: 10 }, () => encounter.act(WAIT)).flat();
    expect(encounter.view().monsters).toHaveLength(499);
    expect(events).toContainEqual(expect.objectContaining({ type: 'noRoom', why: 'actor limit' }));
  });
});

describe('saves', () => {
  const room = '#########\n#@..#..r#\n#.0.#.m.#\n#......f#\n#########';
  const monsters = [{ name: 'rat' }, { name: 'mirror' }, { name: 'cheetah' }];

  test.each([1, 2, 3, 4, 5, 6])(
    'random play with seed %i keeps the invariants and survives saving',
    async (seed) => {
      const open = (scenario: Parameters<typeof playAtRandom>[0]) => new Encounter(toyGame, scenario);
      expect(await playAtRandom({ room, hero: {}, monsters, seed }, { open, saveEvery: 1 })).not.toEqual([]);
    },
  );

  test('a snapshot undoes, and its commands replay', () => {
    const encounter = toy(room, [], { monsters });
    encounter.act({ type: 'cast', name: 'dig', direction: 'north' });
    const saved = encounter.snapshot();
    const events = encounter.act(WAIT);
    encounter.restore(saved);
    expect(encounter.act(WAIT)).toEqual(events);
    const replay = new Encounter(toyGame, saved.scenario);
    for (const command of saved.commands) replay.act(command);
    expect(replay.snapshot()).toEqual(saved);
  });

  test('a damaged, newer or foreign snapshot is refused with the reason', () => {
    const encounter = toy(room, [], { monsters });
    const saved = encounter.snapshot();
    expect(() =>
      encounter.restore(JSON.parse(JSON.stringify(saved).replace('"hp":100', '"hp":900'))),
    ).toThrow(/checksum/);
    expect(() => encounter.restore({ ...saved, state: undefined as never })).toThrow(/damaged: state/);
    expect(() => encounter.restore({ ...saved, version: 3 })).toThrow(/format version 3/);
    expect(() => encounter.restore(toy('@r', ['rat']).snapshot())).toThrow(/another scenario/);
    expect(encounter.snapshot()).toEqual(saved);
  });
});
