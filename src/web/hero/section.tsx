import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { faults } from '../work/use-work.ts';

interface SectionProps {
  readonly title: string;
  /** What it holds, in a word or two. */
  readonly gist?: string | number | undefined;
  /** The hero's fields that it edits. It opens when one of them is refused. */
  readonly fields: readonly string[];
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** A part of the hero's form that folds away. */
export function Section({ title, gist, fields, startsOpen = false, children }: SectionProps): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  const isBlamed = faults.value.some(({ path }) => fields.some((field) => path.startsWith(`hero.${field}`)));
  useEffect(() => {
    if (isBlamed) setOpen(true);
  }, [isBlamed]);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="label">
        {title} <span>{gist}</span>
      </summary>
      <div>{children}</div>
    </details>
  );
}
