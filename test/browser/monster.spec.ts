import { sampledPercent } from '../../src/present/figures.ts';
import {
  answerTo,
  button,
  EXAMPLE,
  expect,
  field,
  figure,
  goTo,
  linkTo,
  panel,
  percent,
  row,
  test,
} from './page.ts';

const { hero } = EXAMPLE.characters.nethack;

async function search(page, name) {
  await field(page, 'Monster').fill(name);
  await field(page, 'Monster').press('Enter');
}

test('NetHack: a search and the sliders lead to the exact threat and the sampled fight', async ({ page }) => {
  await page.goto('');
  await goTo(page, 'Monster');
  await search(page, 'master lych');
  await expect(field(page, 'Monster')).toHaveAccessibleDescription(/did you mean 'master lich'/);
  await search(page, 'Master Liches');
  await field(page, 'At depth').fill('50');
  await expect(field(page, 'Its level')).toHaveValue('23');
  await field(page, 'Its level').fill('25');

  const about = { rules: EXAMPLE.rules, hero, monster: { name: 'master lich', level: 25 } };
  const spells = panel(page, 'Its spells alone');
  await expect(figure(spells, 'Death')).toHaveText(
    percent(answerTo({ ask: 'threat', ...about, rounds: 10 }).death),
  );
  await expect(spells.locator('.method')).toHaveText('exact');
  await expect(spells.locator('.caveats')).toContainText('Not modelled');
  await expect(row(spells, 'half spell damage')).toBeVisible();

  const fight = panel(page, 'The whole fight');
  const { death } = answerTo({ ask: 'fight', ...about, turns: 10, trials: 2000 });
  await expect(figure(fight, 'Death')).toContainText(`${sampledPercent(death, 2000)} ±`);
  await expect(fight.locator('.method')).toHaveText('sampled ×2,000');
  await expect(fight.getByRole('figure', { name: 'Hit points lost' })).toBeVisible();
  await page.getByLabel('For 10 turns, you').selectOption('attack');
  await expect(figure(fight, 'You win')).toBeVisible();
});

test("dNetHack: a spell seen narrows the caster's list", async ({ page }) => {
  const monster = { name: 'gnomish wizard', level: 20 };
  const query = { ask: 'pick', rules: 'dnethack-spoiler', hero, monster, raw: false };
  const before = answerTo(query);
  const [list, spells] = Object.entries(before.spellsByList)[0];
  const isOwn = (spell) => Object.values(before.spellsByList).filter((each) => each[spell]).length === 1;
  const telling = Object.keys(spells).find(isOwn);
  await page.goto(linkTo({ view: 'monster', rules: query.rules, monster }));
  const odds = panel(page, /^Gnomish wizard/);
  await expect(odds).toContainText('Its id decides its list');
  await field(odds, telling).check();
  await expect(odds).toContainText(`It holds the ${list} list.`);
  const after = answerTo({ ...query, seen: [telling] });
  await expect(row(odds, telling).getByRole('cell')).toHaveText(
    [before, after].map((one) => percent(one.spells[telling])),
  );
  await button(page, 'Untick all').click();
  await expect(odds).toContainText('Its id decides its list');
});

test("FIQHack: the roster narrows, beside the monster's energy and the wiki's figures", async ({ page }) => {
  const about = { rules: 'fiqhack-4.3.0', monster: { name: 'lich' } };
  await page.goto(linkTo({ view: 'monster', ...about }));
  await field(panel(page, /^Lich/), 'finger of death').check();
  const { knows } = answerTo({ ask: 'roster', ...about, seen: ['finger of death'] });
  const roster = panel(page, /^Lich/);
  await expect(row(roster, 'fireball').getByRole('cell').last()).toHaveText(percent(knows.fireball));
  await expect(roster).toContainText('The wiki differs');
  const { regeneration } = answerTo({ ask: 'energy', ...about });
  await expect(figure(panel(page, 'Its energy'), 'Regains')).toContainText(String(regeneration));
});

test('long work shows progress, and a newer question cuts it off', async ({ page }) => {
  const tough = { nethack: { hero: { ...hero, hp: 10_000 } } };
  await page.goto(
    linkTo({ view: 'monster', characters: tough, monster: { name: 'soldier ant', rounds: 1000 } }),
  );
  const fight = panel(page, 'The whole fight');
  await expect(fight.locator('progress[value]').first()).toBeVisible();
  const cutOff = Promise.race(page.workers().map((worker) => worker.waitForEvent('close')));
  await field(page, 'Rounds').fill('2');
  await cutOff;
  await expect(fight.locator('.lead')).toContainText('In 2 turns');
});
