import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import send from 'send';
import { Refusal, within } from '../../base/refusal.ts';
import { addExamples, type CommonFlags } from '../command.ts';
import { wholeNumber } from '../flags/values.ts';
import { print, toJson } from '../print/output.ts';

const HOST = '127.0.0.1';
/** A browser keeps the last hero by address, so the port should be the same each time. */
const USUAL_PORT = 7735;

export function define(command: Command): void {
  command
    .description('Serves the web app to this machine alone, until Ctrl-C.')
    .option('--port <number>', `the port, or 0 for any free one (default: ${USUAL_PORT})`, wholeNumber)
    .action(serve);
  addExamples(command, ['serve', 'serve --port 8080']);
}

async function serve(flags: CommonFlags & { readonly port?: number }): Promise<void> {
  if (flags.rules !== undefined || flags.pack !== undefined) {
    throw new Refusal('unsupported', 'serve takes no rules or pack: choose them on the page');
  }
  const folder = join(import.meta.dirname, '../web');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Refusal('bad-file', "the web app is not built; run 'npm run build'");
  }
  const server = createServer((request, response) => {
    const [path = '/'] = request.url?.split('?') ?? [];
    send(request, path, { root: folder }).pipe(response);
  });
  if (flags.port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  else await listen(server, within(flags.port, 0, 65_535, '--port'));
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  print([flags.json ? toJson({ url }) : `Spellwright is at ${url} (Ctrl-C stops it)`]);
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new Refusal('bad-value', `port ${port} ${cause}; choose another with --port`, '--port');
  }
}
