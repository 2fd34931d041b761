// What our own questions, and variants of this game, use of it. None of this is public.
export {
  type Enchantable,
  type EnchantedItem,
  isPastLimit,
  type ScrollReading,
  safeLimit,
  scrollSign,
} from './enchanting/item.ts';
export { readEnchantScroll } from './enchanting/scroll.ts';
export { energyGain34, raceOf, TOP_LEVEL } from './hero-magic/energy.ts';
export { strikeFor, type Victim, victimTarget } from './hero-magic/strikes.ts';
export { meanPools } from './newcomers.ts';
export type { NetHackFightRuleset, NetHackHeroRuleset, NetHackRuleset } from './ruleset.ts';
export { nethack36 } from './versions/3.6.ts';
