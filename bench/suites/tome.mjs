import { BARE_NODE, bin, timeCall, timeInTurn } from '../measure.mjs';

export async function enchanting(scrolls) {
  const { ask } = await import('../../dist/library/index.js');
  const item = { stat: 'toHit', bonus: 0, cursed: true };
  const query = { ask: 'enchant', rules: 'tome', item, scroll: '*enchant weapon*' };
  await ask({ ...query, scrolls: 0 });
  return async () => (await ask({ ...query, scrolls })).meanBonus;
}

export default function* rows() {
  yield {
    work: 'ToME enchant, 100,000 scrolls',
    ours: timeCall(import.meta.url, 'enchanting', [100_000]),
    against: '10,000 scrolls',
    peer: timeCall(import.meta.url, 'enchanting', [10_000]),
    atMost: 10,
  };
  const rankings = { 'every race that can be had': [], 'every race in the file': ['--all'] };
  for (const [which, flags] of Object.entries(rankings)) {
    yield {
      work: `bodies, ${which}`,
      ...timeInTurn([bin, 'bodies', '--level', '30', ...flags], BARE_NODE),
      against: 'node -e 0',
      atMost: 3,
    };
  }
}
