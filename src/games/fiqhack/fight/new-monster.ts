import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Notes } from '../../../base/notes.ts';
import { needed } from '../../../base/refusal.ts';
import { listOf, name, whole, yesOrNo } from '../../../base/schema.ts';
import { extended, loosened } from '../../../base/shapes.ts';
import type { Arena, Setting } from '../../../engine/arena.ts';
import type { MonsterFields } from '../../../engine/game.ts';
import type { Spell } from '../../hack/index.ts';
import {
  ACTION_COST,
  bringUp,
  difficultyAt,
  equip,
  formMade,
  type Gear,
  gearOf,
  give,
  givenGear,
  isPiece,
  isWizardOfYendor,
  kindOf,
  NO_GEAR,
  newMonster,
  propertiesFrom,
  takeForm,
  wornWith,
} from '../../hack/index.ts';
import { inGameOrder } from '../birth.ts';
import { giftsOf } from '../gifts.ts';
import { DOUBLE_TROUBLE, monsterCaster, speciesNamed, spellFor } from '../magic/caster.ts';
import { MOST_MAKINGS, spellsAtBirth, spellsIncluding } from '../magic/roster.ts';
import { levelAt, noteOwnForm } from '../monster-schema.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { type Fight, type Monster, type Rules, speedOf } from './creatures.ts';
import { rollBook } from './kits.ts';
import { noteMonster } from './left-out.ts';
import { isAdventurer, noteAdventurer, season } from './players.ts';
import { checkBooks } from './spells/books.ts';
import { reviseSpells, setSpells } from './spells/known.ts';

export const MONSTER_KEYS = {
  hp: v.optional(whole(1, LIMITS.hitPoints)),
  hpPercent: v.optional(whole(0, 100)),
  energy: v.optional(whole(0, LIMITS.hitPoints)),
  spells: v.optional(listOf(name)),
  /** Spells that it was seen to cast. The rest are rolled, as in a monster that has these. */
  seen: v.optional(listOf(name)),
  peaceful: v.optional(yesOrNo),
  wearing: v.optional(listOf(name)),
  wielding: v.optional(name),
  carrying: v.optional(listOf(name)),
};

type Fields = MonsterFields & v.InferOutput<v.ObjectSchema<typeof MONSTER_KEYS, undefined>>;

/** All that no die decides. Its repertoire holds every spell that it might be dealt. */
function modelMonster(rules: Rules, fight: Arena, species: FiqhackSpecies, level: number): Monster {
  const model: Monster = extended(newMonster(fight, species, level, 1), {
    energy: 0,
    maxEnergy: 0,
    ...monsterCaster(rules.ruleset, species, level, NO_GEAR),
    ...{ ward: 0, maintained: [], repertoire: [], gifts: [] },
    ...{ veryFast: false, doubled: false, goal: undefined, hasLostHero: false },
    ...{ master: undefined, angryAt: undefined, sameSex: false },
  });
  becomeSpecies(rules, model, species);
  setSpells(rules, model, [...rules.ruleset.tables.spells, DOUBLE_TROUBLE]);
  return loosened(model);
}

/** Changes all that comes with a species, but for level, hit points and energy. The spells stay. */
export function becomeSpecies(rules: Rules, monster: Monster, species: FiqhackSpecies): void {
  takeForm(monster, species);
  Object.assign(monster, monsterCaster(rules.ruleset, species, monster.level, monster.gear));
  const fromGear = propertiesFrom(monster.gear);
  if (fromGear.size > 0) monster.properties = new Set([...monster.properties, ...fromGear]);
  monster.veryFast = fromGear.has('speed');
  monster.invisible = monster.properties.has('invisibility');
  monster.gifts = giftsOf(species);
  reviseSpells(rules, monster);
}

/** A monster gains from gear all that the hero would, and casts the worse for it. Follows update_property in prop.c. */
export function confer(rules: Rules, monster: Monster, gear: Gear): void {
  const { species, level, gear: old, properties } = monster;
  if (gear.worn === old.worn && gear.wielded === old.wielded && !hasArtifact(gear) && !hasArtifact(old))
    return;
  const [lost, gained] = [propertiesFrom(old), propertiesFrom(gear)];
  if (lost.size + gained.size > 0) {
    const kept = [...properties].filter((one) => !lost.has(one));
    monster.properties = new Set([...species.properties, ...kept, ...gained]);
    monster.veryFast = gained.has('speed');
    if (lost.has('invisibility') || gained.has('invisibility'))
      monster.invisible = monster.properties.has('invisibility');
  }
  if (wornWith(gear, 'blocks invisibility')) monster.invisible = false;
  Object.assign(monster, monsterCaster(rules.ruleset, species, level, gear));
  reviseSpells(rules, monster);
}

function hasArtifact({ carried }: Gear): boolean {
  return carried.some(({ artifact }) => artifact);
}

