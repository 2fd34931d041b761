import { answerTo, button, EXAMPLE, expect, field, goTo, panel, row, savedBy, test } from './page.ts';

const { hero } = EXAMPLE.characters.nethack;

test('two rulesets side by side, exported in each format', async ({ page }) => {
  await page.goto('');
  await goTo(page, 'Compare');
  await field(page, 'Against').selectOption('nethack-5.0');
  const [old, now] = ['nethack-3.6', 'nethack-5.0'].map(
    (rules) => `${answerTo({ ask: 'cast', rules, hero, spell: 'sleep' }).failPercent}%`,
  );
  const comparison = panel(page, 'Spell failure');
  await expect(row(comparison, 'sleep').getByRole('cell')).toHaveText([old, now, 'yes']);
  await page.getByLabel('only what differs').check();
  await expect(row(comparison, 'cancellation')).toHaveCount(0);

  await comparison.getByRole('button', { name: /^Export/ }).click();
  expect(await savedBy(button(page, 'Save CSV'))).toContain(`\nsleep,${old},${now},yes\n`);
  expect(await savedBy(button(page, 'Save Markdown'))).toContain(`\n| sleep | ${old} | ${now} | yes |\n`);
  expect(await savedBy(button(page, 'Save MediaWiki'))).toContain(`\n| sleep || ${old} || ${now} || yes\n`);
});
