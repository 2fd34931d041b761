import { type Condition, conditionsNamed } from '../../../base/conditions.ts';
import type { Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Notes } from '../../../base/notes.ts';
import { type Timer, turnsLeft } from '../../../engine/actor.ts';
import { isBeside } from '../../../engine/geometry.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import { hold } from '../effects/afflictions.ts';
import { kindOf } from '../species.ts';

// A status line names a condition, but not how long it has left. So each starts a fight as a bad case.

const WHOLE_FIGHT = LIMITS.turns + 1;
const ONE_ACTION = 'leaves the hero one action, unless it is cured';
const LASTS = 'lasts the whole fight';
const ENDS = 'ends at once, so that it shields the hero from nothing';

type BadCase = readonly [turns: number, told: string, timer?: string];

const BAD_CASES: Partial<Record<Condition, BadCase>> = {
  // The first turn takes one off each count. With 3 left, stoning paralyses.
  stoning: [4, ONE_ACTION],
  sliming: [2, ONE_ACTION],
  strangled: [2, ONE_ACTION],
  sick: [2, ONE_ACTION],
  zombifying: [2, ONE_ACTION],
  'in lava': [2, ONE_ACTION],
  blinded: [WHOLE_FIGHT, `${LASTS}, unless it would shield the hero from a foe's gaze or flash`],
  hallucinating: [0, ENDS],
  levitating: [0, ENDS],
  flying: [0, ENDS],
  slowed: [WHOLE_FIGHT, LASTS],
  cancelled: [1, LASTS],
  stunned: [WHOLE_FIGHT, LASTS],
  confused: [WHOLE_FIGHT, LASTS],
  paralyzed: [WHOLE_FIGHT, LASTS],
  asleep: [WHOLE_FIGHT, LASTS],
  // The longest faint before starvation (newuhs in eat.c).
  fainting: [38, 'leaves the hero helpless for 38 turns, from the start', 'paralyzed'],
  held: [1, 'is the doing of the first foe beside the hero'],
  burdened: [WHOLE_FIGHT, LASTS],
  stressed: [WHOLE_FIGHT, LASTS],
  strained: [WHOLE_FIGHT, LASTS],
  overtaxed: [WHOLE_FIGHT, LASTS],
  overloaded: [WHOLE_FIGHT, LASTS],
};

/** The least nutrition that each word of hunger stands for (newuhs in eat.c). */
const NUTRITION: Partial<Record<Condition, number>> = { satiated: 1_001, hungry: 51, weak: 1, fainting: 0 };

const conditionsOf = (hero: Hero): Condition[] => conditionsNamed(hero.conditions, 'hero.conditions');

export function startingTimers(hero: Hero, notes: Notes): Timer[] {
  const timers = new Map<string, number>();
  for (const condition of conditionsOf(hero)) {
    const [turns = 0, told, timer = condition] = BAD_CASES[condition] ?? [];
    if (told) notes.assume(`'${condition}' ${told}: a bad case, since the status line does not tell`);
    else if (NUTRITION[condition] === undefined) notes.leaveOut(`that the hero is ${condition}`);
    if (turns > (timers.get(timer) ?? 0)) timers.set(timer, turns);
  }
  return [...timers].map(([name, turns]) => ({ name, turns }));
}

export function nutritionShown(hero: Hero): number | undefined {
  return conditionsOf(hero)
    .map((condition) => NUTRITION[condition])
    .find((nutrition) => nutrition !== undefined);
}

function harmsBySight({ species }: Monster): boolean {
  const dazzles = species.attacks.some(({ type }) => type === 'gaze');
  return dazzles || species.symbol === 'y' || kindOf(species) === 'floating eye';
}

/** Settles the conditions whose bad case depends on who is there. */
export function settleConditions(fight: Fight): void {
  const { hero } = fight;
  if (hero.timers.length === 0) return;
  const isHeld = turnsLeft(hero, 'held') > 0;
  const dropped = fight.anyMonster(harmsBySight) ? ['held', 'cancelled', 'blinded'] : ['held', 'cancelled'];
  hero.cancelled = turnsLeft(hero, 'cancelled') > 0;
  hero.timers = hero.timers.filter(({ name }) => !dropped.includes(name));
  const holder = isHeld && fight.monsters().find((one) => one.side === 'hostile' && isBeside(one, hero));
  if (holder) hold(fight, holder);
}

const BURDENS = ['burdened', 'stressed', 'strained', 'overtaxed', 'overloaded'];
export const STRESSED = 2;
export const OVERTAXED = 4;

/** From 0 for none to 5 for overloaded. */
export function burdenOf(hero: HeroCreature): number {
  if (hero.timers.length === 0) return 0;
  let burden = BURDENS.length;
  while (burden > 0 && turnsLeft(hero, BURDENS[burden - 1] as string) === 0) burden--;
  return burden;
}

/** The eighths of a turn's movement that each burden takes. The game takes none from one who cannot move at all. */
const EIGHTHS_LOST = [0, 2, 4, 6, 7, 0];

/** Follows moveloop in allmain.c. */
export function slowedByBurden(hero: HeroCreature, points: number): number {
  return points - ((points * (EIGHTHS_LOST[burdenOf(hero)] as number)) >> 3);
}
