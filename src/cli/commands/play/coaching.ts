import colors from 'picocolors';
import { plain } from '../../../base/text.ts';
import { type Answer, type AskOptions, ask } from '../../../index.ts';
import { behindHintInWords, hintInWords } from '../../../present/coach.ts';
import { capitalized, sampledPercent } from '../../../present/figures.ts';
import { reviewedInWords, reviewInWords } from '../../../present/review.ts';
import { bar, columns } from '../../print/layout.ts';
import { openThreads } from '../../threads.ts';
import { confirms } from './keys.ts';
import { hasCoach, paging } from './pages.ts';
import { wrapped } from './paint.ts';
import type { Hint, Mode, Table } from './table.ts';

const NO_COACH = 'The coach does not know these rules.';

const inset = (text: string, width: number): string[] =>
  wrapped(plain(text), width - 2).map((line) => ` ${line}`);

/** Work that goes on between keys, until it is done or the table stops it. */
class Asking {
  /** How far it has come, or why it failed; empty once it is done. */
  state = 'Thinking…';

  constructor(table: Table, work: (options: AskOptions) => Promise<void>) {
    const control = new AbortController();
    const { runner, close } = openThreads(table.threads);
    const tell = (state: string): void => {
      if (control.signal.aborted || state === this.state) return;
      this.state = state;
      table.redraw();
    };
    table.stopAsking = () => control.abort();
    work({
      signal: control.signal,
      runner,
      onProgress: ({ done, total }) => tell(`Thinking… ${Math.floor((100 * done) / total)}%`),
    })
      .then(
        () => tell(''),
        (error: Error) => tell(`${capitalized(error.message)}.`),
      )
      .finally(close);
  }
}

function hintLines(hint: Answer<'hint'>, width: number): string[] {
  return [
    ...inset(hintInWords(hint), width).map(colors.bold),
    ...behindHintInWords(hint).flatMap((words) => inset(words, width)),
  ];
}

/** Asks the coach about the present position: a quick answer first, and then the full one. */
export function hinting(table: Table): Mode | undefined {
  if (!hasCoach(table) || table.view.outcome) {
    table.notice = hasCoach(table) ? '' : NO_COACH;
    return undefined;
  }
  const query = { ask: 'hint', from: table.fight.encounter.snapshot() } as const;
  let hint: Answer<'hint'> | undefined;
  const asking = new Asking(table, async (options) => {
    hint = await ask({ ...query, quick: true }, options);
    table.redraw();
    hint = await ask(query, options);
  });
  const mode: Mode = {
    hints: () => ({
      prompt: asking.state,
      keys: [...(hint ? [['Enter', 'do it'] as Hint] : []), ['Esc', 'back']],
    }),
    pane: ({ columns: width, rows }) => ({
      title: hint && asking.state ? 'The coach, at first look' : 'The coach',
      lines: hint ? hintLines(hint, width).slice(0, rows) : [],
    }),
    press(key) {
      if (confirms(key) && !hint) return mode;
      table.stopAsking();
      if (confirms(key) && hint) table.act(hint.command);
      return undefined;
    },
  };
  return mode;
}

function reviewLines(review: Answer<'review'>, width: number): string[] {
  const rows = review.choices.map(({ turn, hp, death, trials, played }, at) => [
    at === review.turningPoint ? colors.yellow('>') : '',
    String(turn),
    String(hp),
    sampledPercent(death, trials),
    bar(death, 10, colors.red),
    plain(played),
  ]);
  return [
    '',
    ...inset(reviewInWords(review), width).map(colors.bold),
    ...inset(reviewedInWords(review), width).map(colors.dim),
    '',
    ...columns('lrrrll', rows, ['', 'turn', 'HP', 'you die', '', 'your move'], ' '),
  ];
}

/** Shows the choice at which a lost fight was lost. */
export function reviewing(table: Table): Mode | undefined {
  if (!hasCoach(table) || table.view.outcome !== 'lost') {
    table.notice = hasCoach(table) ? "Nothing is lost. 'L' shows where a lost fight went wrong." : NO_COACH;
    return undefined;
  }
  let page: Mode | undefined;
  const asking = new Asking(table, async (options) => {
    const review = await ask({ ask: 'review', from: table.fight.encounter.snapshot() }, options);
    page = paging((width) => reviewLines(review, width), 0);
  });
  return {
    hints: () => page?.hints() ?? { keys: [['Esc', 'back']] },
    page: (size) => page?.page?.(size) ?? ['', ...inset(asking.state, size.columns)],
    press(key) {
      table.stopAsking();
      return page?.press(key);
    },
  };
}
