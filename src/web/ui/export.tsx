import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../present/answers.ts';
import { CopyButton } from './copy.tsx';
import { download } from './files.tsx';

const FORMATS = [
  { format: 'csv', label: 'CSV', extension: 'csv' },
  { format: 'markdown', label: 'Markdown', extension: 'md' },
  { format: 'mediawiki', label: 'MediaWiki', extension: 'wiki' },
] as const;
type Format = (typeof FORMATS)[number];

interface ExportProps {
  readonly title: string;
  readonly header: readonly string[];
  readonly cells: () => Cell[][];
}

/** A table as text, to copy or save. */
export function Export({ title, header, cells }: ExportProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const written = async ({ format }: Format): Promise<string> => {
    const { formatTable } = await import('../../present/table-formats.ts');
    return formatTable({ title, columns: header, rows: cells() }, format);
  };
  const fileName = title.toLowerCase().replace(/[^a-z0-9.]+/g, '-');
  return (
    <>
      <button type="button" class="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Export<span class="unseen"> {title}</span>
      </button>
      {isOpen && (
        <div class="formats">
          {FORMATS.map((one) => (
            <div key={one.format}>
              <CopyButton small label={`Copy ${one.label}`} text={() => written(one)} />
              <button
                type="button"
                class="small"
                onClick={async () => download(`${fileName}.${one.extension}`, await written(one))}
              >
                Save {one.label}
              </button>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
