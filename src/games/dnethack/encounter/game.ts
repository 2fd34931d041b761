import { turnsLeft } from '../../../core/actor.ts';
import { attackHero } from '../../nethack/encounter/attacks/melee.ts';
import { type CombatGame, combatGame } from '../../nethack/encounter/combat.ts';
import { isMonster } from '../../nethack/encounter/creatures.ts';
import { withHeroMagic } from '../../nethack/encounter/spells/with-spells.ts';
import { isWizardOfYendor } from '../../nethack/species.ts';
import { nethack36 } from '../../nethack/versions/3.6.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { Quarry } from './creatures.ts';
import { fightRules } from './figures.ts';
import { pickUpCommand, slip } from './gear-harm.ts';
import { BOULDER, leaveBoulder, PIT, pushCommand, WEB } from './ground.ts';
import { heroMaker } from './new-hero.ts';
import { MONSTER_KEYS, monsterMaker } from './new-monster.ts';
import { combatRulesOf } from './rules.ts';
import { statusOf } from './status.ts';
import { actsFromTrap, heroEntered, monsterEntered, release, struggle } from './traps.ts';
import { resurrect, wizardDied } from './wizard.ts';

/** What a dNetHack ruleset gives an encounter. */
export function dnethackGame(ruleset: DNetHackRuleset): CombatGame {
  const rules = combatRulesOf(ruleset);
  const base = combatGame(rules);
  const game: CombatGame = {
    ...base,
    terrain: [WEB, PIT, BOULDER],
    keys: { ...base.keys, monster: { ...base.keys?.monster, ...MONSTER_KEYS } },
    commands: { ...base.commands, push: pushCommand, 'pick up': pickUpCommand(rules) },
    fight: fightRules(base.fight),
    hero: heroMaker(rules),
    monster: monsterMaker(base, rules),
    upkeep(arena, actor) {
      base.upkeep(arena, actor);
      if (isMonster(actor) || actor.gone) return;
      slip(rules, arena);
      resurrect(rules, arena);
    },
    act(arena, monster) {
      if (arena.setting.standoff) attackHero(rules, arena, monster);
      else if (!actsFromTrap(rules, arena, monster)) base.act(arena, monster);
    },
    occupied: (arena, hero: Quarry) =>
      base.occupied(arena, hero) || arena.turn <= (hero.busyUntil ?? -1) || turnsLeft(hero, 'vomiting') > 0,
    step(arena, heading) {
      const hero: Quarry = arena.hero;
      if (hero.trap) struggle(arena, hero);
      else base.step?.(arena, heading);
    },
    entered(arena, actor) {
      base.entered?.(arena, actor);
      if (isMonster(actor)) return monsterEntered(arena, actor);
      leaveBoulder(arena);
      heroEntered(arena);
    },
    died(arena, actor, by) {
      base.died?.(arena, actor, by);
      if (isMonster(actor) && isWizardOfYendor(actor.species)) wizardDied(arena, actor);
    },
    awaitsFoe: ({ hero }: { hero: Quarry }) => hero.feud?.dueAt !== undefined,
    status: (arena, actor) => statusOf(rules, arena, actor, base.status(arena, actor)),
  };
  return withHeroMagic(game, rules, nethack36, release);
}
