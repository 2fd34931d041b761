import { turnsLeft } from '../../../core/actor.ts';
import type { Status } from '../../../core/game.ts';
import { distance, squaredDistance } from '../../../core/geometry.ts';
import { speedNow } from './clock.ts';
import { type Battle, canSee, type Fighter, hasFlag, isBlind, isMonster, type Monster } from './creatures.ts';

const TELEPATHY_RANGE_SQUARED = 64;

function named(conditions: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(conditions).filter((name) => conditions[name]);
}

export function statusOf(creature: Fighter | Monster): Status {
  const { level, ac, cancelled, invisible } = creature;
  const fields = { Level: String(level), AC: String(ac) };
  if (isMonster(creature)) {
    const { pace, confused, fleeing } = creature;
    return {
      fields,
      conditions: named({ [pace]: pace !== 'normal', invisible, confused, fleeing, cancelled }),
    };
  }
  const { energy, maxEnergy, magicCancellation, str, heldBy } = creature;
  const speed = speedNow(creature);
  return {
    fields: { Pw: `${energy}/${maxEnergy}`, ...fields, MC: String(magicCancellation), Str: String(str) },
    conditions: named({ [speed]: speed !== 'normal', invisible, held: heldBy !== 0, cancelled }),
  };
}

/** By sight, telepathy or detection. Follows canspotmon in display.h. */
export function heroPerceives({ hero, board }: Battle, monster: Monster): boolean {
  if (turnsLeft(hero, 'detecting') > 0) return true;
  if (hero.properties.has('telepathy') && !hasFlag(monster.species, 'mindless')) {
    const fromGear = !hero.innate.properties.includes('telepathy');
    if (isBlind(hero) || (fromGear && squaredDistance(hero, monster) <= TELEPATHY_RANGE_SQUARED)) return true;
  }
  return (
    canSee(hero, monster) &&
    board.hasLine(hero, monster) &&
    (!board.isDark(monster) || distance(hero, monster) === 1)
  );
}
