import { Refusal } from '../../base/refusal.ts';
import { listed, quote } from '../../base/text.ts';
import { IDENTITY, type Identities } from './identity.ts';
import { reusesLetters } from './inventory.ts';
import type { Sections } from './sections.ts';
import { LAST_LINE } from './status.ts';
import type { Status } from './status-lines.ts';

/** What a game has only one of. */
const ONCE: readonly (readonly [RegExp, string])[] = [
  [IDENTITY, "heroes' dumps"],
  [new RegExp(LAST_LINE, 'g'), 'ends of a game'],
  [/, after \d+ moves?\./g, 'ends of a game'],
  [/Game began [\d: -]+\d|Game ID: \S+/g, 'starts of a game'],
];
/** Screens of one visit to the game may be pasted in any order, and are no further apart than this. */
const FEW_TURNS = 500;

function figuresOf({ history }: Status, wanted: string): number[] {
  return history.filter(([label]) => label === wanted).map(([, figure]) => Number.parseInt(figure, 10));
}

function signOfTwo(sections: Sections, status: Status, identities: Identities): string | undefined {
  const { prose } = sections;
  for (const [pattern, what] of ONCE) {
    const { size } = new Set(prose.match(pattern));
    if (size > 1) return `${size} ${what}`;
  }
  for (const [what, words] of Object.entries(identities))
    if (words.length > 1) return `the ${what} ${listed(words.slice(0, 3).map(quote))}`;
  const [turns = [], levels = [], hitPoints = []] = ['T', 'Xp', 'HP'].map((label) =>
    figuresOf(status, label),
  );
  const lastTurn = Number(/, after (\d+) moves?\./.exec(prose)?.[1] ?? Infinity);
  if (turns.some((turn, at) => turn > (turns[at + 1] ?? lastTurn) + FEW_TURNS))
    return 'a turn count that runs backwards';
  const hasMoved = new Set(levels).size > 1 || new Set(turns).size > 1;
  const differs = hasMoved || reusesLetters(sections);
  if (differs && (prose.match(IDENTITY)?.length ?? 0) > 1) return 'two dumps';
  if (differs && (prose.match(/Final Attributes/gi)?.length ?? 0) > 1) return 'two ends of a game';
  const died = hitPoints.findIndex((now) => now <= 0);
  if (new Set(levels).size <= 1) return undefined;
  if (died >= 0 && hitPoints.slice(died).some((now) => now > 0)) return 'a death, and then a living hero';
  return reusesLetters(sections) ? 'two inventories, of heroes of different levels' : undefined;
}

/** Refuses a text of several games, and gives a warning for one whose parts are far apart in the same game. */
export function checkOneGame(sections: Sections, status: Status, identities: Identities): string[] {
  const sign = signOfTwo(sections, status, identities);
  if (sign)
    throw new Refusal(
      'bad-file',
      `the text is of more than one game: it holds ${sign}; give one at a time`,
      'text',
    );
  const stated = [...sections.prose.matchAll(/(?:, (?:a )?|You were )level (\d+) (?:with a|male|female)/g)];
  const levels = new Set([...figuresOf(status, 'Xp'), ...stated.map(([, level]) => Number(level))]);
  if (levels.size <= 1) return [];
  const shown = listed([...levels].slice(0, 5).map(String));
  return [
    `the text shows the hero at levels ${shown}, so its parts are from different moments; the last status stands`,
  ];
}
