import AxeBuilder from '@axe-core/playwright';
import { button, expect, field, linkTo, panel, row, savedBy, settled, step, test } from './page.ts';

const inToME = (tome, more = {}) => linkTo({ view: 'tome', rules: 'tome-2.3', tome, ...more });

test('symbiotes are searched, list their attacks, and are set side by side', async ({ page }) => {
  await page.goto(inToME({ part: 'symbiotes' }));
  const list = panel(page, 'Symbiotes');
  await list.getByLabel('Set Death mold side by side').check();
  await field(page, 'Search').fill('silent gaze');
  const watcher = list.getByRole('row', { name: /Silent watcher/ });
  await expect(list.getByRole('row')).toHaveCount(2);
  await expect(watcher).toContainText('gaze: terrify; gaze: paralyze; gaze: drain str; gaze: hallucinate');
  await expect(watcher.getByRole('cell').nth(1)).toHaveText('effects');
  await expect(page.locator('#powers')).toContainText('sleep, strength 35');
  await list.getByLabel('Set Silent watcher side by side').focus();
  await step(page, () => page.keyboard.press('Space'));
  await button(page, 'See the 2 side by side').click();
  const sides = panel(page, 'Side by side');
  await expect(sides.getByRole('columnheader')).toHaveText(['Figure', 'Death mold', 'Silent watcher']);
  await expect(row(sides, 'Attacks').getByRole('cell')).toHaveText([/disenchant/, /paralyze/]);
  await settled(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
});

test('a search finds what the level leaves out, and a body that holds a weapon says so', async ({ page }) => {
  await page.goto(inToME({ part: 'symbiotes', maxLevel: 40 }));
  await expect(panel(page, 'Symbiotes')).toContainText('Races above level 40 are left out');
  await field(page, 'Search').fill('death mold');
  await expect(page.locator('#powers h2')).toContainText('Death mold');

  await page.getByRole('radio', { name: 'Bodies' }).check();
  await field(page, 'Search').fill('novice warrior');
  await expect(panel(page, 'Bodies').getByRole('row').nth(1).getByRole('cell').nth(1)).toHaveText('weapon');
  await field(page, 'Search').fill('great wyrm of power');
  await expect(page.getByRole('img', { name: /^A blast of radius/ }).first()).toBeVisible();
  await field(page, 'Search').fill('no such thing');
  await expect(panel(page, 'Bodies')).toContainText('There are no bodies to rank.');
});

test("the armour chart goes by single points, from the hero's own, and its table outlives a reload", async ({
  page,
}) => {
  await page.goto(inToME({ part: 'armour' }, { characters: { tome: { hero: { level: 20, ac: 63 } } } }));
  await page.getByText('What each point of armour is worth').click();
  const chart = page.getByRole('slider', { name: 'Damage in a round' });
  await expect(chart).toHaveAttribute('aria-valuetext', /^Armour class: 63,/);
  await chart.press('ArrowRight');
  await expect(chart).toHaveAttribute('aria-valuetext', /^Armour class: 64,/);
  await button(page, 'Table of Damage in a round').click();
  await page.waitForTimeout(500);
  await page.reload();
  await button(page, 'Export Damage in a round').click();
  const csv = await savedBy(button(page, 'Save CSV'));
  expect(csv).toMatch(/\n61,[\d.]+\n62,/);
  expect(csv).toContain('Vampire. ToME 2.3; exact.');
});
