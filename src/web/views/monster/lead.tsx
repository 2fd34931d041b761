import type { ComponentProps, JSX } from 'preact';
import { deathTone, type Tone } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';

/** An answer that is read while it is being sharpened. Its notes are folded beneath it. */
export function LeadPanel<T>(props: ComponentProps<typeof AnswerPanel<T>> & { id: string }): JSX.Element {
  return (
    <div class="leading">
      <AnswerPanel {...props} notesFold={`${props.id} notes`} />
    </div>
  );
}

/** What leaves out something that can kill never has the colour of safety. */
export function toneOf({ death, deadlyLeftOut }: { death: number; deadlyLeftOut?: readonly string[] }): Tone {
  return deadlyLeftOut?.length && deathTone(death) === 'good' ? 'warn' : deathTone(death);
}

interface HeadlineProps {
  readonly tone: Tone;
  readonly isEstimate?: boolean;
  readonly children: string;
}

export function Headline({ tone, isEstimate, children }: HeadlineProps): JSX.Element {
  return (
    <p class="lead headline" data-tone={isEstimate && tone === 'good' ? 'plain' : tone} aria-live="polite">
      {children} {isEstimate && <small class="label">estimate</small>}
    </p>
  );
}
