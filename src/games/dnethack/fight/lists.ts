import { Refusal } from '../../../base/refusal.ts';
import { type Dice, Distribution } from '../../../chance/index.ts';
import type { Fight, Monster, Species } from '../../hack/index.ts';
import { CasterInFight, casterOf, castingOf, fixedSpellsOf, listKindsOf, Watch } from '../../hack/index.ts';
import { tablesOf } from '../monster-magic/own-lists.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { Foe } from './creatures.ts';

/** The name of the general list that a monster holds, if it uses one. */
export function listHeldBy(fight: Fight, monster: Monster): string | undefined {
  const { casting } = fight.rules;
  const [kind] = listKindsOf(monster.species);
  return kind && casting?.listOf(new CasterInFight(fight, monster), kind)?.name;
}

/** Every spell that a species could draw, whatever its id and level. */
export function spellsOf(ruleset: DNetHackRuleset, species: Species): string[] {
  const casting = castingOf(ruleset);
  const own = ruleset.tables.ownLists.filter(({ name }) => name === species.name).flatMap(tablesOf);
  const general = listKindsOf(species).flatMap((kind) =>
    (casting.ids?.(species, [kind]).outcomes() ?? []).flatMap(
      (id) => casting.listOf(casterOf(species, { id }), kind)?.slots ?? [],
    ),
  );
  const fixed = fixedSpellsOf(casting, species);
  return [...new Set([...own.flatMap(({ spells }) => Object.keys(spells)), ...general, ...fixed])];
}

interface Sighting {
  readonly ids: readonly (readonly [id: number, chance: number])[];
  readonly lasting: readonly string[];
}

const sightings = new WeakMap<DNetHackRuleset, Map<string, Sighting>>();
const MOST_SIGHTINGS = 100;

/** What a scenario says of a caster that has been watched. */
interface Watched {
  readonly id?: number | undefined;
  readonly seen?: readonly string[] | undefined;
}

function sightingOf(
  ruleset: DNetHackRuleset,
  species: Species,
  level: number,
  { id, seen = [] }: Watched,
  path: string,
): Sighting {
  const known = sightings.get(ruleset) ?? new Map<string, Sighting>();
  const key = JSON.stringify([species.name, level, id, seen]);
  if (!known.has(key)) {
    const any = id === undefined ? castingOf(ruleset).ids?.(species, listKindsOf(species)) : undefined;
    const prior = any ?? new Distribution([[id ?? 1, 1]]);
    const watch = new Watch(ruleset, { species, level, prior, seen, path: `${path}.seen` });
    for (const at of seen.keys()) watch.see(at);
    if (known.size >= MOST_SIGHTINGS) known.clear();
    sightings.set(ruleset, known.set(key, { ids: [...watch.ids], lasting: watch.lasting }));
  }
  return known.get(key) as Sighting;
}

/** Whether the spells seen are more than the species can cast at its base level. */
export function outgrowsBaseLevel(
  ruleset: DNetHackRuleset,
  species: Species,
  watched: Watched,
  path: string,
): boolean {
  try {
    sightingOf(ruleset, species, species.level, watched, path);
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** Gives a new monster an id that fits the spells seen, and the haste or invisibility that they show. */
export function fitToSeen(
  ruleset: DNetHackRuleset,
  dice: Dice,
  monster: Foe,
  watched: Watched,
  path: string,
): void {
  const { ids, lasting } = sightingOf(ruleset, monster.species, monster.level, watched, path);
  [monster.listId] = dice.weighted(ids, ([, chance]) => chance);
  if (lasting.includes('fast')) monster.pace = 'fast';
  if (lasting.includes('invisible')) monster.invisible = true;
}
