import type { Species } from '../../../core/species.ts';
import borrowed from '../../nethack/data/3.4/monsters.json';
import { monsterHp, newMonster } from '../../nethack/encounter/new-monster.ts';
import type { CombatRules } from '../../nethack/encounter/rules.ts';
import { combat36 } from '../../nethack/encounter/versions.ts';
import { bestCancellation } from '../../nethack/gear/cancellation.ts';
import { castingOf } from '../../nethack/monster-magic/casting.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { Foe } from './creatures.ts';
import { QuarryTarget } from './hero-target.ts';
import { spellsOf } from './lists.ts';
import { joinSpecies } from './species.ts';
import { levelOfNewcomer } from './wizard.ts';

/** Ids repeat their lists after this many. */
const ID_PERIOD = 13_200;

/** As in NetHack 3.4, from which the game grew, nothing caps a summons. */
const combat = { ...combat36, mostNasties: Infinity };

/** NetHack's fighting, with dNetHack's casters, roles and spells. */
export function combatRulesOf(ruleset: DNetHackRuleset): CombatRules {
  const { monsters, roles, armor, artifacts } = ruleset.tables;
  const known = new Map<Species, string[]>();
  const rules: CombatRules = {
    id: ruleset.id,
    tables: { monsters: joinSpecies(monsters, borrowed as Species[]), roles, armor, artifacts },
    combat,
    magicCancellation: bestCancellation,
    casting: castingOf(ruleset),
    spellsOf(species) {
      if (!known.has(species)) known.set(species, spellsOf(ruleset, species));
      return known.get(species) as string[];
    },
    makeMonster(arena, species, asked) {
      const level = levelOfNewcomer(arena.hero, species, asked);
      const monster: Foe = newMonster(arena, species, level, monsterHp(combat, species, level, arena.dice));
      monster.listId = arena.dice.between(1, ID_PERIOD);
      return monster;
    },
    targetOf: (arena, caster) => new QuarryTarget(rules, arena, caster),
  };
  return rules;
}
