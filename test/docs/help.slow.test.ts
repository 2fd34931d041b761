import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.ts';
import { spellwright } from '../support/cli.ts';
import { usersShell } from './shell.ts';

/** These wait for a person, so their examples are tried by tests of their own. */
const INTERACTIVE = /^spellwright (play|serve)\b/;
const { run } = usersShell();

test.each(COMMANDS)('the examples in the help of $name work as typed', async ({ name }) => {
  const help = spellwright([name, '--help']).stdout;
  const examples = help
    .split('Examples:\n')[1]
    .replaceAll('\\\n', '')
    .match(/spellwright .*/g);
  expect(examples.length).toBeGreaterThan(0);
  for (const line of examples.filter((example) => !INTERACTIVE.test(example))) {
    const { stdout, status } = await run(line);
    expect(status, `${line}\n${stdout.slice(-400)}`).toBe(0);
  }
});
