import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect as briefly, test } from '@playwright/test';
import { type Browser, launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/firefox.mjs';
import { bin } from '../support/cli.ts';
import { answerTo, linkTo, percent, textOf } from './page.ts';

// Playwright drives only its own build of Firefox, so the system's is driven by WebDriver BiDi.

/** A new profile compiles every script, and keeps the whole build, while the test waits. */
const expect = briefly.configure({ timeout: 90_000 });

const FIREFOX = findFirefox();
const LACK = 'put Firefox on PATH, or its path in SPELLWRIGHT_FIREFOX';
const DUMP = textOf('examples/wizard.txt');

const wordsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent).join(' ')).catch(() => '');
const shows = (page, selector, words) => expect.poll(() => wordsOf(page, selector)).toContain(words);

async function withControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** Copies the text from a field of its own, as from a terminal, and presses Ctrl-V outside any field. */
async function paste(page, text) {
  const source = await page.evaluateHandle((value) => {
    const area = Object.assign(document.body.appendChild(document.createElement('textarea')), { value });
    area.focus();
    area.select();
    return area;
  }, text);
  await withControl(page, 'c');
  await source.evaluate((area) => area.remove());
  await withControl(page, 'v');
}

/** The cells in the row of the Spells view that has this spell's failure. */
const spellRow = (page, spell) =>
  page.$$eval(
    'main tr',
    (rows, name) =>
      rows
        .filter((one) => one.cells[0].textContent.startsWith(name))
        .flatMap((one) => [...one.cells].map((cell) => cell.textContent)),
    spell,
  );

test('Firefox reads a pasted hero, answers, opens its link, and works offline', async () => {
  test.skip(!FIREFOX && !process.env.SPELLWRIGHT_NEED_FIREFOX, LACK);
  expect(FIREFOX, LACK).toBeTruthy();
  test.slow();
  const { hero, rules } = answerTo({ ask: 'sheet', text: DUMP });
  const title = `Level ${hero.level} ${hero.race} ${hero.role}`;
  const spell = hero.spells.at(-1);
  const failure = `${answerTo({ ask: 'cast', rules, hero, spell }).failPercent}%`;
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0']);
  let browser: Browser | undefined;
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
    browser = await launch({
      browser: 'firefox',
      executablePath: FIREFOX,
      defaultViewport: { width: 1280, height: 800 },
    });
    const errors = [];
    const open = async (context, url) => {
      const opened = await context.newPage();
      opened.on('pageerror', (error) => errors.push(error.message));
      await opened.goto(url);
      return opened;
    };
    const showsTheHero = async (on) => {
      await shows(on, '.status-line', title);
      await expect.poll(() => spellRow(on, spell)).toContain(failure);
    };
    const page = await open(browser, address);

    await test.step('paste and answer', async () => {
      await shows(page, '.status-line', 'example');
      await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/^#v/);
      const before = await page.evaluate(() => location.href);
      await paste(page, DUMP);
      await showsTheHero(page);
      await expect.poll(() => page.evaluate(() => location.href)).not.toBe(before);
    });

    await test.step("its link, in a friend's browser", async () => {
      const friends = await browser.createBrowserContext();
      const friend = await open(friends, await page.evaluate(() => location.href));
      await showsTheHero(friend);
      await shows(friend, '.status-line', 'guest');
      await friends.close();
    });

    await test.step('offline, in a view that was never opened', async () => {
      await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
      server.kill();
      await once(server, 'exit');
      await showsTheHero(await open(browser, address));
      const enchant = { item: 'speed boots', bonus: 4, scrolls: 1, stop: 'never' };
      const { destroyed } = answerTo({
        ask: 'enchant',
        rules: 'nethack-3.6',
        item: { name: 'speed boots', bonus: 4 },
      });
      const offline = await open(browser, new URL(linkTo({ view: 'enchant', enchant }), address).href);
      await shows(offline, 'main .lead', `${percent(destroyed)} of the time`);
    });
    expect(errors).toEqual([]);
  } finally {
    server.kill();
    await browser?.close();
  }
});
