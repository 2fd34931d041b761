import { turnsLeft } from '../../../engine/actor.ts';
import type { Feature } from '../../../engine/board.ts';
import { COMPASS, type Point, stepFrom } from '../../../engine/geometry.ts';
import { upTo } from '../arithmetic.ts';
import { reach } from '../geometry.ts';
import { radiusOf, rollAmount } from '../powers.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { ACTION_ENERGY } from '../speed.ts';
import type { Power, Projection, Race } from '../tables.ts';
import { type Aim, project } from './blasts.ts';
import { setHaste } from './boons.ts';
import type { Fight, Monster } from './creatures.ts';
import { setCondition, setSpeed } from './monster-harm.ts';
import { copyBody, summonPet } from './summons.ts';
import { PHASE, teleport } from './teleports.ts';

// Follows use_symbiotic_power in cmd5.c.

export const TRAP: Feature = { name: 'trap', glyph: '^', color: 'white' };

/** Each returns whether it did anything. */
const OTHER_POWERS = new Map<string, (fight: Fight, at: Point, rules: TomeRuleset) => boolean>([
  ['aggravate monster', (fight) => aggravate(fight)],
  // QUIRK: it copies the hero's body, even as a symbiote's power.
  ['multiply', (fight, _, rules) => fight.hero.body !== undefined && copyBody(rules, fight, fight.hero.body)],
  ['teleport to', jump],
  ['teleport level', leave],
  ['create traps', setTraps],
]);

export function aimOf({ hero }: Fight, power: Projection, lender: Race, at: Point): Aim {
  return { shape: power.shape, element: power.element, radius: radiusOf(power, lender, hero.level), at };
}

export function usePower(rules: TomeRuleset, fight: Fight, power: Power, lender: Race, at: Point): void {
  if (!takeEffect(rules, fight, power, lender, at)) fight.emit?.({ type: 'wasted', power: power.name });
}

function takeEffect(rules: TomeRuleset, fight: Fight, power: Power, lender: Race, at: Point): boolean {
  const { hero, dice } = fight;
  if (power.shape === 'other') return OTHER_POWERS.get(power.name)?.(fight, at, rules) ?? false;
  if (power.shape === 'summon')
    return Array.from({ length: power.count }, () => summonPet(rules, fight, power.summons, lender)).includes(
      true,
    );
  const amount = rollAmount(dice, power.amount, hero.level);
  if (power.shape === 'heal' && hero.hp === hero.maxHp) return false;
  if (power.shape === 'heal') fight.heal(hero, amount);
  else if (power.shape === 'teleport') teleport(fight, hero, amount);
  else if (power.shape === 'haste') haste(fight, power.speedBonus, amount);
  else launch(rules, fight, power, aimOf(fight, power, lender, at), amount);
  return true;
}

function launch(rules: TomeRuleset, fight: Fight, power: Projection, aim: Aim, amount: number): void {
  const { hero } = fight;
  const wild = power.shape !== 'burst' && turnsLeft(hero, 'confused') > 0;
  project(rules, fight, power.name, wild ? { ...aim, ...wildAim(fight) } : aim, amount);
  if (power.element === 'raise dead') fight.notModelled('corpses, so there are none to raise');
  if (power.element === 'weak darkness') darken(fight);
}

/** `unlite_room` in spells2.c. */
export function darken(fight: Fight): void {
  const { board } = fight;
  for (const square of board.squares()) board.setDark(square, true);
  fight.emit?.({ type: 'surroundingsChanged', change: 'darkened' });
}

/** A confused hero fires one of the eight ways, as far as the first monster or wall (`get_aim_dir` in xtra2.c). */
function wildAim(fight: Fight): { at: Point } {
  const heading = fight.dice.pick(COMPASS);
  let at = stepFrom(fight.hero, heading);
  while (fight.isFree(at)) at = stepFrom(at, heading);
  return { at };
}

function haste(fight: Fight, bonus: number, turns: number): void {
  const { hero } = fight;
  fight.addTimer(hero, 'hasted', turnsLeft(hero, 'hasted') > 0 ? upTo(fight.dice, 5) : Math.max(1, turns));
  setHaste(hero, bonus);
}

/** `aggravate_monsters` in spells2.c. */
export function aggravate(fight: Fight, caller?: Monster): boolean {
  const { hero, board } = fight;
  let stirred = false;
  for (const monster of fight.monsters()) {
    if (monster === caller) continue;
    const before = [monster.asleep, monster.speed, monster.side].join();
    if (reach(hero, monster) < 40) setCondition(fight, monster, 'asleep', 0);
    if (reach(hero, monster) <= 20 && board.hasLine(hero, monster)) {
      if (monster.speed < monster.race.speed + 10) setSpeed(fight, monster, monster.race.speed + 10);
      if (monster.side === 'hero' && fight.dice.chance(1, 2)) fight.setSide(monster, 'hostile');
    }
    stirred ||= before !== [monster.asleep, monster.speed, monster.side].join();
  }
  return stirred;
}

/** It takes extra time, and a whole action more if the square is taken or too far. */
function jump(fight: Fight, at: Point): boolean {
  const { hero } = fight;
  const lands = fight.isFree(at) && reach(hero, at) <= 20 * hero.level + 2;
  if (fight.setting.speed) hero.movement -= 60 - hero.level + (lands ? 0 : ACTION_ENERGY);
  if (lands) fight.move(hero, at, 'teleport');
  else teleport(fight, hero, PHASE);
  return true;
}

function leave(fight: Fight): boolean {
  fight.remove(fight.hero, 'for another level');
  return true;
}

export function setTraps(fight: Fight): boolean {
  const { board, hero } = fight;
  for (const square of board.around(hero, 1)) if (board.isOpen(square)) board.setFeature(square, TRAP);
  fight.emit?.({ type: 'surroundingsChanged', change: 'trapped' });
  return true;
}
