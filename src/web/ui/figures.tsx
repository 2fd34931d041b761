import type { JSX } from 'preact';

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
