import { LIMITS } from '../../core/limits.ts';

/** Stands for a line past the size limit, which is skipped without being kept. */
export const TOO_LONG = Symbol('too long');
export type Line = string | typeof TOO_LONG;

function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  return start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** The whole lines of each chunk of a stream, as it comes. `readline` would keep a line of any length. */
export async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<Line[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished: Line = '';
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const lines: Line[] = decoder.decode(chunk, { stream: true }).split('\n');
    const joined: Line = unfinished === TOO_LONG ? TOO_LONG : unfinished + (lines[0] as string);
    lines[0] = joined !== TOO_LONG && joined.length <= LIMITS.textLength ? joined : TOO_LONG;
    unfinished = lines.pop() as Line;
    yield lines;
  }
  yield [unfinished];
}
