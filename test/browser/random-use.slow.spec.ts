import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, keptIn, linkTo, paste, test, textOf } from './page.ts';

// FUZZ_SEED and FUZZ_RUNS choose other and longer walks.
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const STEPS = Number(process.env.FUZZ_RUNS ?? 20);
const WALKS = 3;

const DUMPS = [
  'examples/wizard.txt',
  'examples/symbiant.txt',
  'test/fixtures/sheets/fiqhack.txt',
  'test/fixtures/sheets/dnethack.txt',
].map(textOf);
const SCREEN = 'Dlvl:9 $:0 HP:17(95) Pw:41(120) AC:-2 Xp:11';
const FRIEND = linkTo({
  characters: { nethack: { hero: { role: 'monk', level: 3, hp: 30, ac: 4, int: 9, wis: 17 } } },
});

/** These hand out a file or the clipboard, or play a fight over in real time. */
const NOT_CLICKED = /^(Copy|Paste|Save|Replay|Skip)|CSV|Markdown|MediaWiki/;
/** The controls that ask for a change to a stored hero. Any other must leave each as it was. */
const ASKS = '.hero-form *, .ownership *, .my-heroes .row *, [data-changes-hero] *, [data-changes-hero]';

/** Waits until the address and the figures have stopped changing. */
async function atRest(page) {
  for (let before = ''; ; ) {
    await page.waitForTimeout(350);
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 200_000 });
    const now = page.url() + (await page.locator('.page').textContent());
    if (now === before) return;
    before = now;
  }
}

/** The words and the fields of the page, less what only tells of the last action or waits for the next. */
const screenOf = (page) =>
  page.evaluate(() => {
    const PASSING = '.page-notice, .paste-box, .status-line > :last-child, [data-passing]';
    const copy = document.querySelector('.page').cloneNode(true);
    for (const part of copy.querySelectorAll(PASSING)) part.remove();
    const fields = [...document.querySelectorAll('.page :is(input, select)')]
      .filter((one) => !one.closest(PASSING))
      .map((one) => (['checkbox', 'radio'].includes(one.type) ? one.checked : one.value));
    return { words: copy.textContent.split(/(?<=[.%])\s*/), fields };
  });

/** Each move says what it did, and whether that asked for a change to the stored hero on the screen. */
function movesOn(page, oneOf) {
  const use = async (selector, act) => {
    const controls = await page.locator(selector).filter({ visible: true }).all();
    if (controls.length === 0) return { did: 'nothing' };
    const control = oneOf(controls);
    const { words, isAsking } = await control.evaluate(
      (one, asks) => ({
        words: one.labels?.[0]?.textContent ?? one.textContent,
        isAsking: one.matches(asks),
      }),
      ASKS,
    );
    if (NOT_CLICKED.test(words)) return { did: 'nothing' };
    return { did: `${words.slice(0, 60)}: ${(await act(control)) ?? 'click'}`, isAsking };
  };
  const click = (selector) => () => use(selector, (control) => control.click());
  const choose = () =>
    use('.page select', async (select) => {
      const values = await select.locator('option:enabled').evaluateAll((all) => all.map((one) => one.value));
      return values.length > 0 ? select.selectOption(oneOf(values)) : 'nothing';
    });
  const pasting = (text, isAsking) => async () => {
    await paste(page, text());
    return { did: 'paste', isAsking };
  };
  return [
    click('.views a'),
    click('.views a'),
    click('main :is(button:enabled, label.chip)'),
    click('main :is(button:enabled, label.chip)'),
    click('main :is(button:enabled, label.chip, summary)'),
    click('aside :is(button:enabled, label.chip, summary)'),
    choose,
    pasting(() => oneOf([...DUMPS, 'no hero at all']), false),
    pasting(() => SCREEN, true),
    async () => {
      const canGo = await page.evaluate(() => navigation.currentEntry.index > 0);
      if (canGo) await page.goBack();
      return { did: 'Back', isAsking: true };
    },
    () => page.reload().then(() => ({ did: 'reload' })),
    () => page.goto(FRIEND).then(() => ({ did: "a friend's link" })),
  ];
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + WALKS; seed++) {
  test(`random use keeps the screen true to its address and the heroes safe, seed ${seed}`, async ({
    page,
    context,
  }) => {
    test.setTimeout(STEPS * 60_000);
    const generator = xoroshiro128plus(seed);
    const oneOf = (options) => options[uniformInt(generator, 0, options.length - 1)];
    const [errors, done] = [[], []];
    context.on(
      'console',
      (line) => line.type() === 'error' && errors.push([line.text(), line.location().url]),
    );
    await page.goto('');
    await atRest(page);
    await paste(page, DUMPS[seed % DUMPS.length]);
    await atRest(page);
    const moves = movesOn(page, oneOf);

    for (let count = 0; count < STEPS; count++) {
      const [before, isMine] = [await keptIn(page), (await page.locator('.status-line mark').count()) === 0];
      const { did, isAsking } = await oneOf(moves)();
      done.push(did);
      await atRest(page);
      const after = await keptIn(page);
      const changed = before.filter(
        (old) => !after.some((now) => JSON.stringify(now) === JSON.stringify(old)),
      );
      const mayChange = isAsking && (isMine || did.startsWith('Let it replace'));
      expect(changed.length, done.join('\n')).toBeLessThanOrEqual(mayChange ? 1 : 0);

      const fresh = await context.newPage();
      await fresh.goto(page.url());
      await atRest(fresh);
      expect(await screenOf(page), done.join('\n')).toEqual(await screenOf(fresh));
      await fresh.close();
      expect([await keptIn(page), errors], done.join('\n')).toEqual([after, []]);
    }
  });
}
