import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';
import { build } from '../../scripts/ready.mjs';
import { bin, yardstick } from '../measure.mjs';

const RUNS = 3;

/** In the page: from the next key or click until a headline that has these words. */
function untilHeadline(words) {
  globalThis.waited = new Promise((resolve) => {
    let started;
    for (const type of ['keydown', 'click'])
      addEventListener(type, () => (started ??= performance.now()), true);
    new MutationObserver(() => {
      if (document.querySelector('.headline')?.textContent.includes(words))
        resolve(performance.now() - started);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** A first visit, in which the example wizard opens Danger, and names a monster as soon as there is a headline. */
async function visit(browser, url) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const timed = async (words, act) => {
    await page.evaluate(untilHeadline, words);
    await act();
    return page.evaluate(() => globalThis.waited);
  };
  await page.goto(url);
  await page.waitForFunction(
    () => document.querySelector('.method') && !document.querySelector('[aria-busy=true]'),
  );
  const depth = await timed('At depth', () => page.getByRole('link', { name: 'Danger' }).click());
  const search = page.getByLabel('Monster', { exact: true });
  await search.fill('arch-lich');
  const monster = await timed('arch-lich kills', () => search.press('Enter'));
  await page.close();
  return { depth, monster };
}

export default async function* rows() {
  const executablePath = await findChromium();
  if (!executablePath)
    return console.log('The first estimates are NOT MEASURED, since there is no Chromium.\n');
  await build(['web']);
  const against = { against: "the yardstick's million trials", peer: yardstick(), atMost: 3 };
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0']);
  const visits = [];
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    for (let run = 0; run < RUNS; run++) visits.push(await visit(browser, url));
  } finally {
    server.kill();
    await browser.close();
  }
  const best = (key) => ({ ms: Math.min(...visits.map((one) => one[key])) });
  yield {
    work: 'in the page, a first estimate of danger from an arch-lich',
    ours: best('monster'),
    ...against,
  };
  yield {
    work: 'in the page, a first estimate of danger at depth 30, from cold',
    ours: best('depth'),
    ...against,
  };
}
