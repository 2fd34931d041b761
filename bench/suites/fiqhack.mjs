import { bin, timeCall, timeProcess, yardstick } from '../measure.mjs';

const TRIALS = 100_000;

export async function threat(properties) {
  const { ask } = await import('../../dist/library/index.js');
  const hero = { hp: 120, level: 14, ac: 0, properties };
  const query = {
    ask: 'threat',
    rules: 'fiqhack',
    hero,
    monster: { name: 'arch-lich', level: 25 },
    rounds: 20,
  };
  await ask({ ...query, trials: 1 });
  return async () => (await ask({ ...query, trials: TRIALS })).death;
}

// A hero whom little can hurt lives through all 20 rounds, which is the most work that a trial can be.
const HEROES = {
  'magic resistance': ['magic resistance'],
  'every resistance': [
    'magic resistance',
    'half spell damage',
    'fire resistance',
    'cold resistance',
    'reflection',
  ],
};

export default function* rows() {
  yield {
    work: "all of FIQHack's threat for an arch-lich, against a caster",
    ours: timeProcess([bin, 'threat', 'arch-lich', '--rules', 'fiqhack', '--hero', 'examples/wizard.txt'], {
      runs: 2,
    }),
    against: "the yardstick's million trials",
    peer: yardstick(),
    atMost: 10,
  };
  for (const [name, properties] of Object.entries(HEROES)) {
    yield {
      work: `FIQHack threat, arch-lich, 20 rounds, ${name}`,
      ours: timeCall(import.meta.url, 'threat', [properties]),
      against: 'as many yardstick trials',
      peer: { ms: (yardstick().ms * TRIALS) / 1e6 },
      atMost: 200,
    };
  }
}
