import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { percent } from '../../src/present/figures.ts';
import { EXAMPLE } from '../../src/web/state/example.ts';
import { bin, root, spellwright } from '../support/cli.ts';
import { packed } from '../support/links.ts';

export { EXAMPLE, expect, percent };

/** Every test runs against `spellwright serve`, and fails on a script error or a request to anywhere else. */
export const test = base.extend({
  served: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn(process.execPath, [bin, 'serve', '--port', '0']);
      await use(/http:\S+/.exec(await once(server.stdout, 'data'))[0]);
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ served }, use) => use(served),
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on(
      'console',
      (line) => line.text().includes('Content Security Policy') && faults.push(line.text()),
    );
    context.on('request', (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, '')
          .startsWith(baseURL)
      )
        faults.push(`a request for ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const textOf = (path) => readFileSync(root + path, 'utf8');

/** The library's own answer, from outside the browser. */
export const answerTo = (query) =>
  JSON.parse(spellwright(['batch'], { input: JSON.stringify(query) }).stdout);

/** The link of the first visit, with some of its state changed. */
export function linkTo(changes) {
  const merged = Object.entries(changes).map(([key, value]) => [
    key,
    typeof value === 'object' ? { ...EXAMPLE[key], ...value } : value,
  ]);
  return packed({ ...EXAMPLE, ...Object.fromEntries(merged) });
}

export const panel = (page, name) => page.getByRole('region', { name });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const goTo = (page, name) => page.getByRole('link', { name }).click();

/** One of the large figures that a panel leads with. */
export const figure = (within, label) => within.locator(`.figures dt:text-is("${label}") + dd`);

/** The row of a table that has this name in its first cell. */
export const row = (within, name) =>
  within.getByRole('row').filter({ has: within.page().locator('th').getByText(name, { exact: true }) });

export async function settled(page) {
  await expect(page.locator('main .panel').first()).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

/** Makes a change, and waits for the address to take it. */
export async function step(page, change) {
  const before = page.url();
  await change();
  await page.waitForURL((url) => url.href !== before);
}

export const upload = (input, name, text) =>
  input.setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export async function drop(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator('main').focus();
  await page.keyboard.press('ControlOrMeta+v');
}

/** The heroes that the browser keeps, oldest first. */
export const keptIn = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('spellwright.heroes.'))
      .sort()
      .map((key) => ({ key, ...JSON.parse(localStorage.getItem(key)) })),
  );

/** Opens the bare address afresh, as on a later visit. */
export async function comeBack(page) {
  await page.goto('icon.svg');
  await page.goto('');
  await page.waitForURL(/#v2\./);
}

/** The text of the file that a press of this button saves. */
export async function savedBy(trigger) {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** The failure that the Spells view gives for one of the hero's spells. */
export const failureOf = (page, spell) =>
  panel(page, 'Your spells')
    .getByRole('row', { name: new RegExp(`^${spell}`) })
    .locator('.meter');
