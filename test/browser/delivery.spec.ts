import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import send from 'send';
import { root, spellwright } from '../support/cli.ts';
import { test as base, expect, field, figure, goTo, settled } from './page.ts';

const SUB_PATH = '/some/where';

/** A plain host that has the files under a sub-path, and notes what it is asked for. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const asked = new Set();
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      asked.add(request.url);
      send(request, request.url.split('?')[0], { root: `${root}dist/web` }).pipe(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, asked, stop });
    stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test("the first view loads at most 150 kB of gzipped script, the worker's included", async ({
  page,
  host,
}) => {
  await page.goto('');
  await expect(page.getByRole('button', { name: 'Dress this way' })).toBeVisible();
  await settled(page);
  const scripts = [...host.asked].filter((path) => path.endsWith('.js'));
  const bytes = scripts.reduce(
    (sum, path) => sum + gzipSync(readFileSync(`${root}dist/web${path}`)).length,
    0,
  );
  console.log(
    `The first view loads ${(bytes / 1000).toFixed(1)} kB of gzipped script in ${scripts.length} files.`,
  );
  expect(scripts).toContainEqual(expect.stringContaining('/worker-'));
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, views and games that were never opened work with the host gone', async ({
    page,
    host,
  }) => {
    await page.goto('');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();
    await expect(page.locator('.casting .meter').first()).toHaveText(/\d+%/);
    await goTo(page, 'Arena');
    await expect(page.getByRole('status')).toHaveText('Your move.');
    await goTo(page, 'ToME');
    await field(page, 'Rules').selectOption('tome-2.3');
    await expect(figure(page, 'Mean damage')).toHaveText(/\d/);
  });
});

base(
  'serve keeps to loopback and to its own files, and names a port that is taken',
  async ({ served, request }) => {
    const { hostname, port } = new URL(served);
    expect(hostname).toBe('127.0.0.1');
    expect(await (await request.get('licenses.md')).text()).toContain('preact');
    expect((await request.get('..%2fcli%2fmain.cjs')).status()).toBe(403);
    const second = spellwright(['serve', '--port', port]);
    expect(second.status).not.toBe(0);
    expect(second.stderr).toContain(`port ${port} is in use`);
  },
);
