import {
  answerTo,
  button,
  EXAMPLE,
  expect,
  field,
  linkTo,
  panel,
  paste,
  percent,
  row,
  settled,
  test,
  textOf,
} from './page.ts';

const { hero } = EXAMPLE.characters.nethack;
const withHero = (who, changes = {}) => linkTo({ characters: { nethack: { hero: who } }, ...changes });
const advice = (page) => page.locator('.casting .change');

test('on a phone the advice is on the first screen, and no gear is off the side', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto('');
  await expect(page.locator('.lead')).toContainText('You can rely on magic missile');
  await expect(button(page, 'Dress this way')).toBeInViewport({ ratio: 1 });
  const rights = await page
    .locator('main .chip')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
  expect([rights.length, Math.max(...rights) <= 390]).toEqual([8, true]);
});

test('a spell is one Tab from its advice, and its chart has only ranks within reach', async ({ page }) => {
  await page.goto('');
  await button(page, 'sleep').press('Enter');
  const sleep = page.locator('#one-spell');
  await expect(sleep.locator('.change button')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(sleep.locator('.change button')).toBeFocused();

  const chart = page.getByRole('figure', { name: 'As you gain levels' });
  await expect(chart.locator('.legend li')).toHaveText(['unskilled', 'basic', 'skilled']);
  const { failPercent } = answerTo({
    ask: 'cast',
    rules: EXAMPLE.rules,
    hero: { ...hero, level: 30 },
    spell: 'sleep',
  });
  const plot = chart.getByRole('slider');
  await plot.hover({ position: { x: (await plot.boundingBox()).width - 12, y: 100 } });
  await expect(chart.locator('.readout')).toContainText(`basic: ${failPercent}%`);
  await chart.getByRole('button', { name: /^Table/ }).click();
  await expect(row(chart, '30').getByRole('cell').nth(1)).toHaveText(`${failPercent}%`);
});

test('advice never puts the metal back, and names no attribute that does not count', async ({ page }) => {
  const robed = { ...hero, wearing: ['robe'], carrying: ['+3 plate mail', '+2 orcish helm'] };
  for (const spell of ['force bolt', 'finger of death']) {
    await page.goto(withHero({ ...robed, level: 3, spells: [spell] }));
    await expect(advice(page)).toContainText(spell, { ignoreCase: true });
    await expect(advice(page)).not.toContainText(/plate mail|helm/);
  }
  const barbarian = { role: 'barbarian', level: 5, int: 8, wis: 8, spells: ['finger of death'] };
  await page.goto(
    withHero(barbarian, { rules: 'fiqhack-dev', arranged: { 'more-advice': { isOpen: true } } }),
  );
  await expect(page.locator('main')).toContainText('The best that a barbarian can ever reach');
  await expect(page.locator('main')).not.toContainText('Int 3');
  await expect(page.locator('.lead')).toHaveText('Finger of death is beyond you.');
});

test('what must be kept changes the advice, and goes with the hero', async ({ page }) => {
  await page.goto(withHero({ ...hero, wearing: ['shield of reflection'], carrying: [], spells: ['sleep'] }));
  await expect(advice(page)).toContainText('You lose reflection');
  await page.getByRole('group', { name: 'Must keep' }).getByLabel('reflection').click();
  await expect(advice(page)).not.toContainText('You lose reflection');
  await field(page, 'Role').selectOption('monk');
  await expect(page.locator('.status-line')).toContainText('monk');
  await expect(page.getByRole('group', { name: 'Must keep' })).toHaveCount(0);
});

test("the game's own figures stay after an edit", async ({ page }) => {
  const text = textOf('test/fixtures/sheets/screens.txt');
  const { hero: read, spells } = answerTo({ ask: 'sheet', text });
  await page.goto('');
  await paste(page, text);
  await expect(field(page, 'Level')).toHaveValue(String(read.level));
  await field(page, 'Int').fill('3');
  await expect(panel(page, 'Your spells')).toContainText('before your changes');
  const cells = page.getByRole('row', { name: new RegExp(`^${read.spells[0]}`) }).getByRole('cell');
  await expect(cells.nth(2)).toHaveText(`${spells[read.spells[0]].shownFailPercent}%`);
});

test("dNetHack's shown figures appear, with or without its casting", async ({ page }) => {
  const dump = {
    shownFailPercent: { sleep: 17 },
    disagreements: [],
    assumed: [],
    notModelled: [],
    edited: false,
  };
  const characters = { nethack: { hero: { role: 'wizard', level: 5, int: 17, spells: ['sleep'] }, dump } };
  await page.goto(linkTo({ rules: 'dnethack-3.25', characters }));
  await expect(row(page.locator('main'), 'sleep').getByRole('cell').nth(2)).toHaveText('17%');
  await field(page, 'Rules').selectOption('dnethack-classic');
  await expect(page.getByText('sleep: 17% in game')).toBeVisible();
});

test("a phone shows FIQHack's chance to learn", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(linkTo({ rules: 'fiqhack-4.3.0' }));
  await page.getByText('Every other spell').click();
  const { success } = answerTo({ ask: 'read', rules: 'fiqhack-4.3.0', hero, spell: 'polymorph' });
  const cell = row(page.locator('main'), 'polymorph').getByRole('cell').last();
  await expect(cell).toHaveText(percent(success));
  await cell.scrollIntoViewIfNeeded();
  await expect(cell).toBeInViewport();
});

test("ToME's best buy can be bought", async ({ page }) => {
  const { hero: mage } = answerTo({ ask: 'typical', rules: 'tome', hero: { role: 'mage', level: 10 } });
  const [best] = answerTo({ ask: 'advise', rules: 'tome', hero: mage }).nextPoints;
  const { maxMana } = answerTo({ ask: 'spells', rules: 'tome', hero: mage });
  await page.goto(linkTo({ rules: 'tome-2.3', characters: { tome: { hero: mage } } }));
  await expect(panel(page, 'Your spells')).toContainText(` ${maxMana} mana`);
  await settled(page);
  await page.getByRole('button', { name: /^Spend/ }).click();
  await expect(page.getByRole('textbox', { name: new RegExp(`^${best.skill}$`, 'i') })).toHaveValue(
    String(best.to),
  );
  await expect(panel(page, 'Your spells')).toContainText(` ${maxMana + best.manaGained} mana`);
  const [gained] = best.spells;
  await expect(page.getByRole('row', { name: new RegExp(`^${gained.name}`) }).locator('.meter')).toHaveText(
    `${gained.failPercent}%`,
  );
});
