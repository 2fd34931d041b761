import type { Hero } from '../../../base/hero.ts';
import { writeItem } from '../../../base/item.ts';
import { lookUp } from '../../../base/names.ts';
import type { Help } from '../../../engine/adviser.ts';
import type { Protection } from '../../../engine/game.ts';
import { propertiesOf } from '../casting/spellcaster.ts';
import { CORRIDOR } from '../fight/level.ts';
import { redressed } from '../items/dressing.ts';
import { type Gear, gearOf } from '../items/gear.ts';
import type { Item, Wardrobe } from '../items/item.ts';
import type { Slot } from '../items/records.ts';
import type { Property } from '../property.ts';

/** Besides those that a duel tries. */
const PROPERTIES: readonly Property[] = [
  'slow digestion',
  'disintegration resistance',
  'acid resistance',
  'magical breathing',
  'protection from shape changers',
  'see invisible',
  'displacement',
];

const LIFE_SAVING = 'amulet of life saving';

/** With a slot, anything worn there does as well. */
const WORN: readonly (readonly [name: string, item: string, slot?: Slot])[] = [
  ['a helmet', 'orcish helm', 'helmet'],
  ['gloves', 'leather gloves', 'gloves'],
  ['a blindfold', 'blindfold'],
  ['an oilskin cloak', 'oilskin cloak'],
  ['speed boots', 'speed boots'],
  ['an amulet of life saving', LIFE_SAVING],
];

const CURES = ['lizard corpse', 'unicorn horn'];

/** So that a hoard does not thin out the trials of all the rest. */
const MOST_CARRIED = 24;

function fromThePack(wardrobe: Wardrobe, hero: Hero, gear: Gear): Help[] {
  const isStuck = (slot: Slot): boolean =>
    gear.worn.some(({ armor, blessing }) => armor.slot === slot && blessing === 'cursed');
  const canSwap = !hero.weapon && gear.wielded?.blessing !== 'cursed';
  const use = (item: Item): Help[] => {
    const [text, kind] = [writeItem(item), 'carried' as const];
    if (item.blessing === 'cursed') return [];
    if (item.armor && !isStuck(item.armor.slot))
      return [{ name: `wearing your ${item.name}`, kind, hero: redressed(wardrobe, hero, { wear: [text] }) }];
    if (!canSwap || item.type?.weapon?.use !== 'melee') return [];
    return [{ name: `wielding your ${item.name}`, kind, hero: redressed(wardrobe, hero, { wield: text }) }];
  };
  const byName = new Map(gear.carried.flatMap(use).map((help) => [help.name, help]));
  return [...byName.values()].slice(0, MOST_CARRIED);
}

function habits(hero: Hero, foes: number): Help[] {
  const { currentHp, energy, ...rested } = hero;
  const { hp = 0, maxEnergy = energy, spells = [] } = hero;
  const isSpent = (currentHp ?? hp) < hp || (spells.length > 0 && (energy ?? Infinity) < (maxEnergy ?? 0));
  const kind = 'habit' as const;
  return [
    ...(isSpent ? [{ name: 'resting first', kind, hero: { ...rested, maxEnergy } }] : []),
    ...(foes > 1 ? [{ name: 'meeting them in a corridor', kind, hero, room: CORRIDOR }] : []),
  ];
}

function itemsToFind(wardrobe: Wardrobe, hero: Hero, { worn, carried, wielded }: Gear): Help[] {
  const owned = [...worn, ...carried, ...(wielded ? [wielded] : [])];
  const lacks = (name: string, slot?: Slot): boolean =>
    !owned.some((item) => item.name === name || (slot !== undefined && item.armor?.slot === slot));
  const kind = 'item' as const;
  return [
    ...WORN.filter(([, item, slot]) => lacks(item, slot) && lookUp(wardrobe.tables.armor, item)).map(
      ([name, item]) => ({
        name,
        kind,
        isUsedUp: item === LIFE_SAVING,
        hero: redressed(wardrobe, hero, { wear: [item] }),
      }),
    ),
    ...CURES.filter((item) => lacks(item)).map((item) => ({
      name: `a ${item}`,
      kind,
      hero: { ...hero, carrying: [...(hero.carrying ?? []), item] },
    })),
  ];
}

/** All that is worth trying against so many foes. `protections` are those of the game's `fight`. */
export function helpsToTry(
  wardrobe: Wardrobe,
  hero: Hero,
  protections: readonly Protection[],
  foes: number,
): Help[] {
  const gear = gearOf(wardrobe, hero);
  const had = propertiesOf(hero, gear);
  const more = PROPERTIES.filter((name) => !had.has(name)).map((name) => ({
    name,
    hero: { ...hero, properties: [...(hero.properties ?? []), name] },
  }));
  return [
    ...fromThePack(wardrobe, hero, gear),
    ...habits(hero, foes),
    ...itemsToFind(wardrobe, hero, gear),
    ...[...protections, ...more].map((protection) => ({ ...protection, kind: 'property' as const })),
  ];
}
