import { answerTo, EXAMPLE, expect, field, keptIn, linkTo, paste, settled, test, textOf } from './page.ts';

const { hero } = EXAMPLE.characters.nethack;
const heroesIn = async (page) => (await keptIn(page)).map(({ character }) => character.hero);
const optionsOf = (page, label) => field(page, label).locator('option:enabled');
const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

async function enter(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).press('Enter');
}

test('a new role is a true hero of that role, beside the old one', async ({ page }) => {
  await page.goto('');
  await paste(page, textOf('examples/wizard.txt'));
  await expect(field(page, 'Level')).toHaveValue('14');
  const [wizard] = await heroesIn(page);
  const rules = await field(page, 'Rules').inputValue();

  await field(page, 'Role').selectOption('valkyrie');
  await expect(optionsOf(page, 'Race')).toHaveText(['Human', 'Dwarf']);
  await field(page, 'Race').selectOption('dwarf');
  await expect(page.locator('.status-line')).toContainText('dwarf valkyrie');
  await field(page, 'Level').fill('8');
  const typical = answerTo({ ask: 'typical', rules, hero: { role: 'valkyrie', race: 'dwarf', level: 8 } });
  await expect.poll(() => heroesIn(page)).toEqual([wizard, typical.hero]);
  await expect(page.locator('.typical')).toContainText(typical.assumed[0].slice(1));
  await expect(page.locator('.skills label')).toHaveText(['attack', 'escape']);
  await expect(optionsOf(page, 'attack')).toHaveText(['unskilled', 'basic']);

  await field(page, 'Max HP').fill('50');
  await field(page, 'Level').fill('9');
  await expect(field(page, 'Max Pw')).toHaveValue(String(typical.byLevel[8].maxEnergy));
  await expect(field(page, 'Max HP')).toHaveValue('50');
});

test('35 typed over level 8 leaves 8', async ({ page }) => {
  await page.goto(linkTo({ characters: { nethack: { hero: { ...hero, level: 8 } } } }));
  await field(page, 'Level').selectText();
  await page.keyboard.type('35');
  await expect(field(page, 'Level')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.locator('.status-line')).toContainText('Level 8 ');
});

test('gauntlets of power and a dunce cap give back what they hid, even after a reload', async ({ page }) => {
  await page.goto('');
  await enter(page, 'Add gear', 'gauntlets of power');
  await expect(field(page, 'Str')).toHaveValue('25');
  await enter(page, 'Add gear', 'dunce cap');
  await expect(field(page, 'Int')).toHaveValue('6');
  await page.goto('');
  for (const item of ['gauntlets of power', 'dunce cap'])
    await page.getByRole('checkbox', { name: item }).click();
  for (const [label, value] of Object.entries({ Str: hero.str, Int: hero.int, Wis: hero.wis }))
    await expect(field(page, label)).toHaveValue(String(value));
});

test("a double click on gear is no error, and gear's errors and notes do not outlive their hero", async ({
  page,
}) => {
  await page.goto(
    linkTo({ characters: { nethack: { hero: { ...hero, wearing: ['cursed +0 helmet', '+0 robe'] } } } }),
  );
  await settled(page);
  await page.getByLabel('+0 robe').evaluate((box) => [box.click(), box.click()]);
  await page.getByLabel('cursed +0 helmet').click();
  await expect(page.locator('main')).toContainText('The curse on the helmet is lifted');
  await expect(page.getByLabel('+0 robe')).toBeChecked();
  await expect(page.locator('.fault')).toHaveCount(0);
  await field(page, 'Rules').selectOption('nethack-5.0');
  await expect(page.locator('main')).not.toContainText('is lifted');

  await enter(page, 'Add gear', 'robbe');
  await expect(page.locator('.fault')).toHaveCount(1);
  await field(page, 'Role').selectOption('monk');
  await expect(page.locator('.fault')).toHaveCount(0);
  await expect(field(page, 'Add gear')).toHaveValue('');
});

test('arrow keys only browse a list that adds or replaces, and an untick keeps the focus', async ({
  page,
}) => {
  await page.goto('');
  await unfold(page, 'Spells known');
  const known = page.getByRole('group', { name: 'Spells' }).getByRole('checkbox');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown']) await field(page, 'Add a spell').press(key);
  const third = await field(page, 'Add a spell').inputValue();
  await expect(known).toHaveCount(hero.spells.length);
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await heroesIn(page))[0]?.spells).toEqual([...hero.spells, third]);

  for (const key of ['ArrowUp', 'ArrowUp', 'k', 'Escape']) await field(page, 'Role').press(key);
  await expect(field(page, 'Role')).toHaveValue('wizard');
  await known.first().press('Space');
  await expect(known).toHaveCount(hero.spells.length);
  await expect(known.first()).toBeFocused();
  expect(await heroesIn(page)).toHaveLength(1);
});

test('a dNetHack hero has a gender and an alignment, and carries what is added', async ({ page }) => {
  await page.goto(linkTo({ rules: 'dnethack-3.25' }));
  await field(page, 'Role').selectOption('samurai');
  await expect(page.locator('.status-line')).toContainText('samurai');
  await field(page, 'Gender').selectOption('female');
  await expect(page.getByLabel('+0 naginata')).toBeChecked();
  await expect(optionsOf(page, 'Alignment')).toHaveText(['Lawful']);
  await unfold(page, 'Carried');
  await enter(page, 'Add an item', 'wand of slep');
  await expect(field(page, 'Add an item')).toHaveAccessibleDescription(/did you mean 'wand of sleep'/);
  await enter(page, 'Add an item', 'wand of sleep (0:4)');
  await expect
    .poll(async () => (await heroesIn(page)).map(({ carrying }) => carrying.at(-1)))
    .toEqual(['wand of sleep (0:4)']);
});

test("ToME's form has class, skills, god, piety, spells, depth, saving throw and supplies", async ({
  page,
}) => {
  await page.goto(linkTo({ rules: 'tome-2.3' }));
  await field(page, 'Class').selectOption('priest(eru)');
  await expect(field(page, 'God')).toHaveValue('eru');
  for (const [label, text] of Object.entries({ Piety: '5000', Prayer: '20.5', Depth: '12', 'Save %': '40' }))
    await field(page, label).fill(text);
  await field(page, 'Add a skill').selectOption('mana');
  await unfold(page, 'Spells known');
  await field(page, 'Add a spell').selectOption('manathrust');
  await unfold(page, 'Carried');
  await enter(page, 'Add an item', '3 potions of healing');
  await expect
    .poll(async () => (await heroesIn(page))[0])
    .toMatchObject({
      ...{ piety: 5000, depth: 12, savingThrow: 40, carrying: ['3 potions of healing'] },
      skills: { prayer: 20.5, mana: 1 },
      spells: ['see the music', 'manathrust'],
    });
  await expect(page.getByRole('row', { name: /^see the music/ })).toContainText('piety');
});
