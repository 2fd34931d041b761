import { plain } from '../base/text.ts';
import type { Cell, ColumnFacts } from './answers.ts';
import { type Captioned, type Format, inFull, pastedText } from './table-layout.ts';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const entity = (mark: string): string => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`;

/** Links, templates and tags; the doubled marks of quotes, signatures, magic words and headings; addresses; and ISBNs. */
const MARKUP = /[[\]{}|<>&]|(['~_!])(?=\1)|:(?=\S)|\b(?:I(?=SBN)|R(?=FC)|P(?=MID))/g;

const wikiText = (text: string): string => plain(text).replace(MARKUP, entity);

/** A title that is surely a page of this wiki: no namespace, other language, section or markup. */
const isPage = (title: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{N} ,.'()-]{0,60}$/u.test(title) && !title.includes("''");

function linked(text: string, page: string | undefined): string {
  const shown = wikiText(text);
  if (page === undefined || !isPage(page)) return shown;
  return page === shown ? `[[${page}]]` : `[[${page}|${shown}]]`;
}

/** Writes the texts of one column, with a link for each name that has a page. */
function linkerOf({ pages = {} }: ColumnFacts = {}): (text: string) => string {
  const byName = new Map(Object.entries(pages));
  if (byName.size === 0) return wikiText;
  let names: RegExp | undefined;
  return (text) => {
    if (byName.has(text)) return linked(text, byName.get(text));
    names ??= anyOf([...byName.keys()].filter(isPage));
    return text
      .split(names)
      .map((part, at) => linked(part, at % 2 === 1 ? byName.get(part) : undefined))
      .join('');
  };
}

/** Finds whole names, the longest first. */
function anyOf(names: readonly string[]): RegExp {
  const choices = names.toSorted((a, b) => b.length - a.length).map((name) => name.replace(/[.()]/g, '\\$&'));
  return new RegExp(`(?<=^| )(${choices.join('|')})(?=$|[ ,;])`);
}

function captionOf(title: string, { remarks = [], command }: Captioned): string {
  const made = command && `Made by <code><nowiki>${plain(command).replace(/[&<>]/g, entity)}</nowiki></code>`;
  const small = [...remarks.map(wikiText), ...(made ? [made] : [])].join(' ');
  const lines = [wikiText(title), small && `<small style="font-weight: normal">${small}</small>`].filter(
    Boolean,
  );
  return lines.length > 0 ? `|+ ${lines.join('<br />')}\n` : '';
}

/** A bound such as "<0.15%" would make its whole column sort as words. */
function sortKey(text: string): string {
  const [, sign, figure] = /^([<>])([\d.]+)%$/.exec(text) ?? [];
  return figure ? `data-sort-value="${sign === '<' ? 0 : 100}" | ` : '';
}

export const mediawiki: Format = (heading) => {
  const { about = [] } = heading;
  const { title, columns } = inFull(heading);
  const linkers = columns.map((_, at) => linkerOf(about[at]));
  const cellOf = (cell: Cell, at: number): string => {
    const text = pastedText(cell, about[at]);
    return sortKey(text) + (linkers[at] ?? wikiText)(text);
  };
  const headings = columns.map((text, at) => linked(text, about[at]?.page));
  return {
    head: `{| class="wikitable sortable"\n${captionOf(title, heading)}! ${headings.join(' !! ')}\n`,
    row: (cells) => `|-\n| ${cells.map(cellOf).join(' || ')}\n`,
    foot: '|}\n',
  };
};
