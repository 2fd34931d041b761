import type { Heading, Point } from '../../../engine/geometry.ts';
import { distance, headingTo, inLine } from '../../../engine/geometry.ts';
import { shoot } from '../../../engine/projections.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { guessOf, helplessFor, isMonster } from '../creature.ts';
import { layDown } from '../fight/level.ts';
import type { Item } from '../items/item.ts';
import { give, takeOne } from '../items/refit.ts';

/** A monster shoots, spits, breathes and zaps at what is fewer than this many squares off. */
export const SHOT_LIMIT = 8;

/** Anything thrown, fired or spat, by the hero or by a monster. */
export interface Toss {
  readonly name: string;
  readonly from: Point;
  readonly heading: Heading;
  readonly range: number;
  /** A cursed or greased missile may go astray. */
  readonly slippery?: boolean;
}

export interface Landing {
  readonly at: Point;
  /** Whoever stopped it. */
  readonly stoppedBy: AnyCreature | undefined;
}

/** It flies until a creature `stops` it, a wall is next, or its range is spent. Follows m_throw in mthrowu.c. */
export function fly(fight: Fight, toss: Toss, stops: (creature: AnyCreature) => boolean): Landing {
  const { dice } = fight;
  const { name, from } = toss;
  const slips = toss.slippery && dice.chance(1, 7);
  const heading = slips ? { dx: dice.between(-1, 1), dy: dice.between(-1, 1) } : toss.heading;
  const range = heading.dx === 0 && heading.dy === 0 ? 0 : toss.range;
  let stoppedBy: AnyCreature | undefined;
  const at = shoot(fight, { name, from, heading, range }, (creature, flight) => {
    if (!stops(creature)) return;
    stoppedBy = creature;
    flight.range = 0;
  });
  return { at, stoppedBy };
}

/** Whether it has a straight, clear shot at where it believes the hero to be. Follows lined_up in mthrowu.c. */
export function isLinedUp({ board }: Fight, monster: Monster): boolean {
  const guess = guessOf(monster);
  const away = distance(monster, guess);
  return away > 0 && away < SHOT_LIMIT && inLine(monster, guess) && board.hasLine(monster, guess);
}

/** A monster's throw goes no further than where it believes the hero to be. */
export function tossAtHero(monster: Monster, name: string, item?: Item): Toss {
  const slippery = item?.blessing === 'cursed' || item?.greased === true;
  const guess = guessOf(monster);
  return {
    name,
    from: monster,
    heading: headingTo(monster, guess),
    range: distance(monster, guess),
    slippery,
  };
}

/** Whether a monster's missile hits another that is in its way. Follows ohitmon in mthrowu.c. */
export function hitsBystander({ dice }: Fight, bystander: Monster, bonus = 0): boolean {
  return dice.chance(5 + easeOfHitting(bystander) + bonus, 20);
}

/** What a monster's armour, size and stillness add to a missile's aim. Follows omon_adj in dothrow.c. */
export function easeOfHitting(monster: Monster): number {
  const size = SIZES.indexOf(monster.species.size ?? 'medium');
  const isStill = monster.species.speed === 0 || helplessFor(monster) > 0;
  return monster.ac + (size < 0 ? 5 : size - 2) + (isStill ? 4 : 0);
}

const SIZES = ['tiny', 'small', 'medium', 'large', 'huge'];

export function isCaught(fight: Fight, item: Item): boolean {
  const { hero } = fight;
  if (!fight.rules.arms.heroCatches(fight, item)) return false;
  fight.emit?.({ type: 'caught', actor: hero, item: item.name });
  give(hero, item);
  return true;
}

/** A monster throws one of its potions, at the hero unless it has an `aim`, which needs no roll to hit. `shatter` is what it does on hitting. */
export function throwPotion(
  fight: Fight,
  monster: Monster,
  stack: Item,
  shatter: (victim: AnyCreature, potion: Item) => void,
  aim?: Pick<Toss, 'heading' | 'range'>,
): void {
  const potion = takeOne(monster, stack);
  const name = potion.type?.name ?? potion.name;
  fight.emit?.({ type: 'threw', actor: monster, item: name, fired: false });
  fight.countUse(name);
  const { at, stoppedBy } = fly(fight, { ...tossAtHero(monster, name, potion), ...aim }, (victim) => {
    if (isMonster(victim) && !hitsBystander(fight, victim)) return false;
    if (isMonster(victim) || !isCaught(fight, potion)) shatter(victim, potion);
    return true;
  });
  if (!stoppedBy) layDown(fight, at, potion);
}
