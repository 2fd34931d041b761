import { fromLink } from '../../src/web/state/link.ts';
import { packed } from '../support/links.ts';
import { button, EXAMPLE, expect, field, goTo, linkTo, panel, settled, step, test, textOf } from './page.ts';

const stored = (page) => page.evaluate(() => localStorage.getItem('spellwright.hero'));

test('a copied link opens the same view in another browser, and Back retraces each step', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('');
  await expect(page).toHaveURL(/#v2\./);
  await step(page, () => field(page, 'Level').fill('20'));
  await step(page, () => goTo(page, 'Enchant'));
  await step(page, () => field(page, 'Scrolls').fill('5'));
  await button(page, 'Copy link').click();
  const link = page.url();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await settled(page);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(panel(friend, 'With 5 scrolls').locator('.figures')).toHaveText(
    await panel(page, 'With 5 scrolls').locator('.figures').textContent(),
  );
  await expect(field(friend, 'Level')).toHaveValue('20');
  await friend.close();

  await page.goBack();
  await expect(field(page, 'Scrolls')).toHaveValue(String(EXAMPLE.enchant.scrolls));
  await page.goBack();
  await expect(panel(page, 'Your spells')).toBeVisible();
  await page.goBack();
  await expect(field(page, 'Level')).toHaveValue('12');
  await page.goForward();
  await expect(field(page, 'Level')).toHaveValue('20');
});

test('the stored examples of a link and a kept hero open', async ({ page }) => {
  await page.addInitScript(
    (hero) => localStorage.setItem('spellwright.hero', hero),
    textOf('test/formats/web-store-v1.txt').trim(),
  );
  await page.goto('');
  await expect(page.locator('.status-line')).toContainText(/Level 14 .*wizard/);
  await page.goto(textOf('test/formats/web-link-v1.txt').trim());
  await expect(page.getByRole('log')).toContainText('magic missile');
  await expect(page.getByRole('alert')).toContainText('commands, and all of them could be played again');
});

test('the stored example of a link that carries its state opens at that state', async ({ page }) => {
  const link = textOf('test/formats/web-link-v2.txt').trim();
  const { turn, actors } = (await fromLink(link)).arena.fight.reached.state;
  await page.goto(link);
  await expect(page.locator('.screen .status')).toContainText(`${actors[0].hp}/${actors[0].maxHp}`);
  await expect(page.locator('.screen .status')).toContainText(`T:${turn}`);
});

test('a damaged link gives a message and a usable page', async ({ page }) => {
  for (const [link, message] of [
    [linkTo({ view: 'arena' }).slice(0, -20), 'is damaged or cut short'],
    [packed(EXAMPLE, 3), 'is in format 3'],
    [linkTo({ rules: '<b>' }), 'has a bad value at rules'],
    ['#<img src=x>', "is not in Spellwright's format"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(`This link ${message}`);
    await expect(page.locator('.casting .meter').first()).toHaveText(/\d+%/);
  }
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('names in a link stay text', async ({ page }) => {
  await page.goto(linkTo({ view: 'monster', monster: { name: '<img src=x>' } }));
  await expect(field(page, 'Monster')).toHaveAccessibleDescription(/<img src=x>/);
  await expect(page.locator('body img')).toHaveCount(0);
});

test('a damaged store gives a message, and is never written over', async ({ page }) => {
  await page.goto('icon.svg');
  await page.evaluate(() => localStorage.setItem('spellwright.hero', '#v1.AAAA'));
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('The hero kept in this browser is damaged');
  await expect(page.locator('.casting .meter').first()).toHaveText(/\d+%/);
  await step(page, () => field(page, 'Level').fill('13'));
  expect(await stored(page)).toBe('#v1.AAAA');
});

test('the page works in a browser that forbids storage', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('forbidden', 'SecurityError');
      },
    }),
  );
  await page.goto('');
  await expect(page).toHaveURL(/#v2\./);
  await step(page, () => field(page, 'Level').fill('13'));
  await expect(page.locator('.casting .meter').first()).toHaveText(/\d+%/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
