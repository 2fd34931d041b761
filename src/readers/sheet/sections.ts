import type { Cell } from './paste.ts';

// Sorts the cells of a text into rows of items and the rest, by what each is and not by its heading.

export interface Row {
  /** Undefined where the letter was lost, or the row never had one. */
  readonly letter: string | undefined;
  text: string;
  /** How many of the other lines come before it. */
  readonly at: number;
}

export interface Sections {
  readonly rows: readonly Row[];
  /** The other lines, less the message log, which repeats lines like those of the inventory and the attributes. */
  readonly lines: readonly string[];
  /** The same as one line, in which a sentence is whole wherever it was wrapped. */
  readonly prose: string;
  /** How many rows are of things inside containers. */
  readonly stowed: number;
}

const CLASSES =
  'Coins|Amulets|Weapons|Armou?r|Comestibles|Scrolls|Spellbooks|Potions|Rings|Wands|Tools|Gems(?:/Stones)?|Boulders/Statues|Iron balls|Chains';
export const CLASS_HEADING = new RegExp(`(?:^|[^A-Za-z ] ?)(${CLASSES}):?(?: \\('.?'?\\)?)?$`);
export const INVENTORY_HEADING = /^(?:your )?inventory:?$/i;
export const PAGE_END = /\((?:end|(?:Page )?(\d+) of (\d+))\)/;

