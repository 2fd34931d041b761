import type { Who } from '../../../engine/actor.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { COMPASS, distance, type Heading, stepFrom } from '../../../engine/geometry.ts';
import { div, rollDice } from '../arithmetic.ts';
import { touches } from '../blows.ts';
import { bodySlots } from '../body.ts';
import { afterResistance } from '../melee.ts';
import { reflects } from '../monster-magic/elements.ts';
import {
  bodyBlows,
  brawlBlows,
  type Outgoing,
  outgoingAmount,
  outgoingLands,
  symbioteBlows,
} from '../outgoing.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { breakShields } from '../schools/shields.ts';
import { slayMultiplier } from '../slays.ts';
import type { Race } from '../tables.ts';
import { stunPenalty, swingLands } from '../weapon.ts';
import { AURAS } from './blows-at-hero.ts';
import { type Fight, type HeroCreature, hasFlag, type Monster, SYMBIOTE } from './creatures.ts';
import { earthquake } from './earthquake.ts';
import { elementAtHero, HeroTarget } from './element-at-hero.ts';
import { elementAtMonster } from './element-at-monster.ts';
import { hurtHero } from './hero-harm.ts';
import { hurtMonster, setCondition } from './monster-harm.ts';
import { perceives } from './status.ts';
import { GETAWAY, lurch, PHASE, teleport } from './teleports.ts';

/** Whose blows they are. `monster` is left out for the hero's symbiote or body. */
interface BlowSource {
  readonly who: Who;
  readonly race: Race;
  readonly monster?: Monster;
}

/** A step or an attack, which confusion turns aside three times in four (`get_rep_dir` in xtra2.c). */
export function goToward(rules: TomeRuleset, fight: Fight, meant: Heading): void {
  const { hero, dice } = fight;
  const heading = turnsLeft(hero, 'confused') > 0 && dice.chance(75, 100) ? dice.pick(COMPASS) : meant;
  const square = stepFrom(hero, heading);
  const monster = fight.monsterAt(square);
  const isWall = fight.board.isWall(square);
  if (monster) attack(rules, fight, monster);
  else if (hero.properties.has('immovable')) isWall ? teleport(fight, hero, PHASE) : lurch(fight, heading);
  else if (isWall) fight.emit?.({ type: 'hindered', actor: hero, by: 'wall' });
  else fight.move(hero, square);
}

/** `py_attack` in cmd1.c. */
function attack(rules: TomeRuleset, fight: Fight, target: Monster): void {
  const { hero } = fight;
  breakShields(fight);
  const by = hindrance(hero, target);
  if (by !== 'body') setCondition(fight, target, 'asleep', 0);
  if (by) {
    fight.emit?.({ type: 'hindered', actor: hero, by });
    return;
  }
  if (hero.body && bodySlots(hero.body).weapon === 0) attackWithBody(rules, fight, hero.body, target);
  else swing(fight, target);
  // QUIRK: a monster is alive at 0 hit points, but the symbiote takes it for dead.
  if (!hero.symbiote || target.hp === 0) return;
  const { race, level } = hero.symbiote;
  roundOfBlows(rules, fight, { who: SYMBIOTE, race }, symbioteBlows(rules, race, level), target);
}

function hindrance(hero: HeroCreature, target: Monster): 'body' | 'monster' | 'fear' | undefined {
  if (hero.body?.flags.includes('never attacks')) return 'body';
  if (hasFlag(target, 'immune to melee')) return 'monster';
  return turnsLeft(hero, 'afraid') > 0 ? 'fear' : undefined;
}

/** With the body's own blows. */
function attackWithBody(rules: TomeRuleset, fight: Fight, body: Race, target: Monster): void {
  const { hero } = fight;
  const blows = bodyBlows(rules, body, { level: hero.level, toDam: hero.toDam - stunPenalty(hero.stunned) });
  if (blows.length === 0) fight.emit?.({ type: 'hindered', actor: hero, by: 'body' });
  roundOfBlows(rules, fight, { who: hero, race: body }, blows, target);
}

