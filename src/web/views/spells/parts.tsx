import { batch } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { arrangementOf } from '../../state/arranged.ts';
import { changeInputs } from '../../state/store.ts';
import { Fold } from '../../ui/fold.tsx';
import { Working } from '../../ui/panel.tsx';
import { Caveats, Notice, report, sentence } from '../../ui/prose.tsx';
import type { Work } from '../../work/use-work.ts';

/** The id of the fold that has the picked spell, and of the panel around it. */
export const SPELL_FOLD = 'one-spell';

/** Opens a spell's own panel, and takes the focus there: its advice is one Tab on. */
export function showSpell(spell: string): void {
  batch(() => {
    arrangementOf(SPELL_FOLD)[1]({ isOpen: true });
    changeInputs('spells', { spell });
  });
  const panel = document.getElementById(SPELL_FOLD);
  panel?.querySelector('summary')?.focus({ preventScroll: true });
  requestAnimationFrame(() => panel?.scrollIntoView());
}

/** The notes of a piece of advice, out of its way. */
export function AdviceNotes({
  id,
  work: { answers },
}: {
  id: string;
  work: Work<unknown>;
}): JSX.Element | null {
  if (!answers.some(({ assumed, notModelled }) => assumed.length + notModelled.length > 0)) return null;
  return (
    <div class="hint">
      <Fold id={id} title="What this advice assumes">
        <Caveats of={answers} />
      </Fold>
    </div>
  );
}

/** One answer within a panel. */
export function Part<T>({
  work,
  children,
}: {
  work: Work<T>;
  children: (value: T) => ComponentChildren;
}): JSX.Element {
  const { busy, fault, value } = work;
  return (
    <div class="part spaced" aria-busy={busy}>
      <Working work={work} />
      {fault && <Notice>{sentence(fault.message)}</Notice>}
      {value === undefined ? !fault && <p class="hint">Working it out…</p> : children(value)}
    </div>
  );
}

interface ChangeProps {
  readonly title: string;
  readonly words: string;
  /** The button that makes the change, if it can be made at once. */
  readonly action?: { readonly label: string; readonly run: () => unknown } | undefined;
  /** While new advice is worked out, the old must not be acted on. */
  readonly busy: boolean;
}

/** A piece of advice. Its words take the focus from its button, which goes once it has been pressed. */
export function Change({ title, words, action, busy }: ChangeProps): JSX.Element {
  const said = useRef<HTMLParagraphElement>(null);
  const act = async (): Promise<void> => {
    if (busy) return;
    said.current?.focus({ preventScroll: true });
    await Promise.resolve(action?.run()).catch(report);
  };
  return (
    <div class="change">
      <h3 class="label">{title}</h3>
      <p ref={said} tabIndex={-1} role="status">
        {words}
      </p>
      {action && (
        <button type="button" class="primary" data-changes-hero aria-disabled={busy} onClick={act}>
          {action.label}
        </button>
      )}
    </div>
  );
}
