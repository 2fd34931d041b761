import type { Feature } from '../../../core/board.ts';
import type { CommandRule } from '../../../core/game.ts';
import { COMPASS, type Point, stepFrom } from '../../../core/geometry.ts';
import type { Battle, Fighter, Monster } from '../../nethack/encounter/creatures.ts';
import { squaresLit } from '../../nethack/encounter/spells/room.ts';
import type { Quarry } from './creatures.ts';

export const WEB: Feature = { name: 'web', glyph: '"', color: 'white' };
export const PIT: Feature = { name: 'pit', glyph: '^', color: 'brown' };
export const BOULDER: Feature = { name: 'boulder', glyph: '`', color: 'white', solid: true, opaque: true };
/** It blocks the square only once the hero has left it. */
const FALLEN_BOULDER: Feature = { ...BOULDER, solid: false };

export const LITTER = {
  'iron ball': { name: 'iron ball', glyph: '0', color: 'cyan' },
  weapons: { name: 'fallen weapons', glyph: ')', color: 'cyan' },
  'dropped weapon': { name: 'dropped weapon', glyph: ')', color: 'bright cyan' },
} satisfies Record<string, Feature>;

export const holds = ({ board }: Battle, at: Point, { name }: Feature): boolean =>
  board.featureAt(at)?.name === name;

export const hasTrap = (arena: Battle, at: Point): boolean => holds(arena, at, PIT) || holds(arena, at, WEB);

/** A square shows one thing, and what lies about gives way to what matters more. */
export function strew(arena: Battle, litter: Feature): void {
  if (!hasTrap(arena, arena.hero) && !holds(arena, arena.hero, BOULDER))
    arena.board.setFeature(arena.hero, litter);
}

export function landBoulder(arena: Battle): void {
  const hero: Quarry = arena.hero;
  if (hasTrap(arena, hero)) arena.notModelled('a boulder that lands in a pit or a web');
  else {
    arena.board.setFeature(hero, FALLEN_BOULDER);
    hero.underBoulder = { x: hero.x, y: hero.y };
  }
}

export function leaveBoulder(arena: Battle): void {
  const hero: Quarry = arena.hero;
  const at = hero.underBoulder;
  if (at && holds(arena, at, BOULDER)) arena.board.setFeature(at, BOULDER);
  hero.underBoulder = undefined;
}

export function darken(arena: Battle): void {
  // Light is nothing to a hero who only waits, and this is slow.
  if (arena.setting.acts) for (const at of squaresLit(arena)) arena.board.setDark(at, true);
}

/** hack.c, moverock. The engine lets nobody step into what is solid, so pushing is a command of its own. */
export const pushCommand: CommandRule<Fighter, Monster> = {
  label: 'Push a boulder',
  key: 'p',
  names: (arena) =>
    COMPASS.some((way) => holds(arena, stepFrom(arena.hero, way), BOULDER)) ? ['boulder'] : [],
  describe(arena, name) {
    const { trap, heldBy } = arena.hero;
    return { name, aim: 'direction', ...((trap || heldBy !== 0) && { blocked: 'you must get free first' }) };
  },
  refuseAim(arena, { heading }) {
    const at = stepFrom(arena.hero, heading);
    if (arena.board.isOpen(at) || !holds(arena, at, BOULDER)) return 'there is none that way';
    return arena.isFree(stepFrom(at, heading)) ? undefined : 'something is behind it';
  },
  perform(arena, { heading }) {
    const { board, hero } = arena;
    const [from, to] = [stepFrom(hero, heading), stepFrom(hero, heading, 2)];
    const filledPit = holds(arena, to, PIT);
    board.setFeature(from, undefined);
    board.setFeature(to, filledPit ? undefined : BOULDER);
    arena.emit?.({ type: 'pushed', actor: hero, filledPit });
    arena.move(hero, from);
  },
};
