import {
  answerTo,
  button,
  drop,
  EXAMPLE,
  expect,
  field,
  goTo,
  linkTo,
  panel,
  row,
  savedBy,
  test,
  textOf,
} from './page.ts';

const { hero } = EXAMPLE.characters.nethack;
const PACK = textOf('examples/packs/hedge-magic.yaml');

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

test('a dropped pack is set against its ruleset, and its names stay text', async ({ page }) => {
  await page.goto(linkTo({ view: 'compare', rules: 'nethack-5.0' }));
  await drop(panel(page, 'Spell failure'), 'bad.yaml', PACK.replace('level: 2', 'level: two'));
  await expect(page.getByRole('alert')).toContainText('level');
  await drop(panel(page, 'Spell failure'), '<i>hedge.yaml', PACK.replace('Hedge magic', '"<img src=x>"'));
  await expect(field(page, 'Rules')).toHaveValue('nethack-3.6');
  await expect(page.getByRole('columnheader', { name: '<img src=x>' })).toBeVisible();
  await expect(row(panel(page, 'Spell failure'), 'frost dart')).toContainText('yes');
  await field(page, 'Question').selectOption('tables');
  await expect(page.locator('#comparison')).toContainText('bog lich');
  await expect(page.locator('main img')).toHaveCount(0);
  await expect(page.getByText('<i>hedge.yaml')).toBeVisible();
});
