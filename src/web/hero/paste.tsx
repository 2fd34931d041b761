import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { openAnyFile, openPasted } from '../files/pickers.tsx';
import { rules, titleOfRules, whose } from '../state/store.ts';
import { Field } from '../ui/field.tsx';
import { FileButton } from '../ui/files.tsx';
import { box, readHero } from './read.ts';

const FIELDS =
  'textarea:not(.character), input:not([type=checkbox], [type=radio], [type=range], [type=file])';

/** A paste anywhere but in a field is a hero, or a file of any kind that the page opens. */
export function usePastes(): void {
  useEffect(() => {
    const take = (event: ClipboardEvent): void => {
      if (event.target instanceof Element && event.target.matches(FIELDS)) return;
      event.preventDefault();
      const [file, text = ''] = [event.clipboardData?.files[0], event.clipboardData?.getData('text/plain')];
      void (file && text === '' ? openAnyFile(file) : openPasted(text));
    };
    document.addEventListener('paste', take);
    return () => document.removeEventListener('paste', take);
  }, []);
}

/** A browser may keep its clipboard to itself, and the user then pastes into the box. */
async function pasteFromClipboard(): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => '');
  if (text?.trim()) await openPasted(text);
  else box.value = { text: '' };
}

export function PasteButtons(): JSX.Element {
  return (
    <>
      <button type="button" class={whose.value === 'example' ? 'primary' : ''} onClick={pasteFromClipboard}>
        Paste<span class="unseen"> your character</span>
      </button>
      <FileButton label="Open" what="a dump" onFile={openAnyFile} />
    </>
  );
}

export function PasteBox(): JSX.Element | null {
  const area = useRef<HTMLTextAreaElement>(null);
  const isOpen = box.value !== undefined;
  useEffect(() => area.current?.focus(), [isOpen]);
  if (!box.value) return null;
  const { text, fault } = box.value;
  const hold = (next: typeof box.value | undefined): void => {
    box.value = next;
  };
  return (
    <div class="paste-box">
      <Field label="Your character" fault={fault && `nothing was changed: ${fault}`}>
        {(wiring) => (
          <textarea
            {...wiring}
            ref={area}
            class="character"
            rows={4}
            spellcheck={false}
            placeholder="Paste a dump, or screens of your game"
            value={text}
            onInput={(event) => hold({ text: event.currentTarget.value })}
          />
        )}
      </Field>
      <div class="row">
        <button type="button" onClick={() => readHero(text)}>
          Read
        </button>
        <button type="button" onClick={() => readHero(text, rules.value)}>
          Read as {titleOfRules(rules.value)}
        </button>
        <button type="button" onClick={() => hold(undefined)}>
          Close
        </button>
      </div>
    </div>
  );
}
