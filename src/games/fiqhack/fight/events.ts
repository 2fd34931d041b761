import type { Who } from '../../../engine/actor.ts';

declare module '../../../engine/events.ts' {
  interface EventFields {
    /** FIQHack: a caster began or ceased to keep a spell up. */
    maintained: { actor: Who; spell: string; change: 'started' | 'stopped' | 'lost' };
    /** FIQHack: how the hero or a monster fared with a spellbook. */
    read: {
      actor: Who;
      spell: string;
      result: 'started' | 'interrupted' | 'learned' | 'failed' | 'declined' | 'muddled';
    };
  }
}
