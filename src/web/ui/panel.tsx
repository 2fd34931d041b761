import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { withCommas } from '../../core/text.ts';
import type { CommonAnswer } from '../../index.ts';
import { capitalized } from '../../present/figures.ts';
import type { Work } from '../work/use-work.ts';

interface PanelProps {
  readonly id?: string | undefined;
  readonly title: ComponentChildren;
  readonly aside?: ComponentChildren;
  readonly busy?: boolean;
  readonly children: ComponentChildren;
}

export function Panel({ id, title, aside, busy = false, children }: PanelProps): JSX.Element {
  const heading = useId();
  return (
    <section class="panel" id={id} aria-labelledby={heading} aria-busy={busy}>
      <header>
        <h2 id={heading}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

interface AnswerPanelProps<T> {
  readonly id?: string;
  readonly title: ComponentChildren;
  readonly work: Work<T>;
  /** Fields that stay in place whatever the answer, so that a refusal can be put right. */
  readonly controls?: ComponentChildren;
  readonly children: (value: T) => ComponentChildren;
}

/** A panel of figures, with all that goes with them: progress, refusal, method, and what was assumed. */
export function AnswerPanel<T>({ id, title, work, controls, children }: AnswerPanelProps<T>): JSX.Element {
  const { busy, fault, value, answers } = work;
  return (
    <Panel id={id} title={title} busy={busy} aside={answers.length > 0 && <Method answers={answers} />}>
      <Working work={work} />
      {controls}
      {fault && <Notice>{sentence(fault.message)}</Notice>}
      {value === undefined ? !fault && <p class="hint">Working it out…</p> : children(value)}
      <Caveats of={answers} />
    </Panel>
  );
}

/** A bar along the top of its box. It shows only if the work takes a while. */
export function Working({ work: { busy, progress } }: { work: Work<unknown> }): JSX.Element | null {
  if (!busy) return null;
  return <progress key={!progress} aria-label="Working" max={progress?.total} value={progress?.done} />;
}

/** Where a wiki page and the game differ on the question asked. */
export function Difference({ sentence: text }: { sentence: string | undefined }): JSX.Element | null {
  return text ? <p class="difference">{text}</p> : null;
}

function Method({ answers }: { answers: readonly (CommonAnswer & { trials?: number })[] }): JSX.Element {
  const sampled = answers.find(({ method }) => method === 'sampled');
  if (!sampled) return <span class="method">exact</span>;
  return <span class="method sampled">sampled{sampled.trials ? ` ×${withCommas(sampled.trials)}` : ''}</span>;
}

/** The library's messages and notes are clauses. One that opens with a field's name keeps its case. */
export function sentence(clause: string): string {
  const text = /^(\w+[.[]\w|[a-z]+[A-Z]|\w+-\d)/.test(clause) ? clause : capitalized(clause);
  return /[.?!]$/.test(text) ? text : `${text}.`;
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

export interface Figure {
  readonly label: string;
  readonly text: string;
  readonly note?: string | undefined;
  readonly tone?: string;
}

/** The few numbers that a panel leads with. */
export function Figures({ of }: { of: readonly (Figure | false)[] }): JSX.Element {
  return (
    <dl class="figures">
      {of.map(
        (figure) =>
          figure && (
            <div key={figure.label}>
              <dt class="label">{figure.label}</dt>
              <dd class={figure.tone}>
                {figure.text} {figure.note && <small>{figure.note}</small>}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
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
