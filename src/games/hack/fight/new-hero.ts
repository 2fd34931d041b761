import type { Attribute, Hero } from '../../../base/hero.ts';
import { ATTRIBUTE_NAMES, startingHp } from '../../../base/hero.ts';
import { find } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { badField, needed, within } from '../../../base/refusal.ts';
import { loosened } from '../../../base/shapes.ts';
import type { Setting } from '../../../engine/arena.ts';
import { runningOf } from '../../../engine/timers.ts';
import { USUAL_NUTRITION } from '../casting/hero/mind.ts';
import { levelOf, noteSchools, roleOf, skillsOf, speedOf, weaponSkillsOf } from '../casting/spellcaster.ts';
import type { HeroCreature } from '../creature.ts';
import { ORDINARY_ATTRIBUTE, USUAL_STANDING } from '../creature.ts';
import { gearOf, NO_GEAR, protectionOf } from '../items/gear.ts';
import { wearersTraits } from '../items/refit.ts';
import { difficultyAt } from '../levels.ts';
import { noteBlow } from '../melee/blow-notes.ts';
import { type Property, propertiesNamed } from '../property.ts';
import { startingTimers } from './conditions.ts';
import { noteHero } from './left-out.ts';
import type { HeroRules } from './rules.ts';

/** The hero at the start of a fight. Copy it for each trial with `freshHero`. */
export function modelHero(rules: HeroRules, fields: Hero, notes: Notes, setting: Setting): HeroCreature {
  const gear = gearOf(rules, fields, notes);
  const level = levelOf(fields);
  const maxHp = needed(fields.hp, 'hero.hp');
  const hp = startingHp(fields, maxHp, notes);
  const ownSpeed = speedOf(fields, NO_GEAR);
  const listed = propertiesNamed(fields.properties, 'hero.properties').filter(
    (property) => property !== 'speed',
  );
  // Only gear makes a hero very fast for good, so here the word stands for gear that was not named.
  const properties: Property[] = ownSpeed === 'very fast' ? [...listed, 'speed'] : listed;
  const innate = { properties, magicCancellation: fields.magicCancellation ?? 0 };
  const race = fields.race === undefined || !rules.tables.races ? undefined : fields.race;
  const armored = gear.worn.reduce((ac, piece) => ac - protectionOf(piece), 10);
  const ac = notes.orDefault(fields.ac, armored, 'armour class');
  const timers = startingTimers(fields, notes);
  const attributes = attributesOf(fields, notes, setting);
  const peak = { worn: gear.worn, ...attributes };
  const hero: HeroCreature = {
    id: 0,
    ...{ name: 'hero', glyph: '@', color: 'white', side: 'hero', x: 0, y: 0 },
    ...{ hp, maxHp, movement: 0, timers, gone: false, level, cancelled: false },
    ac,
    ...wearersTraits(rules, innate, gear),
    ...attributes,
    role: roleOf(rules, { role: notes.orDefault(fields.role, 'tourist', 'the role') }),
    race:
      race === undefined
        ? undefined
        : find(rules.tables.races ?? [], race, { kind: 'race', path: 'hero.race' }),
    unlistedRace: race === undefined ? fields.race?.toLowerCase() : undefined,
    skills: skillsOf(fields),
    weaponSkills: weaponSkillsOf(fields),
    luck: within(fields.luck ?? 0, -13, 13, 'hero.luck'),
    depth: setting.summons
      ? difficultyAt(notes.orDefault(fields.depth, level, 'the depth'), level, notes)
      : Math.max(1, fields.depth ?? level),
    ...energyOf(fields),
    weapon: fields.weapon,
    confusingBlows: 0,
    gear,
    innate,
    fast: ownSpeed === 'fast',
    heldBy: 0,
    gulpsLeft: undefined,
    cameFrom: undefined,
    form: undefined,
    wereForm: undefined,
    sleptAt: 0,
    standing: USUAL_STANDING,
    mind: { memory: {}, nutrition: USUAL_NUTRITION, ward: undefined, study: undefined, peak },
  };
  if (setting.acts) {
    noteBlow(rules, hero, notes);
    noteSchools(hero.role, fields, notes);
  }
  noteHero(hero, notes, setting);
  return loosened(hero);
}

export function freshHero<H extends HeroCreature>(model: H): H {
  const hero = { ...model };
  hero.timers = runningOf(model.timers);
  return hero;
}

function attributesOf(
  fields: Hero,
  notes: Notes,
  { acts }: Setting,
): Record<Attribute | 'strPercent', number> {
  const attribute = (name: Attribute, matters: boolean): number => {
    const value = matters
      ? notes.orDefault(fields[name], ORDINARY_ATTRIBUTE, `the hero's ${ATTRIBUTE_NAMES[name]}`)
      : fields[name];
    return within(value ?? ORDINARY_ATTRIBUTE, 3, name === 'str' ? 125 : 25, `hero.${name}`);
  };
  const str = attribute('str', true);
  if (str > 25) notes.assume(`Strength counts as 18, since there is no ${str}: write 18/50 or the like`);
  return {
    str: str > 25 ? 18 : str,
    strPercent: str === 18 ? (fields.strPercent ?? 0) : 0,
    dex: attribute('dex', true),
    con: attribute('con', true),
    int: attribute('int', acts),
    wis: attribute('wis', acts),
    cha: attribute('cha', false),
  };
}

function energyOf({ energy, maxEnergy = energy ?? 0 }: Hero): Pick<HeroCreature, 'energy' | 'maxEnergy'> {
  if (energy === undefined || energy <= maxEnergy) return { energy: energy ?? maxEnergy, maxEnergy };
  throw badField('impossible', 'hero.energy', `is ${energy}, which is above hero.maxEnergy, ${maxEnergy}`);
}
