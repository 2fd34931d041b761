import type { Weapon } from '../../../base/hero.ts';
import type { Who } from '../../../engine/actor.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { HeroCreature, Item, Monster, Upheaval } from '../../hack/index.ts';
import type { Nature } from '../hero/in-fight.ts';

declare module '../../../engine/arena.ts' {
  interface Setting {
    /** dNetHack, as `threat` has it: a monster only attacks from where it stands, and no ray harms it. */
    readonly onlyAttacks?: boolean;
  }
}

declare module '../../../engine/events.ts' {
  interface EventFields {
    /** A spell changed the room around the hero. */
    upheaved: { kind: Upheaval['kind'] };
    /** The hero moved a boulder. */
    pushed: { actor: Who; filledPit: boolean };
    /** The hero's ball had to be dragged, which costs a turn. */
    dragged: { actor: Who };
    /** The last Wizard of Yendor in the room has died, and is to come back. */
    returnDue: { actor: Who; turns: number };
    /** He has come back, holding this general list. */
    returned: { actor: Who; level: number; list: string };
  }
}

export type Snare = 'webbed' | 'inPit';

/** What there is between the hero and the Wizard of Yendor. */
export interface Feud {
  readonly deaths: number;
  readonly returnsLeft: number;
  readonly returnsAfter: number;
  /** The turn on which he comes back, while he is dead. */
  readonly dueAt?: number | undefined;
}

// Each added field is optional, so that NetHack's rules can hand over their own creatures.

/** NetHack's hero, with what dNetHack's spells can leave behind. */
export interface DNetHackHero extends HeroCreature {
  ball?: (Point & { readonly weight: number }) | undefined;
  /** The last turn that is lost to dragging the ball or taking up a weapon. */
  busyUntil?: number;
  /** The square of a boulder that fell on the hero, who has not yet stepped away. */
  underBoulder?: Point | undefined;
  dropped?: (Point & { readonly item: Item | undefined; readonly weapon: Weapon | undefined }) | undefined;
  feud?: Feud | undefined;
  /** True if no energy was given, so that there is always some to drain. */
  unmetered?: boolean;
  /** The breaths of gold that have hit. */
  timesGilded?: number;
  /** In a version whose hero is the game's own. */
  nature?: Nature | undefined;
}

export interface Foe extends Monster {
  /** The game's id, which can decide its list. */
  listId?: number;
  /** The kinds of trap that it has met. */
  knows?: readonly Snare[];
}
