import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { library } from '../../rolldown.config.mjs';
import { root } from '../../scripts/ready.mjs';
import { timeCall } from '../measure.mjs';
import { scratch } from '../released.mjs';

const hero = { role: 'valkyrie', level: 14, hp: 1_000, ac: -10, properties: ['magic resistance'] };
const duel = { hero, monsters: [{ name: 'arch-lich', level: 25 }], distance: 1, turns: 20 };

export default async function* rows() {
  const dir = scratch();
  const output = { dir, entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
  await build({ ...library, input: join(root, 'bench/forking.mjs'), platform: 'node', external: [], output });
  const url = pathToFileURL(join(dir, 'forking.mjs')).href;
  for (const rules of ['nethack-3.6', 'fiqhack-4.3.0', 'dnethack-classic']) {
    const [action, fork] = timeCall(url, 'forking', [{ ...duel, rules }], { runs: 1 }).result;
    yield {
      work: `a fork of a duel in ${rules}, taken and played from`,
      ours: { ms: fork },
      against: "one of the arch-lich's actions",
      peer: { ms: action },
      atMost: 2,
    };
  }
}
