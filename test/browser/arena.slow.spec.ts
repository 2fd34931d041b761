import AxeBuilder from '@axe-core/playwright';
import { rulesetsAnswering } from '../../src/index.ts';
import { hintInWords } from '../../src/present/coach.ts';
import { reviewInWords } from '../../src/present/review.ts';
import { enter, load, log, map, pick, prompt, SCENARIO, status } from './arena.ts';
import {
  answerTo,
  button,
  expect,
  field,
  goTo,
  linkTo,
  paste,
  savedBy,
  settled,
  step,
  test,
  textOf,
} from './page.ts';

const title = (page) => page.locator('#arena h2');
const aside = (page) => page.locator('.set-aside li');
const saveOf = async (page) => JSON.parse(await savedBy(button(page, 'Save')));

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('#arena').setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
}

test('under all rules that fight, the example plays, and so does a natural fight that is picked', async ({
  page,
}) => {
  await page.goto(linkTo({ view: 'arena' }));
  for (const rules of rulesetsAnswering('fight')) {
    await field(page, 'Rules').selectOption(rules);
    await settled(page);
    await button(page, 'wait').click();
    await expect(button(page, 'Undo'), rules).toBeEnabled();
    await pick(page, 'stone giant');
    await expect(title(page), rules).toHaveText(/You against (a )?stone giant/i);
    await expect(map(page)).toBeFocused();
    await page.keyboard.press('.');
    await expect(button(page, 'Undo'), rules).toBeEnabled();
  }
  expect((await saveOf(page)).state.setting.natural).toBe(true);
});

