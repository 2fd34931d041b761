import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from './support/cli.ts';

function treeOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-lint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

test("a game's name, a game's inner file, a circle and an import against the layers are refused", () => {
  const sound = {
    'base/circle-2.ts': "export { a } from './circle-1.ts';",
    'base/lazy.ts': "const load = () => import('./loaded.ts');",
    'base/loaded.ts': "import { load } from './lazy.ts';",
    'games/slash/manifest.ts': "export const isOwn = (game) => game === 'slash';",
    'games/grunt/rules.ts': "import { x } from '../slash/internal.ts';",
    'questions/sound.ts': "// game === 'slash'\nimport { x } from '../games/slash/manifest.ts';",
  };
  const faults = {
    'questions/compared.ts': ["const is = ruleset.game === 'slash';", 'by name'],
    'readers/prefix.ts': ["const is = id.startsWith('slash-');", 'by name'],
    'present/keyed.ts': ['const words = { slash: 1, grunt: 2 };', 'by name'],
    'engine/listed.ts': ["const some = ['grunt-1.0'];", 'by name'],
    'questions/inner.ts': ["import type { X } from '../games/slash/magic/x.ts';", 'inner file'],
    'games/grunt/data.ts': ["const x = await import('../slash/data/x.json');", 'inner file'],
    'games/hack/shared.ts': ["export { x } from '../slash/index.ts';", 'may not import'],
    'base/circle-1.ts': ["import { b } from './circle-2.ts';", 'a circle of imports'],
    'engine/upward.ts': ["import { x } from '../games/index.ts';", 'may not import'],
  };
  const texts = Object.fromEntries(Object.entries(faults).map(([file, [text]]) => [file, text]));
  const { status, stderr } = spawnSync(
    process.execPath,
    [`${root}scripts/check-imports.mjs`, treeOf({ ...sound, ...texts })],
    { encoding: 'utf8' },
  );
  expect(status).toBe(1);
  for (const [file, [, reason]] of Object.entries(faults))
    expect(stderr).toMatch(new RegExp(`${file}: .*${reason}`));
  for (const file of Object.keys(sound)) expect(stderr).not.toContain(`${file}: `);
});
