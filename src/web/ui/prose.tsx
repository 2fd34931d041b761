import type { ComponentChildren, JSX } from 'preact';
import type { CommonAnswer } from '../../index.ts';
import { capitalized } from '../../present/figures.ts';
import { notice } from '../state/store.ts';
import { faultOf } from '../work/reply.ts';

/** The library's messages and notes are clauses. One that opens with a field's name keeps its case. */
export function sentence(clause: string): string {
  const text = /^(\w+[.[]\w|[a-z]+[A-Z]|\w+-\d)/.test(clause) ? clause : capitalized(clause);
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** Tells of a failure at the top of the page, and brings that into sight. */
export function report(error: unknown, lead = ''): void {
  notice.value = sentence(lead + faultOf(error).message);
  document.querySelector('main')?.scrollIntoView();
}

export function Notice({
  children,
  actions,
}: {
  children: ComponentChildren;
  actions?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="notice" role="alert">
      <p>{children}</p>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

type Noted = Pick<CommonAnswer, 'assumed' | 'notModelled'>;

export function Caveats({ of }: { of: readonly Noted[] }): JSX.Element | null {
  const lists = [
    { title: 'Assumed', notes: of.flatMap(({ assumed }) => assumed) },
    { title: 'Not modelled', notes: of.flatMap(({ notModelled }) => notModelled) },
  ].filter(({ notes }) => notes.length > 0);
  if (lists.length === 0) return null;
  return (
    <div class="caveats">
      {lists.map(({ title, notes }) => (
        <p key={title}>
          <span class="label">{title}</span> {[...new Set(notes)].map(sentence).join(' ')}
        </p>
      ))}
    </div>
  );
}

/** Where a wiki page and the game differ on the question asked. */
export function Difference({ sentence: text }: { sentence: string | undefined }): JSX.Element | null {
  return text ? <p class="difference">{text}</p> : null;
}

export function Sentences({ of }: { of: readonly string[] }): JSX.Element {
  return (
    <ul class="sentences">
      {of.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
