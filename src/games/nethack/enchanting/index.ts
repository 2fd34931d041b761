export { type Enchantable, type EnchantedItem, type ScrollReading, safeLimit } from './item.ts';
export { readEnchantScroll } from './scroll.ts';
