import type { Who } from '../../../engine/actor.ts';

declare module '../../../engine/events.ts' {
  interface EventFields {
    /** The hero called on a power of a symbiote or a body. */
    invoked: { actor: Who; power: string; from: 'symbiote' | 'body'; failed: boolean };
    /** The symbiote took a hit for the hero. With no hit points `left` it died, and spared the hero nothing. */
    absorbed: { amount: number; left: number };
    /** A monster breathed, shot or shrieked. Its other spells are `cast`. */
    unleashed: { actor: Who; spell: string };
    rebelled: { race: string };
    /** A cut, a stun or poison grew to so many points. */
    wounded: { actor: Who; condition: 'cut' | 'stunned' | 'poisoned'; points: number };
    /** An element did less to a monster than to others, or more. */
    reacted: { actor: Who; element: string; reaction: 'immune' | 'resists' | 'suffers' };
    polymorphed: { actor: Who; into: string };
    /** The hero lost an action to one of these. */
    hindered: { actor: Who; by: 'fear' | 'body' | 'wall' | 'monster' };
    consumed: { actor: Who; manner: 'quaff' | 'read'; item: string };
    scrollRead: { actor: Who; scroll: string; item: string; worked: boolean };
    /** One of an item's numbers rose or fell. */
    bonusChanged: { actor: Who; item: string; stat: string; from: number; to: number };
    surroundingsChanged: { change: 'darkened' | 'trapped' | 'dug' | 'walled' | 'shaken' };
    /** A power did nothing. */
    wasted: { power: string };
  }
}
