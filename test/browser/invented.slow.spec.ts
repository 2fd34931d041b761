import { load, log, map } from './arena.ts';
import { dangerLink, headlineFor, headlineOn } from './danger.ts';
import { expect, goTo, test, textOf } from './page.ts';

const PACK = textOf('examples/packs/winter-court.yaml');

const DUEL = `
room: |
  ######
  #@a..#
  ######
hero: { role: wizard, level: 14, hp: 900, int: 20, wis: 14, maxEnergy: 90 }
monsters: [{ name: ice witch, at: a }]
`;

test("a pack's invented monster is rated as in the terminal, and casts its spell in the arena", async ({
  page,
}) => {
  const pack = { name: 'Winter court', rules: 'nethack-3.6', text: PACK, isChosen: true };
  await page.goto(dangerLink({ name: 'ice witch' }, { rules: pack.rules, pack }));
  await expect(headlineOn(page)).toContainText(headlineFor({ name: 'ice witch' }, { pack: PACK }), {
    timeout: 60_000,
  });

  await goTo(page, 'Arena');
  await load(page, DUEL);
  await expect(page.locator('.foes')).toContainText('ice witch');
  for (let turn = 0; turn < 20; turn++) await map(page).press('.');
  await expect(log(page)).toContainText('frost lance');
});
