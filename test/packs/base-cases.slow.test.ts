import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerOrError, casesOf } from '../support/cases.ts';
import { packOf } from './packs.ts';

// For all of them: PACK_CASES_EVERY=1 npx vitest run test/packs/base-cases --testTimeout 0
const EVERY = Number(process.env.PACK_CASES_EVERY ?? 25);
const FILES = readdirSync(new URL('../cases', import.meta.url)).filter((file) => file.endsWith('.jsonl'));

test.each(FILES)("a pack that changes nothing gives its base's answers to %s", async (file) => {
  for (const { query } of casesOf(file.replace('.jsonl', '')).filter((_, at) => at % EVERY === 0)) {
    const plain = { ...query, ...(query.trials && { trials: 20 }) };
    const { pack, ...packed } = await answerOrError({ ...plain, pack: packOf(query.rules) });
    expect(packed).toEqual(await answerOrError(plain));
    expect(pack).toBe(packed.error ? undefined : 'Test');
  }
});
