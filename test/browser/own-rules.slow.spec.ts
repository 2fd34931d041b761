import { cellText } from '../../src/present/table-formats.ts';
import { pick } from './arena.ts';
import {
  answerTo,
  button,
  drop,
  EXAMPLE,
  expect,
  field,
  figure,
  goTo,
  linkTo,
  panel,
  percent,
  row,
  step,
  test,
  textOf,
  upload,
} from './page.ts';

const PACK = textOf('examples/packs/hedge-magic.yaml');
const RACES = textOf('examples/r_info.txt');

const dropOnPage = (page, name, text) => drop(page.locator('main'), name, text);

test('a dropped pack counts in every view, until other rules are chosen', async ({ page }) => {
  const { hero } = answerTo({ ask: 'typical', pack: PACK, hero: { role: 'witch', level: 12 } });
  await page.goto(linkTo({ rules: 'nethack-5.0' }));
  await step(page, () => dropOnPage(page, 'hedge.yaml', PACK));
  await expect(field(page, 'Rules')).toHaveValue('pack');
  await step(page, () => field(page, 'Role').selectOption('witch'));
  const { failPercent } = answerTo({ ask: 'cast', pack: PACK, hero, spell: 'frost dart' });
  await field(page, 'Add a spell').selectOption('frost dart', { force: true });
  const dart = panel(page, 'Your spells').getByRole('row', { name: /^frost dart/ });
  await expect(dart.getByRole('cell').nth(1)).toHaveText(`${failPercent}%`);

  await goTo(page, 'Danger');
  await field(page, 'Monster').fill('bog lich');
  await field(page, 'Monster').press('Enter');
  await page.getByText('If you stand still').click();
  const { death } = answerTo({ ask: 'threat', pack: PACK, hero, monster: { name: 'bog lich' }, rounds: 10 });
  await expect(figure(panel(page, 'Its spells alone'), 'Death')).toHaveText(percent(death));

  await goTo(page, 'Arena');
  await pick(page, 'bog lich');
  await expect(page.locator('.foes')).toContainText('bog lich');
  await dropOnPage(
    page,
    'bog.yaml',
    'hero: { role: witch, level: 5, int: 12, wis: 12, hp: 33 }\nmonsters: [{ name: bog lich }]',
  );
  await expect(page.locator('.screen .status')).toContainText('33/33');

  await page.goto('');
  await expect(dart).toBeVisible();
  await field(page, 'Rules').selectOption('nethack-3.6');
  await expect(field(page, 'Role')).toHaveAccessibleDescription(/no role 'witch'/i);
  await field(page, 'Rules').selectOption('pack');
  await expect(dart).toBeVisible();
});

test('a pack is checked, and set against its ruleset, and its names stay text', async ({ page }) => {
  await page.goto(linkTo({ view: 'compare', rules: 'nethack-5.0' }));
  await dropOnPage(page, 'bad.yaml', PACK.replace('level: 2', 'level: two'));
  await expect(page.getByRole('alert')).toContainText(/'bad.yaml' was not opened: .*level/);
  await upload(
    page.getByLabel('Open or drop a pack'),
    'x.yaml',
    PACK.replace('Hedge magic', '"<img src=x>"'),
  );
  await expect(page.getByRole('columnheader', { name: '<img src=x>' })).toBeVisible();
  await expect(row(panel(page, 'Spell failure'), 'frost dart')).toContainText('yes');
  await field(page, 'Question').selectOption('tables');
  await expect(page.locator('#comparison')).toContainText('bog lich');
  await expect(page.locator('body img')).toHaveCount(0);
  await button(page, 'Remove').click();
  await expect(field(page, 'Rules')).toHaveValue('nethack-3.6');
  await expect(page.locator('#comparison')).not.toContainText('bog lich');
});

test('a race file is checked, counts in the Arena and Compare, and is kept', async ({ page }) => {
  await page.goto(linkTo({ view: 'tome', rules: 'tome-2.3', tome: { part: 'symbiotes' } }));
  await upload(page.getByLabel('Open your r_info.txt'), 'r_info.txt', RACES.replace('6d8', 'six'));
  await expect(page.getByRole('alert')).toContainText(/line 10/i);
  await step(page, () => dropOnPage(page, 'r_info.txt', RACES));
  await expect(panel(page, 'Cellar lichen')).toContainText('acid');
  await page.reload();
  await button(panel(page, 'Cellar lichen'), 'Try it in the Arena').click();
  await expect(page.locator('.screen .status')).toContainText('Symbiote:');

  const { name } = answerTo({ ask: 'races', races: RACES }).races.at(-1);
  await expect(page.locator('.foes')).toContainText(name, { ignoreCase: true });
  await goTo(page, 'Compare');
  await field(page, 'Question').selectOption('melee');
  const { hero } = EXAMPLE.characters.tome;
  const { meanDamage } = answerTo({ ask: 'melee', races: RACES, hero, monster: { name } });
  await expect(field(page, 'Against')).toHaveValue('races');
  await expect(row(page.locator('#comparison'), 'mean damage')).toContainText(cellText(meanDamage));
});

test("a link's race file is matched by its content, and Remove deletes it", async ({ page, browser }) => {
  const start = linkTo({ view: 'tome', rules: 'tome-2.3', tome: { part: 'symbiotes' } });
  await page.goto(start);
  await step(page, () => dropOnPage(page, 'r_info.txt', RACES));
  const [link, friend] = [page.url(), await browser.newPage()];
  const lacksIt = friend.getByText('which this browser does not have');
  await friend.goto(new URL(start, link).href);
  await step(friend, () => dropOnPage(friend, 'r_info.txt', RACES.replace('6d8', '7d8')));
  await friend.goto(link);
  await expect(lacksIt).toBeVisible();
  await step(friend, () => dropOnPage(friend, 'renamed.txt', RACES));
  await friend.goto(link);
  await expect(panel(friend, 'Cellar lichen')).toBeVisible();
  await expect(lacksIt).toHaveCount(0);
  await step(friend, () => button(friend, 'Remove').click());
  await expect(friend.getByRole('alert')).toHaveCount(0);
  await friend.goto(link);
  await friend.reload();
  await expect(lacksIt).toBeVisible();
  await friend.close();
});
