import type { ComponentChildren, JSX } from 'preact';
import { arrangementOf } from '../state/arranged.ts';

interface FoldProps {
  /** Its name in a link. */
  readonly id: string;
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Working that is neither drawn nor computed until it is opened. */
export function Fold({ id, title, children }: FoldProps): JSX.Element {
  const [{ isOpen = false }, arrange] = arrangementOf(id);
  const toggle = (event: Event): void => {
    event.preventDefault();
    arrange({ isOpen: !isOpen });
  };
  return (
    <details class="fold" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
      <summary onClick={toggle}>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
