import type { Dice } from '../../../../chance/index.ts';
import {
  distance,
  HEADINGS,
  type Heading,
  type Point,
  squaredDistance,
} from '../../../../engine/geometry.ts';
import { reflect, shoot } from '../../../../engine/projections.ts';
import { isMonster } from '../../../hack/index.ts';
import { type Creature, has, type Monster } from '../creatures.ts';
import { BOUNCE, type Form } from '../spells/cast.ts';
import { BARRAGE_SPREAD, type Outlook } from './outlook.ts';
import { areAllies, areFoes, notices, noticesResistance, senses } from './senses.ts';
import { AIMING_RANGE, OWN_WAY, WAYS } from './ways.ts';

// Follows mon_choose_dirtarget, mon_choose_spectarget and summon_nasty_score in muse.c.

/** The best use that a monster sees for a spell or an item. It is worth making only with a score above 0. */
export interface Aim {
  readonly score: number;
  readonly heading: Heading;
  readonly at: Point;
}

/** What a caster expects from a spell's touching one creature, or 0 if it believes that nothing would happen. */
export type Worth = (dice: Dice, caster: Monster, target: Creature) => number;

export const FOE = 20;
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
  return bestOf(outlook, outlook.waysToAnyone(form === 'ray'), form, reflects, worth);
}

/** The same, and sooner, for what scores only by hitting foes. */
export function aimAtFoes(outlook: Outlook, form: Form, reflects: boolean, worth: Worth): Aim | undefined {
  return bestOf(outlook, outlook.waysToFoes(form === 'ray', reflects), form, reflects, worth);
}

function bestOf(
  outlook: Outlook,
  ways: number,
  form: Form,
  reflects: boolean,
  worth: Worth,
): Aim | undefined {
  const { fight, caster } = outlook;
  let best: Aim | undefined;
  for (let way = 0; ways >> way > 0; way++) {
    if ((ways & (1 << way)) === 0) continue;
    const heading = WAYS[way] as Heading;
    let score = 0;
    if (way !== OWN_WAY) score = scoreOfShot(outlook, heading, form, reflects, worth);
    else if (!reflects || !has(caster, 'reflection')) score = worth(fight.dice, caster, caster);
    if (score > (best?.score ?? 0)) best = { score, heading, at: caster };
  }
  return best;
}

/** For a beam that can only help: with nobody about but one foe, there is only the caster to think of. */
export function aimHelp(outlook: Outlook, worth: Worth): Aim | undefined {
  const { fight, caster, sensed } = outlook;
  if (sensed.length > 2) return aimAlongLine(outlook, 'beam', false, worth);
  const score = worth(fight.dice, caster, caster);
  return score > 0 ? { score, heading: HEADINGS.self, at: caster } : undefined;
}

function scoreOfShot(
  outlook: Outlook,
  heading: Heading,
  form: Form,
  reflects: boolean,
  worth: Worth,
): number {
  const { fight, caster, sensed } = outlook;
  let score = 0;
  shoot(
    fight,
    { from: caster, heading, range: AIMING_RANGE, bounce: form === 'ray' ? BOUNCE : 0 },
    (target, flight) => {
      if (!sensed.includes(target)) return;
      // QUIRK: a fireball's blast is not thought of, so a caster will burn itself.
      flight.range = form === 'missile' ? 0 : flight.range - (form === 'beam' ? 3 : 2);
      if (reflects && notices(fight.dice, caster, target, 'reflection')) reflect(flight);
      else {
        score += worth(fight.dice, caster, target);
        // Past a lone foe in the open there is nothing more to gain.
        if (!outlook.isCrowded()) flight.range = 0;
      }
    },
  );
  return score;
}

/** What it is worth to harm all within `spread` of a square. One who is neither foe nor ally counts for nothing. */
function scoreOfArea({ fight, caster, sensed }: Outlook, at: Point, spread: number, worth: Worth): number {
  let score = 0;
  for (const target of sensed) {
    const away = distance(at, target);
    if (away > spread || worth(fight.dice, caster, target) === 0) continue;
    const ofOther = areFoes(caster, target) ? FOE : areAllies(caster, target) ? ALLY : 0;
    score += Math.trunc((target === caster ? -40 : ofOther) / (away + 1));
  }
  return score;
}

/** Ties go to the westmost, and then the northmost. */
function better(best: Aim | undefined, score: number, at: Point): Aim | undefined {
  const wins = best ? score - best.score || best.at.x - at.x || best.at.y - at.y : score;
  return wins > 0 ? { score, heading: HEADINGS.self, at } : best;
}

/** The best creature's square, which may be the caster's own. */
export function aimBarrage(outlook: Outlook, worth: Worth): Aim | undefined {
  const { fight, caster, sensed } = outlook;
  let best: Aim | undefined;
  for (const at of sensed)
    if (at === caster ? senses(fight, caster, caster) : outlook.canThrowAt(at))
      best = better(best, scoreOfArea(outlook, at, BARRAGE_SPREAD, worth), at);
  return best;
}

const CLOUD_RANGE = 5;

const choking: Worth = (dice, caster, target) =>
  noticesResistance(dice, caster, target, 'poison') ? 0 : stake(caster, target, false);

/** The best square of any, for a scroll whose blessing it believes to have this `sign`. */
export function aimCloud(outlook: Outlook, sign: number): Aim | undefined {
  const { fight, caster } = outlook;
  const { board } = fight;
  let best: Aim | undefined;
  for (const at of board.around(caster, CLOUD_RANGE))
    if (squaredDistance(caster, at) <= CLOUD_RANGE ** 2 && !board.isWall(at) && board.hasLine(caster, at))
      best = better(best, scoreOfArea(outlook, at, BARRAGE_SPREAD + sign, choking), at);
  return best;
}

export function aimSummons(outlook: Outlook): Aim | undefined {
  const at = outlook.sensed.find((other) => areFoes(outlook.caster, other) && outlook.canThrowAt(other));
  return at && { score: FOE, heading: HEADINGS.self, at };
}

export function aimCharm({ caster, sensed }: Outlook): Aim | undefined {
  const foes = sensed.filter(
    (other) => isMonster(other) && areFoes(caster, other) && distance(caster, other) === 1,
  );
  return foes.length > 0 ? { score: FOE * foes.length, heading: HEADINGS.self, at: caster } : undefined;
}
