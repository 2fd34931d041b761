import { Parser } from 'htmlparser2';
import { checkLimit } from '../../base/limits.ts';

const LINE_BREAKING = new Set(
  'br hr div p li dt dd ul ol pre tr table blockquote h1 h2 h3 h4 h5 h6'.split(' '),
);
const UNSEEN = new Set(['script', 'style', 'title']);
const DEEPEST = 256;
/** One square of the map. These are nine tenths of a dump and tell nothing, so the parser is spared them. */
const MAP_CELL =
  /<div class="tooltip">(?:<span[^<>]{0,40}>){0,3}[^<]{1,8}(?:<\/span>){0,3}<span class="tooltiptext">[^<]{0,200}<\/span><\/div>/g;

/** The text that a browser would show for an HTML dump, a row to a line. */
export function textOfHtml(html: string): string {
  const parts: string[] = [];
  // One entry for each open element: whether it, or one around it, is hidden, and what parts it from its neighbours.
  const open = [{ isHidden: false, edge: '' }];
  const parser = new Parser({
    onopentag(tag: string, { class: kind = '' }: Record<string, string>): void {
      const isHidden = open.at(-1)?.isHidden === true || UNSEEN.has(tag) || kind.includes('tooltiptext');
      const isBlock = LINE_BREAKING.has(tag) && !kind.includes('tooltip');
      const edge = isBlock ? '\n' : tag === 'td' || tag === 'th' ? ' ' : '';
      checkLimit(open.push({ isHidden, edge }), DEEPEST, 'HTML elements inside one another', 'text');
      parts.push(edge);
    },
    onclosetag(): void {
      if (open.length > 1) parts.push(open.pop()?.edge ?? '');
    },
    ontext(text: string): void {
      if (!open.at(-1)?.isHidden) parts.push(text);
    },
  });
  parser.end(html.replace(MAP_CELL, ' '));
  return parts.join('');
}
