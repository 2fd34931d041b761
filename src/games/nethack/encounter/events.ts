import type { Who } from '../../../core/actor.ts';

declare module '../../../core/events.ts' {
  interface EventFields {
    /** A stunned or confused hero went another way than was meant. */
    staggered: { actor: Who };
    /** The hero tried to get loose, and failed. */
    struggled: { actor: Who };
    lifeSaved: { actor: Who };
  }
}
