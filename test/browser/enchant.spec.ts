import { answerTo, expect, field, figure, goTo, panel, percent, test } from './page.ts';

test("an item and a pile of scrolls, by NetHack's rules and then ToME's", async ({ page }) => {
  await page.goto('');
  await goTo(page, 'Enchant');
  await field(page, 'Armour or weapon').fill('pair of speed boots');
  await field(page, 'Now').fill('2');
  await field(page, 'Target').fill('5');
  await field(page, 'Scrolls').fill('3');
  const item = { name: 'speed boots', bonus: 2 };
  const nethack = answerTo({
    ask: 'enchant',
    rules: 'nethack-3.6',
    item,
    blessing: 'blessed',
    scrolls: 3,
    target: 5,
    stopAt: 5,
  });
  await expect(figure(panel(page, 'With 3 scrolls'), 'On target')).toHaveText(percent(nethack.targetChance));
  await expect(figure(page, 'Destroyed')).toHaveText(percent(nethack.destroyed));
  await page.getByText('How many scrolls +5 takes').click();
  await expect(panel(page, 'Scrolls to reach +5')).toContainText(percent(nethack.reachChance));

  await field(page, 'Rules').selectOption('tome-2.3');
  await field(page, 'Scrolls').fill('30');
  const tome = answerTo({
    ask: 'enchant',
    rules: 'tome',
    scroll: 'enchant weapon to-hit',
    item: { stat: 'toHit', bonus: 3 },
    scrolls: 30,
    target: 10,
  });
  await expect(figure(panel(page, 'With 30 scrolls'), 'On target')).toHaveText(percent(tome.targetChance));
  await expect(figure(page, '90% sure')).toHaveText(`${tome.scrollsNeeded[90]} scrolls`);
});
