import type { Named } from '../../base/names.ts';
import type { Armor, Artifact, CastingRole, ItemType, Species, Spell } from '../../games/hack/index.ts';
import type { Scroll } from '../../games/tome/tables.ts';
import { useWork } from './use-work.ts';
import type { Asker } from './workers.ts';

interface Records {
  readonly roles: CastingRole;
  readonly spells: Spell;
  readonly armor: Armor;
  readonly artifacts: Artifact;
  readonly items: ItemType;
  readonly monsters: Species;
  readonly scrolls: Scroll;
  readonly enchantable: Named & { readonly kind: string };
}

const NONE: readonly never[] = [];

export async function listOf<Table extends keyof Records>(
  ask: Asker,
  rules: string,
  table: Table,
): Promise<readonly Records[Table][]> {
  const { tables } = await ask({ ask: 'list', rules });
  if (!tables.includes(table)) return NONE;
  return (await ask({ ask: 'list', rules, table })).records as unknown as Records[Table][];
}

/** The records of one of a ruleset's tables, for a picker; none while they load, or if it has no such table. */
export function useList<Table extends keyof Records>(rules: string, table: Table): readonly Records[Table][] {
  return useWork([rules, table], (ask) => listOf(ask, rules, table)).value ?? NONE;
}

export const namesOf = (records: readonly Named[]): string[] => [...new Set(records.map(({ name }) => name))];
