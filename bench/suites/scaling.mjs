// Below the limits, ten times the input is to cost about ten times the time.
import { timeCall } from '../measure.mjs';

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const hero = { role: 'wizard', level: 20, int: 18, hp: 10_000 };
const races = (count) => times(count, (at) => `N:${at + 1}:race ${at}\nB:HIT:HURT:2d${at % 50}`).join('\n');
const pillars = times(200, (y) => (y % 4 === 1 ? '.#..'.repeat(50) : '.'.repeat(200)));
const fight = (more) => ({ ask: 'fight', hero, room: pillars, distance: 60, trials: 1, ...more });

/** The larger size, and the query of any size. */
const WORK = {
  'cells of a table': [
    100_000,
    (to) => ({ ask: 'table', question: { ask: 'speed' }, rows: { vary: 'speed', from: 1, to } }),
  ],
  'races ranked': [50_000, (count) => ({ ask: 'rank', mode: 'possessor', all: true, races: races(count) })],
  'races compared': [
    10_000,
    (count) => ({
      ask: 'compare',
      rules: 'tome',
      against: ['tome'],
      question: { ask: 'races', races: races(count) },
    }),
  ],
  'records in a pack': [
    1_000,
    (count) => {
      const monsters = times(count, (at) => ({ name: `lich ${at}`, extends: 'lich' }));
      return {
        ask: 'list',
        table: 'monsters',
        pack: { version: 1, name: 'liches', extends: 'nethack', monsters },
      };
    },
  ],
  'items carried': [
    1_000,
    (count) => ({
      ask: 'advise',
      spell: 'identify',
      hero: { ...hero, carrying: times(count, (at) => `trinket ${at}`) },
    }),
  ],
  'rounds of threat': [
    1_000,
    (rounds) => ({ ask: 'threat', hero: { ...hero, hp: 200 }, monster: { name: 'gnomish wizard' }, rounds }),
  ],
  'monsters and pets in the largest room': [
    490,
    (count) =>
      fight({
        turns: 100,
        monsters: times(count, (at) => ({ name: 'rothe', side: at % 2 ? 'hero' : 'hostile' })),
      }),
  ],
  'turns of a crowd': [1_000, (turns) => fight({ turns, monster: { name: 'lichen', count: 499 } })],
};

export async function asking(work, size) {
  const { ask } = await import('../../dist/library/index.js');
  const [, queryOf] = WORK[work];
  await ask(queryOf(1));
  const query = queryOf(size);
  return async () => (await ask(query)).method;
}

export default function* rows() {
  for (const [work, [size]] of Object.entries(WORK)) {
    yield {
      work: `${size.toLocaleString('en')} ${work}`,
      ours: timeCall(import.meta.url, 'asking', [work, size]),
      against: 'a tenth as many',
      peer: timeCall(import.meta.url, 'asking', [work, size / 10]),
      atMost: 15,
    };
  }
}
