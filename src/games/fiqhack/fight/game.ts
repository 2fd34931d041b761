import type { EncounterGame, Status } from '../../../engine/game.ts';
import {
  ACTION_COST,
  combatGame,
  combatOfVariants,
  freshHero,
  helplessFor,
  isMonster,
  STEPS_OF_VARIANTS,
  slowedByBurden,
  statusOf,
  withTactics,
} from '../../hack/index.ts';
import { DOUBLE_TROUBLE } from '../magic/caster.ts';
import type { Fight } from './creatures.ts';
import { type Creature, type HeroCreature, type Monster, type Rules, speedOf } from './creatures.ts';
import { HERO_TACTICS, ITEMS, WARDS } from './hero-tactics.ts';
import { commandsOf } from './spells/commands.ts';
import { FiqhackCreatureTarget } from './target.ts';
import './events.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { fightRules } from './figures.ts';
import { HARM_STEPS } from './items/harm.ts';
import { growByKill, levelHere } from './levels.ts';
import { magicOf } from './magic/versions.ts';
import { monsterAction } from './monster-action.ts';
import { modelHero } from './new-hero.ts';
import { confer, MONSTER_KEYS, monsterMaker, spawn } from './new-monster.ts';
import { KINDS, kindOf } from './spells/all.ts';
import { keepsStudying } from './spells/study.ts';
import { summonsExpired } from './spells/summons.ts';
import { stateOf } from './state.ts';
import { healingOn, upkeep } from './upkeep.ts';
import { WANDS } from './wands.ts';

/** NetHack 3.6's melee, over FIQHack's tables and monsters. No attack is a spell here. */
function rulesOf(ruleset: FiqhackRuleset): Rules {
  const rules: Rules = {
    ...STEPS_OF_VARIANTS,
    ...HARM_STEPS,
    magic: magicOf(ruleset),
    wands: WANDS,
    wards: WARDS,
    items: ITEMS,
    ruleset,
    kindOf,
    id: ruleset.id,
    tables: ruleset.tables,
    combat: {
      ...combatOfVariants,
      savedTurnsLost: 0,
      steersTeleport: ['teleport control'],
      healing: (hero, turn) => healingOn(turn, hero, hero.role.name, hero.con),
    },
    magicCancellation: ruleset.magicCancellation,
    spellsOf: () => [],
    confer: (monster: Monster, gear) => confer(rules, monster, gear),
    targetOf: (fight, creature, by) => new FiqhackCreatureTarget(fight, creature, by),
    makeMonster: (fight, species: FiqhackSpecies) =>
      spawn(rules, fight, species, levelHere(species, fight.hero.depth)),
  };
  return rules;
}

function status(creature: Creature): Status {
  const { fields, conditions } = statusOf(creature);
  const { energy, maxEnergy, maintained } = creature;
  const casts = isMonster(creature) && creature.repertoire.length > 0;
  return {
    fields: casts ? { Pw: `${energy}/${maxEnergy}`, ...fields } : fields,
    conditions: [...conditions, ...maintained.map(({ name }) => `maintaining ${name}`)],
  };
}

/** What a version of FIQHack gives an encounter. */
export function fiqhackGame(ruleset: FiqhackRuleset): EncounterGame<HeroCreature, Monster> {
  const rules = rulesOf(ruleset);
  const borrowed = combatGame(rules);
  const { spells, casters } = ruleset.tables;
  const game: EncounterGame<HeroCreature, Monster> = {
    ...borrowed,
    state: stateOf(rules),
    // Points carry over from turn to turn, and no die is rolled for them.
    clock: {
      cost: ACTION_COST,
      ticksPerTurn: 1,
      gain: (one) => (isMonster(one) ? speedOf(one) : slowedByBurden(one, speedOf(one))),
    },
    tables: { ...borrowed.tables, casters, kinds: KINDS, spells: [...spells, DOUBLE_TROUBLE] },
    keys: { monster: MONSTER_KEYS },
    commands: commandsOf(rules),
    fight: fightRules(rules),
    hero(fields, notes, setting) {
      const model = modelHero(rules, fields, notes, setting);
      return () => freshHero(model);
    },
    monster: (...inputs) => monsterMaker(rules, ...inputs),
    upkeep: (fight: Fight, actor) => upkeep(fight, actor),
    act: (fight: Fight, monster) => monsterAction(fight, monster),
    occupied: (fight: Fight, hero) => helplessFor(hero) > 0 || keepsStudying(fight, hero),
    expired(fight: Fight, actor, timer) {
      if (!summonsExpired(fight, actor, timer)) borrowed.expired?.(fight, actor, timer);
    },
    died(fight: Fight, actor, by) {
      borrowed.died?.(fight, actor, by);
      if (by && isMonster(by) && isMonster(actor) && !by.gone) growByKill(fight, by, actor.level);
    },
    status: (_arena, actor) => status(actor),
  };
  return withTactics(game, HERO_TACTICS);
}
