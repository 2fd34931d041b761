import { lookUp } from '../../../base/names.ts';
import { quote } from '../../../base/text.ts';
import { newItem, type Wardrobe } from '../../hack/index.ts';
import { itemMade } from './item-names.ts';
import { HERO_TABLES } from './tables.ts';

const LATER = { id: 'dnethack-3.25', tables: HERO_TABLES };

function has({ tables }: Wardrobe, name: string): boolean {
  return !!(lookUp(tables.armor, name) ?? lookUp(tables.artifacts, name) ?? lookUp(tables.items, name));
}

/** The classic game takes the hero of a later dump, so what its tables lack is worn as it is today. */
export const LATER_GEAR: Pick<Wardrobe, 'itemMade' | 'noteWorn'> = {
  itemMade(this: Wardrobe, text) {
    if (has(this, text.name)) return undefined;
    const record = lookUp(HERO_TABLES.armor, text.name);
    const item = record ? newItem(record, { ...text, name: record.name }) : itemMade.call(LATER, text);
    return item?.armor && item;
  },
  noteWorn(this: Wardrobe, { name }, notes) {
    if (!has(this, name)) notes.assume(`the ${quote(name)} is as in ${LATER.id}, since ${this.id} has none`);
  },
};
