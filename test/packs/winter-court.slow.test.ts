import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openEncounter } from '../../src/questions/encounters/api.ts';
import { spellwright } from '../support/cli.ts';
import { playAtRandom } from '../support/random-play.ts';
import { figuresOf, packOf, WINTER_FILE, winter } from './packs.ts';

const WIZARD = { role: 'wizard', level: 12, hp: 70, ac: 0, int: 18, wis: 12, maxEnergy: 80 };
const ARMED = { ...WIZARD, spells: ['ember lash'], carrying: ['wand of sleet (0:6)', '3 potions of hearth'] };
const WITCH = { name: 'ice witch' };

test('threat puts deaths down to its spell and its wand', () => {
  const { stdout } = spellwright([
    'threat',
    'ice witch',
    '--pack',
    WINTER_FILE,
    '--hp',
    '60',
    '--trials',
    '100',
  ]);
  expect(stdout).toMatch(/What kills:.*frost lance.*wand of sleet/s);
});

test.each([
  ['spell', { spells: ['ember lash'] }, 'ice witch', 'ember lash'],
  ['wand', { carrying: ['wand of sleet (0:8)'] }, 'owlbear', 'wand of sleet'],
  ['potion', { carrying: ['9 potions of hearth'], wielding: 'long sword' }, 'owlbear', 'potion of hearth'],
])('the coach finds the %s', async (_, means, name, used) => {
  const { plans } = await figuresOf({
    ask: 'coach',
    quick: true,
    goal: 'win',
    pack: winter,
    hero: { ...WIZARD, ...means },
    monster: { name },
  });
  expect(plans[0].plan.steps.map((step) => step.name)).toContain(used);
});

const { spells, items, monsterSpells, monsters } = parse(winter);
const LEGION = { does: [{ summon: 'ice witch', count: 10 }] };

test.each([
  ['nethack-3.6', winter],
  ['nethack-5.0', winter],
  [
    'dnethack-3.25',
    packOf('dnethack', {
      spells,
      items,
      monsters,
      monsterSpells: monsterSpells.map((one, at) => (at === 2 ? { ...one, ...LEGION } : one)),
    }),
  ],
  [
    'fiqhack-4.3.0',
    packOf('fiqhack', { spells, items, monsters: [{ ...monsters[0], spells: ['ember lash'] }] }),
  ],
])('it is played and saved in %s', async (rules, pack) => {
  const events = [];
  for (let seed = 1; seed <= 6; seed++) {
    const scenario = {
      rules,
      pack,
      seed,
      setting: 'natural',
      distance: 3,
      hero: { ...ARMED, hp: 300 },
      monsters: [WITCH],
    };
    events.push(...(await playAtRandom(scenario, { commands: 40, saveEvery: 8 })));
  }
  const done = events.map(({ spell, item }) => spell ?? item);
  const own = rules.startsWith('fiqhack') ? [] : ['frost lance'];
  expect(done).toEqual(expect.arrayContaining([...own, 'ember lash', 'wand of sleet', 'potion of hearth']));
});

test('summons that summon stop at the limit, and the answer says so', async () => {
  const pack = packOf('nethack-3.6', {
    monsterSpells: [{ name: 'legion', ...LEGION }],
    monsters: [{ ...WITCH, extends: 'lich', spells: ['legion'] }],
  });
  const asked = {
    ask: 'fight',
    pack,
    hero: { ...WIZARD, hp: 500 },
    monster: WITCH,
    summons: true,
    trials: 5,
  };
  expect(JSON.stringify(await figuresOf(asked))).toContain('past the limit of 20 monsters');
});

test('play replays a saved fight with it', async () => {
  const encounter = await openEncounter({
    pack: winter,
    distance: 1,
    hero: { ...ARMED, hp: 900 },
    monsters: [WITCH],
  });
  encounter.act({ type: 'quaff', name: 'potion of hearth' });
  for (let turn = 0; turn < 12; turn++) encounter.act({ type: 'wait' });
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-'));
  writeFileSync(join(folder, 'save.json'), JSON.stringify(encounter.snapshot()));
  const { stdout, stderr } = spellwright(['play', join(folder, 'save.json'), '--replay']);
  rmSync(folder, { recursive: true });
  expect([stderr, stdout]).toEqual(['', expect.stringMatching(/potion of hearth.*frost lance/s)]);
});
