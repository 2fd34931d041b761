import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { CommonAnswer } from '../../index.ts';
import type { Cell } from '../../present/answers.ts';
import type { Subject } from '../../present/caption.ts';
import { queryOf } from '../work/workers.ts';
import { CopyButton } from './copy.tsx';
import { download } from './files.tsx';

const FORMATS = [
  { format: 'csv', label: 'CSV', extension: 'csv' },
  { format: 'markdown', label: 'Markdown', extension: 'md' },
  { format: 'mediawiki', label: 'MediaWiki', extension: 'wiki' },
] as const;
type Format = (typeof FORMATS)[number];

/** The answers that the tables within are made of. */
export const Sources = createContext<readonly CommonAnswer[]>([]);

/** Writes a table in place of the page's own columns. */
export type Writer = (format: Format['format']) => Promise<string>;

interface ExportProps {
  readonly title: string;
  readonly header: readonly string[];
  readonly cells: () => Cell[][];
  readonly write?: Writer | undefined;
}

/** A table as text, to copy or save, with a caption that says what its figures are of. */
export function Export({ title, header, cells, write }: ExportProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const answers = useContext(Sources);
  const written = async ({ format, extension }: Format): Promise<[name: string, text: string]> => {
    const [{ captionOf }, { formatCaptioned }] = await Promise.all([
      import('../../present/caption.ts'),
      import('../../present/table-formats.ts'),
    ]);
    const asked = answers.map((answer) => (queryOf.get(answer) ?? {}) as Subject);
    const { lines, fileName } = captionOf(title, asked, answers);
    return [
      `${fileName}.${extension}`,
      write ? await write(format) : formatCaptioned({ title, columns: header, rows: cells() }, format, lines),
    ];
  };
  return (
    <>
      <button type="button" class="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Export<span class="unseen"> {title}</span>
      </button>
      {isOpen && (
        <div class="formats" data-passing>
          {FORMATS.map((one) => (
            <div key={one.format}>
              <CopyButton small label={`Copy ${one.label}`} text={async () => (await written(one))[1]} />
              <button type="button" class="small" onClick={async () => download(...(await written(one)))}>
                Save {one.label}
              </button>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
