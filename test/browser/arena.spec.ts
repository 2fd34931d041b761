import { button, expect, field, goTo, linkTo, paste, savedBy, test, textOf, upload } from './page.ts';

/** A fight whose first cast is sure to come off and to hit. */
const SCENARIO = `
title: <b>Target practice</b>
rules: nethack-3.6
room: |
  ###########
  #.@...F...#
  ###########
hero: { role: wizard, level: 14, hp: 90, maxEnergy: 100, int: 20, wis: 14, spells: [force bolt, magic missile] }
monsters: [{ name: yellow mold }]
`;

const map = (page) => page.getByRole('application');
const log = (page) => page.getByRole('log');

async function load(page, text) {
  await upload(page.getByLabel('Load a save or scenario'), 'fight.yaml', text);
}

test('by keyboard: move, see a spell before casting it, undo, replay, save and load', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo({ view: 'arena', rules: 'nethack-5.0' }));
  await load(page, SCENARIO.replace('yellow mold', 'yellow mould of doom'));
  await expect(page.getByRole('alert')).toContainText(/no monster/i);
  await load(page, SCENARIO);
  await expect(page.getByRole('heading', { name: '<b>Target practice</b>' })).toBeVisible();
  await expect(field(page, 'Rules')).toHaveValue('nethack-3.6');

  await page.keyboard.press('l');
  await expect(map(page)).toHaveAccessibleName(/column 3, row 1/);
  await page.keyboard.type('Zb');
  await expect(page.getByRole('status')).toHaveText('Magic missile, 0% to fail: aim, then confirm.');
  await expect(map(page).locator('.is-reached[data-glyph="F"]')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText('You cast magic missile.');
  const played = await log(page).textContent();
  const save = await savedBy(button(page, 'Save'));

  // A replay moves on by itself, so the clock stands still while its first step is looked at.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, 'Replay').click();
  await expect(map(page)).toHaveAccessibleName(/column 2, row 1/);
  await page.clock.resume();
  await expect(log(page)).toHaveText(played);
  await page.keyboard.press('U');
  await expect(log(page)).not.toContainText('You cast');
  await load(page, save);
  await expect(log(page)).toHaveText(played);
  await expect(button(page, 'Undo')).toBeEnabled();
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 740 } });

  test('by touch: tap the map and the pad, cast, and win', async ({ page }) => {
    await page.goto(linkTo({ view: 'arena' }));
    await load(page, SCENARIO);
    await expect(map(page)).toHaveAccessibleName(/column 2, row 1/);
    await map(page).locator('[data-x="4"][data-y="1"]').tap();
    await expect(map(page)).toHaveAccessibleName(/column 3, row 1/);
    await button(page, 'west').tap();
    await expect(map(page)).toHaveAccessibleName(/column 2, row 1/);
    await page.getByRole('button', { name: /^magic missile.*0% fail/ }).tap();
    await expect(map(page)).toBeInViewport();
    await button(page, 'Cast magic missile').tap();
    await expect(log(page)).toContainText('You cast magic missile.');
    await expect(page.getByRole('status')).toContainText('You have won');
    await button(page, 'Fight again').tap();
    await expect(page.getByRole('status')).toHaveText('Your move.');
  });
});

test("each game's example plays, and a pasted hero takes the example's place", async ({ page }) => {
  await page.goto('');
  await goTo(page, 'Arena');
  for (const rules of ['fiqhack-4.3.0', 'dnethack-classic', 'tome-2.3', 'nethack-3.6']) {
    await field(page, 'Rules').selectOption(rules);
    const [, title] = /^title: (.*)/m.exec(textOf(`examples/scenarios/${rules.split('-')[0]}.yaml`));
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await button(page, 'wait').click();
    await expect(button(page, 'Undo')).toBeEnabled();
  }
  await paste(page, textOf('examples/wizard.txt'));
  await expect(field(page, 'Fight')).toHaveValue('guest');
  await expect(page.locator('.screen .status')).toContainText('61/88');
});
