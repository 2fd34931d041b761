import colors from 'picocolors';
import type { Hero } from '../../../index.ts';
import { percent, sampledPercent, span } from '../../../present/figures.ts';
import {
  causesInWords,
  caveatInWords,
  comesAlone,
  harmInWords,
  helpsInWords,
  meetingInWords,
  NOTHING_HELPS,
  type Outlook,
  outlookInWords,
  protectionInWords,
  type Verdict,
  verdictInWords,
} from '../../../present/verdict.ts';
import { bar, columns, paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

const MOST_WITH_WHY = 10;
const MOST_SPECIES = 10;

/** All that can be said before the helps are known. `about` says who the hero is. */
export function verdictLines(verdict: Verdict, hero: Hero, about: readonly string[], why: boolean): string[] {
  const most = why ? MOST_WITH_WHY : undefined;
  return paragraphs(
    headline(
      verdictInWords(verdict),
      verdict,
      meetingInWords(verdict, hero),
      comesAlone(verdict) && '--company brings them.',
    ),
    about,
    [causesInWords(verdict, most), harmInWords(verdict, most)].flatMap((words) =>
      words ? wrap(words, '', '  ') : [],
    ),
  );
}

export function helpLines(verdict: Verdict, why: boolean): string[] {
  const rows = helpsInWords(verdict, why ? MOST_WITH_WHY : undefined).map(({ name, death }) => [name, death]);
  const none = verdict.death > 0 ? [NOTHING_HELPS] : [];
  return paragraphs(rows.length > 0 ? columns('lr', rows, ['what helps most', 'you die']) : none, [
    ...wrap(caveatInWords(verdict)),
    ...(why ? [] : [colors.dim('--why shows the rest, and all that was assumed or left out.')]),
  ]);
}

export function outlookLines(outlook: Outlook, about: readonly string[], why: boolean): string[] {
  const deadly = outlook.monsters.filter(({ risk }) => risk > 0);
  const shown = why ? deadly : deadly.slice(0, MOST_SPECIES);
  const rows = shown.map(({ name, group, share, death, trials, risk }) => [
    name,
    span(group.least, group.most),
    percent(share),
    sampledPercent(death, trials),
    bar(risk / (deadly[0]?.risk ?? 1), 16, colors.red),
  ]);
  // Where hundreds of species get a few trials each, only the sum says how much was played.
  const played = outlook.monsters.reduce((sum, { trials }) => sum + trials, 0);
  const rest = `${outlook.monsters.length - shown.length} more species can be made here.`;
  return paragraphs(
    headline(outlookInWords(outlook), { ...outlook, trials: outlook.oneTurn ? played : outlook.trials }),
    about,
    rows.length > 0 ? columns('lrrrl', rows, ['', 'group', 'met', 'kills you', 'risk']) : [],
    [
      ...(outlook.death > 0 ? wrap(protectionInWords(outlook)) : []),
      ...(why ? [] : wrap(`${rest} --why shows the rest.`).map(colors.dim)),
    ],
  );
}
