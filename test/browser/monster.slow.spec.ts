import { percent } from '../../src/present/figures.ts';
import { holesInWords, killersInWords } from '../../src/present/killers.ts';
import { outlookInWords } from '../../src/present/verdict.ts';
import { seriousFaults } from './axe.ts';
import { dangerLink, headlineFor, headlineOn, search, unfolded, VALKYRIE, verdictOn } from './danger.ts';
import {
  answerTo,
  button,
  EXAMPLE,
  expect,
  field,
  figure,
  linkTo,
  panel,
  row,
  settled,
  test,
} from './page.ts';

async function expectUsableOnAPhone(page) {
  await page.setViewportSize({ width: 375, height: 760 });
  await settled(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousFaults(page), colorScheme).toEqual([]);
  }
}

const CODE_NAME = /\b[a-z]+[A-Z]\w*|The Orcus/;

test('a depth is ranked as in the terminal, by way of estimates, and a row leads to its monster', async ({
  page,
}) => {
  const hero = { ...VALKYRIE, level: 1, hp: 14, ac: 6, depth: 9 };
  await page.goto(dangerLink({}, {}, hero));
  const here = panel(page, 'What can kill me here?');
  await expect(here.locator('.headline')).toContainText('estimate');
  await field(page, 'At depth').fill('2');
  const outlook = answerTo({ ask: 'dangers', rules: EXAMPLE.rules, hero: { ...hero, depth: 2 } });
  await expect(here.locator('.headline')).toHaveText(outlookInWords(outlook), { timeout: 100_000 });
  await expectUsableOnAPhone(page);
  const [{ name }] = outlook.monsters;
  await here.getByRole('button', { name, exact: true }).press('Enter');
  await expect(field(page, 'Monster')).toHaveValue(name);
  await expect(page.locator('main')).toBeFocused();
  await button(page, 'All at this depth').click();
  await expect(here.locator('.headline')).toHaveText(outlookInWords(outlook));
});

test("a countdown is a death; there is one list of helps, and none is another monster's", async ({
  page,
}) => {
  await page.goto(dangerLink({ name: 'green slime' }));
  const slime = answerTo({
    ask: 'danger',
    rules: EXAMPLE.rules,
    hero: VALKYRIE,
    monster: { name: 'green slime' },
  });
  expect(slime.deathByCause.sliming).toBeGreaterThan(0.2);
  await expect(headlineOn(page)).toHaveText(headlineFor({ name: 'green slime' }), { timeout: 100_000 });
  await expect(verdictOn(page).getByRole('term').first()).toHaveText('sliming');
  await expect(verdictOn(page)).toContainText(slime.helps[0].name);
  await expect(page.getByRole('heading', { name: /What (helps|protects) most/ })).toHaveCount(1);
  await search(page, 'soldier ant');
  expect(await verdictOn(page).textContent()).not.toMatch(/slim|What helps most you die/);
});

test("the coach's plan is the terminal's, and goes with the hero to the Arena", async ({ page }) => {
  const monster = { name: 'hill orc' };
  const hero = { ...VALKYRIE, hp: 12, carrying: ['wand of sleep (0:4)'] };
  await page.goto(dangerLink(monster, {}, hero));
  const [{ words }] = answerTo({ ask: 'coach', rules: EXAMPLE.rules, hero, monster }).plans;
  await expect(panel(page, 'What do I do?').locator('.headline')).toHaveText(words, { timeout: 100_000 });
  await expectUsableOnAPhone(page);
  await button(page, 'Try this plan').click();
  await expect(page.locator('.foes')).toContainText('hill orc');
});

test('dNetHack: any spell of an aligned priest can be ticked, narrows the danger, and stays in its game', async ({
  page,
}) => {
  const [rules, monster, seen] = ['dnethack-classic', { name: 'aligned priest', level: 11 }, ['cure self']];
  await page.goto(dangerLink(monster, { rules, arranged: unfolded('spells') }));
  await page.getByText('Spells seen').click();
  await field(page, 'cure self').check();
  const { list, spells } = answerTo({ ask: 'profile', rules, hero: VALKYRIE, monster, seen });
  expect(Object.keys(list)[0]).toBe('constructive');
  const odds = panel(page, 'Its spells');
  await expect(odds).toContainText('It holds the constructive list');
  await expect(row(odds, 'cure self').getByRole('cell').last()).toHaveText(percent(spells['cure self']));
  await expect(headlineOn(page)).toContainText(headlineFor({ ...monster, seen }, { rules }));
  await field(page, 'Rules').selectOption('nethack-3.6');
  await expect(field(page, 'cure self')).not.toBeChecked();
});

test("FIQHack: the roster narrows at the headline's level, beside the monster's energy", async ({ page }) => {
  const [rules, seen] = ['fiqhack-4.3.0', ['finger of death']];
  await page.goto(dangerLink({ name: 'lich', depth: 40 }, { rules, arranged: unfolded('seen', 'spells') }));
  await field(page, seen[0]).check();
  await expect(headlineOn(page)).toContainText('A level 16 lich');
  const { knows, energy } = answerTo({ ask: 'profile', rules, monster: { name: 'lich', level: 16 }, seen });
  const roster = panel(page, 'Its spells');
  await expect(row(roster, 'fireball').getByRole('cell').last()).toHaveText(percent(knows.fireball));
  await expect(figure(roster, 'Regains')).toContainText(String(energy.regeneration));
});

test('with no whole fights, the page says so before its spells alone, and shows no code name', async ({
  page,
}) => {
  await page.goto(dangerLink({ name: 'Orcus' }, { rules: 'nethack-3.4' }));
  await expect(verdictOn(page)).toContainText('does not model for NetHack 3.4');
  const spells = panel(page, 'Its spells alone');
  await expect(spells).toContainText('make the real danger greater');
  await expect(spells.locator('.lead')).toContainText('the spells of Orcus at level');
  await settled(page);
  await spells
    .getByRole('button', { name: /^Show \d+ more/ })
    .last()
    .click();
  await expect(spells).toContainText('stunned for several turns');
  expect(await page.locator('main').innerText()).not.toMatch(CODE_NAME);
});

test('ToME: who kills in one turn and what closes the hole; then one race, with its level', async ({
  page,
}) => {
  const [rules, hero] = ['tome-2.3', { ...EXAMPLE.characters.tome.hero, depth: 30 }];
  await page.goto(linkTo({ view: 'monster', rules }));
  const answer = answerTo({ ask: 'killers', rules, hero });
  const killers = panel(page, 'Who can kill me in one turn?');
  await expect(killers).toContainText(killersInWords(answer));
  await expect(killers).toContainText(holesInWords(answer)[0]);
  const [{ name, level }] = answer.killers;
  await killers.getByRole('button', { name, exact: true }).first().click();
  await expect(verdictOn(page)).toContainText('can kill you in one turn');
  await expect(page.locator('main')).toContainText(`level ${level}`);
});
