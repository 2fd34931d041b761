import { deflateSync } from 'node:zlib';

/** A link of the web app that holds any value, made without the app's own code. */
export const packed = (value, version = 1) =>
  `#v${version}.${deflateSync(JSON.stringify(value)).toString('base64url')}`;
