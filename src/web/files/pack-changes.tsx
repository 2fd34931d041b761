import type { JSX } from 'preact';
import { inWords } from '../../present/comparison.ts';
import { changesInWords } from '../../present/packs.ts';
import { pack as chosenPack } from '../state/own-rules.ts';
import type { Pack } from '../state/schema.ts';
import { state, titleOfRules } from '../state/store.ts';
import { passFocusOn } from '../ui/focus.ts';
import { Sentences } from '../ui/prose.tsx';
import { useWork } from '../work/use-work.ts';
import { inWorker } from '../work/workers.ts';
import { fileNews } from './pickers.tsx';

export function PackChanges({ pack }: { pack: Pack }): JSX.Element {
  const { value, busy } = useWork(pack.text, (_, text) => inWorker((worker) => worker.changesIn(text)));
  const lines = changesInWords(value ?? []).map(([table, words]) => `${inWords(table)}: ${words}`);
  const base = titleOfRules(pack.rules);
  return (
    <div class="pack-changes" aria-busy={busy}>
      {value && !busy && (
        <>
          <p>
            <b>{pack.name}</b> changes {lines.length > 0 ? `${base}:` : `nothing in ${base}.`}
          </p>
          {lines.length > 0 && <Sentences of={lines} />}
        </>
      )}
    </div>
  );
}

export function tellOfPack(text: string): void {
  fileNews.value = <PackOpened text={text} />;
}

/** It lasts while that pack is the chosen rules. Compare always tells what a pack changes. */
function PackOpened({ text }: { text: string }): JSX.Element | null {
  const pack = chosenPack.value;
  if (pack?.text !== text || state.value.view === 'compare') return null;
  const close = (): void => {
    passFocusOn();
    fileNews.value = undefined;
  };
  return (
    <section class="notice opened" aria-label="The pack" aria-live="polite" data-passing>
      <PackChanges pack={pack} />
      <button type="button" onClick={close}>
        Dismiss
      </button>
    </section>
  );
}
