import * as v from 'valibot';
import { VERSION_1_SETTING } from '../../engine/setup/lineup.ts';
import { type Fight, type State, stateSchema } from './schema.ts';

/** A link is `#v2.` and then the state as JSON, deflated, in base64url. The deflate format's checksum shows up damage. */
const VERSION = 2;
const LINK = /^#?v(\d{1,9})\.([\w-]*)$/;
const MAX_BYTES = 5_000_000;

/** A link or a stored state that cannot be opened. The message ends a sentence such as "This link …". */
export class Unreadable extends Error {}

function withFight(state: State, changes: Partial<Fight>): State {
  const { fight } = state.arena;
  return fight ? { ...state, arena: { ...state.arena, fight: { ...fight, ...changes } } } : state;
}

export async function toLink(state: State): Promise<string> {
  const whole = new Blob([JSON.stringify(state)]);
  // A link past the limit would not open at all, so a huge fight goes as its commands alone.
  const json =
    whole.size <= MAX_BYTES ? whole : new Blob([JSON.stringify(withFight(state, { reached: undefined }))]);
  const packed = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function fromLink(link: string): Promise<State> {
  const [, version, payload] = LINK.exec(link) ?? [];
  if (payload === undefined) throw new Unreadable("is not in Spellwright's format");
  if (Number(version) < 1 || Number(version) > VERSION) {
    throw new Unreadable(`is in format ${version}, and this version of Spellwright reads up to ${VERSION}`);
  }
  const result = v.safeParse(stateSchema, await unpack(payload), { abortEarly: true });
  if (result.success)
    return Number(version) > 1 ? result.output : withFight(result.output, { setting: VERSION_1_SETTING });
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
