import { div } from '../arithmetic.ts';
import { rollEgo } from '../egos.ts';
import { impactOf } from '../elements.ts';
import { afterThrow } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { canAppear, drawRace, everyRace, isCommon, levelBetween } from '../summoning.ts';
import type { Impact } from '../tables.ts';
import { type Fight, hasFlag, type Monster, nameOf } from './creatures.ts';
import { atMost, hurtMonster, setCondition, setSpeed } from './monster-harm.ts';
import { newMonster } from './new-monster.ts';
import { teleport, throwBack } from './teleports.ts';

// Follows the end of project_m in spells1.c.

/** So much of an element, on its way from the hero or from a monster. */
export interface Dose {
  readonly element: string;
  readonly amount: number;
  readonly by?: Monster;
}

const MOST_POINTS = 200;
const SLOWEST_SLOWED = -50;
const INOFFENSIVE = new Set(['teleport', 'raise dead', 'weak darkness']);

/** All that an element does to a monster that is `distance` from its centre. */
export function elementAtMonster(
  rules: TomeRuleset,
  fight: Fight,
  monster: Monster,
  dose: Dose,
  distance = 0,
): void {
  if (monster.gone) return;
  const { element, amount, by } = dose;
  const { race, level } = monster;
  if (!by && !hasFlag(monster, 'death orb') && offends(monster, element)) fight.setSide(monster, 'hostile');
  const hit = {
    element,
    amount,
    race,
    level,
    distance,
    heroLevel: fight.hero.level,
    byMonster: by !== undefined,
  };
  const impact = impactOf(fight.dice, hit);
  const { reaction, slows, poison, cut, fear, sleep } = impact;
  if (reaction) fight.emit?.({ type: 'reacted', actor: monster, element, reaction });
  if (slows && monster.speed > SLOWEST_SLOWED) setSpeed(fight, monster, monster.speed - 10);
  if (poison) setCondition(fight, monster, 'poisoned', monster.poisoned + poison);
  if (cut) setCondition(fight, monster, 'cut', monster.cut + cut);
  const dealt = atMost(monster, impact.damage, by);
  const damage =
    dealt > monster.hp ? dealt : sideEffectOn(rules, fight, monster, { ...impact, damage: dealt });
  if (fear) setCondition(fight, monster, 'afraid', Math.min(MOST_POINTS, monster.afraid + fear));
  hurtMonster(fight, monster, damage, element, by);
  if (sleep) setCondition(fight, monster, 'asleep', sleep);
}

function offends(monster: Monster, element: string): boolean {
  if (monster.side === 'hostile') return false;
  if (element === 'holy fire') return !hasFlag(monster, 'good');
  if (element === 'unbreathing') return !hasFlag(monster, 'undead') && !hasFlag(monster, 'nonliving');
  return element.endsWith('light') ? hasFlag(monster, 'hurt by light') : !INOFFENSIVE.has(element);
}

/** A monster that will survive suffers only the first of these that applies. Returns the damage that is then due. */
function sideEffectOn(rules: TomeRuleset, fight: Fight, monster: Monster, impact: Impact): number {
  const { damage } = impact;
  if (impact.polymorphs && !fight.dice.chance(monster.level, 90))
    return polymorph(rules, fight, monster) ? 0 : damage;
  if (impact.pushes) return afterThrow(damage, throwBack(fight, monster, fight.hero));
  if (impact.teleport) teleport(fight, monster, impact.teleport);
  else if (impact.stun) daze(fight, monster, 'stunned', impact.stun);
  else if (impact.confusion) daze(fight, monster, 'confused', impact.confusion);
  return damage;
}

function daze(fight: Fight, monster: Monster, condition: 'stunned' | 'confused', points: number): void {
  const had = monster[condition];
  setCondition(fight, monster, condition, Math.min(MOST_POINTS, had > 0 ? had + div(points, 2) : points));
}

/** `do_poly_monster` in spells1.c. */
function polymorph(rules: TomeRuleset, fight: Fight, monster: Monster): boolean {
  const level = levelBetween(fight.hero.depth, monster.race.level);
  const race = fight.dice.retry(
    1000,
    (dice) => drawRace(dice, everyRace(rules, fight.hero.depth), level),
    (drawn) => !drawn || isCommon(drawn),
  );
  if (!race || race === monster.race || !canAppear(race)) return false;
  const variety = rollEgo(fight.dice, race, fight.hero.depth);
  fight.emit?.({ type: 'polymorphed', actor: monster, into: nameOf(variety) });
  const { id, x, y, side } = monster;
  Object.assign(monster, newMonster(rules, fight, variety, side), { id, x, y });
  return true;
}
