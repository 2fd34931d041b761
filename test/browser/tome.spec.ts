import { rounded } from '../../src/present/figures.ts';
import {
  answerTo,
  button,
  EXAMPLE,
  expect,
  field,
  figure,
  goTo,
  linkTo,
  panel,
  test,
  textOf,
  upload,
} from './page.ts';

const { hero } = EXAMPLE.characters.tome;

test('NetHack offers ToME, which has armour, speed, and bodies to sort', async ({ page }) => {
  await page.goto('');
  await goTo(page, 'ToME');
  await button(page, 'Use ToME 2.3').click();
  await expect(page.getByRole('figure', { name: 'Chance to hit' })).toContainText('Armour class');
  await field(page, 'AC').fill('100');
  const melee = answerTo({
    ask: 'melee',
    hero: { ...hero, ac: 100 },
    monster: { name: EXAMPLE.tome.monster },
  });
  await expect(figure(page, 'Mean damage')).toHaveText(rounded(melee.meanDamage));

  await page.getByRole('radio', { name: 'Speed' }).check();
  await expect(figure(page, 'Energy')).toHaveText(`${answerTo({ ask: 'speed', hero }).energy} a turn`);

  await page.getByRole('radio', { name: 'Bodies' }).check();
  await expect(page.getByRole('img', { name: /^A blast of radius/ }).first()).toBeVisible();
  await button(panel(page, 'Bodies'), 'HP').click();
  const { ranked } = answerTo({
    ask: 'rank',
    hero,
    mode: 'possessor',
    by: 'hp',
    maxLevel: EXAMPLE.tome.maxLevel,
    top: 1,
  });
  const first = panel(page, 'Bodies').getByRole('row').nth(1);
  await expect(first.getByRole('cell').nth(3)).toHaveText(rounded(ranked[0].hp, 0));
  await first.click();
  await expect(page.locator('#powers h2')).toHaveText(await first.getByRole('rowheader').textContent());
  await button(page, 'Try it in the Arena').click();
  await expect(page.locator('.screen .status')).toContainText('Body:');
});

test("the user's race file is checked, used, and kept for the next visit", async ({ page }) => {
  await page.goto(linkTo({ view: 'tome', rules: 'tome-2.3', tome: { part: 'symbiotes' } }));
  const races = textOf('examples/r_info.txt');
  await upload(page.getByLabel('Open your r_info.txt'), 'r_info.txt', races.replace('6d8', 'six'));
  await expect(page.getByRole('alert')).toContainText(/line 10/i);
  await upload(page.getByLabel('Open your r_info.txt'), 'r_info.txt', races);
  await expect(panel(page, 'Cellar lichen')).toContainText('acid');
  await page.reload();
  await expect(panel(page, 'Cellar lichen')).toContainText('acid');
});
