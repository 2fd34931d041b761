import type { Species } from '../../../core/species.ts';
import { MonsterCaster } from '../../nethack/encounter/caster.ts';
import type { Battle, Monster } from '../../nethack/encounter/creatures.ts';
import type { CombatRules } from '../../nethack/encounter/rules.ts';
import { casterOf } from '../../nethack/monster-magic/caster.ts';
import { castingAttacks, castingOf, listKindsOf } from '../../nethack/monster-magic/casting.ts';
import { tablesOf } from '../monster-magic/own-lists.ts';
import type { DNetHackRuleset } from '../ruleset.ts';

/** The name of the general list that a monster holds, if it uses one. */
export function listHeldBy({ casting }: CombatRules, arena: Battle, monster: Monster): string | undefined {
  const [kind] = listKindsOf(monster.species);
  return kind && casting?.listOf(new MonsterCaster(arena, monster), kind)?.name;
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
  const fixed = castingAttacks(species).flatMap(({ effect }) => casting.fixed.get(effect)?.name ?? []);
  return [...new Set([...own.flatMap(({ spells }) => Object.keys(spells)), ...general, ...fixed])];
}
