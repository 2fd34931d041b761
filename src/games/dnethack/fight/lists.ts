import type { Fight, Monster, Species } from '../../hack/index.ts';
import { CasterInFight, casterOf, castingOf, fixedSpellsOf, listKindsOf } from '../../hack/index.ts';
import { tablesOf } from '../monster-magic/own-lists.ts';
import type { DNetHackRuleset } from '../ruleset.ts';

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
  if (species.spells) return [...new Set([...species.spells, ...fixedSpellsOf(casting, species)])];
  const general = listKindsOf(species).flatMap((kind) =>
    (casting.ids?.(species, [kind]).outcomes() ?? []).flatMap(
      (id) => casting.listOf(casterOf(species, { id }), kind)?.slots ?? [],
    ),
  );
  const fixed = fixedSpellsOf(casting, species);
  return [...new Set([...own.flatMap(({ spells }) => Object.keys(spells)), ...general, ...fixed])];
}
