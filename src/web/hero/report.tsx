import type { JSX } from 'preact';
import type { Character } from '../state/schema.ts';
import { sentence } from '../ui/prose.tsx';

/** What was read from a dump, and what was not. Once the hero is changed, the summary is of another hero. */
export function DumpReport({ dump }: { dump: NonNullable<Character['dump']> }): JSX.Element {
  const { summary, warnings = [], unread = [], edited } = dump;
  return (
    <>
      {summary && !edited && <p class="hint">{sentence(summary)}</p>}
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
    </>
  );
}
