import * as v from 'valibot';
import type { Hero } from '../../../../base/hero.ts';
import { lookUp } from '../../../../base/names.ts';
import type { Notes } from '../../../../base/notes.ts';
import { needed } from '../../../../base/refusal.ts';
import { mustBe, name, whole } from '../../../../base/schema.ts';
import { quote } from '../../../../base/text.ts';
import { seededDice } from '../../../../chance/index.ts';
import type { Status } from '../../../../engine/game.ts';
import type { Fight, HeroCreature } from '../../creature.ts';
import { nutritionShown } from '../../fight/conditions.ts';
import type { CombatGame } from '../../fight/game.ts';
import { booksIn } from '../../items/books.ts';
import { withScrolls } from '../../tactics/pack.ts';
import { spellNamed } from '../spellcaster.ts';
import { castCommand } from './attempt.ts';
import {
  FULL_MEMORY,
  HUNGRY,
  type Mind,
  magicUpkeep,
  roleNamed,
  STAND_IN_ROLE,
  USUAL_NUTRITION,
  WEAK,
} from './mind.ts';
import type { BookMagic } from './rules.ts';
import { interrupt, readCommand, readsOn } from './study.ts';

const HERO_KEYS = {
  nutrition: v.optional(whole(0, 2_000)),
  /** By spell, the turns for which it will still be remembered. */
  memory: v.optional(v.record(name, whole(0, FULL_MEMORY), mustBe('an object'))),
};
type CasterFields = Hero & v.InferOutput<v.ObjectSchema<typeof HERO_KEYS, undefined>>;

/**
 * A game with the hero's spells and books added, as `ruleset` has them. A variant that borrows them wraps its whole
 * game. A hero who only waits keeps the plain mind, so that such a fight pays for none of this.
 */
export function withHeroMagic<G extends CombatGame>(game: G, ruleset: BookMagic): G {
  const { read: scrolls, ...others } = game.commands;
  const added: Partial<CombatGame> = {
    keys: { ...game.keys, hero: { ...game.keys?.hero, ...HERO_KEYS } },
    // Programs may pick a menu by its place, so casting and reading come first.
    commands: { cast: castCommand(ruleset), read: withScrolls(readCommand(ruleset), scrolls), ...others },
    hero(fields, notes, setting) {
      const make = game.hero(fields, notes, setting);
      if (!setting.acts) return make;
      const mind = mindOf(ruleset, make(seededDice(0)), fields, notes);
      return (dice) => Object.assign(make(dice), { mind: { ...mind } });
    },
    upkeep(fight: Fight, actor) {
      game.upkeep(fight, actor);
      if (fight.setting.acts && actor === fight.hero && !actor.gone) magicUpkeep(ruleset, fight);
    },
    occupied(fight: Fight, hero) {
      const isHelpless = game.occupied(fight, hero);
      if (!fight.setting.acts) return isHelpless;
      if (isHelpless) interrupt(fight);
      return isHelpless || readsOn(ruleset, fight);
    },
    status(fight: Fight, actor) {
      const status = game.status(fight, actor);
      return fight.setting.acts && actor === fight.hero ? withMind(status, fight.hero) : status;
    },
  };
  return { ...game, ...added };
}

function mindOf(ruleset: BookMagic, hero: HeroCreature, fields: CasterFields, notes: Notes): Mind {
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
  return { ...hero.mind, memory, nutrition: fields.nutrition ?? usualNutrition };
}

function noteBooks(ruleset: BookMagic, { gear }: HeroCreature, notes: Notes): void {
  if (booksIn(ruleset, gear).length > 0) notes.assume('each spellbook is unread, and none is the dull one');
  for (const item of gear.carried) {
    const title = item.type?.spell;
    if (title !== undefined && !lookUp(ruleset.tables.spells, title))
      notes.leaveOut(`the ${quote(item.name)}, since ${ruleset.id} has no such spell`);
  }
}

function withMind({ fields, conditions }: Status, { mind, confusingBlows }: HeroCreature): Status {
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
