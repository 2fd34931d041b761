import { expect, test } from 'vitest';
import { newItem } from '../../src/games/hack/items/item.ts';
import { refit } from '../../src/games/hack/items/refit.ts';
import { zap } from '../../src/games/hack/items/wands.ts';
import { setUp } from '../support/scripted.ts';

/** The hero beside a troll, with a wand of cold in the pack of one of them. */
async function armed(side, charges) {
  const scene = await setUp({
    rules: 'nethack-3.6',
    hero: { level: 10, hp: 90, ac: 10 },
    monsters: [{ name: 'troll', hp: 90 }],
  });
  const { fight, hero, monster } = scene;
  const [by, target] = side === 'hero' ? [hero, monster] : [monster, hero];
  const record = fight.rules.tables.items.find(({ name }) => name === 'wand of cold');
  const wand = newItem(record, { charges });
  refit(fight, by, { ...by.gear, carried: [wand] });
  const heading = { dx: target.x - by.x, dy: target.y - by.y };
  return { by, target, fire: (script) => scene.run(script, () => zap(fight, by, wand, heading)) };
}

test("the hero's wand of cold deals 6d6, and spends a charge", async () => {
  const { by, target, fire } = await armed('hero', 3);
  fire('7..13=7, 0..19=5, 6d6=21');
  expect([target.hp, by.gear.carried[0].charges]).toEqual([69, 2]);
});

test("a monster's does the same, from the same record", async () => {
  const { by, target, fire } = await armed('monster', 3);
  fire('7..13=7, 0..19=5, 6d6=21, 1 in 3: no (potions)');
  expect([target.hp, by.gear.carried[0].charges]).toEqual([69, 2]);
});

test('an empty wand does nothing', async () => {
  const { fire } = await armed('monster', 0);
  expect(fire([])).toEqual([]);
});
