import { fromLink } from '../../src/web/state/link.ts';
import { answerTo, EXAMPLE, expect, field, linkTo, paste, settled, step, test, textOf } from './page.ts';

const HURT = `Armor
b - an uncursed +0 chain mail (being worn)
c - a +0 hat of many corners (being worn)
d - 3 blessed potions of full healing
Iva the Conjurer St:11 Dx:14 Co:12 In:18 Wi:11 Ch:9 Neutral
Dlvl:4 $:0 HP:21(33) Pw:41(52) AC:9 Xp:5 Conf Stun
z) a +1 quux of frobbing (being worn`;

test('a paste says what was read and what was not, and a link keeps it all', async ({ page, browser }) => {
  const { summary, unread, warnings, hero } = answerTo({ ask: 'sheet', text: HURT });
  expect([unread.length > 0, warnings.length > 0]).toEqual([true, true]);
  await page.goto('');
  await settled(page);
  await step(page, () => paste(page, HURT));
  const other = await browser.newPage();
  await other.goto(page.url());
  for (const shown of [page, other]) {
    const report = shown.locator('.dump-report');
    for (const words of [summary, ...warnings])
      await expect(report).toContainText(words, { ignoreCase: true });
    await expect(report.locator('li')).toHaveText(unread);
    await expect(field(shown, 'HP now')).toHaveValue('21');
    await expect(field(shown, 'confused')).toBeChecked();
  }
  await other.close();
  const { characters } = await fromLink(new URL(page.url()).hash);
  expect(characters.nethack.hero).toEqual(hero);
  expect(hero.carrying).toContain('3 blessed potions of full healing');
});

test('hit points now stay within the maximum, and conditions can be cleared', async ({ page }) => {
  const { hero } = EXAMPLE.characters.nethack;
  const hurt = { ...hero, hp: 33, currentHp: 21, conditions: ['confused', 'stunned'] };
  await page.goto(linkTo({ characters: { nethack: { hero: hurt } } }));
  const [status, now, maximum] = [page.locator('.status-line'), field(page, 'HP now'), field(page, 'Max HP')];
  await expect(status).toContainText(/HP:21\(33\) .* Confused Stunned/);

  await maximum.fill('');
  await maximum.pressSequentially('12');
  await expect(now).toHaveValue('12');
  await maximum.pressSequentially('0');
  await expect(status).toContainText('HP:21(120)');

  await now.fill('121');
  await expect(page.locator('aside .fault')).toContainText('from 1 to 120');
  await now.fill('');
  await field(page, 'confused').click();
  await expect(status).toContainText(/HP:120 .*\d Stunned/);
});

test('a file reads as Windows saved it', async ({ page }) => {
  await page.goto('');
  const buffer = Buffer.from(`\ufeff${textOf('examples/wizard.txt')}`, 'utf16le');
  await page.getByLabel('Open a dump').setInputFiles({ name: 'dump.txt', mimeType: 'text/plain', buffer });
  await expect(field(page, 'Max HP')).toHaveValue('88');
});
