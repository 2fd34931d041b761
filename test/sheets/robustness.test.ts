import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heroSchema } from '../../src/base/hero-schema.ts';
import { checked } from '../../src/base/schema.ts';
import { textOfBytes } from '../../src/readers/bytes.ts';
import { answerOrError } from '../support/cases.ts';
import { seeded } from '../support/odds.ts';
import { asHtml, DUMPS, sheet } from './fixtures.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const MANGLINGS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => textOfBytes(utf16(text)),
  'UTF-16 taken for UTF-8': (text) => utf16(text).toString('utf8'),
  tabs: (text) => text.replace(/ {2,}/g, '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'colour codes': (text) => text.replace(/\d+/g, '\u001b[1;32m$&\u001b[0m'),
  'colour tags': (text) => text.replace(/[A-Z]\w+/g, '[color=#ff0000]$&[/color]'),
  'trailing blanks': (text) => text.replaceAll('\n', '  \t\n\n'),
  'collapsed spaces': (text) => text.replace(/ +/g, ' '),
  'typographic signs': (text) => text.replaceAll(' - ', ' – ').replaceAll("'", '’'),
  'a quoted reply': (text) => `On Monday, Kim wrote:\n${text.replace(/^/gm, '> > ')}\nNice one!`,
  'quote marks': (text) => `“${text.trim()}”`,
  'forum text': (text) =>
    `My last was at AC:9, Xp:2 with In:3.\n[code]${text}[/code]\nShould I wear the robe?`,
  'a code fence': (text) => `\`\`\`\n${text}\`\`\``,
};

test.each(Object.keys(MANGLINGS))('every layout reads the same with %s', async (how) => {
  for (const text of Object.values(DUMPS))
    expect(await sheet(MANGLINGS[how](text))).toEqual({
      ...(await sheet(text)),
      ...(how === 'forum text' &&
        text !== DUMPS.tome && { unread: expect.arrayContaining([expect.stringContaining('My last')]) }),
    });
});

describe('a refusal names the cause', () => {
  const upTo = (text, words) => text.slice(0, text.indexOf(words));
  test.each([
    ['empty text', ' \n\t', 'empty'],
    [
      'binary data',
      String.fromCharCode(...Array.from({ length: 900 }, (_, at) => (at * 37) % 256)),
      'binary',
    ],
    ['over 5 MB', 'x'.repeat(5 * 1024 * 1024 + 1), '5 MB'],
    ['endless lines', 'x\n'.repeat(200_000), 'too many lines'],
    ['endless nesting', `<html>${'<b>'.repeat(100_000)}`, 'HTML elements'],
    [
      'endless spells',
      DUMPS.screens +
        Array.from(
          { length: 1_001 },
          (_, at) => `\na - ${String(at).replace(/./g, (digit) => 'abcdefghij'[digit])}z 1 attack 5%`,
        ).join(''),
      'too many spells',
    ],
    ['prose', 'Dear diary, my wizard died again.', 'no role, experience level, Intelligence or Wisdom'],
    [
      'a dump cut before its status',
      upTo(DUMPS.wizard, 'Morwen the Ench'),
      'cut off or damaged: it gives no experience level',
    ],
    [
      'a dump cut in its inventory',
      upTo(DUMPS.wizard, 'gauntlets'),
      'cut off before the end of its inventory',
    ],
    ['a ToME sheet cut short', upTo(DUMPS.tome, 'Skills ('), 'lacks its skills and equipment'],
    ['two dumps', DUMPS.wizard + DUMPS.nao, 'one at a time'],
    ['an impossible figure', DUMPS.wizard.replace('In:19', 'In:99'), 'hero.int must be from 3 to 25'],
  ])('for %s', async (_, text, words) => {
    await expect(sheet(text)).rejects.toMatchObject({
      name: 'Refusal',
      message: expect.stringContaining(words),
    });
  });
});

test('a dump cut anywhere is refused, says that it is cut off, or has lost nothing', async () => {
  for (const text of [DUMPS.wizard, DUMPS.nao, DUMPS.fiqhack]) {
    for (let length = 1; length < text.indexOf(' hit points when'); length += 23) {
      const answer = await answerOrError({ ask: 'sheet', text: text.slice(0, length) });
      if (!/cut off|not a whole/.test(answer.error?.message ?? answer.warnings.join()))
        expect({ ...answer.hero, depth: 0 }).toEqual({ ...(await sheet(text)).hero, depth: 0 });
    }
  }
});

test('a spoilt dump gives a valid hero or a refusal, and never a fault', async () => {
  const texts = [...Object.values(DUMPS), asHtml(DUMPS.wizard)];
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.constantFrom('\n', '999999999999', '-', '(', ' named ', '__proto__', '<', ' (being worn)', '0', '/'),
  );
  const edits = fc.array(fc.tuple(fc.nat(9_000), fc.nat(40), scrap), { minLength: 1, maxLength: 6 });
  const spoilt = fc.asyncProperty(fc.constantFrom(...texts), edits, async (whole, changes) => {
    const text = changes.reduce((rest, [place, cut, added]) => {
      const at = place % rest.length;
      return rest.slice(0, at) + added + rest.slice(at + cut);
    }, whole);
    const answer = await answerOrError({ ask: 'sheet', text });
    if (answer.error) return;
    checked(heroSchema, answer.hero, 'the hero');
    expect(JSON.stringify(answer)).not.toMatch(/:null|NaN|undefined/);
  });
  await fc.assert(spoilt, seeded(Number(process.env.FUZZ_RUNS ?? 400)));
});
