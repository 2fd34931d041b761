import type { Dice } from '../../../chance/index.ts';
import { distance, HEADINGS, type Heading, type Point } from '../../../core/geometry.ts';
import { type Flight, reflect, shoot } from '../../../core/projections.ts';
import { type Creature, isMonster, type Monster } from './creatures.ts';
import { BOUNCE, type Form } from './effects/effect.ts';
import { AIMING_RANGE, BARRAGE_SPREAD, type Outlook } from './outlook.ts';
import { areAllies, areFoes, notices, senses } from './senses.ts';

// Follows mon_choose_dirtarget, mon_choose_spectarget and summon_nasty_score in muse.c.

/** The best use that a monster sees for a spell. It is worth casting only with a score above 0. */
export interface Aim {
  readonly score: number;
  readonly heading: Heading;
  readonly at: Point;
}

/** What a caster expects from a spell's touching one creature, or 0 if it believes that nothing would happen. */
export type Worth = (dice: Dice, caster: Monster, target: Creature) => number;

const FOE = 20;
const ALLY = -10;

/** What it is worth to harm a creature, or to help it. */
export function stake(caster: Monster, target: Creature, helps: boolean): number {
  const isPet = caster.side === 'hero';
  if (target === caster || (isPet && !isMonster(target))) return helps ? 60 : -60;
  if (areFoes(caster, target)) return helps ? ALLY : FOE;
  return areAllies(caster, target) ? (helps ? FOE : ALLY) * (isPet ? 2 : 1) : 0;
}

/** The best of the eight directions and the caster itself. `reflects` is whether it heeds reflection. */
export function aimAlongLine(outlook: Outlook, form: Form, reflects: boolean, worth: Worth): Aim | undefined {
  const { arena, caster } = outlook;
  const { dice } = arena;
  let score = 0;
  const meet = (target: Creature, flight: Flight): void => {
    if (target !== caster && !outlook.others.includes(target)) return;
    // QUIRK: a fireball's blast is not thought of, so a caster will burn itself.
    flight.range = form === 'missile' ? 0 : flight.range - (form === 'beam' ? 3 : 2);
    if (reflects && notices(dice, caster, target, 'reflection')) reflect(flight);
    else score += worth(dice, caster, target);
  };
  const bounce = form === 'ray' ? BOUNCE : 0;
  let best: Aim | undefined;
  for (const heading of outlook.ways(bounce > 0)) {
    score = 0;
    const range = heading.dx === 0 && heading.dy === 0 ? 1 : AIMING_RANGE;
    shoot(arena, { from: caster, heading, range, bounce }, meet);
    if (score > (best?.score ?? 0)) best = { score, heading, at: caster };
  }
  return best;
}

/** The best creature's square, which may be the caster's own. Ties go to the westmost, and then the northmost. */
export function aimBarrage(outlook: Outlook, worth: Worth): Aim | undefined {
  const { arena, caster } = outlook;
  const everyone = [caster, ...outlook.others];
  let best: Aim | undefined;
  for (const at of everyone) {
    if (at === caster ? !senses(arena, caster, caster) : !outlook.canThrowAt(at)) continue;
    let score = 0;
    for (const target of everyone) {
      const away = distance(at, target);
      if (away > BARRAGE_SPREAD || worth(arena.dice, caster, target) === 0) continue;
      score += Math.trunc((target === caster ? -40 : areFoes(caster, target) ? FOE : ALLY) / (away + 1));
    }
    const wins = best ? score - best.score || best.at.x - at.x || best.at.y - at.y : score;
    if (wins > 0) best = { score, heading: HEADINGS.self, at };
  }
  return best;
}

export function aimSummons(outlook: Outlook): Aim | undefined {
  const at = outlook.others.find((other) => areFoes(outlook.caster, other) && outlook.canThrowAt(other));
  return at && { score: FOE, heading: HEADINGS.self, at };
}

export function aimCharm({ caster, others }: Outlook): Aim | undefined {
  const foes = others.filter(
    (other) => isMonster(other) && areFoes(caster, other) && distance(caster, other) === 1,
  );
  return foes.length > 0 ? { score: FOE * foes.length, heading: HEADINGS.self, at: caster } : undefined;
}
