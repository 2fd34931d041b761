import { turnsLeft } from '../../../engine/actor.ts';
import type { Fight } from '../../hack/index.ts';
import {
  type CombatGame,
  combatGame,
  isMonster,
  isWizardOfYendor,
  withHeroMagic,
  withSpellsSeen,
  withTactics,
} from '../../hack/index.ts';
import { nethack36 } from '../../nethack/internal.ts';
import { magicOf } from '../hero/in-fight.ts';
import { hasOwnHero } from '../hero/rules.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackHero } from './creatures.ts';
import { fightRules } from './figures.ts';
import { pickUpCommand, slip } from './gear-harm.ts';
import { BOULDER, leaveBoulder, PIT, pushCommand, WEB } from './ground.ts';
import { heroMaker } from './new-hero.ts';
import { MONSTER_KEYS, monsterMaker } from './new-monster.ts';
import { CLASSIC, combatRulesOf } from './rules.ts';
import { stateOf } from './state.ts';
import { statusOf } from './status.ts';
import { NO_WARDS, TACTICS, withoutWards } from './tactics.ts';
import { actsFromTrap, heroEntered, monsterEntered, struggle } from './traps.ts';
import { resurrect, wizardDied } from './wizard.ts';

/** What a dNetHack ruleset gives an encounter. */
export function dnethackGame(ruleset: DNetHackRuleset, version = CLASSIC): CombatGame {
  const rules = combatRulesOf(ruleset, version);
  const base = combatGame(rules);
  const own = hasOwnHero(ruleset) ? ruleset : undefined;
  const game: CombatGame = {
    ...base,
    state: stateOf(rules),
    terrain: [...(base.terrain ?? []), WEB, PIT, BOULDER],
    keys: { ...base.keys, monster: { ...base.keys?.monster, ...MONSTER_KEYS } },
    commands: { ...base.commands, push: pushCommand, 'pick up': pickUpCommand },
    fight: fightRules(base.fight),
    hero: heroMaker(rules, own),
    monster: monsterMaker(base, rules),
    upkeep(fight: Fight, actor) {
      base.upkeep(fight, actor);
      if (isMonster(actor) || actor.gone) return;
      slip(fight);
      resurrect(fight);
    },
    act(fight: Fight, monster) {
      if (fight.setting.onlyAttacks) fight.rules.attacks.attackHero(fight, monster);
      else if (!actsFromTrap(fight, monster)) base.act(fight, monster);
    },
    occupied: (fight, hero: DNetHackHero) =>
      base.occupied(fight, hero) || fight.turn <= (hero.busyUntil ?? -1) || turnsLeft(hero, 'vomiting') > 0,
    step(fight: Fight, heading) {
      const hero: DNetHackHero = fight.hero;
      if (hero.trap) struggle(fight, hero);
      else base.step?.(fight, heading);
    },
    entered(fight: Fight, actor) {
      base.entered?.(fight, actor);
      if (isMonster(actor)) return monsterEntered(fight, actor);
      leaveBoulder(fight);
      heroEntered(fight);
    },
    died(fight: Fight, actor, by) {
      base.died?.(fight, actor, by);
      if (isMonster(actor) && isWizardOfYendor(actor.species)) wizardDied(fight, actor);
    },
    awaitsFoe: ({ hero }: { hero: DNetHackHero }) => hero.feud?.dueAt !== undefined,
    status: (fight: Fight, actor) => statusOf(fight, actor, base.status(fight, actor)),
  };
  const withMagic = withHeroMagic(
    withTactics(withSpellsSeen(game, ruleset), TACTICS),
    own ? magicOf(own) : nethack36,
  );
  // Programs may pick a menu by its place, and here pushing and picking up come before magic.
  const commands = { ...game.commands, ...withMagic.commands };
  return {
    ...withMagic,
    commands,
    ...(withMagic.adviser && { adviser: withoutWards(withMagic.adviser) }),
    hero(fields, notes, setting) {
      if (setting.acts) notes.leaveOut(NO_WARDS);
      return withMagic.hero(fields, notes, setting);
    },
  };
}
