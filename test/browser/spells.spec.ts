import {
  answerTo,
  button,
  drop,
  EXAMPLE,
  expect,
  failureOf,
  field,
  panel,
  paste,
  row,
  settled,
  test,
  textOf,
} from './page.ts';

const WIZARD = textOf('examples/wizard.txt');
const { hero } = EXAMPLE.characters.nethack;
const failure = (who, spell, rules = EXAMPLE.rules) =>
  `${answerTo({ ask: 'cast', rules, hero: who, spell }).failPercent}%`;

test('the first visit is a worked example, whose figures follow the gear and the advice', async ({
  page,
}) => {
  await page.goto('');
  await expect(page).toHaveTitle(/^Spellwright/);
  const shown = failureOf(page, 'cone of cold');
  const before = failure(hero, 'cone of cold');
  await expect(shown).toHaveText(before);

  await settled(page);
  const advice = page.locator('.change');
  const [, spell, promised] = /most: ([a-z ]+).*\d+% to (\d+%)/.exec(await advice.textContent());
  await button(page, 'Dress this way').click();
  await expect(page.getByRole('row', { name: new RegExp(`^${spell}`) }).locator('.meter')).toHaveText(
    promised,
  );
  await expect(advice.getByRole('status')).toBeFocused();
  await expect(page.getByRole('row', { name: /^cone of cold/ })).toContainText(`was ${before}`);

  await page.getByLabel('+2 orcish helm').click();
  const wearing = hero.wearing.filter((item) => !/helm|shield/.test(item));
  await expect(shown).toHaveText(failure({ ...hero, wearing }, 'cone of cold'));
  await expect(field(page, 'AC')).toHaveValue(String(hero.ac + 4));
});

test('a pasted dump sets the rules and the hero, and shows what was guessed', async ({ page }) => {
  const dump = textOf('test/fixtures/sheets/screens.txt');
  const sheet = answerTo({ ask: 'sheet', text: dump });
  await page.goto('');
  await paste(page, dump);
  await expect(field(page, 'Rules')).toHaveValue(sheet.rules);
  await expect(page.locator('aside .caveats')).toContainText(sheet.assumed[0].slice(1));
  const [spell] = sheet.hero.spells;
  const cells = row(panel(page, 'Your spells'), spell).getByRole('cell');
  await expect(cells.nth(1)).toHaveText(`${sheet.spells[spell].failPercent}%`);
  await expect(cells.nth(2)).toHaveText(`${sheet.spells[spell].shownFailPercent}%`);
});

test('a dropped dump of any game opens a view that the game has', async ({ page }) => {
  await page.goto('');
  for (const [game, view] of [
    ['fiqhack', 'Spells'],
    ['tome', 'Spells'],
    ['dnethack', 'Spells'],
  ]) {
    await drop(page.locator('main'), 'dump.txt', textOf(`test/fixtures/sheets/${game}.txt`));
    await expect(field(page, 'Rules')).toHaveValue(new RegExp(`^${game}`));
    await expect(page.getByRole('link', { name: view })).toHaveAttribute('aria-current', 'page');
    await expect(page.locator('.method').first()).toBeVisible();
  }
});

test('a bad value is explained beside its field, and stays there', async ({ page }) => {
  await page.goto('');
  await field(page, 'Level').fill('12x');
  await expect(field(page, 'Level')).toHaveAccessibleDescription('Give a whole number from 1 to 30.');
  await field(page, 'Add gear').fill('+1 robbe');
  await field(page, 'Add gear').press('Enter');
  await expect(field(page, 'Add gear')).toHaveAccessibleDescription(/did you mean 'robe'/);
  await paste(page, 'not a dump at all');
  await expect(field(page, 'Your character')).toHaveAttribute('aria-invalid', 'true');
  await expect(field(page, 'Your character')).toHaveValue('not a dump at all');
  await expect(field(page, 'Add gear')).toHaveValue('+1 robbe');
  await expect(field(page, 'Level')).toHaveValue('12x');
  await expect(failureOf(page, 'cone of cold')).toHaveText(failure(hero, 'cone of cold'));
});

test('markup in a pasted dump stays text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)><script>alert(2)</script>';
  await page.goto('');
  await paste(page, WIZARD.replace('+1 pair of high boots', `+1 ${markup}`));
  await expect(field(page, 'Level')).toHaveValue('14');
  await expect(page.locator('aside li code')).toContainText(markup);
  await expect(page.locator('body img, body script')).toHaveCount(0);
});
