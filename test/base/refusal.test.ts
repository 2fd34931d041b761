import { expect, test } from 'vitest';
import { orRefusal, Refusal, reasonOf, worded } from '../../src/base/refusal.ts';
import { askUnchecked } from '../../src/questions/ask.ts';
import { reply, valueIn } from '../../src/web/work/reply.ts';

const query = { ask: 'cast', hero: { role: 'wizard', level: 'high' }, spell: 'sleep' };

test('a refusal of a field can be said with another name for the field', async () => {
  const refusal = await orRefusal(askUnchecked(query));
  expect(refusal.message).toMatch(/^hero\.level must be a whole number .*, not the text 'high'$/);
  expect(reasonOf(refusal)).toMatchObject({ kind: 'field', text: 'high' });
  expect(worded(reasonOf(refusal), 'Level')).toBe(refusal.message.replace('hero.level', 'Level'));
});

test('its reason survives the trip from a worker, and stays out of its JSON', async () => {
  const sent = structuredClone(await reply(() => askUnchecked({ ask: 'melee', rules: 'fiqhack' })));
  const refusal = await orRefusal(Promise.resolve(sent).then(valueIn));
  expect(refusal).toBeInstanceOf(Refusal);
  expect(reasonOf(refusal)).toMatchObject({
    kind: 'no such question',
    question: 'melee',
    able: ['tome-2.3'],
  });
  expect(refusal.toJSON()).toEqual({
    code: 'unsupported',
    path: 'rules',
    message: "fiqhack-4.3.0 cannot answer 'melee'; tome-2.3 can",
  });
});
