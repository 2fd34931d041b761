import * as v from 'valibot';
import { seededDice } from '../../../../chance/index.ts';
import type { Status } from '../../../../core/game.ts';
import type { Hero } from '../../../../core/hero.ts';
import { lookUp } from '../../../../core/names.ts';
import type { Notes } from '../../../../core/notes.ts';
import { needed } from '../../../../core/refusal.ts';
import { mustBe, name, whole } from '../../../../core/schema.ts';
import { spellNamed } from '../../../../core/spellcaster.ts';
import { quote } from '../../../../core/text.ts';
import type { NetHackFightRuleset } from '../../ruleset.ts';
import type { CombatGame } from '../combat.ts';
import { nutritionShown } from '../conditions.ts';
import type { Fighter } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { booksIn, titleOf } from './books.ts';
import { castCommand } from './casting.ts';
import {
  type Duel,
  FULL_MEMORY,
  type Mage,
  type MagicRules,
  type Mind,
  roleNamed,
  STAND_IN_ROLE,
} from './mage.ts';
import { interrupt, readCommand, readsOn } from './study.ts';
import { HUNGRY, magicUpkeep, WEAK } from './upkeep.ts';

const HERO_KEYS = {
  nutrition: v.optional(whole(0, 2_000)),
  /** By spell, the turns for which it will still be remembered. */
  memory: v.optional(v.record(name, whole(0, FULL_MEMORY), mustBe('an object'))),
};
type MageFields = Hero & v.InferOutput<v.ObjectSchema<typeof HERO_KEYS, undefined>>;

const USUAL_NUTRITION = 900;

/**
 * A game with the hero's spells and books added, as `ruleset` has them. A variant that borrows them wraps its whole
 * game. A hero who only waits is given no mind, so that such a fight pays for none of this.
 */
export function withHeroMagic<G extends CombatGame>(
  game: G,
  combat: CombatRules,
  ruleset: NetHackFightRuleset,
  release?: MagicRules['release'],
): G {
  const rules = { ruleset, combat, release };
  const added: Partial<CombatGame> = {
    keys: { ...game.keys, hero: { ...game.keys?.hero, ...HERO_KEYS } },
    commands: { ...game.commands, cast: castCommand(rules), read: readCommand(rules) },
    hero(fields, notes, setting) {
      const make = game.hero(fields, notes, setting);
      if (!setting.acts) return make;
      const mind = mindOf(ruleset, make(seededDice(0)), fields, notes);
      return (dice) => Object.assign(make(dice), { mind: { ...mind } });
    },
    upkeep(arena: Duel, actor) {
      game.upkeep(arena, actor);
      if (arena.setting.acts && actor === arena.hero && !actor.gone) magicUpkeep(rules, arena);
    },
    occupied(arena: Duel, hero) {
      const isHelpless = game.occupied(arena, hero);
      if (!arena.setting.acts) return isHelpless;
      if (isHelpless) interrupt(arena);
      return isHelpless || readsOn(rules, arena);
    },
    status(arena: Duel, actor) {
      const status = game.status(arena, actor);
      return arena.setting.acts && actor === arena.hero ? withMind(status, arena.hero) : status;
    },
  };
  return { ...game, ...added };
}

function mindOf(ruleset: NetHackFightRuleset, hero: Fighter, fields: MageFields, notes: Notes): Mind {
  const memory = Object.fromEntries([
    ...(fields.spells ?? []).map((spell, at) => [
      spellNamed(ruleset, spell, `hero.spells[${at}]`).name,
      FULL_MEMORY,
    ]),
    ...Object.entries(fields.memory ?? {}).map(([spell, turns]) => [
      spellNamed(ruleset, spell, 'hero.memory').name,
      turns,
    ]),
  ]);
  const usualNutrition = nutritionShown(fields) ?? USUAL_NUTRITION;
  noteBooks(ruleset, hero, notes);
  if (Object.keys(memory).length > 0) {
    needed(fields.maxEnergy ?? fields.energy, 'hero.maxEnergy');
    notes.orDefault(fields.nutrition, usualNutrition, 'nutrition');
    if (!fields.skills) notes.assume('every school is unskilled');
    if (!roleNamed(ruleset, hero.role.name))
      notes.assume(`a ${hero.role.name} casts as a ${STAND_IN_ROLE} does`);
    notes.leaveOut('skill gained by casting, and the hunger that rings and amulets cause');
  }
  const { str, dex, con, int, wis, cha, gear } = hero;
  const peak = { str, dex, con, int, wis, cha, worn: gear.worn };
  return { memory, nutrition: fields.nutrition ?? usualNutrition, ward: undefined, study: undefined, peak };
}

function noteBooks(ruleset: NetHackFightRuleset, { gear }: Fighter, notes: Notes): void {
  if (booksIn(ruleset, gear).length > 0) notes.assume('each spellbook is unread, and none is the dull one');
  for (const item of gear.carried) {
    const title = titleOf(item);
    if (title !== undefined && !lookUp(ruleset.tables.spells, title))
      notes.leaveOut(`the ${quote(item.name)}, since ${ruleset.id} has no such spell`);
  }
}

function withMind({ fields, conditions }: Status, { mind, confusingBlows }: Mage): Status {
  const hunger = mind.nutrition <= WEAK ? ['weak'] : mind.nutrition <= HUNGRY ? ['hungry'] : [];
  return {
    fields: { ...fields, Food: String(mind.nutrition) },
    conditions: [
      ...conditions,
      ...hunger,
      ...(mind.ward ? [`protected +${mind.ward.points}`] : []),
      ...(confusingBlows > 0 ? [`confusing touch x${confusingBlows}`] : []),
    ],
  };
}
