import { dangerLink, headlineFor, headlineOn, search } from './danger.ts';
import { button, expect, field, test } from './page.ts';

test("a search leads to the terminal's headline, on a phone's first screen, and on to that fight", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(dangerLink({ name: 'dwarf kink' }));
  await expect(field(page, 'Monster')).toHaveAccessibleDescription(/did you mean 'dwarf king'/);
  await search(page, 'Dwarf Kings');
  await expect(headlineOn(page)).toContainText(headlineFor({ name: 'dwarf king' }));
  await expect(headlineOn(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(/With your weapon, you win/)).toBeVisible();
  await expect(field(page, 'Its level')).toHaveAttribute('placeholder', '6');
  await button(page, 'Fight it').click();
  await expect(page.locator('.foes')).toContainText('dwarf king');
});
