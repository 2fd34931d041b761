import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkTextLength } from '../../base/limits.ts';
import { quote } from '../../base/text.ts';
import { state } from '../state/store.ts';
import { faultOf } from '../work/reply.ts';
import { passFocusOn } from './focus.ts';
import { sentence } from './prose.tsx';

/** A file's text, in whichever encoding it was saved. One past the limit is refused unread. */
export async function textOf(file: File): Promise<string> {
  checkTextLength(file.size, quote(file.name));
  const { textOfBytes } = await import('../../readers/bytes.ts');
  return textOfBytes(new Uint8Array(await file.arrayBuffer()));
}

/** Hands the user a file. */
export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

interface FileButtonProps {
  readonly label: string;
  /** Completes the label for a screen reader. */
  readonly what?: string;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, what, onFile }: FileButtonProps): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Lets the same file be chosen again after it has been edited.
    input.value = '';
  };
  return (
    <label class="button">
      {label}
      {what && <span class="unseen"> {what}</span>}
      <input type="file" class="unseen" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

interface DropHandlers {
  onDragOver(event: DragEvent): void;
  onDragLeave(event: DragEvent): void;
  onDrop(event: DragEvent): void;
}

/** Spread onto an element to have it take a dropped file. The innermost such element gets it. */
export function takesDrops(onFile: (file: File) => void): DropHandlers {
  const mark = (event: DragEvent, over: boolean): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as Element).classList.toggle('dropping', over);
  };
  return {
    onDragOver: (event) => mark(event, true),
    onDragLeave: (event) => mark(event, false),
    onDrop: (event) => {
      mark(event, false);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    },
  };
}

interface FilePickerProps {
  readonly label: string;
  readonly prompt: string;
  /** The name of the file in use, if there is one. */
  readonly chosen?: string | undefined;
  readonly take: (file: File) => Promise<void>;
  readonly onRemove: () => void;
}

/** A file to choose or drop, with the reason if it is refused. */
export function FilePicker({ label, prompt, chosen, take, onRemove }: FilePickerProps): JSX.Element {
  // A refusal tells of the last action, so it goes with the next change to anything.
  const [refused, setRefused] = useState<{ message: string; at: object }>();
  const fault = refused?.at === state.value ? refused.message : undefined;
  const onFile = (file: File): void => {
    take(file).then(
      () => setRefused(undefined),
      (error: unknown) => setRefused({ message: faultOf(error).message, at: state.value }),
    );
  };
  const remove = (): void => {
    passFocusOn();
    onRemove();
  };
  return (
    <fieldset {...takesDrops(onFile)}>
      <legend class="label">{label}</legend>
      <div class="row">
        {chosen !== undefined && <code>{chosen}</code>}
        <FileButton label={chosen === undefined ? prompt : 'Open another'} onFile={onFile} />
        {chosen !== undefined && (
          <button type="button" onClick={remove}>
            Remove
          </button>
        )}
      </div>
      {fault && (
        <p class="fault" role="alert" data-passing>
          {sentence(fault)}
        </p>
      )}
    </fieldset>
  );
}
