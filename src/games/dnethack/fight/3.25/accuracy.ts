import { turnsLeft } from '../../../../engine/actor.ts';
import type { Fight, Monster } from '../../../hack/index.ts';
import { helplessFor } from '../../../hack/index.ts';
import type { Fighter } from '../../bestiary.ts';
import type { DNetHackHero } from '../creatures.ts';

// Follows tohitval and xmeleehity in xhity.c.

/** A timer, since it fades by 1 a turn. It adds to monsters' rolls to hit, and to their damage. */
export const STUDIED = 'studied';

const FLAT_FOOTED = -5;

/** The armour class that a blow meets. Against a touch only dodging counts. Follows base_uac in do_wear.c. */
export function armorClassMet(fight: Fight, touches: boolean): number {
  const hero: DNetHackHero = fight.hero;
  if (!touches) return fight.rules.armor?.classAgainstBlow(fight) ?? hero.ac;
  const isCaught = hero.heldBy !== 0 || helplessFor(hero) > 0;
  return 10 - (isCaught ? FLAT_FOOTED : (hero.nature?.dodging ?? 0));
}

/** All but the weapon and the armour class. `perLevel` is in place of the species' own. */
export function aimOf({ hero }: Fight, monster: Monster, perLevel?: number): number {
  const { toHit = 0, toHitPerLevel = 0.75 }: Fighter = monster.species;
  const own = Math.trunc(monster.level * (perLevel ?? toHitPerLevel)) + toHit - (monster.trap ? 2 : 0);
  if (hero.timers.length === 0) return own;
  const dazed = (turnsLeft(hero, 'stunned') > 0 ? 2 : 0) + (turnsLeft(hero, 'asleep') > 0 ? 2 : 0);
  return own + dazed + (helplessFor(hero) > 0 ? 4 : 0) + turnsLeft(hero, STUDIED);
}

export function hitsWith(roll: number, accuracy: number): boolean {
  return accuracy > roll || (roll === 1 && accuracy > -10);
}
