import type { JSX } from 'preact';
import type { Character } from '../state/schema.ts';
import { Caveats, sentence } from '../ui/prose.tsx';
import { isWide } from '../ui/screen.ts';

const counted = ({ length }: readonly string[], one: string, many: string): string[] =>
  length === 0 ? [] : [`${length} ${length === 1 ? one : many}`];

/** What was read from a dump, and what was not. Once the hero is changed, the summary is of another hero. */
export function DumpReport({ dump }: { dump: NonNullable<Character['dump']> }): JSX.Element {
  const { summary, warnings = [], unread = [], assumed, notModelled, edited } = dump;
  const troubles = [
    ...counted(unread, 'line not understood', 'lines not understood'),
    ...counted(warnings, 'warning', 'warnings'),
  ];
  const gist = [...troubles, ...counted([...assumed, ...notModelled], 'note', 'notes')];
  return (
    <>
      {summary && !edited && <p class="hint">{sentence(summary)}</p>}
      {gist.length > 0 && (
        <details data-troubled={troubles.length > 0} open={troubles.length > 0 && isWide()}>
          <summary class={troubles.length > 0 ? 'label warn' : 'label'}>{gist.join(', ')}</summary>
          <div>
            {warnings.map((warning) => (
              <p key={warning} class="warn">
                {sentence(warning)}
              </p>
            ))}
            {unread.length > 0 && (
              <div>
                <p class="warn">Not understood, so left out:</p>
                <ul>
                  {unread.map((line, at) => (
                    <li key={at}>
                      <code>{line}</code>
                    </li>
                  ))}
                </ul>
              </div>
            )}
            <Caveats of={[dump]} />
          </div>
        </details>
      )}
    </>
  );
}
