import { ask, Refusal } from '../../../index.ts';
import { sampledPercent } from '../../../present/figures.ts';
import { kindOf } from '../../../present/games.ts';
import {
  closeCallInWords,
  WISHES_TRIED,
  type Wishes,
  wishDetails,
  wishHeadline,
} from '../../../present/wishes.ts';
import { askerOf } from '../../flags/meeting.ts';
import { paragraphs, wrap } from '../../print/layout.ts';
import { abridged, harmless, headline, noteLines, print, toJson } from '../../print/output.ts';
import { withProgress } from '../../progress.ts';
import type { CoachFlags } from './index.ts';

const WEARS_NOTHING =
  'With no --wear, armour replaces nothing and adds in full to your AC, which flatters it.';

/** `coach --wish`. */
export async function showWishes(words: readonly string[], flags: CoachFlags): Promise<void> {
  const { goal, distance, turns, monsterLevel, seen, trials, seed } = flags;
  if (words.length > 0 || (goal ?? distance ?? turns ?? monsterLevel ?? seen) !== undefined)
    throw new Refusal(
      'bad-value',
      '--wish weighs all that you can meet, so it takes no monster, --goal, --distance, --turns, --seen or --level; your level is --xl',
    );
  const { rules, hero, notes, reading, about } = await askerOf(flags, 'wishes');
  if (!kindOf(rules.rules, 'wishes'))
    throw new Refusal('unsupported', `--wish means nothing in ${rules.rules}`);
  if (hero.depth === undefined)
    throw new Refusal('missing', '--wish needs to know where you are: give --depth or --hero');
  const answer = await withProgress('Trying wishes', flags, (options) =>
    ask({ ask: 'wishes', ...rules, hero, trials, seed }, options),
  );
  notes.adopt(answer);
  if (flags.json) return print([toJson({ ...answer, reading, ...notes }, 2)]);
  const told = hero.wearing?.length ? about : [...about, ...wrap(WEARS_NOTHING)];
  print([...wishLines(harmless(answer), told), ...(flags.why ? noteLines(abridged(notes)) : [])]);
}

function wishLines(answer: Wishes, about: readonly string[]): string[] {
  const rows = answer.wishes.flatMap((wish) => [
    `  ${wish.rank}. ${wish.item}: ${sampledPercent(wish.death, answer.trials)}`,
    ...wrap(wishDetails(wish), '     '),
  ]);
  return paragraphs(
    headline(wishHeadline(answer), answer, closeCallInWords(answer)),
    about,
    rows.length > 0
      ? [`The best of ${answer.tried} items, by the chance of death that each leaves:`, ...rows]
      : [],
    wrap(`${WISHES_TRIED} --why shows every note.`),
  );
}
