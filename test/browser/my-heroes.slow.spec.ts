import {
  button,
  comeBack,
  drop,
  expect,
  field,
  keptIn,
  linkTo,
  paste,
  settled,
  step,
  test,
  textOf,
} from './page.ts';

const WIZARD = textOf('examples/wizard.txt');
const FIQHACK = textOf('test/fixtures/sheets/fiqhack.txt');
const TOME = textOf('examples/symbiant.txt');
const FRIEND = linkTo({
  characters: { nethack: { hero: { role: 'monk', level: 3, hp: 30, int: 9, wis: 17 } } },
});

const named = (page) => page.locator('.status-line');
const listed = (page) => page.locator('.my-heroes li');

async function withWizard(page) {
  await comeBack(page);
  await step(page, () => paste(page, WIZARD));
  await expect(named(page)).toContainText('Level 14 elf wizard');
}

test('the first screen says what the page is for, and marks its hero as an example', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('.purpose')).toContainText('what will kill you');
  await expect(named(page)).toContainText('Level 12 wizard example');
  await settled(page);
  expect(await keptIn(page)).toEqual([]);
});

test('each dump takes the screen and joins the list, with its game', async ({ page }) => {
  await withWizard(page);
  await step(page, () => paste(page, FIQHACK));
  await step(page, () => drop(page.locator('main'), 'sheet.txt', TOME));
  await expect(listed(page)).toHaveText([/elf wizard NetHack/, /FIQHack/, /ToME/]);
  await comeBack(page);
  await expect(field(page, 'Rules')).toHaveValue('tome-2.3');
  await expect(page.getByText('does not model')).toHaveCount(0);
  await listed(page).first().getByRole('button').click();
  await expect(field(page, 'Max HP')).toHaveValue('88');
  await step(page, () => paste(page, FIQHACK));
  await expect(listed(page)).toHaveCount(3);
});

test('a single screen updates the hero, and Back undoes that in the store too', async ({ page }) => {
  await withWizard(page);
  const before = await keptIn(page);
  await step(page, () => paste(page, 'Dlvl:21 $:0 HP:17(95) Pw:41(120) AC:-2 Xp:15 Conf'));
  await expect(named(page)).toContainText(/Level 15 elf wizard +HP:17\(95\)/);
  const [{ character }, ...others] = await keptIn(page);
  expect([character.hero.spells, others]).toEqual([before[0].character.hero.spells, []]);
  await page.goBack();
  await expect(named(page)).toContainText('Level 14');
  await comeBack(page);
  await expect(named(page)).toContainText('Level 14');
  expect((await keptIn(page))[0].character).toEqual(before[0].character);
});

test('a later dump stands beside the earlier one until it is told to replace it', async ({ page }) => {
  await withWizard(page);
  await step(page, () => paste(page, WIZARD.replaceAll('(88)', '(99)')));
  await expect(listed(page)).toHaveCount(2);
  await page.getByRole('button', { name: 'Let it replace' }).click();
  expect((await keptIn(page)).map(({ character }) => character.hero.hp)).toEqual([99]);
});

test("a link's hero is a guest, whatever is done to it, until it is kept", async ({ page }) => {
  await withWizard(page);
  const [before, rules] = [await keptIn(page), await field(page, 'Rules').inputValue()];
  await page.goto(FRIEND);
  await expect(named(page)).toContainText('Level 3 monk guest');
  await step(page, () => field(page, 'Int').fill('10'));
  await step(page, () => field(page, 'Rules').selectOption('nethack-3.4'));
  expect(await keptIn(page)).toEqual(before);
  const guest = page.url();
  await comeBack(page);
  await expect(field(page, 'Rules')).toHaveValue(rules);

  await page.goto(guest);
  await button(page, 'Keep this hero').click();
  await expect(listed(page)).toHaveText([/wizard/, /monk NetHack 3.4/]);
  expect((await keptIn(page))[0]).toEqual(before[0]);
});

test("a bookmark of the first visit is one click from the user's hero", async ({ page }) => {
  await comeBack(page);
  const bookmark = page.url();
  await step(page, () => paste(page, WIZARD));
  await page.goto('icon.svg');
  await page.goto(bookmark);
  await button(page, 'Back to my hero').click();
  await expect(named(page)).toContainText('Level 14 elf wizard');
});

test('an old link to a hero, or another tab, never writes over what the hero has become', async ({
  page,
}) => {
  await withWizard(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(named(other)).not.toContainText('guest');
  await step(page, () => field(page, 'Int').fill('23'));
  await expect(named(other)).toContainText('guest');
  await step(other, () => field(other, 'Wis').fill('5'));
  expect(await keptIn(page)).toMatchObject([{ character: { hero: { int: 23, wis: 13 } } }]);
});

test('other rules leave a hero its own game, and a forgotten hero can be kept again', async ({ page }) => {
  await withWizard(page);
  const before = await keptIn(page);
  await step(page, () => field(page, 'Rules').selectOption('nethack-3.4'));
  await expect(page.locator('.ownership')).toContainText('own game is NetHack');
  expect(await keptIn(page)).toEqual(before);
  await button(page, 'Keep under these').click();
  expect(await keptIn(page)).toMatchObject([{ rules: 'nethack-3.4' }]);
  await button(page, 'Forget this hero').click();
  expect(await keptIn(page)).toEqual([]);
  await button(page, 'Keep this hero').click();
  await expect(listed(page)).toHaveCount(1);
});

test('a bad paste changes nothing, says why, and stays to be mended', async ({ page }) => {
  await withWizard(page);
  const [address, before] = [page.url(), await keptIn(page)];
  await paste(page, 'a shopping list');
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await expect(field(page, 'Your character')).toHaveValue('a shopping list');
  expect([page.url(), await keptIn(page)]).toEqual([address, before]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), FIQHACK);
  await button(page, 'Paste your character').click();
  await expect(field(page, 'Rules')).toHaveValue(/fiqhack/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the stored examples of a hero and of choices open, and a damaged hero is left alone', async ({
  page,
}) => {
  await page.goto('icon.svg');
  await page.evaluate((stored) => Object.assign(localStorage, stored), {
    'spellwright.heroes.1700000000001': textOf('test/formats/web-hero-1.json'),
    'spellwright.heroes.1700000000002': '{"version":2}',
    'spellwright.choices': textOf('test/formats/web-choices-1.json'),
  });
  await page.goto('');
  await expect(named(page)).toContainText('Level 9 dwarf valkyrie');
  await expect(field(page, 'Rules')).toHaveValue('fiqhack-dev');
  await expect(field(page, 'Rules')).toContainText('Mine');
  await expect(page.getByRole('alert').first()).toContainText('1 could not be read');
  await step(page, () => paste(page, WIZARD));
  expect((await keptIn(page)).map(({ version }) => version)).toEqual([1, 2, 1]);
});

test("the theme's button follows the system's theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto('');
  await expect(button(page, 'Dark theme')).toBeVisible();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(button(page, 'Light theme')).toBeVisible();
});
