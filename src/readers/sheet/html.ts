import { Parser } from 'htmlparser2';
import { checkLimit } from '../../core/limits.ts';

const LINE_BREAKING = new Set('br p li ul ol pre tr table blockquote h1 h2 h3 h4 h5 h6'.split(' '));
const UNSEEN = new Set(['script', 'style', 'title']);
const DEEPEST = 256;
/** One square of the map. These are nine tenths of a dump and tell nothing, so the parser is spared them. */
const MAP_CELL =
  /<div class="tooltip">(?:<span[^<>]{0,40}>){0,3}[^<]{1,8}(?:<\/span>){0,3}<span class="tooltiptext">[^<]{0,200}<\/span><\/div>/g;

/** The text that a browser would show for an HTML dump, a row to a line. */
export function textOfHtml(html: string): string {
  const parts: string[] = [];
  // One entry for each open element: whether it, or one around it, is hidden.
  const hidden: boolean[] = [false];
  const breakAt = (tag: string): void => {
    if (LINE_BREAKING.has(tag)) parts.push('\n');
    else if (tag === 'td' || tag === 'th') parts.push(' ');
  };
  const parser = new Parser({
    onopentag(tag: string, attributes: Record<string, string>): void {
      const isTooltip = attributes.class?.includes('tooltiptext') ?? false;
      hidden.push(hidden.at(-1) === true || UNSEEN.has(tag) || isTooltip);
      checkLimit(hidden.length, DEEPEST, 'HTML elements inside one another', 'text');
      breakAt(tag);
    },
    onclosetag(tag: string): void {
      if (hidden.length > 1) hidden.pop();
      breakAt(tag);
    },
    ontext(text: string): void {
      if (!hidden.at(-1)) parts.push(text);
    },
  });
  parser.end(html.replace(MAP_CELL, ' '));
  return parts.join('');
}
