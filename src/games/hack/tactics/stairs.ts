import { withThe } from '../../../engine/actor.ts';
import { type Heading, headingTo, isBeside } from '../../../engine/geometry.ts';
import { bestStep } from '../../../engine/routes.ts';
import type { Fight, Monster } from '../creature.ts';
import { engulferOf, hasTrait, helplessFor, isFleeing } from '../creature.ts';
import { isOnStairs } from '../effects/digging.ts';
import { burdenOf, STRESSED } from '../fight/conditions.ts';
import { stairsOf } from '../fight/level.ts';
import { isWizardOfYendor } from '../species.ts';
import type { HeroCommand } from './pack.ts';

// Leaving by the stairs. Follows doup in do.c, keepdogs in dog.c and levl_follower in mondata.c.

const UP = 'the stairs';

function wouldFollow({ hero }: Fight, monster: Monster): boolean {
  const { side, species, dozing } = monster;
  if (side !== 'hostile' || dozing || helplessFor(monster) > 0 || !isBeside(monster, hero)) return false;
  return isWizardOfYendor(species) || (hasTrait(species, 'follows') && !isFleeing(monster));
}

/** A follower would only carry the fight upstairs, so the hero stays to fight it here. */
function hindrance(fight: Fight): string | undefined {
  const { hero } = fight;
  if (hero.heldBy !== 0) return 'you are held';
  if (burdenOf(hero) >= STRESSED) return 'you carry too much';
  const follower = fight.monsters().find((monster) => wouldFollow(fight, monster));
  return follower && `${withThe(follower.name)} would follow you`;
}

function climb(fight: Fight): void {
  fight.remove(fight.hero, 'up the stairs');
}

export const climbCommand: HeroCommand = {
  label: 'Climb the stairs',
  key: '<',
  usualName: UP,
  names: (fight: Fight) => (stairsOf(fight) ? [UP] : []),
  describe: (fight: Fight) => ({
    name: UP,
    aim: 'none',
    blocked: isOnStairs(fight, fight.hero) ? hindrance(fight) : 'you are not on them',
  }),
  perform: climb,
};

/** One step towards the stairs, or the climb. False if neither can be done. */
export function flee(fight: Fight, step: (heading: Heading) => void): boolean {
  const { hero, setting } = fight;
  const stairs = stairsOf(fight);
  if (!stairs || !setting.moves || engulferOf(fight)) return false;
  if (isOnStairs(fight, hero)) {
    if (hindrance(fight)) return false;
    climb(fight);
    return true;
  }
  const to = bestStep(fight, hero, stairs, 1);
  if (to) step(headingTo(hero, to));
  return to !== undefined;
}
