import { lookUp } from '../../../core/names.ts';
import type { Species } from '../../../core/species.ts';
import { castingAttacks, castingOf, listKindOf } from '../monster-magic/casting.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';
import type { Role } from '../tables.ts';
import { type CombatGame, combatGame } from './combat.ts';
import { HeroTarget } from './hero-target.ts';
import { monsterHp, newMonster } from './new-monster.ts';
import type { CombatRules } from './rules.ts';
import { withHeroMagic } from './spells/with-spells.ts';

/** The combat rules of a version of NetHack itself. */
export function combatRulesOf(ruleset: NetHackFightRuleset): CombatRules {
  const { id, tables, combat, magicCancellation } = ruleset;
  const casting = castingOf(ruleset);
  const spellsOf = (species: Species): string[] =>
    castingAttacks(species).flatMap((attack) => {
      const kind = listKindOf(attack);
      const spells = kind
        ? tables.monsterSpells.filter(({ list }) => list === kind)
        : [casting.fixed.get(attack.effect)];
      return spells.flatMap((spell) => spell?.name ?? []);
    });
  const rules: CombatRules = {
    id,
    tables,
    combat,
    magicCancellation,
    casting,
    spellsOf,
    energyGain: (dice, { role, race, level, wis, maxEnergy }) =>
      ruleset.energyGain(dice, {
        role: role as Role,
        race: lookUp(tables.races, race?.name ?? 'human'),
        level,
        wis,
        maxEnergy,
      }),
    makeMonster: (arena, species, level) =>
      newMonster(arena, species, level, monsterHp(combat, species, level, arena.dice)),
    targetOf: (arena, caster) => new HeroTarget(rules, arena, caster),
  };
  return rules;
}

/** What a version of NetHack gives an encounter. */
export function nethackGame(ruleset: NetHackFightRuleset): CombatGame {
  const rules = combatRulesOf(ruleset);
  return withHeroMagic(combatGame(rules), rules, ruleset);
}
