import colors from 'picocolors';
import type { Answer } from '../../../index.ts';
import { counted } from '../../../present/figures.ts';
import {
  bestBuySentence,
  gainInWords,
  purchaseInWords,
  skillRouteSentence,
} from '../../../present/skills.ts';
import { paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

export function bulleted(title: string, sentences: readonly string[]): string[] {
  return sentences.length === 0 ? [] : [title, ...sentences.flatMap((one) => wrap(one, '  - ', '    '))];
}

const MOST_SKILLS = 3;
const MOST_LINES = 6;

function abridged(lines: readonly string[], most: number, noun: string): string[] {
  const more = lines.length - most;
  return more > 1
    ? [...lines.slice(0, most), colors.dim(`--all shows ${counted(more, `more ${noun}`)}.`)]
    : [...lines];
}

/** ToME: what the next points buy, skill by skill, and how far off the rest is. */
export function skillLines(advice: Answer<'advise', 'tome'>, showsAll: boolean): string[] {
  const [mostSkills, mostLines] = showsAll ? [Infinity, Infinity] : [MOST_SKILLS, MOST_LINES];
  const hidden = advice.nextPoints.length - mostSkills;
  const purchases = advice.nextPoints.slice(0, mostSkills).map((one) => {
    const gains = one.spells.map((line) => gainInWords(line, advice));
    const title = purchaseInWords(one);
    return gains.length > 0 ? bulleted(`${title}:`, abridged(gains, mostLines, 'spell')) : [`${title}.`];
  });
  const routes = advice.routes.map((route) => skillRouteSentence(route, advice));
  return paragraphs(
    headline(bestBuySentence(advice), advice),
    ...purchases,
    hidden > 0 ? [colors.dim(`--all shows ${counted(hidden, 'more skill')}.`)] : [],
    bulleted('Further off:', abridged(routes, mostLines, 'spell')),
  );
}
