import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Fields } from '../../base/fields.ts';
import { LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { plain } from '../../base/text.ts';
import { buildPack, refusalFor } from '../../questions/pack/build.ts';
import { type ParsedDocument, readDocument } from '../../readers/document.ts';
import { fileNamedIn } from '../../readers/pack/head.ts';
import { looksLikeSave } from '../../readers/save.ts';
import { readText } from './files.ts';

export const titleOf = (file: string): string => (file === '-' ? 'the input' : `'${plain(file)}'`);

/**
 * A document with the pack that its `key` names put in that name's place. The name is taken from the
 * folder of `file`. `chain` holds the files that led here.
 */
export async function withPackFile(
  document: ParsedDocument,
  key: 'extends' | 'pack',
  file: string,
  chain: readonly string[] = [],
): Promise<ParsedDocument> {
  const [typedKey, name] = fileNamedIn(document.value, key) ?? [];
  if (typedKey === undefined || name === undefined) return document;
  const next = isAbsolute(name) ? name : join(dirname(file), name);
  const files = [...chain, file];
  if (files.some((one) => resolve(one) === resolve(next))) {
    const circle = [...files, next].map(titleOf).join(' extends ');
    throw new Refusal('impossible', `the packs go round in a circle: ${circle}`, typedKey);
  }
  // Each pack is one level deeper than the one that extends it, and its own tables need room below.
  if (files.length > LIMITS.nesting / 2)
    throw new Refusal(
      'over-limit',
      `over the limit of ${LIMITS.nesting / 2} packs, each extending the next`,
      typedKey,
    );
  const { value } = await soundPack(readDocument(readText(next), titleOf(next)), next, files);
  return { ...document, value: { ...(document.value as object), [typedKey]: value } };
}

async function soundPack(
  document: ParsedDocument,
  file: string,
  chain: readonly string[],
): Promise<ParsedDocument> {
  const whole = await withPackFile(document, 'extends', file, chain);
  const { faults } = await buildPack(whole, undefined);
  if (faults.length > 0) throw refusalFor(faults, titleOf(file));
  return whole;
}

/** The text of a pack that needs no other file, so that it can go to a thread or into a save. */
export async function readPack(file: string): Promise<string> {
  const text = readText(file);
  const document = readDocument(text, titleOf(file));
  const whole = await soundPack(document, file, []);
  return whole === document ? text : JSON.stringify(whole.value);
}

/** The text of a scenario or a save, with the pack that a scenario names put in that name's place. */
export async function readFightFile(file: string): Promise<string> {
  const text = readText(file);
  if (looksLikeSave(text)) return text;
  const document = readDocument(text, 'the scenario');
  const [key, name = ''] = fileNamedIn(document.value, 'pack') ?? [];
  if (key === undefined) return text;
  const whole = (await withPackFile(document, 'pack', file)).value as Fields;
  // It goes on that one line, so that a fault further down keeps its number.
  const lines = text.split(/\r\n?|\n/);
  const at = (document.lineOf(key) ?? 0) - 1;
  const written = [`"${name}"`, `'${name}'`, name].find((form) => lines[at]?.includes(form));
  if (written === undefined) return JSON.stringify(whole);
  return lines.with(at, lines[at]?.replace(written, () => JSON.stringify(whole[key])) ?? '').join('\n');
}
