import { stripVTControlCharacters } from 'node:util';
import { expect, test, vi } from 'vitest';
import { fighting } from '../../src/cli/commands/play/fighting.ts';
import { logLines } from '../../src/cli/commands/play/log.ts';
import { screenLines } from '../../src/cli/commands/play/screen.ts';
import { Table } from '../../src/cli/commands/play/table.ts';
import { Playthrough } from '../../src/engine/playthrough.ts';
import { ask, openEncounter } from '../../src/index.ts';

async function sitDown(hero, monster, more = {}) {
  const scenario = { rules: 'nethack-3.6', setting: 'natural', distance: 1, turns: 30, ...more };
  const encounter = await openEncounter({
    ...scenario,
    hero: { level: 1, hp: 30, ac: 10, ...hero },
    monsters: [monster],
  });
  const table = Object.assign(new Table(new Playthrough(encounter)), { threads: 1 });
  const home = fighting(table);
  let mode = home;
  const press = (...keys) => {
    for (const key of keys) mode = mode.press(key) ?? home;
  };
  const screen = () =>
    stripVTControlCharacters(screenLines(table, mode, { columns: 80, rows: 24 }).join('\n'));
  return { table, press, screen };
}

test('the pack is listed, and Elbereth shows underfoot and on the map', async () => {
  const hero = { wielding: '+1 dagger', carrying: ['wand of fire (0:4)', '2 potions of healing'] };
  const { table, press, screen } = await sitDown(hero, { name: 'lichen' }, { distance: 6 });
  press('i');
  expect(screen()).toMatch(/Wielded\s+\+1 dagger\s+Carried\s+2 potions of healing\s+wand of fire \(0:4\)/);
  press('escape', 'm', 'E', 'c');
  expect(screen()).toContain('Here Elbereth (burned)');
  press('h');
  expect(screen()).toContain('@~');
  expect(table.view.inventory.at(-1).name).toBe('wand of fire (0:3)');
});

test('a monster that is not seen is not named', async () => {
  const { press, screen } = await sitDown({ hp: 500, conditions: ['blind'] }, { name: 'jackal' });
  press('.', '.', '.');
  expect(screen()).toMatch(/Something (bites|misses) you/);
  expect(screen()).not.toContain('jackal');
});

test('a hint comes while the keys still work, and Enter takes it', async () => {
  const { table, press, screen } = await sitDown(
    { hp: 8, carrying: ['wand of digging (0:4)'] },
    { name: 'minotaur' },
  );
  press('H');
  expect(screen()).toContain('Thinking');
  await vi.waitFor(() => expect(screen()).toContain('Enter do it'), { timeout: 30_000 });
  press('return');
  expect(table.fight.encounter.commands).toMatchObject([{ type: 'zap', name: 'wand of digging' }]);
}, 40_000);

test('the review of a lost fight puts the loss where death rose most', async () => {
  const { table, press } = await sitDown({ hp: 60 }, { name: 'wolf' }, { turns: 60 });
  const review = () => ask({ ask: 'review', from: table.fight.encounter.snapshot(), trials: 40 });
  await expect(review()).rejects.toThrow('has not been lost');
  while (!table.view.outcome) press('.');
  const { choices, choicesMade, turningPoint } = await review();
  expect(choicesMade).toBeGreaterThan(choices.length);
  expect(choices[0].death).toBeLessThan(0.2);
  const lost = choices[turningPoint];
  const after = choices[turningPoint + 1] ?? { index: choicesMade, death: 1 };
  expect(after.index).toBe(lost.index + 1);
  expect(after.death - lost.death).toBeGreaterThan(0.2);
  expect(lost).toMatchObject({ played: 'Wait.', isAsAdvised: false });
}, 40_000);

test('a hint does not count a teleport within the room as an escape', async () => {
  const { table } = await sitDown(
    { carrying: ['scroll of teleportation'] },
    { name: 'minotaur' },
    { room: '#####\n#@..#\n#...#\n#####' },
  );
  const { plans } = await ask({
    ask: 'hint',
    from: table.fight.encounter.snapshot(),
    quick: true,
    trials: 20,
  });
  expect(plans[0]).toMatchObject({ death: 1, escaped: 0 });
});

test('what is not modelled stays out of the log', () => {
  const events = [
    { type: 'notModelled', what: 'the weather', turn: 1 },
    { type: 'healed', actor: { id: 0, name: 'hero' }, amount: 3, turn: 1 },
  ];
  const text = logLines(events, 80).join();
  expect(text).toContain('You regain 3 hit points');
  expect(text).not.toContain('the weather');
});

test('the log tells of a monster out of sight only what can be noticed', () => {
  const healed = (unseen) => ({
    type: 'healed',
    actor: { id: 1, name: 'troll', unseen },
    amount: 3,
    turn: 1,
  });
  expect(logLines([healed(false)], 80).join()).toContain('The troll');
  expect(logLines([healed(true)], 80)).toEqual([]);
});
