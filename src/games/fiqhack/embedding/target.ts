import { newActor } from '../../../engine/actor.ts';
import type { Affliction, Target as FamilyTarget, Property, Trait } from '../../hack/index.ts';
import { NO_GEAR, statOf, suffers } from '../../hack/index.ts';
import type { Fight, HeroCreature } from '../fight/creatures.ts';
import type { FiqhackTarget } from '../fight/spells/effects.ts';
import type { FiqhackSpecies } from '../tables.ts';

/**
 * Whoever a FIQHack caster fights: NetHack's `Target`, so `has`, `hurt` and `afflict` are enough. An effect whose method
 * is absent is skipped. `stat` is asked for `ac` and `level`, and `drain` is told of a lost level.
 */
export interface Target extends FamilyTarget {
  /** Halves its speed for so many more turns. */
  slow?(turns: number): void;
  /** Takes away its magic. */
  cancel?(): void;
  polymorph?(): void;
}

/** What a caster has done to a target, and so need not do again. */
export interface Memory {
  slowedUntil: number;
  cancelled: boolean;
}

interface StandIn extends HeroCreature {
  readonly target: Target;
  readonly memory: Memory;
}

/** Those that a caster looks for. */
const SEEN: readonly Affliction[] = ['asleep', 'paralyzed', 'blinded', 'stoning'];

/** The target as a caster's thinking sees it. It takes the hero's place in the fight. */
export function standIn(
  target: Target,
  memory: Memory,
  turn: number,
  human: FiqhackSpecies,
  depth: number,
): HeroCreature {
  const timers = SEEN.filter((name) => suffers(target, name)).map((name) => ({
    name: name as string,
    turns: 1,
  }));
  if (memory.slowedUntil > turn) timers.push({ name: 'slowed', turns: memory.slowedUntil - turn });
  const seen = {
    ...newActor('target', '@', 'white', 1, 'hero'),
    ...{ species: human, gifts: [], gear: NO_GEAR, depth, timers, heldBy: 0, veryFast: false },
    ...{ target, memory },
    properties: { has: (property: Property) => target.has(property) },
    invisible: target.has('invisibility'),
    cancelled: memory.cancelled,
    level: statOf(target, 'level'),
    ac: statOf(target, 'ac'),
  };
  return seen as unknown as StandIn;
}

/** The target as effects act on it. */
export function effectsOn(fight: Fight): FiqhackTarget {
  const { target, memory } = fight.hero as StandIn;
  const hurt = (amount: number, cause: string): boolean => {
    const lives = !fight.hero.gone && target.hurt(amount, cause);
    if (!lives) fight.kill(fight.hero, cause);
    return lives;
  };
  return {
    hurt,
    has: (quality: Property | Trait) =>
      target.has(quality) || (quality === 'death resistance' && target.has('lifeless form')),
    afflict: (...how) => target.afflict(...how),
    suffers: (affliction) => suffers(target, affliction),
    stat: (stat) => target.stat?.(stat),
    rid: (what) => target.rid?.(what),
    loseLevel: () =>
      statOf(target, 'level') > 1 ? target.drain?.('level', 1) : hurt(Infinity, 'drain life'),
    polymorph: () => target.polymorph?.(),
    changeSpeed(to, turns) {
      if (to !== 'slowed') return;
      memory.slowedUntil = Math.max(memory.slowedUntil, fight.turn) + turns;
      target.slow?.(turns);
    },
    become(state) {
      if (state !== 'cancelled') return;
      memory.cancelled = true;
      target.cancel?.();
    },
  };
}
