import * as v from 'valibot';
import type { Notes } from '../../../base/notes.ts';
import { needed } from '../../../base/refusal.ts';
import { whole } from '../../../base/schema.ts';
import { listed } from '../../../base/text.ts';
import type { Side } from '../../../engine/actor.ts';
import { reach } from '../geometry.ts';
import { blowsOf, MONSTER_KEYS, type MonsterQuery, namesRace, raceOf } from '../monster-schema.ts';
import { summoningLevel } from '../powers.ts';
import { noteUnknown, rollHitPoints, rollSpeed } from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { ACTION_ENERGY } from '../speed.ts';
import { answers, canAppear, drawRace, isCommon, levelBetween } from '../summoning.ts';
import type { Race } from '../tables.ts';
import { type Fight, type Monster, nameOf } from './creatures.ts';

export const FOE_KEYS = {
  ...MONSTER_KEYS,
  ac: v.optional(whole(-1_000, 1_000)),
  speed: v.optional(whole(-110, 145)),
};

type MonsterFields = MonsterQuery & { readonly ac?: number; readonly speed?: number };

const MADE_UP_HP = 100;

/** `place_monster_one` in monster2.c. */
export function newMonster(rules: TomeRuleset, { dice, setting }: Fight, race: Race, side: Side): Monster {
  const hp = rollHitPoints(dice, race);
  // Written out, since a spread with more fields after it is several times slower.
  return {
    id: 0,
    name: nameOf(race),
    glyph: race.symbol.trim() || 'X',
    color: race.color,
    side,
    x: 0,
    y: 0,
    hp,
    maxHp: hp,
    timers: [],
    gone: false,
    movement: setting.speed ? dice.below(ACTION_ENERGY) : 0,
    race,
    level: race.level,
    ac: race.ac,
    speed: rollSpeed(dice, rules, race),
    asleep: 0,
    stunned: 0,
    confused: 0,
    afraid: 0,
    poisoned: 0,
    cut: 0,
  };
}

export function monsterMaker(
  rules: TomeRuleset,
  given: MonsterFields,
  notes: Notes,
  path: string,
): (fight: Fight) => Monster {
  const race = namesRace(given) ? raceOf(rules, given, notes, path) : madeUp(rules, given, notes, path);
  const { level = race.level, ac = race.ac, hp, speed } = given;
  noteLeftOut(notes, race, level);
  return (fight) => {
    const monster = newMonster(rules, fight, race, 'hostile');
    monster.level = level;
    monster.ac = ac;
    if (hp !== undefined) monster.hp = monster.maxHp = hp;
    if (speed !== undefined) monster.speed = speed;
    return monster;
  };
}

function madeUp(rules: TomeRuleset, given: MonsterFields, notes: Notes, path: string): Race {
  const blows = blowsOf(rules, given, path);
  return {
    index: -1,
    name: 'monster',
    symbol: 'm',
    color: 'white',
    level: needed(given.level, `${path}.level`),
    rarity: 0,
    exp: 0,
    speed: notes.orDefault(given.speed, 0, "a made-up monster's speed"),
    hitDice: { count: notes.orDefault(given.hp, MADE_UP_HP, "a made-up monster's hp"), sides: 1 },
    ac: notes.orDefault(given.ac, 0, "a made-up monster's armour class"),
    blows,
    bodyParts: { weapon: 0, torso: 0, arms: 0, fingers: 0, head: 0, legs: 0 },
    spellPercent: 0,
    spells: [],
    flags: [],
  };
}

function noteLeftOut(notes: Notes, race: Race, level: number): void {
  const has = (flag: string): boolean => race.flags.includes(flag);
  if (race.spells.length > 0) notes.leaveOut(spellsLeftOut(race), { deadly: 'spells and breaths' });
  noteUnknown(notes, race);
  if (level !== race.level) notes.leaveOut("the growth of a monster's dice, armour and speed with its level");
  if (has('nazgul')) notes.leaveOut('what a Nazgul does to weapons');
  if (has('nazgul') || (has('undead') && level >= (has('unique') ? 35 : 40)))
    notes.leaveOut('the Black Breath', { deadly: 'the Black Breath' });
  if (!has('never moves')) notes.leaveOut("monsters' erratic steps, pack tactics and ways through walls");
}

const wordings = new WeakMap<Race, string>();

/** Kept, since each of a caster's actions raises it. */
export function spellsLeftOut(race: Race): string {
  let words = wordings.get(race);
  if (words === undefined) {
    words = `the spells of ${race.name.trim()} (${listed(race.spells)}): it only walks and strikes`;
    wordings.set(race, words);
  }
  return words;
}

export const ARRIVALS_LEFT_OUT =
  "the group, escort and ego of a new monster, and a dungeon's own choice of races";

/** Puts a pet near the hero. False if there is no room for one. */
export function bringPet(rules: TomeRuleset, fight: Fight, race: Race, within: number): boolean {
  const { hero, board } = fight;
  if (!board.around(hero, within).some((square) => fight.isFree(square) && reach(hero, square) <= within))
    return false;
  fight.notModelled(ARRIVALS_LEFT_OUT);
  fight.summon(hero, () => newMonster(rules, fight, race, 'hero'));
  return true;
}

/** One try at a pet of some kind (`summon_specific_friendly` in monster2.c). */
export function summonPet(rules: TomeRuleset, fight: Fight, kind: string, lender: Race): boolean {
  const isFree = (race: Race): boolean =>
    isCommon(race) || !fight.anyMonster((monster) => monster.race === race);
  const level = levelBetween(fight.hero.depth, summoningLevel(lender));
  const race = drawRace(fight.dice, rules, level, (one) => answers(one, kind, lender.symbol) && isFree(one));
  return race !== undefined && canAppear(race) && bringPet(rules, fight, race, 2);
}
