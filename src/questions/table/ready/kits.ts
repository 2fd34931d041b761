import type { Named } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import type { Ruleset } from '../../../base/ruleset.ts';
import type { Cell } from '../../nested/figures.ts';
import type { KitFigures } from '../../nethack/kit.ts';
import type { CommonAnswer } from '../../question.ts';
import { ITEMS } from '../pages.ts';
import type { AskHere, Body } from '../ready.ts';

/** The rarest item shown. At one in twenty, which the games often roll, noise would pick the rows. */
const ONE_IN = 25;
const TRIALS = 2_000;
/** Most species carry nothing. So many trials miss an item that belongs in the table less than once in 3,000. */
const FIRST_TRIALS = 200;
const SEED = 1;

type WithMonsters = Ruleset & { readonly tables: { readonly monsters: readonly Named[] } };

/** A row for each monster and item, so that it sorts by either. */
export async function kits({ tables }: WithMonsters, ask: AskHere, notes: Notes): Promise<Body> {
  const names = [...new Set(tables.monsters.map(({ name }) => name))];
  const rows: Cell[][] = [];
  let error = 0;
  for (const [done, name] of names.entries()) {
    const part = { done, total: names.length };
    const kitIn = async (trials: number): Promise<KitFigures> =>
      (await ask({ ask: 'kit', monster: { name }, trials, seed: SEED }, part)) as CommonAnswer & KitFigures;
    if (Object.keys((await kitIn(FIRST_TRIALS)).items).length === 0) continue;
    const { monster, items, standardErrors } = await kitIn(TRIALS);
    for (const [item, chance] of Object.entries(items)) {
      if (chance < 1 / ONE_IN) continue;
      rows.push([name, monster.level, item, chance]);
      error = Math.max(error, standardErrors.items[item] ?? 0);
    }
  }
  notes.assume(
    'each is made at its base level, as deep as its difficulty, on an ordinary level outside Gehennom',
  );
  notes.leaveOut(
    `what fewer than 1 in ${ONE_IN} carry, which may be a wand of death: the question 'kit' has all`,
  );
  return {
    columns: [
      { heading: 'monster', names: ['monsters'] },
      'level',
      { heading: 'item', names: ITEMS },
      { heading: 'chance', kind: 'chance' },
    ],
    rows,
    sampling: { method: 'sampled', trials: TRIALS, seed: SEED, standardErrors: { chance: error } },
  };
}
