import { parseItem } from '../../base/item.ts';
import { checkLimit, LIMITS } from '../../base/limits.ts';
import {
  CLASS_HEADING,
  HELD,
  hasState,
  INVENTORY_HEADING,
  PAGE_END,
  type Row,
  type Sections,
  WORN,
} from './sections.ts';
import type { NetHackSheet, ShownItem } from './sheet.ts';

/** What a shirt, an apron or a wrapper has on it, once the game is over. */
const PRINT = / with (?:text ".*"|an? [\w -]+ motif)/;
/** Where a name ends: at the game's remarks, a weight or a price, or at the player's own comment. */
const END_OF_NAME = / ?[({[]| (?:-+ |-+>|<|=|\/\/|#|\*)|--|[,;:!?"]|\.(?: |$)| containing \d| x$/;
/** What a row says of an item that no rule asks. */
const DETAIL =
  /\b(?:poisoned|stainless|moist|wet|diluted|partly (?:eaten|used)|empty|(?:un)?locked|broken|unpaid) /g;
/** dNetHack puts a size or a shape before an item's wear and enchantment, and not with its name. */
const BEFORE_ENCHANTMENT =
  /\b((?:tiny|small|medium|large|huge|gigantic|[a-z]+-headed) )((?:(?:very|thoroughly|rusty|burnt|corroded|rotted|cracked|greased|fixed|(?:rust|fire|corrode)proof|[+-]\d+) )+)/;
/** In a row with no letter, other words may stand before the item. */
const START_OF_ITEM = /(?<=^|[ '"])(?:(?:an?|the|\d+|(?:un)?cursed|blessed) |[+-]\d+ )/;

function stateOf(remarks: string, offHand: string): ShownItem['state'] {
  // The game's remark comes before any of the player's.
  if (WORN.test(remarks.split(HELD)[0] as string)) return 'worn';
  const isOffHand = ['other', offHand].some((hand) => remarks.includes(`wielded in ${hand} `));
  return HELD.test(remarks) && !isOffHand ? 'wielded' : 'carried';
}

/** Follows the order of doname in objnam.c. */
function itemOf({ letter, text }: Row, offHand: string): ShownItem {
  const start = letter ? 0 : Math.max(0, text.replace(/\(.*/, '').search(START_OF_ITEM));
  const bare = text
    .slice(start)
    .replace(PRINT, '')
    .replace(/ \(\d+ coatings\)/, '');
  const [words = ''] = bare.split(END_OF_NAME);
  const [unnamed = '', ...given] = words.split(' named ');
  const [kind = '', ...called] = unnamed.split(' called ');
  const remarks = bare.slice(words.length);
  const state = stateOf(remarks, offHand);
  const charges = /\(\d+:-?\d+\)/.exec(remarks)?.[0];
  const plain = kind
    .replace(/^(?:some|your) /, '')
    .replace(DETAIL, '')
    .replace(BEFORE_ENCHANTMENT, '$2$1');
  // A wielded stack is one weapon to every rule.
  const counted = state === 'carried' ? plain : plain.replace(/^\d+ /, '');
  const item = parseItem(charges ? `${counted} ${charges}` : counted, 'text');
  return {
    ...item,
    name: item.name.slice(0, LIMITS.nameLength / 2),
    state,
    given: given.join(' named ') || undefined,
    called: called.join(' called ').slice(0, LIMITS.nameLength / 4) || undefined,
    row: letter ? `${letter} - ${text}` : text,
  };
}

/** With a full stop straight after the item, a row is a message, such as that of picking something up. */
const isMessage = ({ text }: Row): boolean =>
  /^[^(.!,]*(?:\([^()]*\) ?)*\.(?: ?--More--)?$/.test(text) && !/ - |--\W| </.test(text);

/** Where screens show a letter twice, the later row stands. */
function currentRows(rows: readonly Row[]): Row[] {
  const current = new Map<string, Row>();
  for (const row of rows) {
    const key = row.letter === undefined || row.letter === '#' ? row.text : row.letter;
    if (!isMessage(row) || (hasState(row.text) && !current.has(key))) current.set(key, row);
  }
  checkLimit(current.size, LIMITS.listLength, 'items', 'text');
  const lettered = [...current.values()].filter(({ letter }) => letter);
  const isQuoted = (row: Row): boolean =>
    !row.letter && lettered.some(({ text }) => row.text.includes(text) && hasState(text));
  return [...current.values()].filter((row) => !isQuoted(row) && !/^\d+ gold pieces?/.test(row.text));
}

/** Whether some letter stands for two different things. */
export function reusesLetters({ rows }: Sections): boolean {
  const listed = rows.filter((row) => row.letter && row.letter !== '$' && !isMessage(row));
  return (
    new Set(listed.map(({ letter }) => letter)).size <
    new Set(listed.map(({ letter, text }) => letter + text)).size
  );
}

/** How much of the inventory the text is sure to show. */
function extentOf({ rows, lines }: Sections, isDump: boolean): NetHackSheet['inventory'] {
  if (isDump && lines.some((line) => INVENTORY_HEADING.test(line))) return 'whole';
  if (rows.length === 0) return 'none';
  const classes = lines.flatMap((line) => CLASS_HEADING.exec(line)?.[1] ?? []);
  const ends = [...new Set(rows.map(({ at }) => at))].flatMap((at) => {
    const end = PAGE_END.exec(lines.slice(at, at + 2).find((line) => !CLASS_HEADING.test(line)) ?? '');
    return end ? [end] : [];
  });
  const pages = new Set(ends.flatMap(([, page]) => page ?? []));
  const isWhole =
    pages.size > 0 ? ends.some(([, , all]) => pages.size === Number(all)) : ends.length > 0 || isDump;
  // A menu of one class may be a choice among some items, such as what to drink.
  if (isWhole && classes.length > 1) return 'whole';
  const armorAt = classes.findIndex((name) => name.startsWith('Armo'));
  return armorAt >= 0 && (isWhole || armorAt < classes.length - 1) ? 'armor' : 'some';
}

/** The items outside containers. A row with no letter may be a wish or a find, unless it says that it is in use. */
export function inventoryIn(
  sections: Sections,
  isDump: boolean,
  unread: string[],
): Pick<NetHackSheet, 'items' | 'inventory'> {
  const offHand = /\bleft-handed\./.test(sections.prose) ? 'right' : 'left';
  const items = currentRows(sections.rows).flatMap((row) => {
    const item = row.letter || hasState(row.text) ? itemOf(row, offHand) : undefined;
    if (item && /[A-Za-z]{2}/.test(item.name) && !/^(?:an|the|\w*cursed|blessed)$|\bof$/.test(item.name))
      return [item];
    unread.push(item?.row ?? row.text);
    return [];
  });
  return { items, inventory: extentOf(sections, isDump) };
}
