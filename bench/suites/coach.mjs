import { timeCall, yardstick } from '../measure.mjs';

const HERO = {
  role: 'valkyrie',
  level: 10,
  hp: 92,
  currentHp: 70,
  ac: -1,
  str: 18,
  depth: 12,
  wielding: '+2 long sword',
  canPray: true,
};
// biome-ignore format: a list of names
const PACK = [
  ...['sleep', 'fire', 'cold', 'striking', 'magic missile', 'lightning', 'slow monster', 'digging', 'teleportation',
    'polymorph', 'cancellation', 'speed monster'].map((name) => `wand of ${name} (0:3)`),
  ...['healing', 'extra healing', 'full healing', 'speed', 'acid', 'sleeping', 'confusion', 'blindness', 'invisibility',
    'gain level'].map((name) => `potion of ${name}`),
  ...['teleportation', 'scare monster', 'taming', 'fire', 'earth', 'identify', 'enchant armor'].map((name) => `scroll of ${name}`),
  'lizard corpse', 'unicorn horn', 'blindfold', 'ring of free action', 'ring of regeneration', 'amulet of reflection',
  '6 daggers', '12 darts', 'food ration', 'pick-axe', 'frost horn',
];

/** A pack of so many items. Every tenth of the full pack makes a small one, and a larger one repeats it. */
const packOf = (size) =>
  Array.from({ length: size }, (_, at) => PACK[(at * Math.max(1, PACK.length / size)) % PACK.length]);

export async function coaching(name, size, quick) {
  const { ask } = await import('../../dist/library/index.js');
  const hero = { ...HERO, carrying: packOf(size) };
  return async () =>
    (await ask({ ask: 'coach', rules: 'nethack-3.6', hero, monster: { name }, quick })).plans[0].death;
}

export default async function* rows() {
  const against = { against: "the yardstick's million trials", peer: yardstick() };
  const time = (...args) => timeCall(import.meta.url, 'coaching', args, { runs: 1 });
  for (const name of ['minotaur', 'master lich']) {
    const [work, whole] = [`coach, a ${name}, 40 items`, time(name, 40, false)];
    yield { work: `${work}, first answer`, ours: time(name, 40, true), ...against, atMost: 5 };
    yield { work, ours: whole, ...against, atMost: 20, mbAtMost: 400 };
    if (name !== 'minotaur') continue;
    yield { work, ours: whole, against: '4 items', peer: time(name, 4, false), atMost: 15 };
    yield {
      work: `coach, a ${name}, 400 items`,
      ours: time(name, 400, false),
      against: '40 items',
      peer: whole,
      atMost: 15,
    };
  }
}
