import { parseItem } from '../../core/item.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Sections } from './sections.ts';
import type { ShownItem } from './sheet.ts';

/** "a - an item", maybe with the map to its left and the item's symbol after the letter. */
const ROW = /(?:^|[^A-Za-z])([A-Za-z$#])(?: [-+]|\)) (?:[^\w\s] )?((?:an?|the|some|\d+|[A-Z]\w*'s?) .*)$/;
/** A menu's right border, dNetHack's weight, and the remarks in brackets. */
const TRAILER = /(?: ?[│|].*| x| \{\d+\}| \([^()]*\))$/;
/** What a shirt or an apron has on it, once the game is over. */
const PRINT = / with (?:text ".*"|an? [\w -]+ motif)/;
const WORN = ['(being worn', '(being donned', '(being doffed', '(embedded in', '(on left ', '(on right '];
const HELD = ['(weapon in', '(wielded', '(tethered'];
const ARMOR_HEADING = /(?:^|\s)Armor(?: \('.'\))?$/;
const LATER_HEADING =
  /(?:^|\s)(?:Comestibles|Scrolls|Spellbooks|Potions|Rings|Wands|Tools|\(end\))(?: \('.'\))?$/;

function stateOf(remarks: string, offHand: string): ShownItem['state'] {
  if (WORN.some((words) => remarks.includes(words))) return 'worn';
  const isHeld = HELD.some((words) => remarks.includes(words));
  const isOffHand = ['other', offHand].some((hand) => remarks.includes(`wielded in ${hand} `));
  return isHeld && !isOffHand ? 'wielded' : 'carried';
}

function itemOf(row: string, offHand: string): ShownItem {
  let text = row;
  while (TRAILER.test(text)) text = text.replace(TRAILER, '');
  const bare = text.includes(' with ') ? text.replace(PRINT, '') : text;
  const [unnamed = '', ...given] = bare.split(' named ');
  const [kind = '', ...called] = unnamed.split(' called ');
  const item = parseItem(
    kind.replace(/^(?:\d+|some) /, '').replace(/\b(?:poisoned|stainless|moist|wet) /, ''),
    'text',
  );
  return {
    ...item,
    name: item.name.slice(0, LIMITS.nameLength / 2),
    state: stateOf(row.slice(text.length), offHand),
    given: given.join(' named ') || undefined,
    isCalled: called.length > 0,
  };
}

/** The items outside containers. Where screens show a letter twice, the later row stands. */
export function itemsIn({ inventory, body }: Sections): ShownItem[] {
  const offHand = body.some((line) => line.endsWith(' left-handed.')) ? 'right' : 'left';
  const rows = new Map<string, string>();
  for (const line of inventory) {
    const [, letter, row] = ROW.exec(line) ?? [];
    // With a full stop it is a message, such as that of picking something up.
    if (letter && row && !row.endsWith('.')) rows.set(letter, row);
  }
  return [...rows.values()].map((row) => itemOf(row, offHand));
}

/** A paste of some pages of the inventory shows all armour if it runs past that heading. */
export function showsAllGear({ inventory, isDump }: Sections): boolean {
  if (isDump) return true;
  const armorAt = inventory.findIndex((line) => ARMOR_HEADING.test(line));
  return armorAt >= 0 && inventory.slice(armorAt).some((line) => LATER_HEADING.test(line));
}
