export type { Hero } from '../../base/hero.ts';
export { Refusal } from '../../base/refusal.ts';
export {
  absorb,
  type Body,
  bodyOf,
  bodyRound,
  rebels,
  symbioteOf,
  symbioteRound,
} from './embedding/bodies.ts';
export { clockOf, raceNamed, rollMonster, type WhichRace } from './embedding/creatures.ts';
export { readEnchantScroll } from './embedding/enchanting.ts';
export { type Dose, type Hit, monsterRound, strike } from './embedding/melee.ts';
export { type PowerAttempt, powersOf, tryPower } from './embedding/powers.ts';
export type { Enchantable } from './enchant.ts';
export type { PowerMode } from './powers.ts';
export type { TomeRuleset } from './ruleset.ts';
export type { Absorption } from './symbiote.ts';
export type { Impact, Power, Race } from './tables.ts';
export { tome23 } from './versions/2.3.ts';
