import { timeCall } from '../measure.mjs';

/** The first question loads the ruleset, which is not what is being timed. */
export async function enchanting(scrolls) {
  const { ask } = await import('spellwright');
  const query = {
    ask: 'enchant',
    rules: 'nethack-5.0',
    item: { name: 'long sword', bonus: 0 },
    blessing: 'blessed',
  };
  await ask({ ...query, scrolls: 1 });
  return () => ask({ ...query, scrolls });
}

export default function* rows() {
  yield {
    work: 'NetHack enchant, 100,000 scrolls',
    ours: timeCall(import.meta.url, 'enchanting', [100_000]),
    against: '10,000 scrolls',
    peer: timeCall(import.meta.url, 'enchanting', [10_000]),
    atMost: 10,
  };
}
