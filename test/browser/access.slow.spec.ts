import { seriousFaults } from './axe.ts';
import { unfolded } from './danger.ts';
import { button, expect, field, linkTo, panel, settled, test } from './page.ts';

const VIEWS = [
  { view: 'spells' },
  {
    view: 'monster',
    rules: 'nethack-3.4',
    monster: { name: 'kobold shaman', seen: ['psi bolt'] },
    arranged: unfolded('seen'),
  },
  { view: 'enchant' },
  { view: 'tome', rules: 'tome-2.3', tome: { part: 'symbiotes' } },
  { view: 'arena' },
  { view: 'compare' },
];

for (const width of [375, 1440]) {
  test.describe(`${width} pixels wide`, () => {
    test.use({ viewport: { width, height: 800 } });

    for (const state of VIEWS) {
      test(`${state.view} fits, and axe finds nothing serious in either theme`, async ({ page }) => {
        await page.goto(linkTo(state));
        await expect(page.locator('.method, .screen').first()).toBeVisible();
        await settled(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          expect(await seriousFaults(page), colorScheme).toEqual([]);
        }
      });
    }
  });
}

async function tabTo(page, target, key = 'Tab') {
  await expect(target).toBeVisible();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 120; presses++) {
    if (await element.evaluate((node) => node === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`the keyboard never reaches ${target}`);
}

test('the keyboard alone changes gear, picks a spell, reads a chart and changes view', async ({ page }) => {
  await page.goto('');
  const before = await page.locator('.casting .meter').first().textContent();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Skip to the figures')).toBeFocused();
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByLabel('+2 orcish helm'));
  await page.keyboard.press('Space');
  await expect(page.locator('.casting .meter').first()).not.toHaveText(before);
  await tabTo(page, page.getByRole('button', { name: /^sleep/ }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  const plot = page.locator('#one-spell').getByRole('slider');
  await tabTo(page, plot);
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(plot).toHaveAttribute('aria-valuetext', /^Experience level: 29, unskilled: \d+%/);
  await page.getByRole('link', { name: 'Enchant' }).press('Enter');
  await tabTo(page, field(page, 'Scrolls'));
  await page.keyboard.press('ArrowUp');
  await expect(panel(page, 'With 5 scrolls')).toBeVisible();
});

test('the chosen theme outlasts a reload', async ({ page }) => {
  await page.goto('');
  const light = await page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
  await button(page, 'Dark theme').click();
  await page.reload();
  await expect(button(page, 'Light theme')).toBeVisible();
  await expect(page.locator('body')).not.toHaveCSS('background-color', light);
});
