import { type Gear, wornOn } from '../../../core/gear.ts';
import type { Property } from '../../../core/property.ts';
import type { Trait } from '../../../core/target.ts';

/** The tables have no weapons, so what is wielded is taken for a true weapon unless it is plainly something else. */
const NO_TRUE_WEAPON =
  /\b(pick-?axe|unicorn horn|grappling hook|wand|potion|scroll|spellbook|corpse|lamp|stone|ball)\b/i;

/** What a creature's belongings tell a monster's spells. */
export function traitsOf(gear: Gear, properties: ReadonlySet<Property>, invisibleByNature: boolean): Trait[] {
  const { wielded } = gear;
  const amulet = wornOn(gear, 'amulet');
  const plainWeapon = wielded && !wielded.artifact && !wielded.armor && !NO_TRUE_WEAPON.test(wielded.name);
  const traits: [Trait, unknown][] = [
    ['intrinsic invisibility', invisibleByNature],
    ['off the ground', properties.has('flying') || properties.has('levitation')],
    ['metal helmet', wornOn(gear, 'helmet')?.armor.metallic],
    ['blindfold', properties.has('blindness')],
    ['lizard corpse', gear.carried.some((item) => /\blizard corpses?$/i.test(item.name))],
    ['amulet', amulet],
    ['artifact amulet', amulet?.artifact ?? amulet?.name === 'amulet of yendor'],
    ['wielded item', wielded],
    ['breakable weapon', plainWeapon],
    ['welded item', wielded?.blessing === 'cursed'],
    ['Sting', wielded?.name.toLowerCase() === 'sting'],
  ];
  return traits.filter(([, holds]) => holds).map(([trait]) => trait);
}
