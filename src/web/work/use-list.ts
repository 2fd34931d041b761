import type { Named } from '../../base/names.ts';
import type {
  Armor,
  Artifact,
  CastingRole,
  ChoicesFigures,
  ItemType,
  Scroll,
  Species,
  Spell,
} from '../../present/answers.ts';
import { hero, rules } from '../state/store.ts';
import { useAnswer, useWork } from './use-work.ts';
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

const NO_CHOICES = {
  roles: NONE,
  gifts: NONE,
  spells: NONE,
  schools: NONE,
  ranks: NONE,
  weaponSkills: NONE,
  weaponRanks: NONE,
  properties: NONE,
  gear: NONE,
  supplies: NONE,
  gods: NONE,
  items: NONE,
};

/** What a hero can be made of under the chosen rules, and how these items are used; nothing while it loads. */
export function useChoices(items?: string[]): ChoicesFigures & { readonly busy: boolean } {
  const { role, race, gender, alignment } = hero.value;
  const born = { role, race, gender, alignment };
  const { value = NO_CHOICES, busy } = useAnswer({ ask: 'choices', rules: rules.value, items, hero: born });
  return { ...value, busy };
}