function swing(fight: Fight, target: Monster): void {
  const { hero, dice } = fight;
  const { weapon } = hero;
  const isVenomous = hero.boons.venomous && hero.gear[0]?.kind === 'weapon';
  const slays = isVenomous ? [...hero.slays, 'poison brand'] : hero.slays;
  const penalty = stunPenalty(hero.stunned);
  const aim = {
    skill: hero.fighting,
    toHit: weapon.toHit - penalty,
    luck: hero.luck,
    seen: perceives(fight, target),
  };
  for (let left = weapon.blows; left > 0 && !target.gone && !hero.gone; left--) {
    const hit = swingLands(dice, aim, target.ac);
    fight.emit?.({ type: 'attacked', actor: hero, target, attack: 'weapon', hit });
    if (!hit) continue;
    const damage =
      rollDice(dice, { count: weapon.dice, sides: weapon.sides }) * slayMultiplier(slays, target.race) +
      weapon.toDam -
      penalty;
    hurtMonster(fight, target, Math.max(0, damage), 'weapon');
    if (target.gone) return;
    fight.setSide(target, 'hostile');
    // This way of meeting an aura has none of the element's other effects (`touch_zap_player` in cmd1.c).
    for (const { flag, resistedAs } of AURAS) {
      if (hasFlag(target, flag))
        hurtHero(
          fight,
          afterResistance(auraDamage(fight, target), resistedAs, hero.properties),
          target.name,
          target,
        );
    }
  }
}

/** One monster's round at another (`monst_attack_monst` in melee2.c). */
export function brawl(rules: TomeRuleset, fight: Fight, monster: Monster, target: Monster): void {
  if (hasFlag(target, 'immune to melee')) return;
  const { race, level } = monster;
  roundOfBlows(rules, fight, { who: monster, race, monster }, brawlBlows(rules, race, level), target);
}

function roundOfBlows(
  rules: TomeRuleset,
  fight: Fight,
  attacker: BlowSource,
  blows: readonly Outgoing[],
  target: Monster,
): void {
  const { dice } = fight;
  const { who, monster } = attacker;
  const owner = monster ?? fight.hero;
  let [getsAway, explodes] = [false, false];
  for (const outgoing of blows) {
    if (target.gone || owner.gone || distance(owner, target) > 1) break;
    const { blow, element } = outgoing;
    const hit = outgoingLands(dice, outgoing, target.ac);
    fight.emit?.({ type: 'attacked', actor: who, target, attack: blow.method, hit });
    if (!hit) continue;
    explodes ||= monster !== undefined && blow.method === 'explode';
    getsAway ||= blow.effect.startsWith('steal') && dice.chance(1, 2);
    if (element === null || explodes) continue;
    const amount = outgoingAmount(dice, outgoing, target.ac);
    if (blow.effect === 'shatter' && amount > 23) earthquake(rules, fight, owner);
    elementAtMonster(rules, fight, target, { element, amount, by: monster });
    if (touches(blow) && !target.gone) meetAuras(rules, fight, attacker, target);
  }
  if (monster && explodes) hurtMonster(fight, monster, monster.hp + 1, 'its own blast', monster);
  else if (getsAway) teleport(fight, owner, GETAWAY);
}

function meetAuras(rules: TomeRuleset, fight: Fight, attacker: BlowSource, by: Monster): void {
  for (const { element, flag, immunity } of AURAS) {
    if (!hasFlag(by, flag) || hasFlag(attacker, immunity)) continue;
    const dose = { element, amount: auraDamage(fight, by), by };
    if (attacker.monster) elementAtMonster(rules, fight, attacker.monster, dose);
    else if (reflects(fight.dice, new HeroTarget(rules, fight, by, by.name, flag)))
      fight.notModelled('where a reflected aura goes');
    else elementAtHero(rules, fight, dose);
  }
}

function auraDamage({ dice }: Fight, { level }: Monster): number {
  return rollDice(dice, { count: 1 + div(level, 26), sides: 1 + div(level, 17) });
}
