import type { DiceSpec } from '../arithmetic.ts';
import type { Scale } from './levels.ts';

// Follows the spells in lib/scpt, one file for each school.

/** Those from `cloud` on last. A `burst`, a `mist`, a `wave` and a `storm` are centred on the hero. */
export const LASTING_SHAPES = ['cloud', 'mist', 'wall', 'wave', 'storm', 'thunder'] as const;
export type Shape = 'bolt' | 'beam' | 'ball' | 'burst' | 'all in sight' | (typeof LASTING_SHAPES)[number];

/** One element that a spell sends out. */
export interface Attack {
  readonly shape: Shape;
  readonly element: string;
  /** Its damage, or the strength of an effect that does none. */
  readonly amount: number | DiceSpec;
  readonly radius?: number;
  readonly turns?: number;
  /** The sides of a die that is added to `turns`. */
  readonly extraTurns?: number;
  /** How often a bolt is a beam instead. */
  readonly beamPercent?: number;
}

export type Attacks = (level: Scale) => readonly Attack[];

const AIMED: readonly Shape[] = ['bolt', 'beam', 'ball', 'cloud', 'wall'];

export const isAimed = ({ shape }: Attack): boolean => AIMED.includes(shape);

// biome-ignore format: a table
export const DAMAGING: ReadonlyMap<string, Attacks> = new Map(Object.entries<Attacks>({
  manathrust: (level) => [{ shape: 'bolt', element: 'mana', amount: { count: 3 + level(), sides: 1 + level(20) } }],
  'globe of light': (level) => ([
    { shape: 'burst', element: 'weak light', amount: 10, radius: 4 },
    { shape: 'burst', element: 'light', amount: 10 + level(100), radius: 5 + level(6) },
  ] as const).slice(0, level() >= 15 ? 2 : level() >= 3 ? 1 : 0),
  fireflash: (level) => [
    { shape: 'ball', element: level() >= 20 ? 'holy fire' : 'fire', amount: 20 + level(500), radius: 2 + level(5) },
  ],
  firewall: (level) => [
    { shape: 'wall', element: level() >= 6 ? 'hell fire' : 'fire', amount: 40 + level(150), turns: 10 + level(14) },
  ],
  geyser: (level) => [
    { shape: 'bolt', element: 'water', amount: { count: level(10), sides: 3 + level(35) }, beamPercent: 2 * level(85) },
  ],
  vapor: (level) => [{ shape: 'mist', element: 'water', amount: 3 + level(20), radius: 3 + level(9, 0), turns: 5 }],
  'tidal wave': (level) => [{ shape: 'wave', element: 'wave', amount: 40 + level(200), turns: 6 + level(10) }],
  'ice storm': (level) => [{
    shape: 'storm', element: level() >= 10 ? 'ice' : 'cold', amount: 80 + level(200),
    radius: 1 + level(3, 0), turns: 20 + level(70),
  }],
  'noxious cloud': (level) => [{
    shape: 'cloud', element: level() >= 30 ? 'unbreathing' : 'poison', amount: 7 + level(150),
    radius: 3, turns: 5 + level(40),
  }],
  thunderstorm: (level) => [{
    shape: 'thunder', element: 'lightning', amount: { count: 5 + level(10), sides: 10 + level(25) },
    turns: 10 + level(25), extraTurns: 10,
  }],
  strike: (level) => [{ shape: 'ball', element: 'force', amount: 50 + level(), radius: level() >= 12 ? 1 : 0 }],
  'demon field': (level) => [
    { shape: 'cloud', element: 'nexus', amount: 20 + level(70), radius: 7, turns: 30 + level(100) },
  ],
  'blow(i)': (level) => [{
    shape: 'burst', element: 'sound', amount: { count: 2 + level(10, 0), sides: 4 + level(40, 0) },
    radius: 1 + level(12, 0),
  }],
}));

/** A bolt that grows into a ball, and perhaps into a spell on all in sight. */
function spreading(element: string, ballFrom: number, allFrom = Infinity): Attacks {
  return (level) => {
    const shape = level() >= allFrom ? 'all in sight' : level() >= ballFrom ? 'ball' : 'bolt';
    return [{ shape, element, amount: 10 + level(150), radius: shape === 'ball' ? 3 : 0 }];
  };
}

// biome-ignore format: a table
export const HINDERING: ReadonlyMap<string, Attacks> = new Map(Object.entries<Attacks>({
  confuse: spreading('bewilderment', 15, 35),
  stun: spreading('stun', 20),
  'slow monster': (level) => [
    { shape: level() >= 20 ? 'ball' : 'bolt', element: 'slow', amount: 40 + level(160), radius: level() >= 20 ? 1 : 0 },
  ],
  'teleport away': (level) => [
    level() >= 20 ? { shape: 'all in sight', element: 'teleport', amount: 100 }
    : level() >= 10 ? { shape: 'ball', element: 'teleport', amount: 100, radius: 3 + level(4) }
    : { shape: 'beam', element: 'teleport', amount: 100 },
  ],
  banishment: (level) => ([
    { shape: 'all in sight', element: 'teleport', amount: 40 + level(160) },
    { shape: 'all in sight', element: 'stasis', amount: 20 + level(120) },
  ] as const).slice(0, level() >= 15 ? 2 : 1),
}));
