import type { Direction } from '../../../engine/index.ts';

/** The vi keys, the number pad with and without Num Lock, and the arrows. */
const KEYS: Readonly<Record<Exclude<Direction, 'self'>, readonly string[]>> = {
  west: ['h', '4', 'left'],
  south: ['j', '2', 'down'],
  north: ['k', '8', 'up'],
  east: ['l', '6', 'right'],
  northwest: ['y', '7', 'home'],
  northeast: ['u', '9', 'pageup'],
  southwest: ['b', '1', 'end'],
  southeast: ['n', '3', 'pagedown'],
};

export function directionOf(key: string): Direction | undefined {
  return Object.entries(KEYS).find(([, keys]) => keys.includes(key))?.[0] as Direction | undefined;
}

export function meansHere(key: string): boolean {
  return key === '.' || key === '5' || key === 'clear';
}

export function confirms(key: string): boolean {
  return key === 'return' || key === 'enter';
}

/** How far a key scrolls a list that shows `page` lines. */
export function scrollOf(key: string, page: number): number {
  const steps = new Map([
    ['up', -1],
    ['down', 1],
    ['pageup', -page],
    ['pagedown', page],
    ['home', -Infinity],
    ['end', Infinity],
  ]);
  return steps.get(key) ?? 0;
}

export function held(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
