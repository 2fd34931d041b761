import { checkTextLength } from './limits.ts';

/** UTF-16 without a byte-order mark gives itself away by a zero in every other byte. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (odd > start.length / 3 && even < odd / 10) return 'utf-16le';
  return even > start.length / 3 && odd < even / 10 ? 'utf-16be' : undefined;
}

/** A file's text, from UTF-8, UTF-16 or Latin-1, without its byte-order mark. `what` names the file. */
export function decodeText(bytes: Uint8Array, what: string): string {
  checkTextLength(bytes.length, what);
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