/** How the game says that an item is in use. A narrow window may cut the words short. */
export const WORN = /\((?:bei|worn\)|embedded|on (?:left|right|[lr]\w*$))/;
export const HELD = /\((?:weapons? in|wea\w*(?: i)?$|wield|tethered)/;
export const IN_PACK = /\((?:alternate weapon|in quiver|at the ready|\d+:-?\d+\))/;
export const hasState = (text: string): boolean => WORN.test(text) || HELD.test(text) || IN_PACK.test(text);

const ARTICLE = String.raw`(?:an?|the|some|\d+(?= [a-z+-])|[A-Z]\w*'s?)(?: |$)`;
const QUALITY = String.raw`(?:(?:blessed|uncursed|cursed)\b|[+-]\d+ [A-Za-z])`;
const LETTER = String.raw`(?<![\w'(/:]|\d )\(?([A-Za-z$#])(?: ?[-+]{1,2}|[):])(?: [^\w\s(+-](?= ))?(?: |$)`;
const ROW = new RegExp(`${LETTER}(.*)$`);
const STARTS_ITEM = new RegExp(`^(?:${ARTICLE}|${QUALITY})`);
const UNLETTERED = new RegExp(`^(?:${ARTICLE})?${QUALITY}`);
/** Where rows and headings stand side by side, or a paragraph was made of them. */
const NEXT_ROW = new RegExp(
  String.raw` (?=(?:(?:${CLASSES}) )?[A-Za-z$](?: -|\)) (?:${ARTICLE}|${QUALITY}))|(?<=\)) (?=[^\s:]+ the [A-Z][\w -]+ St:)| (?=\((?:end|\d of \d)\))`,
);
const ITEM_WORD = /\b(?:wand|potion|scroll|spellbook|ring|amulet|corpse|ration|pair of)s?\b/;
/** The rows of the spell menu and the skill menu have letters too. */
const OTHER_MENU =
  /\d(?:%|pw)|^[a-z ]+ (?:\d\*?|--)(?: |$)|\b(?:Unskilled|Basic|Skilled|Expert|Master)\b(?! Key)| spells$|\?$/;

const MESSAGES = /^(?:latest|last) messages:?$/i;
const CONTENTS = /^Contents of /;
/** Menus of things that the hero does not carry. */
const ELSEWHERE = /(?:Pick up|Take out|Loot) wh[a-z ]+\?$|Things that (?:are|you feel) here:$|^Discoveries/;
const PART =
  /^(?:(?:your )?inventory|final |spells\b|(?:your |current )?skills|voluntary|vanquished|game over|(?:goodbye|farvel|aloha|sayonara|fare thee well) .* the |you were level \d)|attributes:$|\bName Level\b|\bSt: ?\d.* Dx:|\bHP:\d|\d points?,$|male [\w-]+ \w+$/i;

const UNFINISHED =
  /(?:^|\b(?:an?|the|of|pair|set|named|called|labeled|with|(?:un)?cursed|blessed|greased|very|thoroughly|rusty|burnt|corroded|rotted|fixed|\w+proof|Platinum|Yendorian|Express|Magic|Master|Frost|Fire|Vorpal)|(?:^| )[+-]?\d+|[a-z]-)$/;
const REST_OF_NAME =
  /^(?:(?:of|named|called|labeled) |[a-z][a-z'-]*(?: [a-z'-]+){0,3}(?:$| [({]| named | called ))/;
const CHATTER = /^(?:an?|the)\b|\b(?:i|my|me|it|is|was|this|that|not|for|from|you|but|any|lol|etc|thanks)\b/;
/** The words that a terminal may break in two, since it wraps at a column and not at a space. */
const WHOLE_WORD =
  /^\(?(?:being|worn|weapon|wielded|(?:un)?cursed|blessed|greased|pair|\w+proof|[+-]\d+)\)?$/;

/** The row with the rest of it, if `next` is what a wrap cut off. */
function continued(row: string, next: string): string | undefined {
  if (PART.test(next) || PAGE_END.test(next) || row.length > 300) return undefined;
  const [end = '', start = ''] = [row.split(' ').at(-1), next.split(' ')[0]];
  if (WHOLE_WORD.test(end + start) && !WHOLE_WORD.test(start) && row !== '') return row + next;
  const isOpen = /\([^)]*$/.test(row) && /^[a-z\d]/.test(next);
  const isBare = !/[(){}.!]/.test(row);
  const endsName =
    (REST_OF_NAME.test(next) && !CHATTER.test(next.replace(/^of the |\(.*/g, ''))) ||
    (hasState(next) && !STARTS_ITEM.test(next));
  if (!isOpen && !/^[({]/.test(next) && !(isBare && (UNFINISHED.test(row) || endsName))) return undefined;
  return /[a-z]-$/.test(row) ? row + next : `${row} ${next}`.trim();
}

/** A permanent inventory drops the articles, so a bare name counts too if it stands among items. */
function rowOf(text: string, isAmongItems: boolean): Pick<Row, 'letter' | 'text'> | undefined {
  const [whole = '', letter, rest = ''] = ROW.exec(text) ?? [];
  const before = text.slice(0, text.length - whole.length);
  // A row of the map may end in gold and a door: `|..$+`.
  const isMap = rest === '' && /\S$/.test(before);
  if (!letter || isMap || hasState(before) || /^\S+ \w+:\d|\b(?:St|HP):\d/.test(rest)) return undefined;
  const isLikely = (isAmongItems || ITEM_WORD.test(rest)) && !OTHER_MENU.test(rest);
  return STARTS_ITEM.test(rest) || hasState(rest) || isLikely ? { letter, text: rest } : undefined;
}

export function sectionsOf(cells: readonly Cell[]): Sections {
  const rows: Row[] = [];
  const lines: string[] = [];
  /** For each column, the row or the heading of items that it last held. */
  const above = new Map<number, Row | 'heading'>();
  let aside: RegExp | undefined;
  let stowed = 0;
  const parts = cells.flatMap(({ text, column }) =>
    text.split(NEXT_ROW).map((part) => ({ text: part, column })),
  );
  for (const { text, column } of parts) {
    const isHeading = CLASS_HEADING.test(text);
    if (PART.test(text) || PAGE_END.test(text) || (isHeading && aside === MESSAGES)) aside = undefined;
    aside = [MESSAGES, CONTENTS, ELSEWHERE].find((heading) => heading.test(text)) ?? aside;
    const last = above.get(column);
    above.delete(column);
    if (aside === MESSAGES || aside === ELSEWHERE) continue;
    const lettered = rowOf(text, last !== undefined);
    if (lettered && aside === CONTENTS && hasState(text)) aside = undefined;
    const joined =
      typeof last === 'object' && !lettered && !isHeading ? continued(last.text, text) : undefined;
    if (typeof last === 'object' && joined !== undefined) {
      last.text = joined;
      above.set(column, last);
    } else if (
      aside === CONTENTS &&
      !WORN.test(text) &&
      (lettered || STARTS_ITEM.test(text) || hasState(text))
    ) {
      stowed++;
    } else if (lettered || hasState(text) || UNLETTERED.test(text)) {
      const row = { letter: undefined, text, ...lettered, at: lines.length };
      rows.push(row);
      above.set(column, row);
    } else {
      lines.push(text);
      if (isHeading || INVENTORY_HEADING.test(text)) above.set(column, 'heading');
    }
  }
  return { rows, lines, prose: lines.join(' '), stowed };
}
