import type { Trait } from '../effects/target.ts';
import type { Property } from '../property.ts';
import { type Gear, propertiesFrom, wieldedWith, wornOn, wornWith } from './gear.ts';
import { hasPower } from './item.ts';
import { ARMOR_SLOTS } from './records.ts';

type Test = (gear: Gear, properties: ReadonlySet<Property>) => unknown;

const TESTS: Partial<Record<Trait, Test>> = {
  'off the ground': (_gear, properties) => properties.has('flying') || properties.has('levitation'),
  'metal helmet': (gear) => wornOn(gear, 'helmet')?.armor.metallic,
  armor: ({ worn }) => worn.some(({ armor }) => (ARMOR_SLOTS as readonly string[]).includes(armor.slot)),
  blindfold: (_gear, properties) => properties.has('blindness'),
  'lizard corpse': ({ carried }) => carried.some((item) => hasPower(item, 'wards off stoning')),
  amulet: (gear) => wornOn(gear, 'amulet'),
  'artifact amulet': (gear) => wornOn(gear, 'amulet')?.artifact ?? wornWith(gear, 'drains energy'),
  'wielded item': ({ wielded }) => wielded,
  // An unknown thing may be a weapon.
  'breakable weapon': ({ wielded }) =>
    !wielded?.artifact && (wielded?.class === 'weapon' || wielded?.class === 'other'),
  'welded item': ({ wielded }) => wielded?.blessing === 'cursed',
  'no free hand': (gear) =>
    gear.wielded?.blessing === 'cursed' &&
    (hasPower(gear.wielded, 'two-handed') || wornOn(gear, 'shield')?.blessing === 'cursed'),
  Sting: (gear) => wieldedWith(gear, 'cuts webs'),
};

/** What a creature's belongings tell a monster's spells. */
export const GEAR_TRAITS: ReadonlyMap<string, Test> = new Map(Object.entries(TESTS));

export function traitsOf(gear: Gear, properties: ReadonlySet<Property>, invisibleByNature: boolean): Trait[] {
  const fromGear = (Object.keys(TESTS) as Trait[]).filter((trait) => TESTS[trait]?.(gear, properties));
  return invisibleByNature ? ['intrinsic invisibility', ...fromGear] : fromGear;
}

// Follows magic_negation in mhitu.c.

const FULL = 3;

/** Up to 3.4, the best piece worn decides. */
export function bestCancellation({ worn }: Gear, own: number): number {
  return worn.reduce((best, { armor }) => Math.max(best, armor.magicCancellation), own);
}

/** From 3.6, protection from an item adds 1, or 2 with 5.0's amulet of guarding. */
export function cancellationWithProtection(gear: Gear, own: number): number {
  const added = wornWith(gear, 'guarding') ? 2 : Number(propertiesFrom(gear).has('protection'));
  return Math.max(own, Math.min(FULL, bestCancellation(gear, 0) + added));
}
