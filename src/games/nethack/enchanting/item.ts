import type { Blessing } from '../../../base/item.ts';

/** A kind of item that a scroll of enchant armor or enchant weapon works on. */
export interface Enchantable {
  readonly name: string;
  readonly kind: 'armor' | 'weapon';
  readonly flags: readonly string[];
  /** What a scroll turns it into: dragon scales become mail, and a worm tooth a crysknife. */
  readonly upgrade?: string;
  /** What a cursed scroll turns it into. */
  readonly downgrade?: string;
}

export interface EnchantedItem {
  readonly type: Enchantable;
  readonly bonus: number;
  readonly cursed: boolean;
}

/** One scroll in one reader's hands. The item decides which of the two scrolls it is. */
export interface ScrollReading {
  readonly blessing: Blessing;
  readonly role?: string | undefined;
}

/** The furthest enchantment at which a scroll cannot destroy the item: negative for a cursed scroll. */
export function safeLimit(type: Enchantable, reading: ScrollReading): number {
  return scrollSign(reading) * (type.kind === 'weapon' || isSpecial(type, reading) ? 5 : 3);
}

/** Which way a scroll moves the enchantment. */
export function scrollSign({ blessing }: ScrollReading): 1 | -1 {
  return blessing === 'cursed' ? -1 : 1;
}

export function isPastLimit({ type, bonus }: EnchantedItem, reading: ScrollReading): boolean {
  return scrollSign(reading) * (bonus - safeLimit(type, reading)) > 0;
}

export function isSpecial({ name, flags }: Enchantable, { role }: ScrollReading): boolean {
  return flags.includes('elven') || (name === 'cornuthaum' && role === 'wizard');
}
