import type { Feature } from '../../../engine/board.ts';
import type { CommandRule } from '../../../engine/game.ts';
import { COMPASS, type Point, stepFrom } from '../../../engine/geometry.ts';
import type { Fight, HeroCreature, Monster } from '../../hack/index.ts';
import { squaresLit } from '../../hack/index.ts';
import type { DNetHackHero } from './creatures.ts';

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

export const holds = ({ board }: Fight, at: Point, { name }: Feature): boolean =>
  board.featureAt(at)?.name === name;

export const hasTrap = (fight: Fight, at: Point): boolean => holds(fight, at, PIT) || holds(fight, at, WEB);

/** A square shows one thing, and what lies about gives way to what matters more. */
export function strew(fight: Fight, litter: Feature): void {
  if (!hasTrap(fight, fight.hero) && !holds(fight, fight.hero, BOULDER))
    fight.board.setFeature(fight.hero, litter);
}

export function landBoulder(fight: Fight): void {
  const hero: DNetHackHero = fight.hero;
  if (hasTrap(fight, hero)) fight.notModelled('a boulder that lands in a pit or a web');
  else {
    fight.board.setFeature(hero, FALLEN_BOULDER);
    hero.underBoulder = { x: hero.x, y: hero.y };
  }
}

export function leaveBoulder(fight: Fight): void {
  const hero: DNetHackHero = fight.hero;
  const at = hero.underBoulder;
  if (at && holds(fight, at, BOULDER)) fight.board.setFeature(at, BOULDER);
  hero.underBoulder = undefined;
}

export function darken(fight: Fight): void {
  // Light is nothing to a hero who only waits, and this is slow.
  if (fight.setting.acts) for (const at of squaresLit(fight)) fight.board.setDark(at, true);
}

/** hack.c, moverock. The engine lets nobody step into what is solid, so pushing is a command of its own. */
export const pushCommand: CommandRule<HeroCreature, Monster> = {
  label: 'Push a boulder',
  key: 'p',
  names: (fight: Fight) =>
    COMPASS.some((way) => holds(fight, stepFrom(fight.hero, way), BOULDER)) ? ['boulder'] : [],
  describe(fight, name) {
    const { trap, heldBy } = fight.hero;
    return { name, aim: 'direction', ...((trap || heldBy !== 0) && { blocked: 'you must get free first' }) };
  },
  refuseAim(fight: Fight, { heading }) {
    const at = stepFrom(fight.hero, heading);
    if (fight.board.isOpen(at) || !holds(fight, at, BOULDER)) return 'there is none that way';
    return fight.isFree(stepFrom(at, heading)) ? undefined : 'something is behind it';
  },
  perform(fight: Fight, { heading }) {
    const { board, hero } = fight;
    const [from, to] = [stepFrom(hero, heading), stepFrom(hero, heading, 2)];
    const filledPit = holds(fight, to, PIT);
    board.setFeature(from, undefined);
    board.setFeature(to, filledPit ? undefined : BOULDER);
    fight.emit?.({ type: 'pushed', actor: hero, filledPit });
    fight.move(hero, from);
  },
};
