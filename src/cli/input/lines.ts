import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../../base/limits.ts';

/** Stands for a line past the size limit, which is skipped without being kept. */
export const TOO_LONG = Symbol('too long');
export type Line = string | typeof TOO_LONG;

/** The whole lines of each chunk of a stream, as it comes. `readline` would keep a line of any length. */
export async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<Line[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished: Line = '';
  for await (const chunk of input) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const lines: Line[] = decoder.decode(chunk, { stream: true }).split('\n');
    const joined: Line = unfinished === TOO_LONG ? TOO_LONG : unfinished + (lines[0] as string);
    lines[0] = joined !== TOO_LONG && joined.length <= LIMITS.textLength ? joined : TOO_LONG;
    unfinished = lines.pop() as Line;
    yield lines;
  }
  yield [unfinished];
}
