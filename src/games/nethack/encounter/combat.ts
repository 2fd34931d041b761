import * as v from 'valibot';
import type { Setting } from '../../../core/arena.ts';
import type { EncounterGame, MonsterFields } from '../../../core/game.ts';
import { distance } from '../../../core/geometry.ts';
import type { Hero } from '../../../core/hero.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Notes } from '../../../core/notes.ts';
import { needed } from '../../../core/refusal.ts';
import { listOf, name, whole, yesOrNo } from '../../../core/schema.ts';
import { speciesMeant } from '../killer.ts';
import { release } from './afflictions.ts';
import { burstOnDeath } from './attacks/bursts.ts';
import { movementClock } from './clock.ts';
import { settleConditions } from './conditions.ts';
import { type Battle, type Fighter, helplessFor, isMonster, type Monster } from './creatures.ts';
import { noteSpecies } from './left-out.ts';
import './events.ts';
import { levelMet } from '../level-met.ts';
import { isBornInvisible } from '../species.ts';
import { fightRules } from './figures.ts';
import { goToward, strikeAt } from './hero-action.ts';
import { monsterAction } from './monster-action.ts';
import { freshHero, modelHero } from './new-hero.ts';
import type { CombatRules } from './rules.ts';
import { heroPerceives, statusOf } from './status.ts';
import { heroUpkeep, monsterUpkeep, saveLife, timerExpired } from './upkeep.ts';

export type CombatGame = EncounterGame<Fighter, Monster>;

const MONSTER_KEYS = {
  hp: v.optional(whole(1, LIMITS.hitPoints)),
  id: v.optional(whole(0, 2 ** 32)),
  peaceful: v.optional(yesOrNo),
  wearing: v.optional(listOf(name)),
  wielding: v.optional(name),
};

/** NetHack's fighting, with no spells for the hero. A variant spreads it into its own game, and replaces what differs. */
export function combatGame(rules: CombatRules): CombatGame {
  const { monsters, roles, races = [], armor, artifacts } = rules.tables;
  return {
    clock: movementClock(rules.combat),
    tables: { monsters, roles, races, armor, artifacts },
    keys: { monster: MONSTER_KEYS },
    commands: {},
    fight: fightRules(rules),
    hero(fields, notes, setting) {
      const model = modelHero(rules, fields, notes, setting);
      return () => freshHero(model);
    },
    monster: (...inputs) => monsterMaker(rules, ...inputs),
    begin: settleConditions,
    upkeep: (arena, actor) => (isMonster(actor) ? monsterUpkeep(arena, actor) : heroUpkeep(rules, arena)),
    act: (arena, monster) => monsterAction(rules, arena, monster),
    occupied: (_arena, hero) => helplessFor(hero) > 0,
    attack: (arena, target) => strikeAt(rules.combat, arena, target),
    step: (arena, heading) => goToward(rules.combat, arena, heading, true),
    entered: loosenHold,
    expired: timerExpired,
    survives: (arena, actor) => !isMonster(actor) && arena.setting.gear && saveLife(rules, arena),
    died(arena, actor) {
      if (!isMonster(actor)) return;
      loosenHold(arena);
      burstOnDeath(arena, actor);
    },
    status: (_arena, actor) => statusOf(actor),
    perceives: heroPerceives,
  };
}

function loosenHold(arena: Battle): void {
  const { hero } = arena;
  if (hero.heldBy === 0) return;
  if (!arena.anyMonster((monster) => monster.id === hero.heldBy && distance(monster, hero) === 1))
    release(arena);
}

function monsterMaker(
  rules: CombatRules,
  fields: MonsterFields & v.InferOutput<v.ObjectSchema<typeof MONSTER_KEYS, undefined>>,
  notes: Notes,
  path: string,
  setting: Setting,
  hero: Hero = {},
): (arena: Battle) => Monster {
  const search = { kind: 'monster', path: `${path}.name`, rules: rules.id };
  const species = speciesMeant(rules.tables.monsters, needed(fields.name, search.path), search, notes);
  const level = fields.level ?? levelMet(species, hero, notes);
  noteSpecies(species, hero, notes, setting);
  if (fields.wearing?.length || fields.wielding) notes.leaveOut(`the gear given to ${species.name}`);
  const { hp, peaceful } = fields;
  // Where nobody moves, the question's convention is that every monster starts in view.
  const invisible = setting.moves && isBornInvisible(species);
  return (arena) => {
    const monster = rules.makeMonster(arena, species, level);
    if (hp !== undefined) monster.hp = monster.maxHp = hp;
    if (invisible) monster.invisible = true;
    if (peaceful) monster.side = 'peaceful';
    return monster;
  };
}
