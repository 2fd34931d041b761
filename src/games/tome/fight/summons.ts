import type { Side } from '../../../engine/actor.ts';
import { type Point, stepFrom } from '../../../engine/geometry.ts';
import { div, upTo } from '../arithmetic.ts';
import { rollEgo } from '../egos.ts';
import { AROUND, reach } from '../geometry.ts';
import { noteUnknown } from '../monster-magic/unknown.ts';
import { summoningLevel } from '../powers.ts';
import type { TomeRuleset } from '../ruleset.ts';
import {
  answers,
  canAppear,
  drawRace,
  escortsOf,
  groupSize,
  isCommon,
  levelBetween,
  poolOf,
} from '../summoning.ts';
import type { Race } from '../tables.ts';
import type { Fight, Monster } from './creatures.ts';
import { canStandOn } from './ground.ts';
import { beholdHorror } from './horrors.ts';
import { newMonster } from './new-monster.ts';

const SUMMONS_TRIES = 20;
/** So many of them are beside the hero, and the rest within two squares. */
const NEAR_TRIES = 15;
const ESCORT_TRIES = 50;
const ESCORT_RANGE = 3;
const DEMON_LEVEL = 100;
const COPY_TRIES = 10;

/** A square in sight within `range`, which may be a wall or be taken (`scatter` in cave.c). */
export function scatter({ dice, board }: Fight, from: Point, range: number): Point {
  for (;;) {
    const at = { x: from.x + dice.between(-range, range), y: from.y + dice.between(-range, range) };
    if (reach(from, at) <= range && board.hasLine(from, at)) return at;
  }
}

/** Some races are never born hostile. */
function sideOf({ flags }: Race, meant: Side): Side {
  if (flags.includes('pet')) return 'hero';
  return meant === 'hostile' && flags.includes('neutral') ? 'peaceful' : meant;
}

/** Puts one monster of just this race on a square (`place_monster_one` in monster2.c). */
export function placePlain(rules: TomeRuleset, fight: Fight, at: Point, race: Race, side: Side): boolean {
  if (!fight.isFree(at) || !canAppear(race) || fight.level.uniques.includes(race)) return false;
  if (!canStandOn(fight, race, at)) return false;
  const monster = fight.summon(at, () => newMonster(rules, fight, race, sideOf(race, side)));
  if (!monster) return false;
  noteUnknown({ leaveOut: (what, mark) => fight.notModelled(what, mark) }, rules, race);
  monster.waiting = race.flags.includes('waits to cast');
  if (!isCommon(race)) fight.level.uniques = [...fight.level.uniques, race];
  monster.unbeheld = true;
  beholdHorror(rules, fight, monster);
  return true;
}

/** The same, with a chance of an ego. QUIRK: a unique that draws one does not come. */
export function placeOne(rules: TomeRuleset, fight: Fight, at: Point, race: Race, side: Side): boolean {
  const variety = rollEgo(fight.dice, race, fight.hero.depth);
  return (variety === race || isCommon(race)) && placePlain(rules, fight, at, variety, side);
}

/** The rest of a group, which spreads out from the first (`place_monster_group` in monster2.c). */
function placeGroup(rules: TomeRuleset, fight: Fight, first: Point, race: Race, side: Side): void {
  const size = groupSize(fight.dice, race, fight.hero.depth);
  const placed = [first];
  for (const from of placed) {
    for (const heading of AROUND) {
      if (placed.length >= size) return;
      const at = stepFrom(from, heading);
      if (fight.isFree(at) && placeOne(rules, fight, at, race, side)) placed.push(at);
    }
  }
}

/** The group and the escort of a monster that has just been placed (`place_monster_aux` in monster2.c). */
export function placeCompany(rules: TomeRuleset, fight: Fight, at: Point, race: Race, side: Side): void {
  const { flags } = race;
  if (flags.includes('groups')) placeGroup(rules, fight, at, race, side);
  if (!flags.includes('escort')) return;
  const pool = escortsOf(rules, race, fight.hero.depth);
  for (let tries = 0; tries < ESCORT_TRIES; tries++) {
    const square = scatter(fight, at, ESCORT_RANGE);
    if (!fight.isFree(square)) continue;
    const follower = drawRace(fight.dice, pool, race.level);
    if (!follower) return;
    placeOne(rules, fight, square, follower, side);
    if (follower.flags.includes('groups') || flags.includes('escort groups'))
      placeGroup(rules, fight, square, follower, side);
  }
}

function squareNearHero(fight: Fight): Point | undefined {
  for (let tries = 0; tries < SUMMONS_TRIES; tries++) {
    const at = scatter(fight, fight.hero, tries < NEAR_TRIES ? 1 : 2);
    if (fight.isFree(at)) return at;
  }
  return undefined;
}

interface Call {
  readonly kind: string;
  /** The caller's level and symbol. */
  readonly level: number;
  readonly kin: string;
  readonly side: Side;
}

/** One try (`summon_specific` and `summon_specific_friendly` in monster2.c). */
function summonOne(rules: TomeRuleset, fight: Fight, { kind, level, kin, side }: Call): boolean {
  const { depth } = fight.hero;
  const at = squareNearHero(fight);
  if (!at) return false;
  const name = `${side} ${kind} ${kind === 'kin' ? kin : ''}`;
  const pool = poolOf(rules, depth, name, (race) => answers(race, kind, kin, side === 'hostile'));
  const race = drawRace(fight.dice, pool, levelBetween(depth, level), fight.level.uniques);
  if (!race || !placeOne(rules, fight, at, race, side)) return false;
  placeCompany(rules, fight, at, race, side);
  return true;
}

/** All that one of a monster's summoning spells brings round the hero (`make_attack_spell` in melee2.c). */
export function summonFor(
  rules: TomeRuleset,
  fight: Fight,
  caster: Monster,
  summons: string,
  count: number,
): void {
  const { hero, dice } = fight;
  // Where nobody may come, the engine says so.
  if (!fight.setting.summons) return void fight.summon(hero, () => caster);
  fight.assume(
    "summoned monsters are of any race, whatever the dungeon's own choice, and no unique is dead yet",
  );
  const call = (kind: string, tries: number, level = Math.max(1, caster.level)): void => {
    const one = { kind, level, kin: caster.race.symbol, side: 'hostile' } as const;
    for (let left = tries; left > 0; left--) summonOne(rules, fight, one);
  };
  if (summons === 'greater demon') call(summons, div(hero.depth, 50) + upTo(dice, 6), DEMON_LEVEL);
  else call(summons, count);
  if (summons === 'unique') call('greater undead', count);
}

/** One try at a pet of some kind, with its company. */
export function summonPet(rules: TomeRuleset, fight: Fight, kind: string, lender: Race): boolean {
  return summonOne(rules, fight, { kind, level: summoningLevel(lender), kin: lender.symbol, side: 'hero' });
}

/** A pet of the race of the hero's body (`do_cmd_wiz_named_friendly` in wizard2.c). */
export function copyBody(rules: TomeRuleset, fight: Fight, body: Race): boolean {
  for (let tries = 0; tries < COPY_TRIES; tries++) {
    const at = scatter(fight, fight.hero, 1);
    if (!fight.isFree(at) || !placeOne(rules, fight, at, body, 'hero')) continue;
    placeCompany(rules, fight, at, body, 'hero');
    return true;
  }
  return false;
}
