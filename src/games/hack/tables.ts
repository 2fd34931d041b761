import type { Spell } from './casting/spellcaster.ts';
import armor from './data/armor.json';
import artifacts from './data/artifacts.json';
import items from './data/items.json';
import spells from './data/spells.json';
import type { ItemTables } from './items/item.ts';

/** NetHack 3.4's tables, from which the other versions and the variants list their differences. */
export const BASE_TABLES = { armor, artifacts, items, spells } as ItemTables & {
  readonly spells: readonly Spell[];
};
