import type { Named } from '../../../base/names.ts';
import { castingAttacks, listKindOf } from '../../hack/index.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { BlockEntry, ClericBlock, PsionicEntry } from './lists.ts';
import { hasStatefulList, type OwnList, type OwnTable, tablesOf } from './own-lists.ts';

// The lists as a player reads them, for setting one version beside another.

const generalName = (kind: string): string => `the ${kind} list`;

const weightsOf = ({ spells, general }: OwnTable): (readonly [string, number])[] => [
  ...Object.entries(spells),
  ...Object.entries(general).map(([kind, weight]) => [generalName(kind), weight] as const),
];

/** Weights out of different totals cannot be compared, so each is given as its share. */
function inShares(list: OwnList): Named {
  if ('rungs' in list) return list;
  const weights = weightsOf(list);
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  const shares = weights.map(([name, weight]) => [name, `${Number(((100 * weight) / total).toFixed(1))}%`]);
  return { name: list.name, kind: list.kind, ...Object.fromEntries(shares) };
}

function spellsIn(entry: BlockEntry | PsionicEntry): string[] {
  if (typeof entry === 'string') return [entry];
  return 'even' in entry ? [entry.even, entry.odd] : [entry.other, entry.multiple];
}

export const LIST_VIEWS = {
  ownLists: inShares,
  clericBlocks: (block: ClericBlock) => ({
    ...block,
    entries: block.entries.map((entry) => spellsIn(entry).join(' or ')),
  }),
};

type Entries = ReadonlyMap<string, readonly string[]>;

/** All that each general list holds, and all that each species draws from or casts without a list. */
export function entriesByList({ tables, monsterMagic }: DNetHackRuleset): {
  general: Entries;
  bySpecies: Entries;
} {
  const distinct = (name: string, entries: readonly (BlockEntry | PsionicEntry)[]) =>
    [name, [...new Set(entries.flatMap(spellsIn))]] as const;
  const general = [
    ...tables.mageLists.map(({ name, slots }) => distinct(generalName(name), slots)),
    distinct(
      generalName('cleric'),
      tables.clericBlocks.flatMap(({ entries }) => entries),
    ),
    ...tables.otherLists.map(({ name, slots }) => distinct(generalName(name), slots)),
  ];
  const bySpecies = tables.monsters.flatMap((species) => {
    const entries = castingAttacks(species).flatMap((attack) => {
      const kind = listKindOf(attack);
      if (!kind) return monsterMagic.fixed.get(attack.effect)?.name ?? [];
      if (species.spells) return species.spells;
      const own = tables.ownLists.find((list) => list.name === species.name && list.kind === kind);
      return own
        ? tablesOf(own).flatMap((table) => weightsOf(table).map(([name]) => name))
        : generalName(kind);
    });
    const isKnown = entries.length > 0 && !hasStatefulList(species);
    return isKnown ? [distinct(species.name, entries)] : [];
  });
  return { general: new Map(general), bySpecies: new Map(bySpecies) };
}
