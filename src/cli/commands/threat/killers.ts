import { percent } from '../../../present/figures.ts';
import {
  holesInWords,
  type Killers,
  killerInWords,
  killersInWords,
  ONLY_ONCE,
  packsInWords,
} from '../../../present/killers.ts';
import { columns, INDENT, paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

const MOST_ROWS = 8;

export function killerLines(answer: Killers, about: readonly string[], why: boolean): string[] {
  const most = why ? Infinity : undefined;
  const rows = answer.killers.slice(0, most ?? MOST_ROWS).map((killer) => {
    const { attack, most: damage, closedBy } = killerInWords(killer, answer.heroHp);
    const met = killer.share === undefined ? String(killer.level) : percent(killer.share);
    return [killer.name.split(',')[0] ?? '', met, attack, damage, closedBy];
  });
  const heads = ['', answer.depth === undefined ? 'level' : 'met', 'with', 'up to', 'closed by'];
  return paragraphs(
    headline(killersInWords(answer), answer),
    about,
    [
      ...(rows.length > 0 ? columns('lrlrl', rows, heads) : []),
      ...(rows.some((row) => row.at(-1)?.endsWith('*')) ? wrap(ONLY_ONCE, INDENT) : []),
    ],
    [...holesInWords(answer, most), packsInWords(answer, most)].flatMap((words) =>
      words ? wrap(words, '', INDENT) : [],
    ),
  );
}
