import { signal } from '@preact/signals';
import { LIMITS } from '../../base/limits.ts';
import { type Answer, rulesetNamed } from '../../index.ts';
import { viewFor } from '../shell/views.ts';
import { pack } from '../state/own-rules.ts';
import type { Character, State } from '../state/schema.ts';
import { addHero, chosen, reviseHero, state, whose } from '../state/store.ts';
import { faultOf, unlessRefused } from '../work/reply.ts';
import { takingTurns } from '../work/turns.ts';
import { askOnce } from '../work/workers.ts';

/** While the box for a character's text is open: what it holds, and why that was refused. */
export const box = signal<{ readonly text: string; readonly fault?: string }>();

/** The state that the last text led to. A phone has room to say what was read only until the next change. */
export const justRead = signal<State>();

type Sheet = Answer<'sheet'>;

/** The known spell that most wants advice, or the easiest for a hero who knows none that can be cast. */
function spellToShow({ hero, spells }: Sheet): string | undefined {
  const failure = (name: string): number => spells[name]?.failPercent ?? 100;
  const easiestFirst = Object.keys(spells)
    .filter((name) => failure(name) < 100)
    .sort((a, b) => failure(a) - failure(b));
  return easiestFirst.findLast((name) => hero.spells?.includes(name)) ?? easiestFirst[0];
}

function characterIn({ hero, spells, assumed, notModelled, summary, unread, warnings }: Sheet): Character {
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
  return { hero, dump };
}

/** A text from the game that the chosen pack changes is read by the pack, as is one that only the pack can read. */
async function sheetAlone(text: string, rules: string | undefined): Promise<Sheet> {
  const query = { ask: 'sheet', text } as const;
  if (rules !== undefined || !pack.value) return askOnce({ ...query, rules });
  const packed = pack.value.rules;
  const plain = await unlessRefused(askOnce(query));
  return plain && plain.rules !== packed ? plain : askOnce({ ...query, rules: packed });
}

/** The hero on the screen with what some screens show of it; nothing if the text is a whole dump, or another hero's. */
async function sheetUpdating(text: string): Promise<Sheet | undefined> {
  if (whose.value === 'example') return undefined;
  const sheet = await unlessRefused(askOnce({ ask: 'sheet', text, ...chosen.value }));
  return sheet && !sheet.isWhole ? sheet : undefined;
}

function welcome(sheet: Sheet): void {
  const { id } = rulesetNamed(sheet.rules);
  const { view, spells } = state.value;
  addHero(characterIn(sheet), {
    rules: id,
    view: viewFor(id, view),
    spells: { ...spells, spell: spellToShow(sheet) ?? spells.spell },
  });
}

/** A screen pasted straight after a dump must update that dump's hero. */
const inTurn = takingTurns();

/** Without `rules`, the text itself tells the game. A text that is refused changes nothing, and stays to be mended. */
export function readHero(text: string, rules?: string): Promise<void> {
  return inTurn(async () => {
    try {
      const updated = rules === undefined && (await sheetUpdating(text));
      if (updated) reviseHero(characterIn(updated));
      else welcome(await sheetAlone(text, rules));
      box.value = undefined;
      justRead.value = state.value;
    } catch (error) {
      box.value = { text, fault: faultOf(error).message };
    }
  });
}
