import { rounded } from '../../src/present/figures.ts';
import { answerTo, button, EXAMPLE, expect, field, figure, goTo, panel, test } from './page.ts';

const { hero } = EXAMPLE.characters.tome;

test('NetHack offers ToME, which has armour, speed, and bodies to sort', async ({ page }) => {
  await page.goto('');
  await goTo(page, 'ToME');
  await button(page, 'Use ToME 2.3').click();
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
  await button(panel(page, 'Bodies'), 'HP').click();
  const { ranked } = answerTo({
    ask: 'rank',
    hero,
    mode: 'possessor',
    by: 'hp',
    withinReach: true,
    top: 1,
  });
  const first = panel(page, 'Bodies').getByRole('row').nth(1);
  await expect(first.getByRole('cell').nth(3)).toHaveText(rounded(ranked[0].hp, 0));
  await first.getByRole('button').click();
  await expect(page.locator('#powers h2')).toContainText(ranked[0].name);
  await button(page, 'Try it in the Arena').click();
  await expect(page.locator('.screen .status')).toContainText('Body:');
});
