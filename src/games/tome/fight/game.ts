import type { EncounterGame } from '../../../engine/game.ts';
import { headingTo } from '../../../engine/geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { spellsOnFloor, withSpells } from '../schools/cast-command.ts';
import { energyClock } from '../speed.ts';
import { burstOnDeath } from './blasts.ts';
import { type HeroCreature, isMonster, type Monster } from './creatures.ts';
import { FIGHT_RULES } from './figures.ts';
import './events.ts';
import { goToward } from './melee.ts';
import { monsterAction } from './monster-action.ts';
import { HERO_KEYS, heroMaker } from './new-hero.ts';
import { FOE_KEYS, monsterMaker } from './new-monster.ts';
import { powerCommands } from './power-menu.ts';
import { TRAP } from './powers.ts';
import { readCommand } from './scrolls.ts';
import { STATE } from './state.ts';
import { isHelpless, perceives, statusOf } from './status.ts';
import { heroUpkeep, monsterUpkeep, timerExpired } from './upkeep.ts';

/** ToME for the encounter engine. */
export function tomeGame(rules: TomeRuleset): EncounterGame<HeroCreature, Monster> {
  return {
    clock: energyClock(rules),
    aliveAtZero: true,
    state: STATE,
    tables: { monsters: rules.tables.monsters },
    keys: { hero: HERO_KEYS, monster: FOE_KEYS },
    commands: { ...withSpells(rules, powerCommands(rules)), read: readCommand(rules) },
    fight: FIGHT_RULES,
    hero: (fields, notes, setting) => heroMaker(rules, fields, notes, setting),
    monster: (fields, notes, path) => monsterMaker(rules, fields, notes, path),
    upkeep: (fight, actor) => (isMonster(actor) ? monsterUpkeep(fight, actor) : heroUpkeep(rules, fight)),
    act: (fight, monster) => monsterAction(rules, fight, monster),
    occupied: (_, hero) => isHelpless(hero),
    attack: (fight, target) => goToward(rules, fight, headingTo(fight.hero, target)),
    step: (fight, heading) => goToward(rules, fight, heading),
    entered(fight, actor) {
      if (!isMonster(actor) && fight.board.featureAt(actor)?.name === TRAP.name)
        fight.notModelled('what a trap does');
    },
    expired: (fight, _, condition) => timerExpired(fight, condition),
    died(fight, actor) {
      if (isMonster(actor)) burstOnDeath(rules, fight, actor);
    },
    status: (_, actor) => statusOf(actor),
    onFloor: spellsOnFloor,
    perceives,
  };
}
