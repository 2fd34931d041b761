import { expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { spellsIncluding } from '../../src/games/fiqhack/magic/roster.ts';
import { fiqhack430 } from '../../src/games/fiqhack/versions/4.3.0.ts';
import { ask } from '../../src/index.ts';

const rules = 'nethack-3.6';
const hero = { role: 'valkyrie', level: 8, hp: 400, ac: -5, depth: 10 };
const fight = (monster, more) => ask({ ask: 'fight', rules, hero, monster, turns: 8, trials: 60, ...more });

test('a caster that was seen to haste itself starts fast', async () => {
  const [plain, hasted] = await Promise.all(
    [[], ['haste self']].map((seen) => fight({ name: 'lich', seen })),
  );
  expect(plain.casts['haste self']).toBeGreaterThan(0);
  expect(hasted.casts['haste self']).toBe(0);
});

test('a spell beyond its level at this depth puts it at its highest, in every question alike', async () => {
  const [monster, seen] = [{ name: 'lich' }, ['summon monsters']];
  const levels = async (known) => [
    (await fight({ ...monster, seen: known }, { trials: 1 })).monsters[0].level,
    (await ask({ ask: 'threat', rules, hero, monster, seen: known, rounds: 1 })).monster.level,
    (await ask({ ask: 'profile', rules, hero, monster, seen: known })).monster.level,
  ];
  expect(await levels([])).toEqual([10, 10, 10]);
  expect(await levels(seen)).toEqual([16, 16, 16]);
  await expect(fight({ ...monster, level: 10, seen })).rejects.toMatchObject({ path: 'monster.seen[0]' });
});

test('FIQHack: a monster knows what it was seen to cast', async () => {
  // Little else can kill so stout a hero so soon.
  const about = { rules: 'fiqhack-4.3.0', hero, trials: 300 };
  const deathBy = async (seen) => (await fight({ name: 'master lich', seen }, about)).death;
  expect(await deathBy(['finger of death'])).toBeGreaterThan(await deathBy([]));
});

test('FIQHack: the rest of its spells are as the exact roster has them', async () => {
  const [monster, seen] = [{ name: 'gnomish wizard', level: 6 }, ['fireball']];
  const { meanCount } = await ask({ ask: 'roster', rules: fiqhack430.id, monster, seen });
  const { monsters, spells } = fiqhack430.tables;
  const made = { species: monsters.find(({ name }) => name === monster.name), level: monster.level };
  const known = spells.filter(({ name }) => seen.includes(name));
  const dice = seededDice(1);
  const counts = Array.from(
    { length: 2000 },
    () => spells.filter(spellsIncluding(dice, fiqhack430, made, known).has).length,
  );
  expect(Math.abs(counts.reduce((a, b) => a + b) / counts.length - meanCount)).toBeLessThan(0.15);
});
