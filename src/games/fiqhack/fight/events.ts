import type { Who } from '../../../core/actor.ts';

declare module '../../../core/events.ts' {
  interface EventFields {
    /** FIQHack: a caster began or ceased to keep a spell up. */
    maintained: { actor: Who; spell: string; change: 'started' | 'stopped' | 'lost' };
    /** FIQHack: how a turn at a spellbook went. */
    studied: {
      actor: Who;
      spell: string;
      result: 'started' | 'interrupted' | 'learned' | 'failed' | 'declined' | 'muddled';
    };
    /** FIQHack: a monster grew up or was polymorphed. `actor` has its old name. */
    reshaped: { actor: Who; into: string };
  }
}
