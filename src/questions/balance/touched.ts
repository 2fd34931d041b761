import type { Hero } from '../../base/hero.ts';
import { namedTables } from '../../base/ruleset.ts';
import type { Change } from '../../readers/pack/apply.ts';
import { lineOf, manifestOf } from '../catalog.ts';
import type { KitFigures } from '../nethack/kit.ts';
import type { Context } from '../question.ts';
import { unlessRefused } from '../reports/parts.ts';
import { namesIn } from './changes.ts';
import { type Foe, type Side, type Stock, spreadOf } from './stock.ts';

/** Why a monster is fought: it is `changed`, `uses` a changed spell or blow, `carries` a changed item, or is of a `sample`. */
export type Reason = 'changed' | 'uses' | 'carries' | 'sample';

export interface Touched extends Foe {
  readonly why: Reason;
}

const ITEM_TABLES = ['items', 'armor', 'artifacts'];
/** The tables whose records a monster's own names. */
const USED_TABLES = ['monsterSpells', 'powers', 'blowEffects', 'blowMethods'];
/** The tables that bear on every caster. */
const LIST_TABLES = ['mageLists', 'clericBlocks', 'otherLists', 'arrowRain', 'rainWeapons'];
const KITS_DEALT = 100;
const SAMPLE = 12;

const wordsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : Object(value) === value
      ? Object.values(value as object).flatMap(wordsIn)
      : [];

/** Whether the pack changes the stock heroes, or what they have. */
function changesHeroes(changes: readonly Change[], heroes: readonly (readonly Hero[])[]): boolean {
  const [before = [], after = []] = heroes;
  const owned = after.flatMap(({ wearing = [], wielding = '' }) => [...wearing, wielding]);
  const isOwned = (name: string): boolean => owned.some((text) => text.endsWith(name));
  return JSON.stringify(before) !== JSON.stringify(after) || [...namesIn(changes, ITEM_TABLES)].some(isOwned);
}

/** The old monsters that the pack can have touched, by why, the surest reason first. */
export async function touchedBy(
  changes: readonly Change[],
  sides: readonly [Side, Side],
  heroes: readonly (readonly Hero[])[],
  stock: Stock,
  context: Context,
): Promise<Touched[][]> {
  const [base, packed] = sides;
  const { questions } = lineOf(base.ruleset.id);
  const { records } = await manifestOf(base.ruleset).packTables();
  const ownTables = Object.keys(records).filter((table) => records[table]?.namedFor === 'monsters');
  const olds = new Map(stock.foes(base.ruleset).map((foe) => [foe.name, foe]));
  const all = stock.foes(packed.ruleset);

  const own = namesIn(changes, ['monsters', ...ownTables]);
  // Where monsters have rosters, they cast the hero's spells.
  const used = namesIn(changes, questions.roster ? ['spells'] : USED_TABLES);
  const items = namesIn(changes, ITEM_TABLES);
  const altered = changes.filter(({ change }) => change !== 'new');
  const dealt = [...namesIn(altered, ITEM_TABLES)].map((name) => name.toLowerCase());
  const isOfEveryCaster =
    changes.some(({ table }) => LIST_TABLES.includes(table)) ||
    [...own].some((name) => !all.some(({ record }) => record.name === name));
  const lists = ownTables.flatMap((table) => namedTables(packed.ruleset).get(table) ?? []);

  async function reasonFor(foe: Foe, old: Foe): Promise<Reason | undefined> {
    const { name, ...fields } = foe.record;
    if (own.has(name)) return 'changed';
    const words = wordsIn([fields, lists.filter((list) => list.name === name)]);
    if (words.some((word) => used.has(word))) return 'uses';
    if (stock.drawsFrom && (isOfEveryCaster || used.size > 0)) {
      const spells = isOfEveryCaster ? undefined : used;
      if ((await stock.drawsFrom(foe, spells, packed)) || (await stock.drawsFrom(old, spells, base)))
        return 'uses';
    }
    if (words.some((word) => items.has(word))) return 'carries';
    if (dealt.length === 0 || !questions.kit) return undefined;
    const query = { ask: 'kit', monster: foe.monster, trials: KITS_DEALT };
    const kit = await unlessRefused(packed.parts.aside<KitFigures>(query));
    return kit && dealt.some((item) => Object.hasOwn(kit.items, item)) ? 'carries' : undefined;
  }

  const found: Record<Reason, Touched[]> = { changed: [], uses: [], carries: [], sample: [] };
  const others: Foe[] = [];
  for (const foe of all) {
    const old = olds.get(foe.name);
    if (!old) continue;
    await context.pause({ done: 0, total: 1 });
    const why = await reasonFor(foe, old);
    if (why) found[why].push({ ...foe, why });
    else others.push(foe);
  }
  if (dealt.length > 0 && questions.kit)
    context.notes.leaveOut(`monsters that had no changed item in ${KITS_DEALT} kits, and items on the floor`);

  const isGeneral =
    changes.some(({ table }) => stock.general.includes(table)) ||
    changesHeroes(changes, heroes) ||
    (dealt.length > 0 && !questions.kit);
  if (isGeneral) {
    found.sample = spreadOf(others, SAMPLE).map((foe) => ({ ...foe, why: 'sample' }));
    context.notes.leaveOut(
      `most monsters, though the pack may touch any fight: a sample of ${SAMPLE} from all difficulties stands for ${others.length}`,
    );
  }
  return Object.values(found);
}
