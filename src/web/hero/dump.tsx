import type { JSX } from 'preact';
import { rulesetNamed } from '../../index.ts';
import { openAnyFile } from '../files/pickers.tsx';
import { rules } from '../state/store.ts';
import { Field } from '../ui/field.tsx';
import { FileButton } from '../ui/files.tsx';
import { fault, readAs, readDump, text } from './read-dump.ts';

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
      <FileButton label="Open" what="a dump" onFile={openAnyFile} />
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
