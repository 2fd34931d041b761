import type { EncounterGame } from '../../../engine/game.ts';
import { headingTo } from '../../../engine/geometry.ts';
import { adviserFor } from '../advice/adviser.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { spellsOnFloor, withSpells } from '../schools/cast-command.ts';
import { energyClock } from '../speed.ts';
import { burstOnDeath } from './blasts.ts';
import { type Fight, type HeroCreature, isMonster, type Monster } from './creatures.ts';
import { withEscapes } from './escapes.ts';
import { fightRules } from './figures.ts';
import { inventoryOf, QUAFF, withScrolls } from './pack.ts';
import { placeCompany } from './summons.ts';
import './events.ts';
import { plainRace } from '../races.ts';
import { isCommon } from '../summoning.ts';
import { beholdHorror } from './horrors.ts';
import { goToward } from './melee.ts';
import { monsterAction } from './monster-action.ts';
import { HERO_KEYS, heroMaker } from './new-hero.ts';
import { FOE_KEYS, monsterMaker } from './new-monster.ts';
import { powerCommands } from './power-menu.ts';
import { TRAP } from './powers.ts';
import { readCommand } from './scrolls.ts';
import { STATE } from './state.ts';
import { isHelpless, perceives, statusOf } from './status.ts';
import { endTurn, heroUpkeep, monsterUpkeep, timerExpired } from './upkeep.ts';

/** ToME for the encounter engine. */
export function tomeGame(rules: TomeRuleset): EncounterGame<HeroCreature, Monster> {
  const { cast, overexert } = withSpells(rules, powerCommands(rules));
  return {
    clock: energyClock(rules),
    aliveAtZero: true,
    state: STATE,
    tables: { monsters: rules.tables.monsters },
    keys: { hero: HERO_KEYS, monster: FOE_KEYS },
    commands: {
      cast: withEscapes(cast),
      overexert,
      read: withEscapes(withScrolls(readCommand(rules))),
      quaff: QUAFF,
    },
    fight: fightRules(rules),
    adviser: adviserFor(rules),
    hero: (fields, notes, setting) => heroMaker(rules, fields, notes, setting),
    monster: (fields, notes, path, setting) => monsterMaker(rules, fields, notes, path, setting),
    begin(fight: Fight) {
      fight.level.uniques = fight
        .monsters()
        .flatMap(({ race }) => (isCommon(race) ? [] : plainRace(rules, race)));
      for (const monster of fight.monsters())
        if (monster.leads) placeCompany(rules, fight, monster, monster.race, monster.side);
    },
    upkeep(fight: Fight, actor) {
      if (fight.setting.natural) return;
      if (isMonster(actor)) monsterUpkeep(fight, actor);
      else heroUpkeep(rules, fight);
    },
    endTurn(fight: Fight) {
      if (fight.setting.natural) endTurn(rules, fight);
    },
    act: (fight: Fight, monster) => monsterAction(rules, fight, monster),
    occupied(fight: Fight, hero) {
      for (const monster of fight.monsters()) {
        monster.waiting = false;
        beholdHorror(rules, fight, monster);
      }
      return isHelpless(hero);
    },
    attack: (fight: Fight, target) => goToward(rules, fight, headingTo(fight.hero, target)),
    step: (fight: Fight, heading) => goToward(rules, fight, heading),
    entered(fight: Fight, actor) {
      if (!isMonster(actor) && fight.board.featureAt(actor)?.name === TRAP.name)
        fight.notModelled('what a trap does', { deadly: 'traps' });
    },
    expired: (fight: Fight, _, condition) => timerExpired(rules, fight, condition),
    died(fight: Fight, actor) {
      if (isMonster(actor)) burstOnDeath(rules, fight, actor);
    },
    status: (_, actor) => statusOf(actor),
    inventory: inventoryOf,
    onFloor: spellsOnFloor,
    perceives,
  };
}
