import type { Choice, Order } from '../../../../engine/game.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { isAtSelf } from '../../effects/shapes.ts';
import type { Zap } from '../../effects/touches.ts';
import type { SpellSource } from '../hero/cast.ts';

/** One successful cast of the hero's, on its way to an effect. */
export interface Cast extends Order, Zap {
  readonly source: SpellSource;
}

/** What one of the hero's spells does in a room. Only `work` may roll dice or change anything. */
export interface SpellEffect {
  readonly aim: Choice['aim'];
  readonly atSelf?: boolean;
  /** The effect that takes its place for a skilled caster. */
  readonly skilled?: SpellEffect;
  /** For a spell that does nothing here: what it would do in the real game, and why it cannot. */
  readonly leftOut?: string;
  refuseAim?(cast: Cast): string | undefined;
  area?(cast: Cast): Point[];
  work(cast: Cast): void;
}

export function unaimed(work: SpellEffect['work']): SpellEffect {
  return { aim: 'none', work };
}

export function leftOut(why: string): SpellEffect {
  return { aim: 'none', leftOut: why, work: ({ fight, name }) => fight.notModelled(`${name}, since ${why}`) };
}

/** One's own square, or else what `squares` gives. */
export function alongHeading(squares: (cast: Cast) => Point[]): (cast: Cast) => Point[] {
  return (cast) => (isAtSelf(cast) ? [cast.at] : squares(cast));
}
