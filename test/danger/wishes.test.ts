import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { closeCallInWords, wishDetails, wishHeadline } from '../../src/present/wishes.ts';

const rules = 'nethack-3.6';
const wishes = (hero, trials) => ask({ ask: 'wishes', rules, hero, trials });

test('a frail caster is told what clearly helps, and what it does to her spells', async () => {
  const hero = {
    role: 'wizard',
    level: 2,
    depth: 1,
    hp: 14,
    int: 18,
    energy: 10,
    spells: ['sleep'],
    wearing: ['ring mail'],
  };
  const answer = await wishes({ ...hero, currentHp: 1 }, 150);
  const [best] = answer.wishes;
  expect(best).toMatchObject({
    rank: 1,
    item: expect.stringMatching(/dragon scale mail/),
    replaces: 'ring mail',
  });
  for (const { death, standardErrors } of answer.wishes)
    expect(answer.death - death).toBeGreaterThan(2 * standardErrors.death);

  // Whichever mail it is, it is there for its armour, so the next is as good.
  expect(answer.wishes[1].rank).toBe(1);
  expect(wishHeadline(answer)).toMatch(/^Wish for the \+2 \w+ dragon scale mail, or for /);
  expect(closeCallInWords(answer)).toMatch(/too close to tell apart/);

  const failure = async (wearing) =>
    (await ask({ ask: 'cast', rules, hero: { ...hero, wearing }, spell: 'sleep' })).failPercent;
  const [from, to] = [await failure(hero.wearing), await failure([best.item])];
  expect(to).toBeLessThan(from);
  expect(wishDetails(best)).toContain(`It takes the failure of sleep from ${from}% to ${to}%.`);
  // At her 1 hit point, most meetings would kill her.
  expect(answer.death).toBeLessThan(0.5);
});

test('nothing is advised to a hero whom nothing here can kill', async () => {
  const answer = await wishes(
    { role: 'valkyrie', level: 2, depth: 1, hp: 900, ac: -30, wielding: '+7 katana' },
    4,
  );
  expect(answer.wishes).toEqual([]);
  expect(wishHeadline(answer)).toMatch(/nothing to wear clearly lowers that/);
});
