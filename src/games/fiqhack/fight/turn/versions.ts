import { HEADINGS, type Point } from '../../../../engine/geometry.ts';
import { ACTION_COST, isWizardOfYendor, stairsOf } from '../../../hack/index.ts';
import { type Fight, has, isConfused, type Monster, suffers } from '../creatures.ts';
import { castSpell } from '../spells/casting.ts';
import { knowing } from '../spells/known.ts';
import { senses } from '../thinking/senses.ts';
import { covetsHeros } from './goals.ts';
import { teleportAway, teleportNear } from './teleports.ts';

/** A way to cover more than a square. */
export interface Leap {
  readonly reachSquared: number;
  take(to: Point): void;
}

/** Where FIQHack's versions differ in how a monster gets about. */
export interface MovingRules {
  /** A covetous monster's way to a goal that is not beside it. */
  pursue(fight: Fight, monster: Monster, goal: Point): void;
  /** What a covetous monster does first when it wants to escape. */
  retreat(fight: Fight, monster: Monster): void;
  /** What a covetous monster does when it has no quarry. */
  roam(fight: Fight, monster: Monster): void;
  /** Whether this step goes any way at all. */
  staggers(fight: Fight, monster: Monster): boolean;
  leapOf(fight: Fight, monster: Monster): Leap | undefined;
}

// Follows tactics in wizard.c, and m_move in monmove.c.

export const MOVING_4_3_0: MovingRules = {
  pursue: teleportNear,
  retreat(fight, monster) {
    const stairs = stairsOf(fight);
    if (!stairs) fight.notModelled("a hurt covetous monster's retreat to the stairs to heal");
    else if (!isWizardOfYendor(monster.species)) teleportNear(fight, monster, stairs);
    else if (fight.dice.chance(1, 3 + Math.trunc(monster.hp / 10))) teleportAway(fight, monster);
  },
  roam(fight, monster) {
    if (!fight.dice.chance(1, 3)) return;
    teleportAway(fight, monster);
    if (monster.side === 'hostile' && senses(fight, monster, fight.hero))
      teleportNear(fight, monster, fight.hero);
  },
  staggers: (_fight, monster) => isConfused(monster),
  leapOf: () => undefined,
};

export const MOVING_DEV: MovingRules = {
  // QUIRK: it teleports only after what it covets, and still never walks. So it stays where it is.
  pursue(fight, monster) {
    if (monster.cooldown > 0 || !covetsHeros(fight, monster)) return;
    teleportNear(fight, monster, fight.hero);
    monster.cooldown = 1;
  },
  retreat() {},
  roam() {},
  staggers: ({ dice }, monster) =>
    suffers(monster, 'stunned') || ((isConfused(monster) || has(monster, 'stunned')) && dice.chance(1, 5)),
  // Only on the last action of its turn. Follows jump_ok in monmove.c, and validate_jump in apply.c.
  leapOf(fight, monster) {
    const known = knowing(monster, 'jumping');
    const { energy, maxEnergy, movement } = monster;
    if (!known || known.success <= 80 || monster.cancelled || movement >= ACTION_COST) return undefined;
    if (energy < known.cost || 100 * energy < 41 * maxEnergy || fight.hero.heldBy === monster.id)
      return undefined;
    return {
      reachSquared: 9 + 3 * known.rank,
      take: (at) => castSpell(fight, monster, { known, heading: HEADINGS.self, at }),
    };
  },
};
