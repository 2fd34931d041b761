import { type CombatGame, combatGame } from './combat/game.ts';
import { combatRulesOf } from './combat/ruleset-rules.ts';
import { withHeroMagic } from './encounter/spells/with-spells.ts';
import type { NetHackFightRuleset } from './ruleset.ts';

/** What a version of NetHack gives an encounter. */
export function nethackGame(ruleset: NetHackFightRuleset): CombatGame {
  const rules = combatRulesOf(ruleset);
  return withHeroMagic(combatGame(rules), rules, ruleset);
}
