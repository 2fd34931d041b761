import { SLOTS } from '../../../src/games/hack/items/records.ts';
import { FAILURE_READS } from '../../../src/games/hack/manifest.ts';
import { nethack } from '../../../src/games/nethack/manifest.ts';

const worn = Object.fromEntries(SLOTS.map((slot) => [slot, [...(FAILURE_READS.worn[slot] ?? []), 'weight']]));

export const toy = {
  game: 'toy',
  title: 'ToyHack',
  family: 'hack',
  rulesets: [
    {
      id: 'toy-1',
      game: 'toy',
      title: 'ToyHack 1',
      aliases: ['toy'],
      questions: { cast: 'hero', read: 'hero', dress: true, advise: true, pick: true, threat: 'lists' },
      load: async () => (await import('./ruleset.ts')).toy1,
    },
  ],
  readyTables: ['roles'],
  dumps: { nearest: [[Infinity, 'toy-1']] },
  failureReads: { ...FAILURE_READS, worn },
  packTables: nethack.packTables,
};
