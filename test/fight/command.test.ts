import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { fightInWords } from '../../src/present/fight.ts';
import { bin, cleanEnv, spellwright, widest } from '../support/cli.ts';

const fight = (line, options?) => spellwright(['fight', ...line], options);
const answerOf = (line, options?) =>
  JSON.parse(fight([...line, '--json', '--no-protections'], options).stdout);

test('it leads with the odds, ranks protections and fits the terminal', () => {
  const { stdout } = fight(['arch-lich', '--hero', 'examples/wizard.txt', '--trials', '500', '--turns', '8']);
  expect(stdout).toMatch(/^In 8 turns, a level 24 arch-lich kills you at least [56]\d/);
  expect(stdout).toMatch(/with +you die.*\n +magic cancellation 3/);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test('its flags make the same query as a program would', async () => {
  const flags =
    '--rules nethack-3.6 --role monk --xl 9 --hp 70 --ac 2 --mc 1 --speed fast --str 15 --dex 15 --con 15';
  const plan = '--attack --weapon 2d4+1 --to-hit 3 --turns 9 --trials 200 --seed 4 --level 2';
  const { assumed: _, ...got } = answerOf(['2 level 5 wolves', 'jackal', ...`${flags} ${plan}`.split(' ')]);
  const attributes = {
    str: 15,
    dex: 15,
    con: 15,
    speed: 'fast',
    weapon: { dice: 2, sides: 4, toDam: 1, toHit: 3 },
  };
  const wanted = await ask({
    ask: 'fight',
    rules: 'nethack-3.6',
    hero: { role: 'monk', level: 9, hp: 70, ac: 2, magicCancellation: 1, ...attributes },
    monsters: [
      { name: 'wolf', count: 2, level: 5 },
      { name: 'jackal', level: 2 },
    ],
    ...{ plan: { attack: true }, turns: 9, trials: 200, seed: 4 },
  });
  expect(wanted).toMatchObject(got);
  expect(fightInWords(wanted)).toMatch(/^Against 2 wolves of level 5 and a level 2 jackal, you win/);
});

test('a scenario is fought as it would be played, and flags change its hero', () => {
  const input = 'rules: nethack-3.6\nhero: {level: 9, hp: 60}\nmonsters: [{name: minotaur}]\nturns: 12';
  const [own, tough] = [[], ['--hp', '9000']].map((more) =>
    answerOf(['-', '--trials', '50', ...more], { input }),
  );
  expect([own.turns, own.deathByTurn[1], own.death, tough.death]).toEqual([12, 0, 1, 0]);
});

test.each([
  [['-'], 'hero: {level: 9, hp: 60}\nmonsters: [{name: minotor}]', /line 2.*minotaur/s],
  [['nethack', 'lich'], '', /one scenario/],
  [['lich', '--heal-below', '5'], '', /--heal/],
  [['lich', '--weapon', 'sword'], '', /2d6\+3/],
])('%j is refused', (line, input, reason) => {
  expect(fight(line, { input })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
});

test('one thread and three give the same answer', () => {
  const [one, three] = ['1', '3'].map((threads) =>
    answerOf(['lich', '--trials', '13000', '--threads', threads]),
  );
  expect(three).toEqual(one);
  expect(one.meanDamage).toBeGreaterThan(0);
});

test('Ctrl-C ends the threads, and no answer is printed', async () => {
  const line = [bin, 'fight', 'lich', '--trials', '200000000', '--threads', '2', '--no-protections'];
  const child = spawn(process.execPath, line, { env: cleanEnv });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  setTimeout(() => child.kill('SIGINT'), 1_500);
  const [status, signal] = await once(child, 'close');
  // Before its first report of progress, the signal itself ends it.
  expect([130, 'SIGINT']).toContain(status ?? signal);
  expect(output).toBe('');
});
