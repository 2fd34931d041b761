import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kindOf } from '../../src/web/files/kind.ts';
import { root } from '../support/cli.ts';

test.each([
  ['examples/wizard.txt', 'dump'],
  ['examples/symbiant.txt', 'dump'],
  ['test/formats/hero-1.yaml', 'dump'],
  ['examples/r_info.txt', 'races'],
  ['examples/packs/hedge-magic.yaml', 'pack'],
  ['examples/scenarios/tome.yaml', 'fight'],
  ['test/formats/save-1.json', 'fight'],
  ['test/formats/save-1-tome.json', 'fight'],
])('%s is known for a %s by its text, with any line ends', (path, kind) => {
  const text = readFileSync(root + path, 'utf8');
  expect(kindOf('file.txt', text)).toBe(kind);
  expect(kindOf('file.txt', text.replaceAll('\n', '\r\n'))).toBe(kind);
});

test('a scenario that holds a pack is a fight, and a YAML file with no other sign is a pack', () => {
  const scenario = { pack: { extends: 'nethack' }, hero: {} };
  expect(kindOf('mine.json', JSON.stringify(scenario))).toBe('fight');
  expect(kindOf('mine.YML', 'name: Mine')).toBe('pack');
});
