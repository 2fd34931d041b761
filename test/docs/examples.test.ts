import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { build } from '../../scripts/ready.mjs';
import { COMMANDS } from '../../src/cli/commands.ts';
import { answerOrError } from '../support/cases.ts';
import { bin, cleanEnv, root, spellwright, widest } from '../support/cli.ts';
import { blocksOf, PAGES, textOf } from '../support/docs.ts';

const BLOCKS = PAGES.flatMap(blocksOf);
/** These wait for a person, so their examples are tried by tests of their own. */
const INTERACTIVE = /^spellwright (play|serve)\b/;

// Examples run in a folder of their own, as a user's project with the package installed.
const home = mkdtempSync(join(tmpdir(), 'spellwright-docs-'));
beforeAll(async () => {
  await build(['library']);
  cpSync(`${root}examples`, join(home, 'examples'), { recursive: true });
  mkdirSync(join(home, 'node_modules'));
  symlinkSync(root, join(home, 'node_modules/spellwright'));
  symlinkSync(`${root}node_modules/rot-js`, join(home, 'node_modules/rot-js'));
});
afterAll(() => rmSync(home, { recursive: true }));

function run(line) {
  const command = `spellwright() { "${process.execPath}" "${bin}" "$@"; }; { ${line}\n} </dev/null 2>&1`;
  return promisify(exec)(command, { cwd: home, env: cleanEnv, maxBuffer: 2 ** 26 }).catch(
    (failure) => failure,
  );
}

/** The answer cut down to the keys of the example, with numbers rounded to the digits that it shows. */
function asShown(got, shown) {
  if (typeof shown === 'number' && typeof got === 'number') {
    const [digits, exponent] = String(shown).split('e');
    const places = digits.split('.')[1]?.length ?? 0;
    if (places === 0 && !exponent) return Math.abs(got - shown) < 1e-9 ? shown : got;
    return Number(exponent ? got.toExponential(places) : got.toFixed(places));
  }
  if (!(shown instanceof Object && got instanceof Object)) return got;
  if (Array.isArray(shown)) return shown.map((item, at) => asShown(got[at], item));
  return Object.fromEntries(Object.entries(shown).map(([key, item]) => [key, asShown(got[key], item)]));
}

const isQuery = ({ language, code }) => language === 'json' && /^\{\s*"ask"/.test(code);

test.each(BLOCKS.filter(isQuery))('the query at $place gives the answer shown', async (block) => {
  const answer = await answerOrError(JSON.parse(block.code));
  const next = BLOCKS[BLOCKS.indexOf(block) + 1];
  const isAnswer =
    next?.language === 'json' && !isQuery(next) && next.place.split(':')[0] === block.place.split(':')[0];
  const shown = isAnswer ? JSON.parse(next.code) : { error: undefined };
  expect(asShown(answer, shown)).toEqual(shown);
});

function expectInOrder(output, shown) {
  let from = 0;
  for (const part of shown.flatMap((line) => line.split('...')).map((text) => text.trim())) {
    expect(output.slice(from)).toContain(part);
    from = output.indexOf(part, from) + part.length;
  }
}

test.each(BLOCKS.filter(({ language }) => language === 'console'))(
  'the commands at $place print what is shown',
  async ({ code }) => {
    for (const session of code.replaceAll('\\\n', '').split(/^\$ /m).slice(1)) {
      const [line, ...shown] = session.trimEnd().split('\n');
      const { stdout, code: status = 0 } = await run(line.replace(/^npm start -- /, 'spellwright '));
      if (shown.length === 0) expect([line, status]).toEqual([line, 0]);
      expectInOrder(stdout, shown);
    }
  },
);

const isProgram = ({ language, code }) => language === 'js' && code.includes("from 'spellwright");

test.each(BLOCKS.filter(isProgram))(
  'the program at $place runs, and prints what it says',
  async ({ code }) => {
    writeFileSync(join(home, 'example.mjs'), code);
    const { stdout, code: status = 0 } = await run(`"${process.execPath}" example.mjs`);
    expect(status, stdout).toBe(0);
    expectInOrder(
      stdout,
      [...code.matchAll(/\/\/ => (.*)/g)].map(([, printed]) => printed),
    );
  },
);

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const prose = textOf(page).replace(/```.*?```|`[^`\n]*`/gs, '');
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

describe.each(COMMANDS)('the help of $name', ({ name }) => {
  test('fits 80 columns, and its examples work as typed', async () => {
    const help = spellwright([name, '--help']).stdout;
    expect(widest(help)).toBeLessThanOrEqual(80);
    const examples = help
      .split('Examples:\n')[1]
      .replaceAll('\\\n', '')
      .match(/spellwright .*/g);
    expect(examples.length).toBeGreaterThan(0);
    for (const line of examples.filter((example) => !INTERACTIVE.test(example))) {
      const { stdout, code = 0 } = await run(line);
      expect(code, `${line}\n${stdout.slice(-400)}`).toBe(0);
    }
  });
});
