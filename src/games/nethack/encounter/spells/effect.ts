import type { Choice } from '../../../../core/game.ts';
import type { Point } from '../../../../core/geometry.ts';
import './events.ts';
import type { Working } from './mage.ts';

/** What one of the hero's spells does in a room. Only `work` may roll dice or change anything. */
export interface SpellEffect {
  readonly aim: Choice['aim'];
  readonly atSelf?: boolean;
  /** The effect that takes its place for a skilled caster. */
  readonly skilled?: SpellEffect;
  /** For a spell that does nothing here: what it would do in the real game, and why it cannot. */
  readonly leftOut?: string;
  refuseAim?(working: Working): string | undefined;
  area?(working: Working): Point[];
  work(working: Working): void;
}

export function unaimed(work: SpellEffect['work']): SpellEffect {
  return { aim: 'none', work };
}

export function leftOut(why: string): SpellEffect {
  return { aim: 'none', leftOut: why, work: ({ arena, name }) => arena.notModelled(`${name}, since ${why}`) };
}

export function isAtSelf({ heading }: Working): boolean {
  return heading.dx === 0 && heading.dy === 0;
}

/** One's own square, or else what `squares` gives. */
export function alongHeading(squares: (working: Working) => Point[]): (working: Working) => Point[] {
  return (working) => (isAtSelf(working) ? [working.at] : squares(working));
}

export function cameToNothing({ arena, name }: Working): void {
  arena.emit?.({ type: 'cameToNothing', spell: name });
}
