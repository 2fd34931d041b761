import { enter, load, log, map, prompt, SCENARIO } from './arena.ts';
import { button, expect, field, linkTo, savedBy, test } from './page.ts';

test('by keyboard: move, see a spell before casting it, undo, replay, save and load', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo({ view: 'arena', rules: 'nethack-5.0' }));
  await load(page, SCENARIO.replace('yellow mold', 'yellow mould of doom'));
  await expect(page.getByRole('alert')).toContainText(/no monster/i);
  await load(page, SCENARIO);
  await expect(page.getByRole('heading', { name: '<b>Target practice</b>' })).toBeVisible();
  await expect(field(page, 'Rules')).toHaveValue('nethack-3.6');

  await page.keyboard.press('l');
  await expect(map(page)).toHaveAccessibleName(/column 3, row 1/);
  await page.keyboard.type('Zb');
  await expect(prompt(page)).toContainText('Magic missile, 0% to fail');
  await expect(map(page).locator('.is-reached[data-glyph="F"]')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText('You cast magic missile.');
  const played = await log(page).textContent();
  const save = await savedBy(button(page, 'Save'));

  // A replay moves on by itself, so the clock stands still while its first step is looked at.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, 'Replay').click();
  await expect(map(page)).toHaveAccessibleName(/column 2, row 1/);
  await page.clock.resume();
  await expect(log(page)).toHaveText(played);
  await page.keyboard.press('U');
  await expect(log(page)).not.toContainText('You cast');
  await load(page, save);
  await expect(log(page)).toHaveText(played);
  await expect(button(page, 'Undo')).toBeEnabled();
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 740 } });

  test('by touch: tap the map and the pad, and win by a double tap, whose ending stays', async ({ page }) => {
    await enter(page);
    await map(page).locator('[data-x="4"][data-y="1"]').tap();
    await expect(map(page)).toHaveAccessibleName(/column 3, row 1/);
    await button(page, 'west').tap();
    await expect(map(page)).toHaveAccessibleName(/column 2, row 1/);
    await button(page, 'Cast').tap();
    await page.getByRole('button', { name: /^magic missile.*0% fail/ }).tap();
    await expect(map(page)).toBeInViewport();
    // The second tap comes the moment that there is something new under the finger.
    await page.locator('.verbs').evaluate((verbs) => {
      const tapAgain = () => verbs.textContent === 'Fight again' && verbs.firstElementChild.click();
      new MutationObserver(tapAgain).observe(verbs, { childList: true, subtree: true });
    });
    await button(page, 'Cast magic missile').tap();
    await expect(button(page, 'Fight again')).toBeEnabled();
    await expect(prompt(page)).toHaveText('You have won.');
    await button(page, 'Fight again').tap();
    await expect(prompt(page)).toHaveText('Your move.');
  });
});