test('no key in the picker, bad name, other rules or new fight discards a fight or a file', async ({
  page,
}) => {
  await enter(page);
  await page.keyboard.press('l');
  await expect(map(page)).toHaveAccessibleName(/column 3/);
  await button(page, 'New fight').click();
  await field(page, 'Monster').fill('soldier aunt of doom');
  for (const key of ['ArrowLeft', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.picker [role="alert"]')).toContainText(/no monster/i);
  await expect(map(page)).toHaveAccessibleName(/column 3/);

  await field(page, 'Rules').selectOption('fiqhack-4.3.0');
  await expect(page.locator('.picker [role="alert"]')).toHaveCount(0);
  await settled(page);
  await button(page, 'wait').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await field(page, 'Monster').fill('jackal');
  await step(page, () => button(page, 'Fight').click());
  await expect(title(page)).toHaveText('You against a jackal');
  await expect(page.locator('.foes')).toContainText('jackal');

  await page.reload();
  await expect(aside(page)).toHaveText([/shamans.*1 move in/, /fight\.yaml.*1 move in/]);
  await button(aside(page).last(), 'Go on').click();
  await expect(field(page, 'Rules')).toHaveValue('nethack-3.6');
  await expect(map(page)).toHaveAccessibleName(/column 3, row 1/);
  await button(page, 'Discard').click();
  await expect(aside(page)).toHaveCount(0);
  await expect(map(page)).toBeFocused();
});

test('the keys work after Load, Enter casts after aiming by the pad, and a blast warns', async ({ page }) => {
  await enter(page);
  await page.getByLabel('Load a save or scenario').focus();
  await page.keyboard.type('lll');
  await expect(map(page)).toHaveAccessibleName(/column 5/);
  await page.keyboard.type('Zc');
  await expect(prompt(page)).toContainText(/Fireball.*It can reach you too/);
  await page.keyboard.type('Za');
  await button(page, 'west').click();
  await expect(prompt(page)).toContainText('No foe that you see is in its way');
  await button(page, 'east').click();
  await expect(prompt(page)).toHaveText('Force bolt, 0% to fail: aim, then confirm.');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText(/You cast force bolt.*hit points \(force bolt\)/);
});

test('Restart after a Load rolls other dice than the save did', async ({ page }) => {
  await enter(page);
  await step(page, () => button(page, 'Restart').click());
  await step(page, () => button(page, 'wait').click());
  const save = await saveOf(page);
  await step(page, () => load(page, JSON.stringify(save)));
  await button(page, 'Restart').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  expect((await saveOf(page)).scenario.seed).not.toBe(save.scenario.seed);
});

test('a fight follows the hero until it begins, and then says that it does not', async ({ page }) => {
  await page.goto(linkTo({ view: 'arena' }));
  await expect(page.locator('#arena')).toContainText('This fight has a hero of its own');
  await paste(page, textOf('examples/wizard.txt'));
  await expect(status(page)).toContainText('61/88');
  await pick(page, 'yellow mold');
  await expect(title(page)).toContainText('yellow mold');
  await field(page, 'Max HP').fill('90');
  await expect(status(page)).toContainText('/90');
  await button(page, 'wait').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await field(page, 'Max HP').fill('99');
  await expect(page.locator('#arena .notice')).toContainText('Your hero has changed');
  await expect(status(page)).toContainText('/90');
  await button(page, 'Restart with the change').click();
  await expect(status(page)).toContainText('/99');
  await expect(page.locator('#arena .notice')).toHaveCount(0);
});

test("Danger opens its very fight with the coach's plan, and sets the one in progress aside", async ({
  page,
}) => {
  await page.goto(linkTo({ view: 'arena', monster: { name: 'jackal', level: 1, count: 2 } }));
  await step(page, () => button(page, 'wait').click());
  await goTo(page, 'Danger');
  await button(page, 'Try this plan').click({ timeout: 60_000 });
  await expect(title(page)).toHaveText('You against 2 jackals of level 1');
  await expect(page.locator('.plan')).toHaveText(/^The coach's plan: \w+/);
  await expect(aside(page)).toHaveText(/reading room.*1 move in/);
});

const DOOMED = `
title: <b>Target practice</b>
rules: nethack-3.6
setting: natural
distance: 2
hero: { role: tourist, level: 1, hp: 4, ac: 10, carrying: [potion of healing] }
monsters: [{ name: minotaur }]
`;

test("the pack, the hint and the look back are the library's, and a lost fight goes on from a move", async ({
  page,
}) => {
  await enter(page, DOOMED);
  await page.keyboard.press('i');
  await expect(page.locator('.pack')).toContainText('potion of healing');
  const hint = answerTo({ ask: 'hint', from: await saveOf(page) });
  await button(page, 'Hint').click();
  await expect(page.locator('.coach b')).toHaveText(hintInWords(hint), { timeout: 30_000 });
  await expectAccessible(page);
  await step(page, () => page.keyboard.press('Enter'));
  expect((await saveOf(page)).commands).toEqual([hint.command]);

  await page.keyboard.press('Escape');
  await page.keyboard.type('......');
  await expect(prompt(page)).toHaveText('You have lost.');
  const review = answerTo({ ask: 'review', from: await saveOf(page) });
  await page.keyboard.press('L');
  await expect(page.locator('.coach b')).toHaveText(reviewInWords(review), { timeout: 30_000 });
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Go back to turn 1,/ }).click();
  await expect(prompt(page)).toHaveText('Your move.');
  await expect(map(page)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test('the map, all hit points, the actions and Undo are on the first screen', async ({ page }) => {
    await page.goto(linkTo({ view: 'arena' }));
    for (const part of [map(page), status(page), page.locator('.board .foes'), page.locator('.actions')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(map(page)).not.toHaveAttribute('data-beyond', /left|right/);

    await goTo(page, 'Enchant');
    await paste(page, textOf('examples/wizard.txt'));
    await expect(page.locator('.status-line mark')).toHaveCount(0);
    await goTo(page, 'Arena');
    for (const part of [map(page), page.locator('.actions')]) await expect(part).toBeInViewport({ ratio: 1 });
  });

  test('a wide room shows that it goes on, and the log shows the whole of a long turn', async ({ page }) => {
    const rows = [
      '#'.repeat(70),
      `#aaa${'.'.repeat(65)}#`,
      `#a@a${'.'.repeat(65)}#`,
      `#aaa${'.'.repeat(65)}#`,
    ];
    const scenario = SCENARIO.replace(/room:.*(?=hero:)/s, `room: ${JSON.stringify([...rows, rows[0]])}\n`);
    await enter(page, scenario.replace('yellow mold', 'soldier ant').replace('hp: 90', 'hp: 2000'));
    await expect(map(page)).toHaveAttribute('data-beyond', ' right');
    await button(page, 'wait').tap();
    await expect(status(page)).toContainText('T:2');
    const news = await log(page).locator('p:not(.old)').first().boundingBox();
    expect(news.height).toBeGreaterThan(200);
    expect(news.y).toBeGreaterThanOrEqual((await log(page).boundingBox()).y);
  });
});
