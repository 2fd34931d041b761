import type { ComponentChildren, JSX } from 'preact';
import type { CommonAnswer } from '../../../index.ts';
import { change, state } from '../../state/store.ts';
import { toggled } from '../../ui/choices.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Caveats } from '../../ui/prose.tsx';
import type { Work } from '../../work/use-work.ts';

interface FoldProps {
  /** Its name in a link. */
  readonly id: string;
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Working that is neither drawn nor computed until it is opened. */
export function Fold({ id, title, children }: FoldProps): JSX.Element {
  const { monster } = state.value;
  const { open = [] } = monster;
  const isOpen = open.includes(id);
  const toggle = (event: Event): void => {
    event.preventDefault();
    change({ monster: { ...monster, open: toggled(open, id) } }, 'folds');
  };
  return (
    <details class="working" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
      <summary onClick={toggle}>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

interface LeadPanelProps<T> {
  readonly id: string;
  readonly title: string;
  readonly work: Work<T>;
  readonly controls?: ComponentChildren;
  readonly children: (value: T) => ComponentChildren;
}

/** An answer that is read while it is being sharpened. Its notes are folded beneath it. */
export function LeadPanel<T extends CommonAnswer>({
  id,
  work,
  children,
  ...rest
}: LeadPanelProps<T>): JSX.Element {
  const answers = work.answers.map((answer) => ({ ...answer, assumed: [], notModelled: [] }));
  return (
    <div class="leading">
      <AnswerPanel {...rest} work={{ ...work, answers }}>
        {(value) => (
          <>
            {children(value)}
            <Fold id={`${id} notes`} title="What was assumed or left out">
              <Caveats of={[value]} />
            </Fold>
          </>
        )}
      </AnswerPanel>
    </div>
  );
}

interface HeadlineProps {
  readonly tone: string;
  readonly isEstimate?: boolean;
  readonly children: string;
}

export function Headline({ tone, isEstimate, children }: HeadlineProps): JSX.Element {
  return (
    <p class="lead headline" data-tone={tone} aria-live="polite">
      {children} {isEstimate && <small class="label">estimate</small>}
    </p>
  );
}
