import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../../scripts/ready.mjs';
import { buildProgram } from '../../src/cli/program.ts';
import { checkPack } from '../../src/index.ts';
import { widest } from '../support/cli.ts';
import { blocksOf, PAGES } from '../support/docs.ts';
import { usersShell } from './shell.ts';

const BLOCKS = PAGES.flatMap(blocksOf);
const inLanguage = (name) => BLOCKS.filter(({ language }) => language === name);
const { home, run } = usersShell();
beforeAll(() => build(['library']));

/** `...` stands for anything that is not shown. */
function expectInOrder(output, shown) {
  let from = 0;
  for (const part of shown.flatMap((line) => line.split('...')).map((text) => text.trim())) {
    expect(output.slice(from)).toContain(part);
    from = output.indexOf(part, from) + part.length;
  }
}

test.concurrent.each(inLanguage('console'))(
  'the commands at $place print what is shown',
  async ({ code }) => {
    for (const session of code.replaceAll('\\\n', '').split(/^\$ /m).slice(1)) {
      const [line, ...shown] = session.trimEnd().split('\n');
      const { stdout, status } = await run(line.replace(/^npm start -- /, 'spellwright '));
      expect(status, stdout).toBe(0);
      expectInOrder(stdout, shown);
    }
  },
);

test.concurrent.each(inLanguage('js'))(
  'the program at $place prints what it says',
  async ({ code, place }) => {
    const file = `${place.replace(/\W/g, '-')}.mjs`;
    writeFileSync(join(home, file), code);
    const { stdout, status } = await run(`"${process.execPath}" ${file}`);
    expect(status, stdout).toBe(0);
    expectInOrder(stdout, code.match(/(?<=\/\/ => ).*/g));
  },
);

test("the guide's pack has no faults", async () => {
  const { code } = blocksOf('docs/variant-authors.md').find(({ language }) => language === 'yaml');
  expect((await checkPack(code)).faults).toEqual([]);
});

test("each command's help fits 80 columns", async () => {
  for (const command of (await buildProgram(() => true)).commands) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain('Examples:');
    expect(widest(help), command.name()).toBeLessThanOrEqual(80);
  }
});
