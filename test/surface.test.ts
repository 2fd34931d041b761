import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json';
import { build } from '../scripts/ready.mjs';
import { buildProgram } from '../src/cli/program.ts';
import { QUESTIONS } from '../src/questions/registry.ts';
import { root } from './support/cli.ts';

/** The top-level statements of a declaration file, without comments or private members. */
function statementsOf(file) {
  const text = readFileSync(file.replace(/(\.d)?\.ts$/, '.d.ts'), 'utf8');
  return text
    .replace(/ *\/\*\*.*?\*\/\n/gs, '')
    .replace(/ *private .*\n/g, '')
    .split(/\n(?=[a-z])/);
}

/** Each name that a module exports, with its declaration. */
function exportsOf(file) {
  return statementsOf(file).flatMap((statement) => {
    const [, names, from] = /^export (?:type )?(\*|\{.*\}) from '(.*)'/s.exec(statement) ?? [];
    if (!from) {
      const name = /^export (?:declare )?(?:abstract )?\w+ (\w+)/.exec(statement)?.[1];
      return name ? [[name, statement.replace(/^export (declare )?/, '').trim()]] : [];
    }
    const all = exportsOf(join(dirname(file), from));
    if (names === '*') return all;
    return [...names.matchAll(/(\w+)(?: as (\w+))?(?=\s*[,}])/g)].flatMap(([, name, alias = name]) =>
      all
        .filter(([other]) => other === name)
        .map(([, text]) => [alias, alias === name ? text : `${alias}: ${text}`]),
    );
  });
}

function keysOf(schema, path = '') {
  if (schema.wrapped) return keysOf(schema.wrapped, path);
  if (schema.item) return keysOf(schema.item, `${path}[]`);
  if (schema.type === 'union') return schema.options.flatMap((option) => keysOf(option, path));
  return Object.entries(schema.entries ?? {}).flatMap(([key, field]) => {
    const here = path ? `${path}.${key}` : key;
    // The hero's fields stand once, under its type.
    return [here + (field.wrapped ? '?' : ''), ...(key === 'hero' ? [] : keysOf(field, here))];
  });
}

function librarySection() {
  return Object.entries(manifest.exports).flatMap(([path, { types }]) =>
    types
      ? [
          `\n# ${join('spellwright', path)}`,
          ...exportsOf(join(root, types))
            .sort()
            .map(([, text]) => text),
        ]
      : [],
  );
}

async function questionSection() {
  const lines = ['\n# Questions'];
  for (const { ask, rulesets, load } of QUESTIONS) {
    lines.push(`${ask} (${rulesets.join(' ')})`, `  ${keysOf((await load()).question.schema).join(' ')}`);
  }
  const folder = join(root, 'dist/types/questions');
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.d.ts'));
  const statements = files.sort().flatMap((file) => statementsOf(join(folder, file)));
  const figures = statements.filter((statement) =>
    /^(export )?(interface|type) \w*Figures\b/.test(statement),
  );
  return [...lines, '\n# Answers', ...figures.map((text) => text.replace(/^export /, '').trim())];
}

async function commandSection() {
  const { commands } = await buildProgram(() => true);
  const lines = commands.map((command) => [
    `${command.name()} ${command.usage()}`,
    `  ${command.options.map(({ flags }) => flags).join(' ')}`,
  ]);
  return ['\n# Commands', ...lines.flat()];
}

// Whatever is in this report is promised. After a change that is meant: npx vitest run test/surface --update
test('the public surface is as reported', async () => {
  await build(['types']);
  const report = [...librarySection(), ...(await questionSection()), ...(await commandSection())];
  await expect(`${report.join('\n').trim()}\n`).toMatchFileSnapshot('surface.txt');
});
