import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VERSION_1_SETTING } from '../../src/engine/setup/lineup.ts';
import { fromLink } from '../../src/web/state/link.ts';
import { play, reopen } from '../../src/web/work/fights.ts';

const fightIn = async (name) =>
  (await fromLink(readFileSync(new URL(`../formats/${name}`, import.meta.url), 'utf8').trim())).arena.fight;
const UNKNOWN = { type: 'cast', name: 'no such spell' };

test('a link of format 1 is played in its own setting, as far as it goes, and says so', async () => {
  const shared = await fightIn('web-link-v1.txt');
  const [first] = shared.commands;
  const { fight, notice } = await reopen({ ...shared, commands: [first, UNKNOWN, first] });
  expect(fight).toMatchObject({ commands: [first], setting: VERSION_1_SETTING });
  expect(notice).toContain('the first 1 of 3');
  expect(await reopen(fight)).toEqual({ fight });
});

test('a link of format 2 opens at its state, even if its commands lead elsewhere', async () => {
  const shared = await fightIn('web-link-v2.txt');
  const { turn, actors } = shared.reached.state;
  const strayed = await reopen({ ...shared, commands: [UNKNOWN] });
  expect(strayed.notice).toContain('lead elsewhere');
  for (const { fight } of [strayed, await reopen(shared)])
    expect((await play(fight)).view).toMatchObject({ turn, hero: { hp: actors[0].hp, x: actors[0].x } });
});
