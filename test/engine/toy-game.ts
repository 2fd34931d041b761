import type { Actor, Arena, EncounterGame, Order, Scenario } from '../../src/engine/index.ts';
import {
  blastSquares,
  distance,
  Encounter,
  explode,
  newActor,
  reflect,
  shoot,
  shotSquares,
  turnsLeft,
} from '../../src/engine/index.ts';

// A game that the engine has never heard of, small enough that each test can work out what must happen.

const KINDS = [
  { name: 'rat', glyph: 'r', speed: 12 },
  { name: 'cheetah', glyph: 'f', speed: 36 },
  { name: 'statue', glyph: 's', speed: 0 },
  { name: 'mirror', glyph: 'm', speed: 0 },
  { name: 'breeder', glyph: 'b', speed: 12 },
] as const;
type Kind = (typeof KINDS)[number];

interface Toy extends Actor {
  kind: Kind;
  bitten: Set<number>;
}

const make = (kind: Kind, hp = 10): Toy => ({
  ...newActor(kind.name, kind.glyph, 'red', hp),
  kind,
  bitten: new Set(),
});
const shot = ({ hero }: Arena<Toy, Toy>, { name, heading }: Order) => ({
  name,
  from: hero,
  heading,
  range: 12,
  ...(name === 'ray' && { bounce: 1e9 }),
});

const SPELLS: Record<string, (arena: Arena<Toy, Toy>, order: Order) => void> = {
  beam: (arena, order) => shoot(arena, shot(arena, order), (actor) => arena.hurt(actor, 3, 'beam')),
  ray: (arena, order) =>
    shoot(arena, shot(arena, order), (actor, flight) =>
      actor.name === 'mirror' ? reflect(flight) : arena.hurt(actor, 3, 'ray'),
    ),
  blast: (arena, { at }) =>
    explode(arena, { name: 'blast', centre: at, radius: 2 }, (actor, far) =>
      arena.hurt(actor, 5 - far, 'blast'),
    ),
  nap: (arena) => arena.setTimer(arena.hero, 'asleep', 4),
  mend: (arena) => arena.heal(arena.hero, 5),
  dig: (arena, { heading }) =>
    arena.board.setWall({ x: arena.hero.x + heading.dx, y: arena.hero.y + heading.dy }, false),
  rock: (arena, { at }) =>
    arena.isFree(at) && arena.board.setFeature(at, { name: 'rock', glyph: '0', color: 'gray', solid: true }),
  charm: (arena) => arena.setSide(arena.monsters()[0] as Toy, 'hero'),
  wish: () => undefined,
};

export const toyGame: EncounterGame<Toy, Toy> = {
  clock: { cost: 12, ticksPerTurn: 1, gain: ({ kind }) => kind.speed },
  tables: { kinds: KINDS },
  terrain: [{ name: 'rock', glyph: '0', color: 'gray', solid: true, opaque: true }],
  commands: {
    cast: {
      label: 'Cast',
      key: 'Z',
      names: () => Object.keys(SPELLS),
      describe: (_, name) => ({
        name,
        aim: ['beam', 'ray', 'dig'].includes(name)
          ? 'direction'
          : ['blast', 'rock'].includes(name)
            ? 'square'
            : 'none',
        ...(name === 'wish' && { blocked: 'too little energy' }),
      }),
      area: (arena, order) =>
        order.name === 'blast'
          ? blastSquares(arena.board, { centre: order.at, radius: 2 })
          : shotSquares(arena.board, shot(arena, order)),
      perform: (arena, order) => SPELLS[order.name]?.(arena, order),
    },
  },
  fight: { afflictions: [], casts: () => [], atEnd: {}, protections: () => [] },
  hero:
    ({ hp = 100 }) =>
    () => ({ ...make(KINDS[0], hp), name: 'hero', glyph: '@', side: 'hero' }),
  monster:
    ({ name }) =>
    () =>
      make(KINDS.find((kind) => kind.name === name) as Kind),
  upkeep: (arena, actor) => arena.runTimers(actor),
  occupied: (_, hero) => turnsLeft(hero, 'asleep') > 0,
  act(arena, monster) {
    const foe = arena.nearestFoe(monster);
    if (monster.name === 'breeder') arena.summon(monster, () => make(monster.kind));
    else if (foe && distance(monster, foe) > 1) arena.approach(monster, foe);
    else if (foe) bite(arena, monster, foe);
  },
  attack: (arena, target) => bite(arena, arena.hero, target),
  status: (_, { bitten }) => ({ fields: { Bitten: String(bitten.size) }, conditions: [] }),
};

function bite(arena: Arena<Toy, Toy>, actor: Toy, target: Toy): void {
  arena.emit?.({ type: 'attacked', actor, target, attack: 'bite', hit: true });
  actor.bitten.add(target.id);
  arena.hurt(target, arena.dice.roll(1, 4), 'bite', actor);
}

export function toy(room: string, monsters: string[], more: Partial<Scenario> = {}): Encounter {
  return new Encounter(toyGame, { room, hero: {}, monsters: monsters.map((name) => ({ name })), ...more });
}
