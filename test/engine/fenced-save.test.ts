import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { looksLikeSave, readSave } from '../../src/readers/save.ts';

const save = readFileSync(new URL('../formats/save-1.json', import.meta.url), 'utf8');

test.each(['```\n%\n```\n', '\ufeff\r\n```json\r\n%\r\n```\r\n', '~~~ json\n%~~~', '```%```'])(
  'a save opens inside %j',
  async (fence) => {
    const text = fence.replace('%', () => save);
    expect(looksLikeSave(text)).toBe(true);
    expect(readSave(text)).toEqual(JSON.parse(save));
  },
);
