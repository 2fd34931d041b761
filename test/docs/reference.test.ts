import { afterAll, expect, test } from 'vitest';
import { commandsPage } from './reference/commands.ts';
import { libraryPage } from './reference/library.ts';
import { limitsPage } from './reference/limits.ts';
import { packsPage } from './reference/packs.ts';
import { questionsPage } from './reference/questions.ts';
import { closeSource } from './reference/source.ts';

afterAll(closeSource);

test.each([
  ['commands', commandsPage],
  ['questions', questionsPage],
  ['library', libraryPage],
  ['packs', packsPage],
  ['limits', limitsPage],
])('the reference page of %s is current: npm run docs writes it', async (name, write) => {
  await expect(await write()).toMatchFileSnapshot(`../../docs/reference/${name}.md`);
});

test('each limit says what it bounds', () => {
  expect(limitsPage()).not.toMatch(/\| +\|$/m);
});
