import { writeItem } from '../../../base/item.ts';
import type { FloorThing, Possession } from '../../../engine/game.ts';
import type { Fight, HeroCreature } from '../creature.ts';
import type { Item } from '../items/item.ts';

// The hero's items and those on the floor, as a front end shows them.

/** In the order of the game's inventory. */
const LOOKS: ReadonlyMap<string, readonly [glyph: string, color: string]> = new Map([
  ['amulet', ['"', 'yellow']],
  ['weapon', [')', 'cyan']],
  ['armor', ['[', 'cyan']],
  ['food', ['%', 'brown']],
  ['scroll', ['?', 'white']],
  ['spellbook', ['+', 'white']],
  ['potion', ['!', 'magenta']],
  ['ring', ['=', 'yellow']],
  ['wand', ['/', 'green']],
  ['tool', ['(', 'brown']],
  ['gem', ['*', 'gray']],
]);
const CLASSES = [...LOOKS.keys()];

export function inventoryOf({ gear: { wielded, worn, carried } }: HeroCreature): Possession[] {
  const rank = (item: Item): number => CLASSES.indexOf(item.class ?? '') + 1 || CLASSES.length + 1;
  const listed = (items: readonly Item[], place: Possession['place']): Possession[] =>
    [...items].sort((a, b) => rank(a) - rank(b)).map((item) => ({ name: writeItem(item), place }));
  return [
    ...listed(wielded ? [wielded] : [], 'wielded'),
    ...listed(worn, 'worn'),
    ...listed(carried, 'carried'),
  ];
}

export function thingsOnFloor({ level }: Fight): FloorThing[] {
  const items = level.items.map(({ x, y, item }) => {
    const [glyph, color] = LOOKS.get(item.class ?? '') ?? ['(', 'gray'];
    return { x, y, name: writeItem(item), glyph, color };
  });
  const writing = level.engravings.map(({ x, y, medium, isWhole }) => ({
    x,
    y,
    name: `${isWhole ? 'Elbereth' : 'a spoilt Elbereth'} (${medium === 'dust' ? 'in the dust' : medium})`,
    glyph: '~',
    color: isWhole ? 'bright blue' : 'gray',
  }));
  return [...items, ...writing];
}
