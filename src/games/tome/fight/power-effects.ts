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
import type { Battle } from './creatures.ts';
import { setCondition, setSpeed } from './monster-harm.ts';
import { bringPet, summonPet } from './summons.ts';
import { PHASE, teleport } from './teleports.ts';

// Follows use_symbiotic_power in cmd5.c.

export const TRAP: Feature = { name: 'trap', glyph: '^', color: 'white' };

/** Each returns whether it did anything. */
const OTHER_POWERS = new Map<string, (arena: Battle, at: Point, rules: TomeRuleset) => boolean>([
  ['aggravate monster', aggravate],
  // QUIRK: it copies the hero's body, even as a symbiote's power.
  [
    'multiply',
    (arena, _, rules) => arena.hero.body !== undefined && bringPet(rules, arena, arena.hero.body, 1),
  ],
  ['teleport to', jump],
  ['teleport level', leave],
  ['create traps', setTraps],
]);

export function aimOf({ hero }: Battle, power: Projection, lender: Race, at: Point): Aim {
  return { shape: power.shape, element: power.element, radius: radiusOf(power, lender, hero.level), at };
}

export function usePower(rules: TomeRuleset, arena: Battle, power: Power, lender: Race, at: Point): void {
  if (!takeEffect(rules, arena, power, lender, at)) arena.emit?.({ type: 'wasted', power: power.name });
}

function takeEffect(rules: TomeRuleset, arena: Battle, power: Power, lender: Race, at: Point): boolean {
  const { hero, dice } = arena;
  if (power.shape === 'other') return OTHER_POWERS.get(power.name)?.(arena, at, rules) ?? false;
  if (power.shape === 'summon')
    return Array.from({ length: power.count }, () => summonPet(rules, arena, power.summons, lender)).includes(
      true,
    );
  const amount = rollAmount(dice, power.amount, hero.level);
  if (power.shape === 'heal' && hero.hp === hero.maxHp) return false;
  if (power.shape === 'heal') arena.heal(hero, amount);
  else if (power.shape === 'teleport') teleport(arena, hero, amount);
  else if (power.shape === 'haste') haste(arena, power.speedBonus, amount);
  else launch(rules, arena, power, aimOf(arena, power, lender, at), amount);
  return true;
}

function launch(rules: TomeRuleset, arena: Battle, power: Projection, aim: Aim, amount: number): void {
  const { hero, board } = arena;
  const wild = power.shape !== 'burst' && turnsLeft(hero, 'confused') > 0;
  project(rules, arena, power.name, wild ? { ...aim, ...wildAim(arena) } : aim, amount);
  if (power.element === 'raise dead') arena.notModelled('corpses, so there are none to raise');
  if (power.element !== 'weak darkness') return;
  for (const square of board.squares()) board.setDark(square, true);
  arena.emit?.({ type: 'surroundingsChanged', change: 'darkened' });
}

/** A confused hero fires one of the eight ways, as far as the first monster or wall (`get_aim_dir` in xtra2.c). */
function wildAim(arena: Battle): { at: Point } {
  const heading = arena.dice.pick(COMPASS);
  let at = stepFrom(arena.hero, heading);
  while (arena.isFree(at)) at = stepFrom(at, heading);
  return { at };
}

function haste(arena: Battle, bonus: number, turns: number): void {
  const { hero } = arena;
  arena.addTimer(hero, 'hasted', turnsLeft(hero, 'hasted') > 0 ? upTo(arena.dice, 5) : Math.max(1, turns));
  hero.speed += bonus - hero.haste;
  hero.haste = bonus;
}

/** `aggravate_monsters` in spells2.c. */
function aggravate(arena: Battle): boolean {
  const { hero, board } = arena;
  let stirred = false;
  for (const monster of arena.monsters()) {
    const before = [monster.asleep, monster.speed, monster.side].join();
    if (reach(hero, monster) < 40) setCondition(arena, monster, 'asleep', 0);
    if (reach(hero, monster) <= 20 && board.hasLine(hero, monster)) {
      if (monster.speed < monster.race.speed + 10) setSpeed(arena, monster, monster.race.speed + 10);
      if (monster.side === 'hero' && arena.dice.chance(1, 2)) arena.setSide(monster, 'hostile');
    }
    stirred ||= before !== [monster.asleep, monster.speed, monster.side].join();
  }
  return stirred;
}

/** It takes extra time, and a whole action more if the square is taken or too far. */
function jump(arena: Battle, at: Point): boolean {
  const { hero } = arena;
  const lands = arena.isFree(at) && reach(hero, at) <= 20 * hero.level + 2;
  if (arena.setting.speed) hero.movement -= 60 - hero.level + (lands ? 0 : ACTION_ENERGY);
  if (lands) arena.move(hero, at, 'teleport');
  else teleport(arena, hero, PHASE);
  return true;
}

function leave(arena: Battle): boolean {
  arena.remove(arena.hero, 'for another level');
  return true;
}

function setTraps(arena: Battle): boolean {
  const { board, hero } = arena;
  for (const square of board.around(hero, 1)) if (board.isOpen(square)) board.setFeature(square, TRAP);
  arena.emit?.({ type: 'surroundingsChanged', change: 'trapped' });
  return true;
}
