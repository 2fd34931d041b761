import { readFileSync } from 'node:fs';
import { askUnchecked, loadRuleset } from '../../src/index.ts';
import { checkPack } from '../../src/questions/pack/check.ts';

export const EXAMPLE_FILE = 'examples/packs/hedge-magic.yaml';
export const example = readFileSync(new URL(`../../${EXAMPLE_FILE}`, import.meta.url), 'utf8');

export const packOf = (base, tables = {}) => ({ version: 1, name: 'Test', extends: base, ...tables });

export const tablesWith = async (base, tables) => (await loadRuleset(base, packOf(base, tables))).tables;

export const named = (table, name) => table.find((record) => record.name === name);

export const messagesOf = async (pack) => (await checkPack(pack)).faults.map(({ message }) => message);

/** An answer without the name of its pack. */
export async function figuresOf(query) {
  const { pack: _, ...figures } = await askUnchecked(query);
  return figures;
}

export const WINTER_FILE = 'examples/packs/winter-court.yaml';
export const winter = readFileSync(new URL(`../../${WINTER_FILE}`, import.meta.url), 'utf8');
