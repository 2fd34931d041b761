import * as v from 'valibot';
import type { Notes } from '../../../base/notes.ts';
import { badField, needed } from '../../../base/refusal.ts';
import { whole, yesOrNo } from '../../../base/schema.ts';
import type { Side } from '../../../engine/actor.ts';
import type { Setting } from '../../../engine/arena.ts';
import { rollGrowth } from '../growth.ts';
import { noteUnknown } from '../monster-magic/unknown.ts';
import { blowsOf, MONSTER_KEYS, type MonsterQuery, namesRace, raceOf } from '../monster-schema.ts';
import { rollHitPoints, rollSpeed } from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { ACTION_ENERGY } from '../speed.ts';
import type { Race } from '../tables.ts';
import { type Fight, type Monster, nameOf } from './creatures.ts';

export const FOE_KEYS = {
  ...MONSTER_KEYS,
  ac: v.optional(whole(-1_000, 1_000)),
  speed: v.optional(whole(-110, 145)),
  /** Brings the group and the escort that the game would give it, where monsters may be summoned. */
  company: v.optional(yesOrNo),
};

type MonsterFields = MonsterQuery & {
  readonly ac?: number;
  readonly speed?: number;
  readonly company?: boolean;
};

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
    foe: -1,
    waiting: false,
    unbeheld: false,
    leads: false,
  };
}

export function monsterMaker(
  rules: TomeRuleset,
  given: MonsterFields,
  notes: Notes,
  path: string,
  setting: Setting,
): (fight: Fight) => Monster {
  const race = namesRace(given) ? raceOf(rules, given, notes, path) : madeUp(rules, given, notes, path);
  const { level = race.level, ac, hp, speed } = given;
  noteUnknown(notes, rules, race);
  if (given.company && !setting.summons)
    throw badField('impossible', `${path}.company`, 'needs the natural setting, or summons');
  noteLeftOut(notes, race, level, setting);
  return (fight) => {
    const monster = newMonster(rules, fight, race, 'hostile');
    monster.level = level;
    if (setting.natural && level > race.level) raise(fight, monster, level);
    if (ac !== undefined) monster.ac = ac;
    monster.leads = given.company === true;
    if (hp !== undefined) monster.hp = monster.maxHp = hp;
    if (speed !== undefined) monster.speed = speed;
    return monster;
  };
}

function raise({ dice }: Fight, monster: Monster, level: number): void {
  const { race } = monster;
  const { hp, speed, ac, blows } = rollGrowth(dice, race, level);
  monster.race = { ...race, speed: race.speed + speed, blows };
  monster.hp = monster.maxHp += hp;
  monster.speed += speed;
  monster.ac += ac;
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

function noteLeftOut(notes: Notes, race: Race, level: number, { natural }: Setting): void {
  const has = (flag: string): boolean => race.flags.includes(flag);
  if (level > race.level && !natural)
    notes.leaveOut("the growth of a monster's dice, armour and speed with its level", {
      deadly: 'growth with level',
    });
  if (has('nazgul')) notes.leaveOut('what a Nazgul does to weapons');
  if (has('eldritch horror'))
    notes.assume('the hero has already borne the first sight of an eldritch horror');
  if (!natural && !has('never moves'))
    notes.leaveOut("monsters' erratic steps, pack tactics and ways through walls");
}
