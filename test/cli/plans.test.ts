import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { queryForMonsters, queryForScenario } from '../../src/cli/commands/fight/query.ts';
import { readStep, writeStep } from '../../src/cli/flags/steps.ts';
import { ask, openEncounter } from '../../src/index.ts';
import { fightInWords } from '../../src/present/fight.ts';
import { stepsInWords } from '../../src/present/plan.ts';
import { fightQueryOf } from '../../src/questions/fight/scenario.ts';
import { bin, cleanEnv, spellwright, widest } from '../support/cli.ts';

test.each([
  ['attack', { type: 'attack' }],
  ['zap wand of sleep, 2 times', { type: 'zap', name: 'wand of sleep', times: 2 }],
  ['Zap the wand of sleep  twice', { type: 'zap', name: 'wand of sleep', times: 2 }],
  ['quaff potion of healing below 30', { type: 'quaff', name: 'potion of healing', hpBelow: 30 }],
  ['cast haste self at self, once', { type: 'cast', name: 'haste self', atSelf: true, times: 1 }],
  ['eat lizard corpse when stoning', { type: 'eat', name: 'lizard corpse', afflicted: 'stoning' }],
  ['put on blindfold', { type: 'put on', name: 'blindfold' }],
  ['engrave Elbereth', { type: 'engrave' }],
  ['engrave Elbereth with the wand of fire', { type: 'engrave', name: 'wand of fire' }],
])('the step %j is read, and written so that it reads the same', (text, step) => {
  expect(readStep(text)).toEqual(step);
  expect(readStep(writeStep(step))).toEqual(step);
});

test.each(['', '2 times', 'pray below', 'pray below half', 'pray once, twice'])(
  'the step %j is refused',
  (text) => {
    expect(() => readStep(text)).toThrow(/^must /);
  },
);

test('two spells are both cast, in order, and healing still comes first', async () => {
  const flags = { cast: ['sleep', 'magic missile'], heal: 'healing', healBelow: 20 };
  const { query } = await queryForMonsters(['minotaur'], flags, new Notes());
  expect(query.hero.spells).toEqual(['sleep', 'magic missile', 'healing']);
  expect(stepsInWords(query.plan)).toContain(
    ': cast healing at yourself when below 20 hit points; cast sleep once; cast magic missile.',
  );
});

test("a scenario's plan is fought by, gives way to flags, and does not change a played fight", async () => {
  const bare = {
    rules: 'nethack-3.6',
    hero: { level: 10, hp: 90 },
    monsters: [{ name: 'newt' }],
    distance: 1,
  };
  const scenario = { ...bare, plan: { steps: [{ type: 'attack' }] } };
  const queryWith = async (flags) =>
    (await queryForScenario(fightQueryOf(scenario), flags, new Notes())).query;
  expect((await ask(await queryWith({ trials: 20 }))).win).toBe(1);
  expect((await ask(await queryWith({ trials: 5, turns: 9, step: [{ type: 'wait' }] }))).win).toBe(0);
  const waited = async (one) => (await openEncounter(one)).act({ type: 'wait' });
  expect(await waited(scenario)).toEqual(await waited(bare));
});

test('an escape is told, and is not counted as undecided', () => {
  const monsters = [{ name: 'troll', count: 1, side: 'hostile' }];
  const words = fightInWords({
    monsters,
    death: 0.1,
    win: 0.2,
    escaped: 0.7,
    trials: 100,
    deathByTurn: [0.1],
  });
  expect(words).toMatch(/win 20.*, escape 70.*, and die 10[^.]*(\.\d[^.]*)?\.$/);
});

test("the coach's answer fits a screen, and its command replays the plan", () => {
  const hero = ['--hp', '40', '--ac', '8', '--xl', '3', '--wield', '+1 dagger', '--distance', '1'];
  const { stdout } = spellwright([
    'coach',
    'owlbear',
    ...hero,
    '--turns',
    '15',
    '--trials',
    '40',
    '--threads',
    '1',
  ]);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
  expect(stdout.split('\n').length).toBeLessThanOrEqual(24);
  const line = stdout.slice(stdout.indexOf('spellwright fight')).trim().replace('spellwright', '"$0" "$1"');
  const replay = `${line} --trials 40 --no-protections`;
  const said = execFileSync('sh', ['-c', replay, process.execPath, bin], { env: cleanEnv, encoding: 'utf8' });
  expect(stdout).toContain('Elbereth');
  expect(said).toContain('write Elbereth');
});
