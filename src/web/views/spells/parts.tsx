import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { changeInputs, state } from '../../state/store.ts';
import { toggled } from '../../ui/choices.tsx';
import { Working } from '../../ui/panel.tsx';
import { Notice, report, sentence } from '../../ui/prose.tsx';
import type { Work } from '../../work/use-work.ts';

type FoldId = 'spell' | 'others' | 'more';

export const isOpen = (id: FoldId): boolean => state.value.spells.open?.includes(id) ?? false;

/** A panel whose figures are not worked out until it is opened. */
export function Fold({
  id,
  title,
  children,
}: {
  id: FoldId;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const toggle = (): void => changeInputs('spells', { open: toggled(state.value.spells.open ?? [], id) });
  return (
    <section class="panel spell-fold" aria-label={title}>
      <h2>
        <button type="button" class="plain" id={`fold-${id}`} aria-expanded={isOpen(id)} onClick={toggle}>
          {title}
        </button>
      </h2>
      {isOpen(id) && children}
    </section>
  );
}

/** Opens a spell's own panel, and takes the focus there: its advice is one Tab on. */
export function showSpell(spell: string): void {
  changeInputs('spells', { spell, open: [...new Set([...(state.value.spells.open ?? []), 'spell'])] });
  const heading = document.getElementById('fold-spell');
  heading?.focus({ preventScroll: true });
  requestAnimationFrame(() => heading?.closest('section')?.scrollIntoView());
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
