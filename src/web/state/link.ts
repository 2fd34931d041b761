import * as v from 'valibot';
import { type State, stateSchema } from './schema.ts';

/** A link is `#v1.` and then the state as JSON, deflated, in base64url. The deflate format's checksum shows up damage. */
const VERSION = 1;
const LINK = /^#?v(\d{1,9})\.([\w-]*)$/;
const MAX_BYTES = 5_000_000;

/** A link or a stored state that cannot be opened. The message ends a sentence such as "This link …". */
export class Unreadable extends Error {}

export async function toLink(state: State): Promise<string> {
  const packed = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function fromLink(link: string): Promise<State> {
  const [, version, payload] = LINK.exec(link) ?? [];
  if (payload === undefined) throw new Unreadable("is not in Spellwright's format");
  if (Number(version) !== VERSION) {
    throw new Unreadable(`is in format ${version}, and this version of Spellwright reads format ${VERSION}`);
  }
  const result = v.safeParse(stateSchema, await unpack(payload), { abortEarly: true });
  if (result.success) return result.output;
  throw new Unreadable(`has a bad value at ${v.getDotPath(result.issues[0])?.slice(0, 60) ?? 'its top'}`);
}

async function unpack(payload: string): Promise<unknown> {
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const text = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(capped());
    return await new Response(text).json();
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('is damaged or cut short');
  }
}

/** A short link can inflate a thousandfold, so stop as soon as it passes the limit. */
function capped(): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk: Uint8Array, controller: TransformStreamDefaultController<Uint8Array>): void {
      total += chunk.length;
      if (total > MAX_BYTES) throw new Unreadable('holds more than 5 MB');
      controller.enqueue(chunk);
    },
  });
}
