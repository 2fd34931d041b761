import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { withCommas } from '../../base/text.ts';
import type { CommonAnswer } from '../../index.ts';
import type { Work } from '../work/use-work.ts';
import { Sources } from './export.tsx';
import { Fold } from './fold.tsx';
import { Caveats, Notice, sentence } from './prose.tsx';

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
  /** The same, beneath the figures. */
  readonly below?: ComponentChildren;
  /** The id of a fold for the notes, where they are many. */
  readonly notesFold?: string;
  readonly children: (value: T) => ComponentChildren;
}

/** A panel of figures, with all that goes with them: progress, refusal, method, and what was assumed. */
export function AnswerPanel<T>({
  id,
  title,
  work,
  controls,
  below,
  notesFold,
  children,
}: AnswerPanelProps<T>): JSX.Element {
  const { busy, fault, value, answers } = work;
  return (
    <Panel id={id} title={title} busy={busy} aside={answers.length > 0 && <Method answers={answers} />}>
      <Working work={work} />
      {controls}
      {fault && <Notice>{sentence(fault.message)}</Notice>}
      <Sources.Provider value={answers}>
        {value === undefined ? !fault && <p class="hint">Working it out…</p> : children(value)}
      </Sources.Provider>
      {below}
      {notesFold && answers.length > 0 ? (
        <Fold id={notesFold} title="What was assumed or left out">
          <Caveats of={answers} />
        </Fold>
      ) : (
        <Caveats of={answers} />
      )}
    </Panel>
  );
}

/** A bar along the top of its box. It shows only if the work takes a while. */
export function Working({ work: { busy, progress } }: { work: Work<unknown> }): JSX.Element | null {
  if (!busy) return null;
  return <progress key={!progress} aria-label="Working" max={progress?.total} value={progress?.done} />;
}

function Method({ answers }: { answers: readonly (CommonAnswer & { trials?: number })[] }): JSX.Element {
  const sampled = answers.find(({ method }) => method === 'sampled');
  if (!sampled) return <span class="method">exact</span>;
  return <span class="method sampled">sampled{sampled.trials ? ` ×${withCommas(sampled.trials)}` : ''}</span>;
}
