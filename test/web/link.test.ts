import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLE } from '../../src/web/state/example.ts';
import { fromLink, toLink, Unreadable } from '../../src/web/state/link.ts';
import { root } from '../support/cli.ts';
import { packed } from '../support/links.ts';

const FUZZING = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const stored = (name) => readFileSync(`${root}test/formats/${name}`, 'utf8').trim();
const LINK = stored('web-link-v1.txt');
const STORE = stored('web-store-v1.txt');

/** The state, or undefined if the link is refused. Any other error fails the test. */
const opened = (link) =>
  fromLink(link).catch((error) => {
    if (!(error instanceof Unreadable)) throw error;
  });

test('a link of format 1 opens', async () => {
  const { view, rules, arena } = await fromLink(LINK);
  expect([view, rules, arena.fight.commands.at(-1).name]).toEqual(['arena', 'nethack-5.0', 'magic missile']);
});

test('a kept hero of format 1 opens', async () => {
  expect((await fromLink(STORE)).characters.nethack.hero).toMatchObject({
    role: 'wizard',
    level: 14,
    hp: 88,
  });
});

test('any name comes back from a link as it went in', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', maxLength: 50 }), async (name) => {
      const state = { ...EXAMPLE, monster: { ...EXAMPLE.monster, name } };
      const link = await toLink(state);
      expect(link).toMatch(/^#v2\.[\w-]+$/);
      expect(await fromLink(link)).toEqual(state);
    }),
    { seed: 1, numRuns: 50 },
  ));

test.each([
  ['link', LINK],
  ['link of format 2', stored('web-link-v2.txt')],
  ['store', STORE],
])('a damaged %s is refused, and never read as another state', async (_, link) => {
  const whole = await fromLink(link);
  const damage = fc.tuple(fc.nat(link.length - 1), fc.nat(40), fc.stringMatching(/^[\w%.-]{0,3}$/));
  await fc.assert(
    fc.asyncProperty(damage, async ([at, cut, added]) => {
      const state = await opened(link.slice(0, at) + added + link.slice(at + cut));
      if (state) expect(state).toEqual(whole);
    }),
    FUZZING,
  );
});

test('a link with any part replaced is refused, or keeps the shape that the page reads', () => {
  const places = Object.entries(EXAMPLE).flatMap(([part, fields]) =>
    typeof fields === 'object' ? Object.keys(fields).map((key) => [part, key]) : [],
  );
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...places),
      fc.jsonValue({ maxDepth: 2 }),
      async ([part, key], value) => {
        const state = await opened(packed({ ...EXAMPLE, [part]: { ...EXAMPLE[part], [key]: value } }));
        if (state) expect(state[part][key].constructor).toBe(EXAMPLE[part][key].constructor);
      },
    ),
    FUZZING,
  );
});

test('a later format, and a link that inflates past the limit, are refused by name', async () => {
  await expect(fromLink(packed(EXAMPLE, 3))).rejects.toThrow('is in format 3');
  await expect(fromLink(packed(' '.repeat(20_000_000)))).rejects.toThrow('holds more than 5 MB');
});
