import { button, expect, field, figure, linkTo, test } from './page.ts';

const enchanting = (enchant) => linkTo({ view: 'enchant', enchant });
const lead = (page) => page.locator('main .lead').first();

test('an item on which no scroll is read says so, with the risk of one', async ({ page }) => {
  await page.goto(enchanting({ bonus: 7, scrolls: 1 }));
  await expect(lead(page)).toHaveText(
    'No scroll is read on the +7 long sword, since it has already reached +7. One would destroy it 66.7% of the time.',
  );
  await expect(figure(page, 'Destroyed')).toHaveCount(0);
  await field(page, 'Armour or weapon').fill('a +4 pair of speed boots');
  await field(page, 'Stop reading').focus();
  await expect(field(page, 'Now')).toHaveValue('4');
  await expect(figure(page, 'Destroyed')).toHaveText('75%');
  await field(page, 'Stop reading').selectOption('safe');
  await expect(lead(page)).toContainText('No scroll is read on the +4 speed boots');
  await expect(figure(page, 'Destroyed if one is read')).toHaveText('75%');
});

test("cursed scrolls never reach a higher target, and the hero's own items can be picked", async ({
  page,
}) => {
  await page.goto(enchanting({ blessing: 'cursed' }));
  await expect(figure(page, 'On target')).toHaveText('0%');
  await expect(page.locator('main')).toContainText('Cursed scrolls never raise it');
  await page.getByText('How many scrolls +7 takes').click();
  await expect(page.getByText('No number of these scrolls gets it there.')).toBeVisible();
  await button(page.locator('main'), '+2 orcish helm').click();
  await expect(lead(page)).toContainText('you take the +2 orcish helm to -2');
});

test('craftsmanship names its ceiling', async ({ page }) => {
  await page.goto(linkTo({ view: 'enchant', rules: 'tome-2.3' }));
  await field(page, 'Scroll').selectOption('craftsmanship');
  await expect(page.locator('main')).toContainText('The ceiling is +7');
  await expect(figure(page, 'On target')).toHaveText('0%');
});
