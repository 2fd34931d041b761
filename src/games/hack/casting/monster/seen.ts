import * as v from 'valibot';
import { Notes } from '../../../../base/notes.ts';
import { Refusal } from '../../../../base/refusal.ts';
import { listOf, name } from '../../../../base/schema.ts';
import { Distribution } from '../../../../chance/index.ts';
import type { MonsterFields } from '../../../../engine/game.ts';
import type { CasterState } from '../../effects/target.ts';
import type { CombatGame } from '../../fight/game.ts';
import type { FamilyRules } from '../../fight/rules.ts';
import { highestLevel, levelMet } from '../../levels.ts';
import type { Species } from '../../species.ts';
import { speciesMeant } from '../../tombstone.ts';
import { castingOf, listKindsOf } from './casting.ts';
import { Watch, type WatchRules } from './watch.ts';

export const RAISED = 'it is at its highest level, since its usual level could not cast what you saw';

/** What `watch` makes of a monster. One that was given no level is taken at its highest, if it refuses the usual one. */
export function atLevelToCast<T>(
  { species, level, isGiven }: { species: Species; level: number; isGiven: boolean },
  notes: Notes,
  watch: (level: number) => T,
): T {
  try {
    return watch(level);
  } catch (error) {
    if (!(error instanceof Refusal) || isGiven || highestLevel(species) <= level) throw error;
    notes.assume(RAISED);
    return watch(highestLevel(species));
  }
}

interface Watched extends MonsterFields {
  /** In a variant with nameless casters, it stands for the name. */
  readonly kind?: string;
  readonly id?: number;
  readonly seen?: readonly string[];
}

interface Sighting {
  readonly level: number;
  readonly ids: readonly (readonly [id: number, chance: number])[];
  readonly lasting: readonly CasterState[];
}

const MOST_SIGHTINGS = 100;

/** Lets a monster have `seen`: the spells that it was seen to cast. Its level, list, haste and invisibility then fit them. */
export function withSpellsSeen(game: CombatGame, ruleset: WatchRules): CombatGame {
  // A race sets the same fight up hundreds of times.
  const sightings = new Map<string, Sighting>();
  const sightingOf = (
    species: Species,
    level: number,
    { id, seen = [] }: Watched,
    path: string,
  ): Sighting => {
    const key = JSON.stringify([species.name, level, id, seen]);
    if (!sightings.has(key)) {
      const any = id === undefined ? castingOf(ruleset).ids?.(species, listKindsOf(species)) : undefined;
      const prior = any ?? new Distribution([[id ?? 1, 1]]);
      const watch = new Watch(ruleset, { species, level, prior, seen, path: `${path}.seen` });
      for (const at of seen.keys()) watch.see(at);
      if (sightings.size >= MOST_SIGHTINGS) sightings.clear();
      sightings.set(key, { level, ids: [...watch.ids], lasting: watch.lasting });
    }
    return sightings.get(key) as Sighting;
  };
  return {
    ...game,
    keys: { ...game.keys, monster: { ...game.keys?.monster, seen: v.optional(listOf(name)) } },
    monster(fields: Watched, notes, path, setting, hero = {}) {
      const named = fields.name ?? fields.kind;
      if (!fields.seen?.length || named === undefined)
        return game.monster(fields, notes, path, setting, hero);
      const { id, tables } = game.rules as FamilyRules;
      const species = speciesMeant(tables.monsters, named, {
        kind: 'monster',
        path: `${path}.name`,
        rules: id,
      });
      const usual = fields.level ?? levelMet(species, hero, new Notes());
      const met = { species, level: usual, isGiven: fields.level !== undefined };
      const { level, ids, lasting } = atLevelToCast(met, notes, (at) =>
        sightingOf(species, at, fields, path),
      );
      const make = game.monster(level === usual ? fields : { ...fields, level }, notes, path, setting, hero);
      return (fight) => {
        const monster = make(fight);
        if ('listId' in monster) [monster.listId] = fight.dice.weighted(ids, ([, chance]) => chance);
        if (lasting.includes('fast')) monster.pace = 'fast';
        if (lasting.includes('invisible')) monster.invisible = true;
        return monster;
      };
    },
  };
}
