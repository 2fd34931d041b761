import type { EncounterGame } from '../../../engine/game.ts';
import { headingTo } from '../../../engine/geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { energyClock } from '../speed.ts';
import { burstOnDeath } from './blasts.ts';
import { type Fighter, isMonster, type Monster } from './creatures.ts';
import { FIGHT } from './figures.ts';
import './events.ts';
import { monsterAction } from './monster-action.ts';
import { HERO_KEYS, heroMaker } from './new-hero.ts';
import { FOE_KEYS, monsterMaker } from './new-monster.ts';
import { TRAP } from './power-effects.ts';
import { powerCommands } from './power-menu.ts';
import { readCommand } from './scrolls.ts';
import { isHelpless, perceives, statusOf } from './status.ts';
import { goToward } from './strikes.ts';
import { heroUpkeep, monsterUpkeep, timerExpired } from './upkeep.ts';

/** ToME for the encounter engine. */
export function tomeGame(rules: TomeRuleset): EncounterGame<Fighter, Monster> {
  return {
    clock: energyClock(rules),
    aliveAtZero: true,
    tables: { monsters: rules.tables.monsters },
    keys: { hero: HERO_KEYS, monster: FOE_KEYS },
    commands: { ...powerCommands(rules), read: readCommand(rules) },
    fight: FIGHT,
    hero: (fields, notes, setting) => heroMaker(rules, fields, notes, setting),
    monster: (fields, notes, path) => monsterMaker(rules, fields, notes, path),
    upkeep: (arena, actor) => (isMonster(actor) ? monsterUpkeep(arena, actor) : heroUpkeep(rules, arena)),
    act: (arena, monster) => monsterAction(rules, arena, monster),
    occupied: (_, hero) => isHelpless(hero),
    attack: (arena, target) => goToward(rules, arena, headingTo(arena.hero, target)),
    step: (arena, heading) => goToward(rules, arena, heading),
    entered(arena, actor) {
      if (!isMonster(actor) && arena.board.featureAt(actor)?.name === TRAP.name)
        arena.notModelled('what a trap does');
    },
    expired: (arena, _, condition) => timerExpired(arena, condition),
    died(arena, actor) {
      if (isMonster(actor)) burstOnDeath(rules, arena, actor);
    },
    status: (_, actor) => statusOf(actor),
    perceives,
  };
}
