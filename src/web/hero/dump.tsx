import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Answer, type RulesetId, rulesetNamed } from '../../index.ts';
import { VIEWS } from '../shell/views.ts';
import type { ViewId } from '../state/schema.ts';
import { change, rules, state, withCharacter } from '../state/store.ts';
import { Field } from '../ui/field.tsx';
import { FileButton, textOf } from '../ui/files.tsx';
import { faultOf } from '../work/reply.ts';
import { askOnce } from '../work/workers.ts';

/** The text stays after it is read, so that it can be mended, added to, or read under other rules. */
const text = signal('');
const fault = signal<string>();
const readAs = signal<string>();
let latest: symbol | undefined;

/** The view in hand if the hero's game has it, or else one that it has. */
function viewFor(id: RulesetId): ViewId {
  const able = VIEWS.filter(({ rulesets }) => rulesets.includes(id)).map((view) => view.id);
  return able.includes(state.value.view)
    ? state.value.view
    : (able.find((view) => view === 'tome') ?? (able[0] as ViewId));
}

/** The known spell that most wants advice, or the easiest for a hero who knows none that can be cast. */
function spellToShow({ hero, spells }: Answer<'sheet'>): string | undefined {
  const failure = (name: string): number => spells[name]?.failPercent ?? 100;
  const easiestFirst = Object.keys(spells)
    .filter((name) => failure(name) < 100)
    .sort((a, b) => failure(a) - failure(b));
  return easiestFirst.findLast((name) => hero.spells?.includes(name)) ?? easiestFirst[0];
}

/** Without `chosen`, the text itself tells the game. */
async function readDump(source: string | Promise<string>, chosen?: string): Promise<void> {
  const reading = (latest = Symbol());
  try {
    text.value = await source;
    const answer = await askOnce({ ask: 'sheet', text: text.value, rules: chosen });
    if (reading !== latest) return;
    const { hero, spells, assumed, notModelled } = answer;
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
      edited: false,
    };
    const { id } = rulesetNamed(answer.rules);
    change({
      rules: id,
      view: viewFor(id),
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

export function readDumpFile(file: File): void {
  void readDump(textOf(file));
}

function edit(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
  text.value = event.currentTarget.value;
  readAs.value = undefined;
  if (text.value.trim() === '') fault.value = undefined;
  // Anything longer than a keystroke was pasted, one way or another.
  else if (event.inputType?.startsWith('insertFrom') || (event.data?.length ?? 0) > 1)
    void readDump(text.value);
}

function clear(): void {
  text.value = '';
  fault.value = undefined;
}

export function DumpField(): JSX.Element {
  return (
    <div class="dump">
      <Field label="Your character" fault={fault.value}>
        {(wiring) => (
          <textarea
            {...wiring}
            rows={1}
            spellcheck={false}
            placeholder="Paste or drop a dump"
            value={text.value}
            onFocus={(event) => readAs.value && event.currentTarget.select()}
            onInput={edit}
          />
        )}
      </Field>
      <FileButton label="Open" what="a dump" onFile={readDumpFile} />
      {text.value !== '' && readAs.value !== rules.value && (
        <div class="row">
          <button type="button" class="small" onClick={() => readDump(text.value, rules.value)}>
            Read as {rulesetNamed(rules.value).title}
          </button>
          <button type="button" class="small" onClick={clear}>
            Clear
          </button>
        </div>
      )}
    </div>
  );
}
