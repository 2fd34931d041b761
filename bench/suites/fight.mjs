import { bin, timeCall, timeInTurn } from '../measure.mjs';
import { RELEASE, releasedLibrary } from '../released.mjs';

const TRIALS = 100_000;
const VALKYRIE = { role: 'valkyrie', level: 14, hp: 120, ac: -10, str: 18, dex: 18, con: 18 };
const HEROES = {
  'with no protection': VALKYRIE,
  'with magic resistance': { ...VALKYRIE, properties: ['magic resistance'] },
  'who lasts all 20 turns': { ...VALKYRIE, properties: ['magic resistance'], magicCancellation: 3 },
};
const ARCH_LICH = { name: 'arch-lich', level: 25 };

/** Everything is timed but loading the code and the tables. The result is the CPU time. */
export async function fighting(query, library = '../../dist/library/index.js') {
  const { ask } = await import(library);
  await ask({ ask: 'fight', ...query, trials: 1 });
  return async () => {
    const started = process.cpuUsage();
    await ask({ ask: 'fight', ...query });
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  };
}

/** The two run in turn, so that a machine whose speed drifts favours neither. */
function duel(rules, who, released) {
  const query = { rules, hero: HEROES[who], monster: ARCH_LICH, turns: 20, trials: TRIALS };
  const cpu = (...args) => timeCall(import.meta.url, 'fighting', args, { runs: 1 }).result;
  const times = Array.from({ length: 3 }, () => [cpu(query), cpu(query, released)]);
  const least = (at) => ({ ms: Math.min(...times.map((pair) => pair[at])) });
  return {
    work: `fight, ${rules}, an arch-lich against a hero ${who}, ${TRIALS.toLocaleString('en')} trials`,
    ours: least(0),
    against: `at ${RELEASE}`,
    peer: least(1),
    atMost: 1.15,
  };
}

/** The hero outlasts every turn, so that both crowds play the same number. */
function crowd(actors) {
  const hero = { ...HEROES['who lasts all 20 turns'], hp: 10_000, level: 30 };
  const monsters = [
    { name: 'soldier ant', count: actors / 2 },
    { name: 'kobold shaman', level: 6, count: actors / 2 - 1 },
  ];
  const query = { rules: 'nethack-3.6', hero, monsters, distance: 8, turns: 20, trials: 300 };
  return timeCall(import.meta.url, 'fighting', [query]);
}

function onThreads(threads) {
  const hero = ['--hp', '120', '--xl', '14', '--ac', '-10', '--mc', '3', '--has', 'magic resistance'];
  const sampling = ['--no-protections', '--trials', '1000000', '--threads', threads];
  return [bin, 'fight', 'arch-lich', ...hero, ...sampling];
}

export default function* rows() {
  const released = releasedLibrary();
  for (const rules of released ? ['nethack-3.6', 'nethack-5.0'] : [])
    for (const who of Object.keys(HEROES)) yield duel(rules, who, released);
  yield { work: 'fight, 500 actors', ours: crowd(500), against: '50 actors', peer: crowd(50), atMost: 20 };
  yield {
    work: 'the fight command, 1,000,000 trials on two threads',
    ...timeInTurn(onThreads('2'), onThreads('1'), { runs: 2 }),
    against: 'on one',
    atLeast: 1.7,
  };
}
