import { readFileSync } from 'node:fs';
import { sampledPercent } from '../../src/present/figures.ts';
import { spellwright } from '../support/cli.ts';
import {
  answerTo,
  button,
  drop,
  EXAMPLE,
  expect,
  field,
  goTo,
  keptIn,
  linkTo,
  panel,
  row,
  savedBy,
  settled,
  step,
  test,
  textOf,
  upload,
} from './page.ts';

const HEDGE = textOf('examples/packs/hedge-magic.yaml');
const tomePack = (changes) => `version: 1\nname: Tuned\nextends: tome\n${changes}\n`;
const dropOnPage = (page, name, text) => step(page, () => drop(page.locator('main'), name, text));
const comparison = (page) => page.locator('#comparison');

for (const [rules, topics] of [
  ['dnethack-3.25', ['spells', 'fight', 'monster', 'threat', 'tables']],
  ['fiqhack-dev', ['spells', 'fight', 'monster', 'threat', 'tables']],
  ['tome-2.3', ['spells', 'fight', 'monster', 'threat', 'melee', 'enchant', 'speed', 'tables']],
]) {
  test(`${rules} is compared on every question that it answers`, async ({ page }) => {
    const hero = { role: 'wizard', race: 'human', level: 8, hp: 40, ac: 4, int: 17, wis: 12, cha: 10 };
    const chosen = { characters: { nethack: { hero } }, monster: { name: 'gnomish wizard' } };
    await page.goto(linkTo({ view: 'compare', rules, ...chosen }));
    await settled(page);
    if (rules === 'tome-2.3') await dropOnPage(page, 'tuned.yaml', tomePack('energy: {5: 20}'));
    for (const topic of topics) {
      await field(page, 'Question').selectOption(topic);
      await settled(page);
      await expect(comparison(page).getByRole('alert'), topic).toHaveCount(0);
      await expect(comparison(page).locator('.lead'), topic).toHaveText(/differ|the same/);
      await expect(comparison(page).locator('table'), topic).not.toContainText(/\b[a-z]+[A-Z]\w+\b/, {
        useInnerText: true,
      });
    }
  });
}

test("the chance of death leads, and is the terminal's", async ({ page }) => {
  const monster = { name: 'soldier ant' };
  await page.goto(linkTo({ view: 'compare', monster, compare: { topic: 'fight' } }));
  const { hero } = EXAMPLE.characters.nethack;
  const { death, trials } = answerTo({ ask: 'danger', rules: 'nethack-3.6', hero, monster, helps: false });
  await expect(comparison(page).locator('.lead')).toContainText(
    `Death: ${sampledPercent(death, trials)} in NetHack 3.6`,
  );
});

test("a pack's entries keep their keys, and a race file that overrides it is named", async ({ page }) => {
  await page.goto(linkTo({ view: 'compare', rules: 'tome-2.3', compare: { topic: 'tables' } }));
  await dropOnPage(page, 'tuned.yaml', tomePack('energy: {10: 25}\nmonsters: [{name: Vampire, level: 40}]'));
  await expect(row(comparison(page), 'energy / 10').getByRole('cell')).toHaveText(['20', '25']);
  await expect(panel(page, 'Your own rules')).toContainText('monsters: changes Vampire');
  await dropOnPage(page, 'r_info.txt', textOf('examples/r_info.txt'));
  await field(page, 'Question').selectOption('melee');
  await field(page, 'Against').selectOption('tome-2.3');
  await expect(comparison(page).locator('.lead')).toContainText('what Tuned does to them plays no part');

  await goTo(page, 'ToME');
  await button(page.locator('main'), 'Remove').click();
  await expect(page.locator('main .lead')).toContainText('Vampire (level 40) costs you');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('figures that differ never print alike', async ({ page }) => {
  const tomeEnchant = { scrolls: 300, target: 10 };
  await page.goto(
    linkTo({
      view: 'compare',
      rules: 'tome-2.3',
      tomeEnchant,
      compare: { topic: 'enchant', onlyDifferences: true },
    }),
  );
  await dropOnPage(page, 'tuned.yaml', tomePack('enchantFailure: {bonus: {set: {4: 201}}}'));
  await expect(row(comparison(page), 'mean scrolls')).toBeVisible();
  const rows = await comparison(page)
    .locator('tbody tr')
    .evaluateAll((all) => all.map((one) => [...one.cells].map((cell) => cell.textContent)));
  expect(rows.filter(([, ours, theirs]) => ours === theirs)).toEqual([]);
});

test('a pack says what it changed, and takes its error and its names with it', async ({ page }) => {
  await page.goto(linkTo({ view: 'enchant' }));
  await dropOnPage(page, 'hedge.yaml', HEDGE);
  await expect(panel(page, 'The pack')).toContainText(/spells: adds frost dart/);
  await field(page, 'Rules').selectOption('nethack-5.0');
  await expect(panel(page, 'The pack')).toHaveCount(0);
  await step(page, () => field(page, 'Rules').selectOption('pack'));
  await step(page, () => field(page, 'Role').selectOption('witch'));
  await goTo(page, 'Compare');
  await field(page, 'Question').selectOption('monster');
  await field(page, 'Monster').fill('bog lich');
  await field(page, 'Monster').press('Enter');
  await expect(comparison(page)).toContainText('The next cast of a bog lich');
  await upload(page.getByLabel('Open another'), 'bad.yaml', HEDGE.replace('level: 2', 'level: two'));
  await expect(panel(page, 'Your own rules').getByRole('alert')).toContainText('level');

  await button(panel(page, 'Your own rules'), 'Remove').click();
  await expect(page.getByRole('alert')).toHaveText([/witch needs Hedge magic, and is kept with it/]);
  await settled(page);
  await expect(page.locator('.page')).not.toContainText(/no (role|monster)|bog lich/i);
  const witch = (await keptIn(page)).find(({ character }) => character.hero.role === 'witch');
  expect(witch.pack.text).toBe(HEDGE);
});

test('an export says what it is of, in its caption and its name, and its numbers are numbers', async ({
  page,
}) => {
  await page.goto(linkTo({ view: 'enchant', enchant: { item: 'speed boots' } }));
  await page.getByText('Each enchantment that it may end at').click();
  await button(page, 'Table of Where it ends up').click();
  await button(page, 'Export Where it ends up').click();
  for (const format of ['CSV', 'Markdown', 'MediaWiki']) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, `Save ${format}`).click()]);
    const text = readFileSync(await file.path(), 'utf8');
    expect(file.suggestedFilename()).toMatch(/^where-it-ends-up-nethack-3\.6-1-speed-boots-exact\.\w+$/);
    expect(text).toContain('+1 speed boots. NetHack 3.6; exact.');
    expect(text).toContain('it is the only armor worn');
    if (format === 'CSV') expect(text).toMatch(/^Enchantment,Chance\n(\+\d,[\d.]+%\n)+\n/);
  }
});

test('a spoiler table is exported as the terminal prints it', async ({ page }) => {
  await page.goto('');
  await goTo(page, 'Compare');
  await page.getByText('Spoiler tables to export').click();
  await field(page, 'Table').selectOption('spellbooks');
  await expect(row(panel(page, 'Spoiler tables'), 'force bolt')).toContainText('3.5%');
  await button(page, 'Export Spellbooks: price, probability and marker cost').click();
  for (const format of ['CSV', 'Markdown', 'MediaWiki']) {
    const { stdout } = spellwright(['table', 'spellbooks', '--rules', 'nethack-3.6', '--format', format]);
    expect(await savedBy(button(page, `Save ${format}`))).toBe(stdout);
  }
});
