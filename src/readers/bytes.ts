import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';

/** A file's text. A byte-order mark outranks the encoding that is named here. */
export const textOfBytes = (bytes: Uint8Array<ArrayBuffer>): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
