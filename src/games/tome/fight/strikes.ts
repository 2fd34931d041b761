import type { Who } from '../../../engine/actor.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { COMPASS, distance, type Heading, stepFrom } from '../../../engine/geometry.ts';
import { div, rollDice } from '../arithmetic.ts';
import { touches } from '../blows.ts';
import { bodySlots } from '../body.ts';
import { afterResistance } from '../melee.ts';
import {
  bodyBlows,
  brawlBlows,
  type Outgoing,
  outgoingAmount,
  outgoingLands,
  symbioteBlows,
} from '../outgoing.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Race } from '../tables.ts';
import { stunPenalty, swingLands } from '../weapon.ts';
import { AURAS } from './blows-at-hero.ts';
import { type Battle, enjoys, type Fighter, hasFlag, type Monster, SYMBIOTE } from './creatures.ts';
import { hurtHero } from './hero-harm.ts';
import { strikeHeroWith } from './hero-struck.ts';
import { strikeMonster } from './impacts.ts';
import { hurtMonster, setCondition } from './monster-harm.ts';
import { perceives } from './status.ts';
import { GETAWAY, lurch, PHASE, teleport } from './teleports.ts';

/** Whose blows they are. `monster` is left out for the hero's symbiote or body. */
interface Striker {
  readonly who: Who;
  readonly race: Race;
  readonly monster?: Monster;
}

/** A step or an attack, which confusion turns aside three times in four (`get_rep_dir` in xtra2.c). */
export function goToward(rules: TomeRuleset, arena: Battle, meant: Heading): void {
  const { hero, dice } = arena;
  const heading = turnsLeft(hero, 'confused') > 0 && dice.chance(75, 100) ? dice.pick(COMPASS) : meant;
  const square = stepFrom(hero, heading);
  const monster = arena.monsterAt(square);
  const isWall = arena.board.isWall(square);
  if (monster) attack(rules, arena, monster);
  else if (hero.properties.has('immovable')) isWall ? teleport(arena, hero, PHASE) : lurch(arena, heading);
  else if (isWall) arena.emit?.({ type: 'hindered', actor: hero, by: 'wall' });
  else arena.move(hero, square);
}

/** `py_attack` in cmd1.c. */
function attack(rules: TomeRuleset, arena: Battle, target: Monster): void {
  const { hero } = arena;
  const by = hindrance(hero, target);
  if (by !== 'body') setCondition(arena, target, 'asleep', 0);
  if (by) {
    arena.emit?.({ type: 'hindered', actor: hero, by });
    return;
  }
  if (hero.body && bodySlots(hero.body).weapon === 0) maul(rules, arena, hero.body, target);
  else swing(arena, target);
  // QUIRK: a monster is alive at 0 hit points, but the symbiote takes it for dead.
  if (!hero.symbiote || target.hp === 0) return;
  const { race, level } = hero.symbiote;
  strikeRound(rules, arena, { who: SYMBIOTE, race }, symbioteBlows(rules, race, level), target);
}

function hindrance(hero: Fighter, target: Monster): 'body' | 'monster' | 'fear' | undefined {
  if (hero.body?.flags.includes('never attacks')) return 'body';
  if (hasFlag(target, 'immune to melee')) return 'monster';
  return turnsLeft(hero, 'afraid') > 0 ? 'fear' : undefined;
}

/** With the body's own blows. */
function maul(rules: TomeRuleset, arena: Battle, body: Race, target: Monster): void {
  const { hero } = arena;
  const blows = bodyBlows(rules, body, { level: hero.level, toDam: hero.toDam - stunPenalty(hero.stunned) });
  if (blows.length === 0) arena.emit?.({ type: 'hindered', actor: hero, by: 'body' });
  strikeRound(rules, arena, { who: hero, race: body }, blows, target);
}

function swing(arena: Battle, target: Monster): void {
  const { hero, dice } = arena;
  const { weapon } = hero;
  const penalty = stunPenalty(hero.stunned);
  const aim = {
    skill: hero.fighting,
    toHit: weapon.toHit - penalty,
    luck: hero.luck,
    seen: perceives(arena, target),
  };
  for (let left = weapon.blows; left > 0 && !target.gone && !hero.gone; left--) {
    const hit = swingLands(dice, aim, target.ac);
    arena.emit?.({ type: 'attacked', actor: hero, target, attack: 'weapon', hit });
    if (!hit) continue;
    const damage = rollDice(dice, { count: weapon.dice, sides: weapon.sides }) + weapon.toDam - penalty;
    hurtMonster(arena, target, Math.max(0, damage), 'weapon');
    if (target.gone) return;
    arena.setSide(target, 'hostile');
    // This way of meeting an aura has none of the element's other effects (`touch_zap_player` in cmd1.c).
    for (const { flag, resistedAs } of AURAS) {
      if (hasFlag(target, flag))
        hurtHero(
          arena,
          afterResistance(auraDamage(arena, target), resistedAs, hero.properties),
          target.name,
          target,
        );
    }
  }
}

/** One monster's round at another (`monst_attack_monst` in melee2.c). */
export function brawl(rules: TomeRuleset, arena: Battle, monster: Monster, target: Monster): void {
  if (hasFlag(target, 'immune to melee')) return;
  const { race, level } = monster;
  strikeRound(rules, arena, { who: monster, race, monster }, brawlBlows(rules, race, level), target);
}

function strikeRound(
  rules: TomeRuleset,
  arena: Battle,
  striker: Striker,
  blows: readonly Outgoing[],
  target: Monster,
): void {
  const { dice } = arena;
  const { who, monster } = striker;
  const owner = monster ?? arena.hero;
  let [getsAway, explodes] = [false, false];
  for (const outgoing of blows) {
    if (target.gone || owner.gone || distance(owner, target) > 1) break;
    const { blow, element } = outgoing;
    const hit = outgoingLands(dice, outgoing, target.ac);
    arena.emit?.({ type: 'attacked', actor: who, target, attack: blow.method, hit });
    if (!hit) continue;
    explodes ||= monster !== undefined && blow.method === 'explode';
    getsAway ||= blow.effect.startsWith('steal') && dice.chance(1, 2);
    if (element === null || explodes) continue;
    const amount = outgoingAmount(dice, outgoing, target.ac);
    if (blow.effect === 'shatter' && amount > 23) arena.notModelled('earthquakes');
    strikeMonster(rules, arena, target, { element, amount, by: monster });
    if (touches(blow) && !target.gone) meetAuras(rules, arena, striker, target);
  }
  if (monster && explodes) hurtMonster(arena, monster, monster.hp + 1, 'its own blast', monster);
  else if (getsAway) teleport(arena, owner, GETAWAY);
}

function meetAuras(rules: TomeRuleset, arena: Battle, striker: Striker, by: Monster): void {
  for (const { element, flag, immunity } of AURAS) {
    if (!hasFlag(by, flag) || hasFlag(striker, immunity)) continue;
    const dose = { element, amount: auraDamage(arena, by), by };
    if (striker.monster) strikeMonster(rules, arena, striker.monster, dose);
    else if (!enjoys(arena.hero, 'reflection') || arena.dice.chance(1, 10))
      strikeHeroWith(rules, arena, dose);
    else {
      arena.emit?.({ type: 'unharmed', actor: arena.hero, what: flag, why: 'reflected' });
      arena.notModelled('where a reflected aura goes');
    }
  }
}

function auraDamage({ dice }: Battle, { level }: Monster): number {
  return rollDice(dice, { count: 1 + div(level, 26), sides: 1 + div(level, 17) });
}
