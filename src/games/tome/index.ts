export { Refusal } from '../../core/refusal.ts';
export { blowsMade } from './blows.ts';
export {
  bodyArmourClass,
  bodyAttack,
  bodyHitPoints,
  bodyProperties,
  bodySlots,
  type Possessor,
} from './body.ts';
export { impactOf } from './elements.ts';
export { type Enchantable, enchantOnce, readScroll } from './enchant.ts';
export { reach } from './geometry.ts';
export { type Attacker, type Defender, type LandedBlow, meleeRound, monsterBlow } from './melee.ts';
export { bodyBlows, type Outgoing, outgoingAmount, outgoingLands, symbioteBlows } from './outgoing.ts';
export {
  type PowerMode,
  possessorPays,
  possessorPrice,
  powersOffered,
  radiusOf,
  rollAmount,
  symbioteFails,
} from './powers.ts';
export { raceNamed, rollSpeed } from './races.ts';
export type { TomeRuleset } from './ruleset.ts';
export { type Affliction, type Contact, sideEffects, type Victim } from './side-effects.ts';
export { energyAt, energyClock } from './speed.ts';
export { absorb, isWearable, rebels, stepsIn, symbioteProperties, type Wearer } from './symbiote.ts';
export type { Blow, EnchantStat, Impact, Power, Projection, Race, Scroll, Strike } from './tables.ts';
export { tome23 } from './versions/2.3.ts';
