import * as v from 'valibot';
import { conditionsNamed } from '../../../base/conditions.ts';
import { ATTRIBUTES, type Attribute, type Hero, startingHp, type WornSymbiote } from '../../../base/hero.ts';
import { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { fields, name } from '../../../base/schema.ts';
import { quote } from '../../../base/text.ts';
import type { Dice } from '../../../chance/index.ts';
import { newActor } from '../../../engine/actor.ts';
import type { Setting } from '../../../engine/arena.ts';
import { clamp, div } from '../arithmetic.ts';
import { bodyHitPoints, bodyProperties, bodySlots, intelligenceChange, ownHitPoints } from '../body.ts';
import { experienceOf } from '../experience.ts';
import { TomeHero } from '../hero.ts';
import { RACE_KEYS, raceOf } from '../monster-schema.ts';
import { rollHitPoints } from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { casterFields } from '../schools/casting.ts';
import { slaysNamed } from '../slays.ts';
import { ACTION_ENERGY, energyAt } from '../speed.ts';
import { fullSanity, inHundredths, statRow } from '../stats.ts';
import { isWearable } from '../symbiote.ts';
import type { Race } from '../tables.ts';
import { fightingSkill } from '../weapon.ts';
import type { HeroCreature, Symbiote } from './creatures.ts';
import { gearOf, weaponOf } from './gear.ts';
import { LONGEST } from './hero-harm.ts';
import { packOf } from './scrolls.ts';

const bodySchema = fields(RACE_KEYS);

/** A body is a race's name, or an object. */
export const HERO_KEYS = {
  body: v.optional(v.lazy((given) => (typeof given === 'string' ? name : bodySchema))),
};

type HeroFields = Hero & v.InferOutput<v.ObjectSchema<typeof HERO_KEYS, undefined>>;

const USUAL_MANA = 100;

const asObject = <T extends object>(given: string | T): T | { name: string } =>
  typeof given === 'string' ? { name: given } : given;

export function heroMaker(
  rules: TomeRuleset,
  given: HeroFields,
  notes: Notes,
  setting: Setting,
): (dice: Dice) => HeroCreature {
  const body = given.body === undefined ? undefined : raceOf(rules, asObject(given.body), notes, 'hero.body');
  const makeSymbiote =
    given.symbiote === undefined ? undefined : symbioteMaker(rules, asObject(given.symbiote), body, notes);
  const model = modelOf(rules, given, body, notes, setting);
  const lasting = lastingConditions(given, model, notes);
  return (dice) => ({
    ...model,
    timers: lasting.map((name) => ({ name, turns: LONGEST })),
    hundredths: { ...model.hundredths },
    properties: new Set(model.properties),
    scrolls: { ...model.scrolls },
    symbiote: makeSymbiote?.(dice),
  });
}

const TIMED = ['blinded', 'confused', 'hallucinating', 'paralyzed'];

/** Nobody is told how long a condition has left, so each lasts the whole fight. */
function lastingConditions(given: Hero, { properties }: HeroCreature, notes: Notes): string[] {
  const shown = conditionsNamed(given.conditions, 'hero.conditions');
  for (const condition of shown) {
    if (TIMED.includes(condition)) notes.assume(`'${condition}' lasts the whole fight`);
    else notes.leaveOut(`that the hero is ${condition}`);
  }
  return TIMED.filter((name) => shown.some((one) => one === name) || properties.has(name));
}

function symbioteMaker(
  rules: TomeRuleset,
  given: WornSymbiote,
  body: Race | undefined,
  notes: Notes,
): (dice: Dice) => Symbiote {
  const path = 'hero.symbiote';
  const race = raceOf(rules, given, notes, path);
  if (!isWearable(race)) {
    const why = 'a symbiote is of a race that never moves and is not special';
    throw new Refusal('impossible', `${quote(race.name)} cannot be worn: ${why}`, path);
  }
  if (body && bodySlots(body).symbiote === 0)
    throw new Refusal(
      'impossible',
      `the body of ${quote(body.name)} has no torso to wear a symbiote on`,
      path,
    );
  const { level = race.level, hasRebelled: marked = false } = given;
  return (dice) => {
    const hp = given.hp ?? rollHitPoints(dice, race);
    return { race, level, hp, maxHp: hp, marked };
  };
}

/** All that no die decides (`calc_bonuses` in xtra1.c). */
function modelOf(
  rules: TomeRuleset,
  given: HeroFields,
  body: Race | undefined,
  notes: Notes,
  setting: Setting,
): HeroCreature {
  const hero = new TomeHero(rules, given, notes);
  // For the fields that no rule will read in this fight, whose defaults are not worth a note.
  const quiet = new TomeHero(rules, given, new Notes());
  const notedIf = (matters: unknown): TomeHero => (matters ? hero : quiet);
  const lends = setting.acts && (body !== undefined || given.symbiote !== undefined);
  const stats = statsOf(quiet, given, body, notes);
  const { level } = hero;
  const { baseHp } = notedIf(body || given.hp === undefined);
  const { possession } = notedIf(body);
  const frame = { level, baseHp, con: stats.con, possession };
  const hp = body ? bodyHitPoints(rules, body, frame) : (given.hp ?? ownHitPoints(rules, frame));
  const speed = hero.speed + (body?.speed ?? 0);
  const caster = casterFields(rules, given, notes, setting.acts);
  const most = caster?.maxMana ?? given.maxMana ?? given.maxEnergy ?? given.energy;
  const maxMana = lends ? notes.orDefault(most, USUAL_MANA, 'mana') : (most ?? 0);
  const sanity = notes.orDefault(given.sanity, fullSanity(rules, stats.wis, level), 'sanity');
  const pack = packOf(rules, given.carrying, notes);
  const gear = gearOf(given, setting.gear, notes);
  const swings = setting.acts && (!body || bodySlots(body).weapon > 0);
  if (body)
    notes.assume("hit points, armour class and speed are given for the hero's own body, and gear stays on");
  if (swings) notes.leaveOut("a weapon's critical hits and wounds, and martial arts");
  return {
    // With a spread first, V8 gives heroes several shapes, and compiles the whole fight again for each.
    level,
    ...newActor('hero', '@', 'white', hp, 'hero'),
    // A body keeps the share of its hit points that the hero had.
    hp: Math.max(1, div(hp * startingHp(given, given.hp ?? hp, notes), given.hp ?? hp)),
    // The hero has the first action, as on coming to a level.
    movement: setting.speed ? ACTION_ENERGY - energyAt(rules, speed) : 0,
    ...stats,
    hundredths: byStat((stat) => inHundredths(stats[stat])),
    depth: Math.max(
      0,
      lends || setting.natural
        ? notes.orDefault(given.depth, level, 'the dungeon level')
        : (given.depth ?? level),
    ),
    luck: hero.luck,
    symbiosis: notedIf(given.symbiote).symbiosis,
    possession,
    fighting: fightingOf(hero, swings ? notes : new Notes()),
    stealth: clamp(1 + div(hero.skill('stealth') ?? 0, 2), 0, 30),
    baseHp,
    properties: new Set([...hero.properties, ...(body ? bodyProperties(body) : [])]),
    ac:
      notes.orDefault(given.ac, statRow(rules, stats.dex).dexAc, "the hero's armour class") + (body?.ac ?? 0),
    speed,
    haste: 0,
    savingThrow: hero.savingThrow,
    ...experienceOf(level, given.experience),
    mana: Math.min(given.energy ?? maxMana, maxMana),
    maxMana,
    sanity,
    maxSanity: sanity,
    hpFraction: 0,
    manaFraction: 0,
    cut: 0,
    stunned: given.stun ?? 0,
    poisoned: 0,
    weapon: weaponOf(given, gear, swings ? notes : new Notes()),
    toDam: notedIf(setting.acts && !swings).toDam,
    gear,
    ...pack,
    slays: slaysNamed(rules.id, given.slays),
    casting: undefined,
    piety: 0,
    boons: {},
    lasting: [],
    song: undefined,
    ...caster,
    body,
    symbiote: undefined,
    parasite: undefined,
  };
}

function byStat(figure: (stat: Attribute) => number): Record<Attribute, number> {
  return Object.fromEntries(ATTRIBUTES.map((stat) => [stat, figure(stat)])) as Record<Attribute, number>;
}

function statsOf(
  hero: TomeHero,
  given: Hero,
  body: Race | undefined,
  notes: Notes,
): Record<Attribute, number> {
  if (ATTRIBUTES.some((stat) => given[stat] === undefined)) notes.assume('each stat that is not given is 10');
  const stats = byStat((stat) => hero.stat(stat));
  return { ...stats, int: clamp(stats.int + (body ? intelligenceChange(body) : 0), 3, 40) };
}

function fightingOf(hero: TomeHero, notes: Notes): number {
  const mastery = notes.orDefault(hero.skill('weaponmastery'), hero.level, 'Weaponmastery');
  return fightingSkill(mastery, notes.orDefault(hero.skill('combat'), hero.level, 'Combat'));
}
