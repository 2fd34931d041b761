import { signal } from '@preact/signals';
import { LIMITS } from '../../base/limits.ts';
import { type Answer, rulesetNamed } from '../../index.ts';
import { viewFor } from '../shell/views.ts';
import { pack } from '../state/own-rules.ts';
import { change, state, withCharacter } from '../state/store.ts';
import { faultOf, unlessRefused } from '../work/reply.ts';
import { askOnce } from '../work/workers.ts';

/** The text stays after it is read, so that it can be mended, added to, or read under other rules. */
export const text = signal('');
export const fault = signal<string>();
export const readAs = signal<string>();
let latest: symbol | undefined;

/** The known spell that most wants advice, or the easiest for a hero who knows none that can be cast. */
function spellToShow({ hero, spells }: Answer<'sheet'>): string | undefined {
  const failure = (name: string): number => spells[name]?.failPercent ?? 100;
  const easiestFirst = Object.keys(spells)
    .filter((name) => failure(name) < 100)
    .sort((a, b) => failure(a) - failure(b));
  return easiestFirst.findLast((name) => hero.spells?.includes(name)) ?? easiestFirst[0];
}

/** A text from the game that the chosen pack changes is read by the pack, as is one that only the pack can read. */
async function sheetOf(source: string, rules: string | undefined): Promise<Answer<'sheet'>> {
  const query = { ask: 'sheet', text: source } as const;
  if (rules !== undefined || !pack.value) return askOnce({ ...query, rules });
  const packed = pack.value.rules;
  const plain = await unlessRefused(askOnce(query));
  return plain && plain.rules !== packed ? plain : askOnce({ ...query, rules: packed });
}

/** Without `chosen`, the text itself tells the game. */
export async function readDump(source: string, chosen?: string): Promise<void> {
  const reading = (latest = Symbol());
  try {
    text.value = source;
    const answer = await sheetOf(source, chosen);
    if (reading !== latest) return;
    const { hero, spells, assumed, notModelled, summary, unread, warnings } = answer;
    const shown = Object.entries(spells).flatMap(([name, { shownFailPercent }]) =>
      shownFailPercent === undefined ? [] : [[name, shownFailPercent] as const],
    );
    const dump = {
      shownFailPercent: Object.fromEntries(shown),
      disagreements: Object.entries(spells).flatMap(([name, { likelyCause }]) =>
        likelyCause ? `${name} differs from the game's figure: ${likelyCause}` : [],
      ),
      assumed: [...assumed],
      notModelled: [...notModelled],
      summary,
      unread: unread.slice(0, LIMITS.listLength),
      warnings: warnings.slice(0, LIMITS.listLength),
      edited: false,
    };
    const { id } = rulesetNamed(answer.rules);
    change({
      rules: id,
      view: viewFor(id, state.value.view),
      monster: { ...state.value.monster, depth: undefined },
      characters: withCharacter({ hero, dump }, id),
      spells: { ...state.value.spells, spell: spellToShow(answer) ?? state.value.spells.spell, keep: [] },
    });
    fault.value = undefined;
    readAs.value = answer.rules;
  } catch (error) {
    if (reading !== latest) return;
    fault.value = faultOf(error).message;
    readAs.value = undefined;
  }
}
