import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Notes } from '../../../base/notes.ts';
import { needed } from '../../../base/refusal.ts';
import { listOf, name, whole, yesOrNo } from '../../../base/schema.ts';
import type { Setting } from '../../../engine/arena.ts';
import type { EncounterGame, MonsterFields } from '../../../engine/game.ts';
import { distance } from '../../../engine/geometry.ts';
import {
  type Fight,
  type HeroCreature,
  helplessFor,
  holderOf,
  isMonster,
  type Monster,
} from '../creature.ts';
import { release } from '../effects/afflictions.ts';
import { outlivesForm } from '../forms/hero-form.ts';
import { canShift, risesAsVampire, shapeAtBirth } from '../forms/shapeshifters.ts';
import { formMade } from '../forms/weres.ts';
import { equip, itemsOf } from '../items/refit.ts';
import { bringUp } from '../kits/birth.ts';
import { givenGear } from '../kits/given.ts';
import { speciesMeant } from '../tombstone.ts';
import { inventoryOf, thingsOnFloor } from './belongings.ts';
import { movementClock } from './clock.ts';
import { settleConditions } from './conditions.ts';
import { noteSpecies } from './left-out.ts';
import { layDown, STAIRS } from './level.ts';
import { leaveCorpse, recallKop } from './revival.ts';
import { fallIntoWater, isPool, POOL } from './water.ts';
import './events.ts';
import { heroPart, monsterPart, part } from '../../../engine/state.ts';
import { levelMet } from '../levels.ts';
import { goToward, strikeAt } from '../melee/hero-blow.ts';
import { monsterAction } from '../minds/monster-action.ts';
import { isBornInvisible } from '../species.ts';
import { fightRules } from './figures.ts';
import { freshHero, modelHero } from './new-hero.ts';
import type { FamilyRules } from './rules.ts';
import { creatureFields } from './state.ts';
import { heroPerceives, statusOf } from './status.ts';
import { heroUpkeep, monsterUpkeep, saveLife, saveMonstersLife, timerExpired } from './upkeep.ts';

export type CombatGame = EncounterGame<HeroCreature, Monster>;

const MONSTER_KEYS = {
  hp: v.optional(whole(1, LIMITS.hitPoints)),
  id: v.optional(whole(0, 2 ** 32)),
  peaceful: v.optional(yesOrNo),
  wearing: v.optional(listOf(name)),
  wielding: v.optional(name),
  carrying: v.optional(listOf(name)),
};

/** NetHack's fighting, with no spells for the hero. A variant spreads it into its own game, and replaces what differs. */
export function combatGame(rules: FamilyRules): CombatGame {
  const { monsters, roles, races = [], armor, artifacts } = rules.tables;
  const { hero, monster, level } = creatureFields(rules);
  return {
    rules,
    state: { hero: heroPart(hero), monster: monsterPart(monster), level: part(level) },
    clock: movementClock(rules.combat),
    tables: { monsters, roles, races, armor, artifacts },
    keys: { monster: MONSTER_KEYS },
    terrain: [STAIRS, POOL],
    commands: {},
    fight: fightRules(rules),
    hero(fields, notes, setting) {
      const model = modelHero(rules, fields, notes, setting);
      return () => freshHero(model);
    },
    monster: (...inputs) => monsterMaker(rules, ...inputs),
    begin(fight: Fight) {
      if (fight.setting.natural) for (const monster of fight.monsters()) shapeAtBirth(fight, monster);
      settleConditions(fight);
    },
    upkeep: (fight: Fight, actor) => (isMonster(actor) ? monsterUpkeep(fight, actor) : heroUpkeep(fight)),
    act: (fight: Fight, monster) => monsterAction(fight, monster),
    occupied: (_arena, hero) => helplessFor(hero) > 0,
    attack(fight: Fight, target) {
      fight.hero.cameFrom = undefined;
      strikeAt(fight, target);
    },
    step(fight: Fight, heading) {
      fight.hero.cameFrom = { x: fight.hero.x, y: fight.hero.y };
      goToward(fight, heading, true);
    },
    foeOf: (fight: Fight) => holderOf(fight),
    entered(fight: Fight, actor) {
      if (isMonster(actor) && actor.track.length > 0) actor.track = [];
      loosenHold(fight);
      if (isPool(fight, actor)) fallIntoWater(fight, actor);
    },
    expired: timerExpired,
    survives: (fight: Fight, actor) =>
      isMonster(actor)
        ? saveMonstersLife(fight, actor) || risesAsVampire(fight, actor)
        : outlivesForm(fight) || (fight.setting.gear && saveLife(fight)),
    died(fight: Fight, actor, by) {
      if (!isMonster(actor)) return;
      loosenHold(fight);
      if (fight.setting.natural) {
        for (const item of itemsOf(actor.gear)) layDown(fight, actor, item);
        leaveCorpse(fight, actor);
        recallKop(fight, actor);
      }
      rules.attacks.afterDeath(fight, actor, by);
    },
    status: (_arena, actor) => statusOf(actor),
    inventory: inventoryOf,
    onFloor: thingsOnFloor,
    perceives: heroPerceives,
  };
}

function loosenHold(fight: Fight): void {
  const { hero } = fight;
  if (hero.heldBy === 0) return;
  if (!fight.anyMonster((monster) => monster.id === hero.heldBy && distance(monster, hero) === 1))
    release(fight);
}

function monsterMaker(
  rules: FamilyRules,
  fields: MonsterFields & v.InferOutput<v.ObjectSchema<typeof MONSTER_KEYS, undefined>>,
  notes: Notes,
  path: string,
  setting: Setting,
  hero: Hero = {},
): (fight: Fight) => Monster {
  const search = { kind: 'monster', path: `${path}.name`, rules: rules.id };
  const named = speciesMeant(rules.tables.monsters, needed(fields.name, search.path), search, notes);
  const species = setting.natural ? formMade(rules, named) : named;
  const level = fields.level ?? levelMet(species, hero, notes);
  const given = rules.kits && givenGear(rules, fields, path);
  if (!given && (fields.wearing?.length || fields.wielding || fields.carrying?.length))
    notes.leaveOut(`the gear given to ${species.name}`);
  noteSpecies(species, hero, notes, setting, rules.attacks.leftOut(species, setting, Boolean(given)));
  const { hp, peaceful } = fields;
  // Where nobody moves, the question's convention is that every monster starts in view.
  const invisible = setting.moves && isBornInvisible(species);
  return (fight) => {
    const monster = rules.makeMonster(fight, species, level);
    // One whose hit points or gear are given starts in its own shape.
    if ((hp !== undefined || given) && canShift(fight, monster)) monster.trueForm = species;
    if (setting.natural) bringUp(fight, monster, !given);
    if (hp !== undefined) monster.hp = monster.maxHp = hp;
    if (invisible) monster.invisible = true;
    if (given) equip(rules, monster, given(fight.dice));
    if (peaceful) monster.side = 'peaceful';
    return monster;
  };
}
