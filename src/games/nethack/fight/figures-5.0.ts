import type { Combat, HeroSpells } from '../../hack/index.ts';
import { combat36 } from '../../hack/index.ts';
import { blows50 } from './blows-5.0.ts';

// The figures that NetHack 5.0 changes in a fight.

export const combat50: Combat = {
  ...combat36,
  blows: blows50,
  healing: ({ level, con, properties }, _turn, dice) =>
    (dice.chance(level + con, 100) ? 1 : 0) + (properties.has('regeneration') ? 1 : 0),
  slowed: (speed) => (speed < 12 ? combat36.slowed(speed) : 4 + Math.trunc(speed / 3)),
  leastMaxHp: (level, maxHp) => Math.min(maxHp, Math.max(level, 10)),
  savedMaxHp: (level) => Math.max(level, 10),
  savedHp: ({ maxHp, con }) => Math.min(maxHp, 50 + 10 * (con >> 1)),
  energyDrained: (dice, { energy, maxEnergy }, amount) =>
    amount > Math.trunc((energy + maxEnergy) / 3) ? dice.roll(1, amount) : amount,
  harmlessToMonsters: ['steal amulet'],
  luckToHit: (luck) => Math.sign(luck) * Math.ceil(Math.abs(luck) / 3),
  gulpsToDigest: (dice, { con, ac }, level) =>
    3 + Math.trunc(Math.max(0, con + 10 - ac + dice.below(20)) / Math.max(1, level)),
  digsOut: ({ flags }, hp) => (flags.includes('unique') ? hp >> 1 : hp - 1),
  steersTeleport: ['teleport control'],
  gateOneIn: 16,
  heatFavours: 3,
  breathRest: [8, 25],
  // A monster whose dice all come up 1 gains a point.
  hitDice: (dice, count, sides) => Math.max(count + 1, dice.roll(count, sides)),
};

export const heroSpells50: HeroSpells = {
  boost: (damage, extra, withBonus) => withBonus(damage) + extra,
  confusingCharges: (dice) => dice.between(1, 2),
  invisibleTurns: (dice) => dice.roll(6, 100) + 100,
  forgottenDrain: (dice, cost) => dice.roll(1, cost),
  rereadAt: Infinity,
  breathingEnergy: 2,
  castsWithStuck: ['focuses casting'],
  familiarPerRank: 3,
};
