import { button, expect, field, linkTo, upload } from './page.ts';

/** A fight whose first cast is sure to come off and to hit. */
export const SCENARIO = `
title: <b>Target practice</b>
rules: nethack-3.6
room: |
  ###########
  #.@...F...#
  ###########
hero: { role: wizard, level: 14, hp: 90, maxEnergy: 100, int: 20, wis: 14, spells: [force bolt, magic missile, fireball] }
monsters: [{ name: yellow mold }]
`;

export const map = (page) => page.getByRole('application');
export const log = (page) => page.getByRole('log');
export const prompt = (page) => page.locator('.prompt');
export const status = (page) => page.locator('.screen .status');

export const load = (page, text) => upload(page.getByLabel('Load a save or scenario'), 'fight.yaml', text);

/** Opens the Arena with a scenario loaded. */
export async function enter(page, text = SCENARIO) {
  await page.goto(linkTo({ view: 'arena' }));
  await load(page, text);
  await expect(page.locator('#arena h2')).toHaveText('<b>Target practice</b>');
}

export async function pick(page, monster) {
  await button(page, 'New fight').click();
  await field(page, 'Monster').fill(monster);
  await page.keyboard.press('Enter');
}
