import type { Who } from '../../../engine/actor.ts';
import type { Point } from '../../../engine/geometry.ts';

declare module '../../../engine/events.ts' {
  interface EventFields {
    /** A stunned or confused hero went another way than was meant. */
    staggered: { actor: Who };
    /** The hero tried to get loose, and failed. */
    struggled: { actor: Who };
    lifeSaved: { actor: Who };
    elbereth: { state: 'written' | 'miswritten' | 'blocked' | 'scuffed' | 'forfeited' };
    prayed: { answer: 'help' | 'nothing' | 'wrath' };
    wielded: { actor: Who; item: string };
    threw: { actor: Who; item: string; fired: boolean };
    /** The actor was hit by a missile, or by a polearm's thrust. */
    struck: { actor: Who; item: string };
    caught: { actor: Who; item: string };
    used: { actor: Who; manner: 'zap' | 'blow' | 'quaff' | 'read' | 'apply' | 'eat'; item: string };
  }
}

declare module '../../../engine/events.ts' {
  interface EventFields {
    /** The hero tried a forgotten spell. */
    backfired: { spell: string };
    /** The Amulet of Yendor took energy from a cast; `spoiled` if too little was left for it. */
    amuletDrained: { amount: number; spoiled: boolean };
    /** A successful cast that changed nothing. */
    cameToNothing: { spell: string };
    /** The points of armour class that the spell of protection now gives, and their rise or fall. */
    warded: { points: number; by: number };
    handsCharged: { blows: number };
    sensed: { actor: Who; at: Point };
    reshaped: { actor: Who; into: string };
    roomChanged: { change: 'dug' | 'lit' | 'boulder broken'; squares: Point[] };
    studied: {
      spell: string;
      step: 'begun' | 'resumed' | 'interrupted' | 'learnt' | 'refreshed' | 'too hard' | 'muddled';
    };
    aggravated: Record<never, never>;
  }
}
