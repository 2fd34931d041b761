import { expect, test } from 'vitest';
import { ask, questionsAnswered, Refusal, RULESETS } from '../../src/index.ts';
import { answerOrError } from '../support/cases.ts';

const hero = { role: 'wizard', level: 7, int: 16 };
const cast = { ask: 'cast', hero, spell: 'force bolt' };

test.each([
  [null, 'bad-value', '', 'the query must be an object, not null'],
  [{}, 'bad-value', 'ask', 'ask is missing; choose from'],
  [{ ask: 'casst' }, 'unknown-name', 'ask', "did you mean 'cast'?"],
  [{ ...cast, rules: 'nethack-3.5' }, 'unknown-name', 'rules', "no ruleset 'nethack-3.5'"],
  [
    { ...cast, ask: 'read', rules: 'tome' },
    'unsupported',
    'rules',
    "tome-2.3 cannot answer 'read'; nethack-3.2,",
  ],
  [{ ask: 'cast', hero, spel: 'light' }, 'unknown-key', 'spel', "did you mean 'spell'?"],
  [{ ask: 'cast', hero }, 'missing', 'spell', 'spell is missing'],
  [{ ...cast, hero: { ...hero, wearng: [] } }, 'unknown-key', 'hero.wearng', "did you mean 'wearing'?"],
  [{ ...cast, hero: { ...hero, constructor: 1 } }, 'unknown-key', 'hero.constructor', 'not a known key'],
  [{ ...cast, hero: { ...hero, level: '7' } }, 'bad-value', 'hero.level', "not the text '7'"],
  [{ ...cast, hero: { ...hero, level: 31 } }, 'out-of-range', 'hero.level', 'from 1 to 30, not 31'],
  [{ ...cast, hero: { ...hero, role: 'priest' } }, 'missing', 'hero.wis', 'hero.wis is missing'],
  [{ ...cast, hero: { ...hero, role: 'Paladin' } }, 'unknown-name', 'hero.role', 'is the priest'],
  [
    { ...cast, hero: { ...hero, skills: { atack: 'basic' } } },
    'unknown-name',
    'hero.skills',
    "mean 'attack'?",
  ],
  [
    { ...cast, hero: { ...hero, wearing: ['robe', 'rob'] } },
    'unknown-name',
    'hero.wearing[1]',
    "mean 'robe'?",
  ],
  [
    { ...cast, hero: { ...hero, wearing: ['robe', 'elven cloak'] } },
    'impossible',
    'hero.wearing',
    'cloak slot',
  ],
])('%j is refused as %s', async (query, code, path, message) => {
  const refusal = await ask(query).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal).toMatchObject({ code, path, message: expect.stringContaining(message) });
});

test('defaults and doubtful names are owned up to', async () => {
  const { rules, assumed } = await ask({ ...cast, hero: { ...hero, wielding: 'quaterstaff' } });
  expect(rules).toBe('nethack-5.0');
  expect(assumed.join('\n')).toMatch(/the rules are nethack-5\.0\n'quaterstaff' .* not 'quarterstaff'/);
});

test('changing an answer does not change the next', async () => {
  const query = { ask: 'list', table: 'spells' };
  (await ask(query)).records[0].level = 99;
  expect((await ask(query)).records[0].level).not.toBe(99);
});

test('a cancelled question rejects with the reason', async () => {
  await expect(ask(cast, { signal: AbortSignal.abort('enough') })).rejects.toBe('enough');
});

test('every question that a ruleset lists loads, and refuses a stray key', async () => {
  for (const { id } of RULESETS) {
    for (const question of questionsAnswered(id)) {
      const { error } = await answerOrError({ ask: question, rules: id, stray: 1 });
      expect([id, question, error.code]).toEqual([id, question, 'unknown-key']);
    }
  }
});
