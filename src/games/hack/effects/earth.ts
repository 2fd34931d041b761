import { lookUp } from '../../../base/names.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { hasTrait, isMonster, lessened } from '../creature.ts';
import { layDown } from '../fight/level.ts';
import { wornOn } from '../items/gear.ts';
import { newItem } from '../items/item.ts';

// What falls from the ceiling. Follows drop_boulder_on_player and drop_boulder_on_monster in read.c.

const THROUGH_A_HELMET = 2;
const INSUBSTANTIAL = ['amorphous', 'phases', 'unsolid'];

export function hasHardHelmet({ gear }: AnyCreature): boolean {
  const helmet = wornOn(gear, 'helmet')?.armor;
  return helmet !== undefined && (helmet.metallic || helmet.material === 'glass');
}

export function isInsubstantial(creature: AnyCreature): boolean {
  return isMonster(creature) && INSUBSTANTIAL.some((trait) => hasTrait(creature.species, trait));
}

export interface Rockfall {
  readonly by: AnyCreature;
  readonly cause: string;
  /** A few rocks in place of a boulder. */
  readonly isRubble: boolean;
  readonly helmetsHelp: boolean;
}

export function dropBoulder(fight: Fight, at: Point, { by, cause, isRubble, helmetsHelp }: Rockfall): void {
  const { dice, rules } = fight;
  const count = isRubble ? dice.between(2, 6) : undefined;
  layDown(
    fight,
    at,
    newItem(lookUp(rules.tables.items, isRubble ? 'rock' : 'boulder'), count ? { count } : {}),
  );
  const under = fight.actorAt(at);
  if (!under || isInsubstantial(under)) return;
  const damage = count ? count * dice.roll(1, 3) : dice.roll(1, 20);
  const felt = helmetsHelp && hasHardHelmet(under) ? Math.min(damage, THROUGH_A_HELMET) : damage;
  fight.hurt(under, isMonster(under) ? felt : lessened(under, 'half physical damage', felt), cause, by);
}
