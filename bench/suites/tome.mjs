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
  yield {
    work: 'bodies, every race ranked',
    ...timeInTurn([bin, 'bodies', '--all', '--level', '30'], BARE_NODE),
    against: 'node -e 0',
    atMost: 3,
  };
}
