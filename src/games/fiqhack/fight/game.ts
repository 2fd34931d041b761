import type { Dice } from '../../../chance/index.ts';
import type { EncounterGame, Status } from '../../../engine/game.ts';
import {
  ACTION_COST,
  combatGame,
  freshHero,
  helplessFor,
  isMonster,
  NATURAL_ROOM,
  peaceMinded,
  STEPS_OF_VARIANTS,
  slowedByBurden,
  kindOf as speciesKind,
  statusOf,
  withTactics,
} from '../../hack/index.ts';
import { DOUBLE_TROUBLE } from '../magic/caster.ts';
import type { Fight } from './creatures.ts';
import { type Creature, type HeroCreature, type Monster, type Rules, speedOf, suffers } from './creatures.ts';
import { HERO_TACTICS, ITEMS, WARDS } from './hero-tactics.ts';
import { commandsOf } from './spells/commands.ts';
import { FiqhackCreatureTarget } from './target.ts';
import './events.ts';
import { levelHere } from '../birth.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { fiqhackAdviser } from './adviser.ts';
import { fightRules } from './figures.ts';
import { HARM_STEPS } from './items/harm.ts';
import { fiqhackKits } from './kits.ts';
import { leftOut } from './left-out.ts';
import { magicOf } from './magic/versions.ts';
import { burstSphere, strikeBack } from './melee/gazes.ts';
import { ARMS } from './melee/missiles.ts';
import { monsterAction } from './monster-action.ts';
import { modelHero } from './new-hero.ts';
import { confer, MONSTER_KEYS, monsterMaker, spawn } from './new-monster.ts';
import { KINDS, kindOf } from './spells/all.ts';
import { keepsStudying } from './spells/study.ts';
import { SUMMONED, summonsExpired } from './spells/summons.ts';
import { stateOf } from './state.ts';
import { KIN, shapeAtBirth } from './turn/shapeshifting.ts';
import { upkeep } from './upkeep.ts';
import { versionOf } from './versions.ts';
import { WANDS } from './wands.ts';

/** The family's rules, with what FIQHack replaces. No attack is a spell here. */
function rulesOf(ruleset: FiqhackRuleset): Rules {
  const version = versionOf(ruleset);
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
    ...version,
    kits: fiqhackKits(ruleset, version.kits),
    arms: ARMS,
    attacks: { ...STEPS_OF_VARIANTS.attacks, retaliate: strikeBack, leftOut },
    forms: { ...STEPS_OF_VARIANTS.forms, kin: KIN, kinComeTo: (_fight, were) => were },
    burstSphere,
    // Follows make_sick in potion.c.
    worsenIllness: (turns) => Math.max(1, Math.trunc(turns / 3)),
    levelMade: levelHere,
    peacefulChance: (species, race = 'human') =>
      speciesKind(species) === 'gray unicorn' ? 1 : peaceMinded(species, race),
    magicCancellation: ruleset.magicCancellation,
    spellsOf: () => [],
    confer: (monster: Monster, gear) => confer(rules, monster, gear),
    targetOf: (fight, creature, by) => new FiqhackCreatureTarget(fight, creature, by),
    makeMonster: (fight, species: FiqhackSpecies, level) => spawn(rules, fight, species, level),
  };
  return rules;
}

/** Points carry over from turn to turn, and no die is rolled for them, but for a fast hero (you_moved in allmain.c). */
function pointsFor(creature: Creature, dice: Dice): number {
  if (isMonster(creature)) return speedOf(creature);
  const points = slowedByBurden(creature, speedOf(creature));
  const spare = points % ACTION_COST;
  if (spare === 0 || speedOf(creature) <= creature.species.speed) return points;
  return points - spare + (dice.chance(spare, ACTION_COST) ? ACTION_COST : 0);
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
    clock: { cost: ACTION_COST, ticksPerTurn: 1, gain: pointsFor },
    tables: { ...borrowed.tables, casters, kinds: KINDS, spells: [...spells, DOUBLE_TROUBLE] },
    keys: { monster: MONSTER_KEYS },
    commands: commandsOf(rules),
    fight: { ...fightRules(rules), naturalRoom: NATURAL_ROOM },
    hero(fields, notes, setting) {
      const model = modelHero(rules, fields, notes, setting);
      if (!setting.speed) return () => freshHero(model);
      return (dice) => Object.assign(freshHero(model), { movement: dice.below(ACTION_COST) });
    },
    monster: (...inputs) => monsterMaker(rules, ...inputs),
    begin(fight: Fight) {
      if (fight.setting.natural) for (const monster of fight.monsters()) shapeAtBirth(fight, monster);
      borrowed.begin?.(fight);
    },
    upkeep: (fight: Fight, actor) => upkeep(fight, actor),
    act: (fight: Fight, monster) => monsterAction(fight, monster),
    occupied: (fight: Fight, hero) => helplessFor(hero) > 0 || keepsStudying(fight, hero),
    expired(fight: Fight, actor, timer) {
      if (!summonsExpired(fight, actor, timer)) borrowed.expired?.(fight, actor, timer);
    },
    died(fight: Fight, actor, by) {
      borrowed.died?.(fight, actor, by);
      if (by && isMonster(by) && isMonster(actor) && !by.gone && !suffers(actor, SUMMONED))
        rules.growth.byKill(fight, by, actor.level);
    },
    status: (_arena, actor) => status(actor),
  };
  return { ...withTactics(game, HERO_TACTICS), adviser: fiqhackAdviser(rules) };
}
