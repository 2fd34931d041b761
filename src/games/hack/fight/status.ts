import { writeStrength } from '../../../base/hero-strength.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { Status } from '../../../engine/game.ts';
import { distance, squaredDistance } from '../../../engine/geometry.ts';
import type { AnyCreature } from '../creature.ts';
import {
  canSee,
  type Fight,
  type HeroCreature,
  hasFlag,
  isBlind,
  isMonster,
  type Monster,
} from '../creature.ts';
import { speedNow } from './clock.ts';

const TELEPATHY_RANGE_SQUARED = 64;

function named(conditions: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(conditions).filter((name) => conditions[name]);
}

export function statusOf(creature: AnyCreature): Status {
  const { level, ac, cancelled, invisible } = creature;
  const fields = { Level: String(level), AC: String(ac) };
  if (isMonster(creature)) {
    const { pace, confused, fleeing } = creature;
    return {
      fields,
      conditions: named({ [pace]: pace !== 'normal', invisible, confused, fleeing, cancelled }),
    };
  }
  const { energy, maxEnergy, magicCancellation, heldBy, gulpsLeft } = creature;
  const speed = speedNow(creature);
  return {
    fields: {
      Pw: `${energy}/${maxEnergy}`,
      ...fields,
      MC: String(magicCancellation),
      Str: writeStrength(creature),
    },
    conditions: named({
      [speed]: speed !== 'normal',
      invisible,
      [gulpsLeft === undefined ? 'held' : 'engulfed']: heldBy !== 0,
      cancelled,
      lycanthropic: creature.wereForm !== undefined,
      ...(creature.form && { [`in ${creature.form.species.name} form`]: true }),
    }),
  };
}

/** Telepathy from gear works nearby, and any telepathy everywhere for the blind (display.h, tp_sensemon). */
export function isSensedByMind(hero: HeroCreature, monster: Monster): boolean {
  if (!hero.properties.has('telepathy') || hasFlag(monster.species, 'mindless')) return false;
  const fromGear = !hero.innate.properties.includes('telepathy');
  return isBlind(hero) || (fromGear && squaredDistance(hero, monster) <= TELEPATHY_RANGE_SQUARED);
}

/** By sight, telepathy or detection. Follows canspotmon in display.h. */
export function heroPerceives({ hero, board }: Fight, monster: Monster): boolean {
  if (turnsLeft(hero, 'detecting') > 0) return true;
  if (isSensedByMind(hero, monster)) return true;
  if (hero.gulpsLeft !== undefined) return hero.heldBy === monster.id;
  return (
    canSee(hero, monster) &&
    board.hasLine(hero, monster) &&
    (!board.isDark(monster) || distance(hero, monster) === 1)
  );
}