/** A monster like the model, with hit points, energy and, unless they are given, spells of its own. */
function deal(
  ruleset: FiqhackRuleset,
  fight: Arena,
  model: Monster,
  spellsGiven: boolean,
  known?: readonly Spell[],
): Monster {
  const { dice, hero, setting } = fight;
  const { species, level } = model;
  const monster = { ...model };
  monster.timers = [];
  monster.guessX = hero.x;
  monster.guessY = hero.y;
  monster.hp = monster.maxHp = ruleset.hitPointsAtBirth(dice, species, level, ruleset);
  monster.energy = monster.maxEnergy = ruleset.energy.atBirth(dice, ruleset, species, level);
  if (setting.speed) monster.movement = dice.below(ACTION_COST);
  if (setting.natural && kindOf(species) === 'incubus') monster.sameSex = dice.chance(1, 2);
  if (spellsGiven) return monster;
  const shelve = (spell: Spell): void => {
    for (const book of rollBook(dice, ruleset, species, spell)) give(monster, book);
  };
  const onLearnt = setting.natural ? shelve : undefined;
  const dealt = known?.length
    ? spellsIncluding(dice, ruleset, model, known, onLearnt)
    : spellsAtBirth(dice, ruleset, species, level, onLearnt);
  monster.repertoire = model.repertoire.filter(({ spell }) => dealt.has(spell));
  return monster;
}

const modelsByRules = new WeakMap<Rules, Map<FiqhackSpecies, Monster>>();

/** A monster that comes in mid-fight. Follows makemon in makemon.c. */
export function spawn(rules: Rules, fight: Arena, species: FiqhackSpecies, level: number): Monster {
  const models = modelsByRules.get(rules) ?? new Map<FiqhackSpecies, Monster>();
  let model = models.get(species);
  if (model?.level !== level) {
    model = modelMonster(rules, fight, species, level);
    modelsByRules.set(rules, models.set(species, model));
  }
  const monster = deal(rules.ruleset, fight, model, false);
  // It has missed the turn's first round of actions.
  const points = monster.movement + speedOf(monster);
  if (fight.setting.speed && fight.turn > 0)
    monster.movement = points < ACTION_COST ? points : points - ACTION_COST;
  return monster;
}

export function listedSpells(
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  names: readonly string[],
  path: string,
): Spell[] {
  const listed = names.map((spell, at) => spellFor(ruleset, species, spell, `${path}.spells[${at}]`));
  if (isWizardOfYendor(species)) listed.push(DOUBLE_TROUBLE);
  return inGameOrder(ruleset, (spell) => listed.includes(spell));
}

/** A pack is listed in the order in which it was filled, and a monster goes through it from the other end. */
function newestFirst(gear: Gear): Gear {
  return gear.carried.length > 1 ? { ...gear, carried: [...gear.carried].reverse() } : gear;
}

/** Resolves a monster of a scenario or a query, and returns what makes it anew for each trial. */
export function monsterMaker(
  rules: Rules,
  fields: Fields,
  notes: Notes,
  path: string,
  setting: Setting,
  hero: Hero = {},
): (fight: Fight) => Monster {
  const { ruleset } = rules;
  const { hp, hpPercent = 100, energy, peaceful } = fields;
  const name = needed(fields.name, `${path}.name`);
  const named = speciesNamed(ruleset, name, `${path}.name`, notes);
  const species = setting.natural ? (formMade(rules, named) as FiqhackSpecies) : named;
  const depth = hero.depth === undefined ? undefined : difficultyAt(hero.depth, hero.level ?? 1, notes);
  const level = fields.level ?? levelAt(species, depth, notes);
  if (!setting.natural) noteOwnForm(species, notes);
  checkBooks(ruleset, gearOf(ruleset, fields, notes, path), path);
  const given = givenGear(ruleset, fields, path);
  const spells = fields.spells && listedSpells(ruleset, species, fields.spells, path);
  const known = fields.seen?.map((spell, at) => spellFor(ruleset, species, spell, `${path}.seen[${at}]`));
  if (known?.length && !spells)
    notes.assume(
      `where none of ${MOST_MAKINGS} monsters made knows all that you saw, the nearest has learnt the rest`,
    );
  noteMonster(species, hero, notes, setting, given !== undefined);
  if (isAdventurer({ rules, setting }, { species })) noteAdventurer(notes);
  let model: Monster | undefined;
  return (fight) => {
    if (!model) {
      model = modelMonster(rules, fight, species, level);
      if (spells) setSpells(rules, model, spells);
      if (peaceful) model.side = 'peaceful';
    }
    const monster = deal(ruleset, fight, model, spells !== undefined, known);
    if (setting.natural) bringUp(fight, monster, !given);
    if (isAdventurer(fight, monster)) season(fight, monster);
    if (given) equip(rules, monster, newestFirst(given(fight.dice)));
    monster.hasNewGear = given !== undefined && monster.gear.carried.some(isPiece);
    // One whose hit points or gear are given starts in its own shape.
    if (setting.natural && (given || hp) && species.flags.includes('shapeshifter'))
      monster.trueForm = species;
    monster.maxHp = hp ?? monster.maxHp;
    monster.hp = Math.max(1, Math.trunc((monster.maxHp * hpPercent) / 100));
    monster.energy = energy ?? monster.energy;
    monster.maxEnergy = Math.max(monster.maxEnergy, monster.energy);
    return monster;
  };
}
