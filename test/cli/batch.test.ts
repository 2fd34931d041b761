import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { bin, cleanEnv, spellwright } from '../support/cli.ts';

const line = JSON.stringify({
  ask: 'cast',
  hero: { role: 'wizard', level: 1, int: 11 },
  spell: 'force bolt',
});
const answersTo = (input, args = [], env = {}) =>
  spellwright(['batch', ...args], { input, env })
    .stdout.trim()
    .split('\n')
    .map(JSON.parse);

test('bad lines get an error in their place, and the batch goes on', () => {
  const input = [line, '{"ask":', '[1]', 'x'.repeat(6_000_000), '', line].join('\n');
  const codes = answersTo(input).map((answer) => answer.error?.code ?? answer.method);
  expect(codes).toEqual(['exact', 'bad-value', 'bad-value', 'over-limit', 'exact']);
});

test('CRLF, a byte-order mark and UTF-16 change nothing', () => {
  const windows = `\ufeff${line}\r\n${line}\r\n`;
  expect(answersTo(windows)).toEqual(answersTo(`${line}\n${line}`));
  expect(answersTo(Buffer.from(windows, 'utf16le'))).toEqual(answersTo(windows));
});

test("a query's own rules beat --rules, which beats SPELLWRIGHT_RULES", () => {
  const input = `${line}\n${line.replace('{', '{"rules":"nethack-3.2",')}`;
  const env = { SPELLWRIGHT_RULES: 'nethack-3.4' };
  expect(answersTo(input, [], env).map(({ rules }) => rules)).toEqual(['nethack-3.4', 'nethack-3.2']);
  expect(answersTo(input, ['--rules', 'nethack-3.6'], env)[0].rules).toBe('nethack-3.6');
});

test('it answers each line as it comes, and ends quietly when the pipe closes', async () => {
  const child = spawn(process.execPath, [bin, 'batch'], { env: cleanEnv });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  child.stdin.write(`${line}\n`);
  expect(JSON.parse(await once(child.stdout, 'data')).energyCost).toBe(5);
  child.stdout.destroy();
  child.stdin.write(`${line}\n`);
  expect([(await once(child, 'close'))[0], complaints]).toEqual([0, '']);
});

test.each([
  [['batch', 'no-such-file'], "cannot read 'no-such-file'"],
  [['batch', '--rulse', 'x'], "did you mean '--rules'?"],
  [['bacth'], "did you mean 'batch'?"],
  [['rules', '--rules', 'angband'], "no ruleset 'angband'"],
])('%j exits 2 with the cause', (args, cause) => {
  const { status, stdout, stderr } = spellwright(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});
