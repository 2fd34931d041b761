import type { Hero } from '../../../base/hero.ts';
import { writeItem } from '../../../base/item.ts';
import { propertiesOf } from '../casting/spellcaster.ts';
import { redressed } from '../items/dressing.ts';
import { type Gear, gearOf, owns, propertiesFrom } from '../items/gear.ts';
import { newItem, type Wardrobe } from '../items/item.ts';
import { ARMOR_SLOTS, type Armor, roomIn } from '../items/records.ts';
import { curseOn, cursesItself, isCursed, isTwoHanded } from '../items/undressing.ts';
import type { Property } from '../property.ts';

/** Something to wish for and wear. */
export interface Wish {
  readonly name: string;
  /** As it is typed in the game. */
  readonly item: string;
  readonly replaces: string | null;
  readonly gained: readonly Property[];
  readonly lost: readonly Property[];
  readonly hero: Hero;
}

// biome-ignore format: one short list
export const UNWANTED: readonly Property[] = [
  'fumbling', 'levitation', 'strangulation', 'restful sleep', 'blindness', 'hunger', 'aggravate monster',
];

/** A wish for +3 gives +0 two times in five, and one for +2 only once. Follows readobjnam in objnam.c. */
const ENCHANTMENT = 2;

/** Speed from gear is more than a hero's own, so the hero's own cannot stand in for it. */
export function propertiesIn(hero: Hero, gear: Gear): Set<Property> {
  const properties = propertiesOf(hero, gear);
  if (!propertiesFrom(gear).has('speed')) properties.delete('speed');
  return properties;
}

function offersMore(armor: Armor, had: ReadonlySet<Property>): boolean {
  const { properties, enchantmentAddsTo, setsAttributes, powers } = armor;
  // Life saving serves once, so one meeting's odds would flatter it.
  if (properties.some((one) => one === 'life saving' || UNWANTED.includes(one))) return false;
  return (
    properties.some((one) => !had.has(one)) ||
    Boolean(enchantmentAddsTo ?? setsAttributes ?? powers?.includes('eases casting')) ||
    armor.magicCancellation >= 3
  );
}

/** As scale mail outdoes the scales. */
const outdoes = (a: Armor, b: Armor): boolean =>
  a.slot === b.slot &&
  a.ac > b.ac &&
  b.properties.length > 0 &&
  String(a.properties) === String(b.properties);

/** What the hero lacks, could put on, and might gain by. A ring for full hands comes once for each that it could replace. */
export function wishesFor(wardrobe: Wardrobe, hero: Hero): Wish[] {
  const gear = gearOf(wardrobe, hero);
  const had = propertiesIn(hero, gear);
  const all = wardrobe.tables.armor;
  const fits = ({ slot }: Armor): boolean =>
    !curseOn(gear, slot) && !(slot === 'shield' && isTwoHanded(gear.wielded));
  return all
    .filter((armor) => offersMore(armor, had) && fits(armor) && !cursesItself(newItem(armor)))
    .filter((armor) => !owns(gear, armor.name) && !all.some((other) => outdoes(other, armor)))
    .flatMap((armor) => {
      const isEnchanted = armor.enchantmentAddsTo ?? ARMOR_SLOTS.some((slot) => slot === armor.slot);
      const item = writeItem(newItem(armor, { enchantment: isEnchanted ? ENCHANTMENT : undefined }));
      const rivals = gear.worn.filter((piece) => piece.armor.slot === armor.slot);
      const olds =
        rivals.length < roomIn(armor.slot)
          ? [null]
          : rivals.filter((piece) => !isCursed(piece)).map(writeItem);
      return olds.map((replaces) => {
        const changed = redressed(wardrobe, hero, { remove: replaces ? [replaces] : [], wear: [item] });
        const has = propertiesIn(changed, gearOf(wardrobe, changed));
        const gained = [...has].filter((one) => !had.has(one));
        const lost = [...had].filter((one) => !has.has(one));
        // The status line's "very fast" may be the work of what comes off.
        const isSlowed = lost.includes('speed') && hero.speed === 'very fast';
        return {
          name: armor.name,
          item,
          replaces,
          gained,
          lost,
          hero: isSlowed ? { ...changed, speed: 'normal' } : changed,
        };
      });
    });
}
