import { lookUp } from '../../../base/names.ts';
import { quote } from '../../../base/text.ts';
import type { Choice, CommandRule, Order } from '../../../engine/game.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import { type Gear, wieldedOrCarried } from '../items/gear.ts';
import type { Item } from '../items/item.ts';
import { itemsOf } from '../items/refit.ts';
import { hasCharge } from '../items/wands.ts';

// The hero's items, as a menu and a plan name them.

export function heldItems({ gear }: HeroCreature): readonly Item[] {
  return wieldedOrCarried(gear);
}

/** Without its count, blessing or charges. */
export function plainName({ artifact, type, armor, name }: Item): string {
  return (artifact ?? type ?? armor)?.name ?? name;
}

export function namesOf(items: readonly Item[]): string[] {
  return [...new Set(items.map(plainName))];
}

/** The first of that name that is not spent, or else the first. */
export function itemNamed(items: readonly Item[], name: string): Item | undefined {
  const named = items.filter((item) => plainName(item) === name);
  return named.find(hasCharge) ?? named[0];
}

export type HeroCommand = CommandRule<HeroCreature, Monster>;

/** Something that the hero does with one item. */
export interface ItemUse extends Pick<HeroCommand, 'label' | 'key' | 'area' | 'refuseAim'> {
  /** The items for which it has a rule. */
  among(hero: HeroCreature): readonly Item[];
  /** By default it is not aimed. */
  describe(fight: Fight, item: Item): Partial<Choice>;
  perform(fight: Fight, item: Item, order: Order): void;
}

/** A plan asks for the menu at every action, so it is kept for as long as the gear stays the same. */
export function itemCommand({ among, describe, perform, ...rest }: ItemUse): HeroCommand {
  const menus = new WeakMap<Gear, { items: readonly Item[]; names: readonly string[] }>();
  const menuOf = (hero: HeroCreature): { items: readonly Item[]; names: readonly string[] } => {
    let menu = menus.get(hero.gear);
    if (!menu) {
      const items = among(hero);
      menu = { items, names: namesOf(items) };
      menus.set(hero.gear, menu);
    }
    return menu;
  };
  const chosen = (hero: HeroCreature, name: string): Item => itemNamed(menuOf(hero).items, name) as Item;
  return {
    ...rest,
    names: ({ hero }) => menuOf(hero).names,
    whyNot({ hero }, name) {
      const owned = lookUp(namesOf(itemsOf(hero.gear)), name);
      return owned && `the hero has ${quote(owned)}, but cannot use it so, or that use of it is not modelled`;
    },
    describe(fight: Fight, name) {
      const item = chosen(fight.hero, name);
      return { name, aim: 'none', detail: stateOf(item), ...describe(fight, item) };
    },
    perform: (fight: Fight, order) => perform(fight, chosen(fight.hero, order.name), order),
  };
}

function stateOf({ blessing = 'uncursed', count = 1, charges }: Item): string {
  if (charges !== undefined) return `${blessing}, ${charges} ${charges === 1 ? 'charge' : 'charges'}`;
  return count > 1 ? `${count}, ${blessing}` : blessing;
}

/** Books and scrolls share one command. */
export function withScrolls(books: HeroCommand, scrolls: HeroCommand | undefined): HeroCommand {
  if (!scrolls) return books;
  const ruleFor = (fight: Fight, name: string): HeroCommand =>
    scrolls.names(fight).includes(name) ? scrolls : books;
  return {
    ...scrolls,
    label: 'Read a spellbook or a scroll',
    names: (fight) => [...books.names(fight), ...scrolls.names(fight)],
    describe: (fight: Fight, name) => ruleFor(fight, name).describe(fight, name),
    perform: (fight: Fight, order) => ruleFor(fight, order.name).perform(fight, order),
  };
}
