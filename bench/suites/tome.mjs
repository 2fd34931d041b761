import { BARE_NODE, bin, timeCall, timeInTurn, timeProcess, yardstick } from '../measure.mjs';

export async function enchanting(scrolls) {
  const { ask } = await import('../../dist/library/index.js');
  const item = { stat: 'toHit', bonus: 0, cursed: true };
  const query = { ask: 'enchant', rules: 'tome', item, scroll: '*enchant weapon*' };
  await ask({ ...query, scrolls: 0 });
  return async () => (await ask({ ...query, scrolls })).meanBonus;
}

export async function worstTurns() {
  const { ask } = await import('../../dist/library/index.js');
  const hero = { level: 35, hp: 400, ac: 100, speed: 5, savingThrow: 60, properties: ['free action'] };
  return async () => (await ask({ ask: 'killers', rules: 'tome', hero })).tried;
}

const SUMMONER = [
  'necromancer',
  '--rules',
  'tome',
  '--xl',
  '30',
  '--hp',
  '300',
  '--ac',
  '80',
  '--depth',
  '36',
];

export default function* rows() {
  const against = { against: "the yardstick's million trials", peer: yardstick(), atMost: 10 };
  yield {
    work: 'all of threat for a ToME necromancer, with its summons',
    ours: timeProcess([bin, 'threat', ...SUMMONER], { runs: 2 }),
    ...against,
  };
  yield {
    work: 'the worst turn of every ToME race',
    ours: timeCall(import.meta.url, 'worstTurns'),
    ...against,
  };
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
