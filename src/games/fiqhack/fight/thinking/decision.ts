import { remembered } from '../../../../base/remembered.ts';
import { HEADINGS } from '../../../../engine/geometry.ts';
import { canRead } from '../../../hack/index.ts';
import { everCasts } from '../../magic/caster.ts';
import { type Fight, isConfused, type Monster, suffers } from '../creatures.ts';
import { atHand, type Belonging, findOut } from '../items/knowledge.ts';
import { type ItemIntent, useItem } from '../items/using.ts';
import { castSpell } from '../spells/casting.ts';
import { isWilling, type Known } from '../spells/known.ts';
import { type Aim, FOE } from './aiming.ts';
import { isUsable, tacticOf } from './item-tactics.ts';
import { Outlook } from './outlook.ts';
import { type Choice, hasHands, urgentChoice } from './remedies.ts';
import type { Tactic } from './tactics.ts';
import { WAYS } from './ways.ts';

// A monster weighs its spells, and then its items, in one way. Follows find_item and find_item_obj in muse.c.

const NO_AIMING = 1e9;
/** What is aimed beats what is plain one time in three, or two if it scores above 20. */
const BARS = [0, 20, NO_AIMING];

/** Spells or items. */
interface Shelf<M> {
  /** Absent for what it never weighs, or plainly cannot use. */
  tacticOf(means: M, caster: Monster): Tactic<M> | undefined;
  considers(outlook: Outlook, means: M): boolean;
}

const SPELLS: Shelf<Known> = {
  tacticOf: ({ kind, cost }, { energy }) => (cost <= energy ? kind.tactic : undefined),
  // QUIRK: the test is made twice.
  considers: ({ fight, caster }, known) => isWilling(fight, caster, known, 2),
};

const ITEMS: Shelf<Belonging> = { tacticOf, considers: ({ caster }, item) => isUsable(caster, item) };

interface Shortlist<M> {
  plain: M | undefined;
  /** The best that scores above the floor. */
  aimed: M | undefined;
  aim: Aim | undefined;
}

function weigh<M>(outlook: Outlook, shelf: Shelf<M>, all: readonly M[], floor: number): Shortlist<M> {
  // An attack that could not take the lead need not be scored.
  const bestAttack = floor !== NO_AIMING && outlook.isCrowded() ? NO_AIMING : FOE;
  const list: Shortlist<M> = { plain: undefined, aimed: undefined, aim: undefined };
  let picks = 0;
  let best = floor;
  for (let i = 0; i < all.length; i++) {
    const means = all[i] as M;
    const tactic = shelf.tacticOf(means, outlook.caster);
    if (tactic === undefined || (tactic.attacks && best >= bestAttack)) continue;
    const use = tactic.use(outlook, means);
    // QUIRK: only one that takes the pick is counted, which favours later ones.
    if (use === 'plain' && shelf.considers(outlook, means) && outlook.fight.dice.chance(1, picks + 1)) {
      list.plain = means;
      picks++;
    } else if (use === 'aimed' && floor !== NO_AIMING && shelf.considers(outlook, means)) {
      const aim = tactic.aim?.(outlook, means);
      if (!aim || aim.score <= best) continue;
      best = aim.score;
      list.aimed = means;
      list.aim = aim;
    }
  }
  return list;
}

function headingOf({ fight: { dice }, caster }: Outlook, { heading }: Aim): Aim['heading'] {
  return suffers(caster, 'stunned') || (isConfused(caster) && dice.chance(1, 5)) ? dice.pick(WAYS) : heading;
}

/** With nothing plain to do, it always uses what it has aimed. */
function chooseItem(outlook: Outlook, items: readonly Belonging[]): ItemIntent | undefined {
  const { fight, caster } = outlook;
  const { plain, aimed, aim } = weigh(outlook, ITEMS, items, 0);
  const isAimed = aim && (!plain || aim.score > fight.dice.pick(BARS));
  const chosen = isAimed ? aimed : plain;
  // It comes to know its scrolls by looking them over.
  const unread = items.filter((item) => item.class === 'scroll' && !item.judged);
  if (unread.length > 0 && canRead(caster)) findOut(caster, unread, { judged: true });
  const item = chosen && (atHand(caster)[items.indexOf(chosen)] as Belonging);
  if (!item) return undefined;
  return isAimed
    ? { item, aimed: true, heading: headingOf(outlook, aim), at: aim.at }
    : { item, aimed: false, heading: HEADINGS.self, at: caster };
}

function hasItemToWeigh({ gear: { wielded, carried } }: Monster): boolean {
  for (let i = 0; i < carried.length; i++) if (tacticOf(carried[i] as Belonging)) return true;
  return wielded !== undefined && tacticOf(wielded) !== undefined;
}

/** What a monster does now with its magic, if anything. */
export function decide(fight: Fight, monster: Monster): Choice | undefined {
  const urgent = urgentChoice(fight, monster);
  if (urgent) return urgent;
  const { dice } = fight;
  const { repertoire } = monster;
  const hasItems = hasItemToWeigh(monster) && hasHands(monster);
  // The game makes these two draws last. Made first, they spare half of the scoring and change no odds.
  const turnsToItems = repertoire.length === 0 || (dice.chance(1, 4) && hasHands(monster));
  if (turnsToItems && !hasItems) return undefined;
  const outlook = new Outlook(fight, monster);
  if (!turnsToItems) {
    const bar = dice.pick(BARS);
    // A spell that is aimed and then not cast still keeps it from its items.
    const { plain, aimed, aim } = weigh(outlook, SPELLS, repertoire, hasItems ? 0 : bar);
    if (aimed && aim && aim.score > bar)
      return { known: aimed, heading: headingOf(outlook, aim), at: aim.at };
    if (plain) return { known: plain, heading: HEADINGS.self, at: monster };
    if (aimed || !hasItems) return undefined;
  }
  return chooseItem(outlook, atHand(monster));
}

const hasWits = remembered(everCasts);

/** One decision, and what comes of it. True if that took the monster's action. */
export function usesMagic(fight: Fight, monster: Monster): boolean {
  const choice = hasWits(monster.species) ? decide(fight, monster) : undefined;
  if (choice === undefined) return false;
  if (typeof choice === 'object')
    return 'known' in choice ? castSpell(fight, monster, choice) : useItem(fight, monster, choice);
  if (choice === 'horn') fight.rules.magic.useHorn(fight, monster, undefined);
  else {
    fight.countAffliction('casterEscaped');
    fight.remove(monster, 'up the stairs');
  }
  return true;
}
