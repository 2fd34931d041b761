import { Refusal } from '../base/refusal.ts';
import { plain } from '../base/text.ts';
import { wrap } from './print/layout.ts';
import { print, toJson } from './print/output.ts';

export const EXIT = { fault: 1, refused: 2, interrupted: 130 } as const;

/** Says why a command stopped, with no stack trace, and sets the exit code. */
export function reportFailure(error: unknown): void {
  if (error instanceof Error && error.name === 'AbortError') {
    process.exitCode = EXIT.interrupted;
    return;
  }
  const isRefusal = error instanceof Refusal;
  const message = isRefusal ? error.message : `stopped by a fault: ${messageOf(error)}`;
  if (isRefusal && process.argv.includes('--json')) printRefusal(error);
  process.stderr.write(`${wrap(`spellwright: ${plain(message)}`, '', '  ').join('\n')}\n`);
  if (!isRefusal && process.env.SPELLWRIGHT_DEBUG) console.error(error);
  process.exitCode = isRefusal ? EXIT.refused : EXIT.fault;
}

function printRefusal(error: Refusal): void {
  try {
    print([toJson({ error })]);
  } catch {
    // Standard output cannot be written to, and standard error still gets the cause.
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
