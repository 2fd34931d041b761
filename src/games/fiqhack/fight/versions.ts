import { turnsLeft } from '../../../engine/actor.ts';
import type { Combat, KitRules } from '../../hack/index.ts';
import { combatOfVariants, kindOf } from '../../hack/index.ts';
import { hpGainDev } from '../magic/energy-dev.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { HeroCreature } from './creatures.ts';
import { KITS_4_3_0, KITS_DEV } from './kits.ts';
import { GROWTH_4_3_0, GROWTH_DEV, type Growth } from './levels.ts';
import { MELEE_4_3_0, MELEE_DEV, type MeleeRules } from './melee/versions.ts';
import { MOVING_4_3_0, MOVING_DEV, type MovingRules } from './turn/versions.ts';
import { healingOn } from './upkeep.ts';

/** All that a version does its own way in a fight, but for its magic. */
interface Version {
  readonly kits: KitRules;
  readonly melee: MeleeRules;
  readonly moving: MovingRules;
  readonly growth: Growth;
  readonly combat: Combat;
}

const combat: Combat = {
  ...combatOfVariants,
  savedTurnsLost: 0,
  // The Riders' touches hurt a monster too (mdamagem in mhitm.c).
  harmlessToMonsters: ['disease', 'steal amulet'],
  steersTeleport: ['teleport control'],
  healing: (hero, turn) => healingOn(turn, hero, kindOf(hero.role), hero.con),
  // Each point stops a third of all blows, but one in fifty gets through anyway (hitmu in mhitu.c).
  passes: (dice, cancellation, oneIn) => dice.chance(150 - 49 * Math.min(3, cancellation), 150 * oneIn),
};

export function versionOf(ruleset: FiqhackRuleset): Version {
  if (ruleset.magic !== 'dev')
    return { kits: KITS_4_3_0, melee: MELEE_4_3_0, moving: MOVING_4_3_0, growth: GROWTH_4_3_0, combat };
  return {
    kits: KITS_DEV,
    melee: MELEE_DEV,
    moving: MOVING_DEV,
    growth: GROWTH_DEV,
    combat: {
      ...combat,
      healing: (hero, turn, dice) =>
        turnsLeft(hero, 'zombifying') > 0 ? 0 : combat.healing(hero, turn, dice),
      hpGain: (_dice, { species, level, con }: HeroCreature) => hpGainDev(ruleset, species, level, con),
    },
  };
}
