import { lookUp } from '../../../base/names.ts';
import type { Dice } from '../../../chance/index.ts';
import { hasFlag } from '../creature.ts';
import { altered, type Item, newItem, type Wardrobe } from '../items/item.ts';
import { kindOf } from '../species.ts';
import type { Birth } from './kits.ts';
import { type NewItem, rollItem } from './made-items.ts';

// The words in which kits are written.

/** An item's name, several parts, or a rule that deals some. */
export type Part = string | readonly Part[] | ((kit: Kit) => void);

/** What is done to each item that is rolled, besides what every version does. */
export type Weathering = (dice: Dice, item: NewItem, birth: Birth) => void;

/** The plain item of each name. A name that a pack has removed has none. */
export function plainItems({ tables }: Wardrobe): (name: string) => Item | undefined {
  const known = new Map<string, Item | null>();
  const made = (name: string): Item | null => {
    const artifact = lookUp(tables.artifacts, name);
    const base = artifact?.base ?? name;
    const record = lookUp(tables.armor, base) ?? lookUp(tables.items, base);
    return record ? newItem(record, {}, artifact) : null;
  };
  return (name) => {
    if (!known.has(name)) known.set(name, made(name));
    return known.get(name) ?? undefined;
  };
}

/** One monster's kit, while it is being dealt. */
export class Kit {
  /** The oldest first. */
  readonly items: NewItem[] = [];
  readonly dice: Dice;
  readonly birth: Birth;
  readonly wardrobe: Wardrobe;
  readonly servesLaw: boolean;
  private readonly plain: (name: string) => Item | undefined;
  private readonly weather: Weathering | undefined;

  constructor(dice: Dice, birth: Birth, wardrobe: Wardrobe, plain: Kit['plain'], weather?: Weathering) {
    this.dice = dice;
    this.birth = birth;
    this.wardrobe = wardrobe;
    this.plain = plain;
    this.weather = weather;
    const { species } = birth;
    // A third of Angels serve a god drawn at random.
    this.servesLaw =
      species.alignment > 0 &&
      hasFlag(species, 'minion') &&
      !(kindOf(species) === 'Angel' && dice.chance(2, 9));
  }

  deal(part: Part): void {
    if (typeof part === 'string') this.addOwn(part);
    else if (typeof part === 'function') part(this);
    else for (const each of part) this.deal(each);
  }

  /** Uncursed and +0, but for `state`. */
  addPlain(name: string, state?: Partial<Item>): NewItem | undefined {
    const plain = this.plain(name);
    if (!plain) return undefined;
    const item = altered(plain, state);
    this.items.push(item);
    return item;
  }

  /** As it might be found on the floor. */
  addRolled(name: string): NewItem | undefined {
    const plain = this.plain(name);
    if (!plain) return undefined;
    const item = rollItem(this.dice, plain, this.birth.hero.level);
    this.weather?.(this.dice, item, this.birth);
    this.items.push(item);
    return item;
  }

  /** Rolled, and then made fit for its owner. Follows mongets in makemon.c. */
  private addOwn(name: string): void {
    const item = this.addRolled(name);
    if (!item) return;
    const { species } = this.birth;
    if (species.symbol === '&' && item.blessing === 'blessed') item.blessing = 'cursed';
    if (this.servesLaw && item.blessing === 'cursed') item.blessing = undefined;
    if (!hasFlag(species, 'prince')) return;
    if (item.class === 'weapon') item.enchantment = Math.max(1, item.enchantment ?? 0);
    else if ((item.enchantment ?? 0) < 0) item.enchantment = undefined;
  }
}

export const NOTHING: Part = [];

/** `part` so many times in so many, and otherwise the other. */
export function odds(k: number, n: number, part: Part, otherwise = NOTHING): Part {
  return (kit) => kit.deal(kit.dice.chance(k, n) ? part : otherwise);
}

export function oneOf(...parts: Part[]): Part {
  return (kit) => kit.deal(kit.dice.pick(parts));
}

export function when(test: (birth: Birth) => boolean, part: Part, otherwise = NOTHING): Part {
  return (kit) => kit.deal(test(kit.birth) ? part : otherwise);
}

/** From 3 to `most` of them. Follows m_initthrow in makemon.c. */
export function stack(name: string, most: number, state?: Partial<Item>): Part {
  return (kit) => {
    const item = kit.addRolled(name);
    if (item) Object.assign(item, state).count = kit.dice.between(3, most);
  };
}

/** With no chance enchantment or curse: only what `state` gives. */
export function plain(name: string, state?: (dice: Dice) => Partial<Item>): Part {
  return (kit) => kit.addPlain(name, state?.(kit.dice));
}

export function gold(amount: (kit: Kit) => number): Part {
  return (kit) => {
    const count = amount(kit);
    kit.addPlain('gold piece', { count: count > 1 ? count : undefined });
  };
}
