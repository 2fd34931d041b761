import type { Point } from '../../../engine/geometry.ts';
import type { Fight, Monster } from '../creature.ts';
import { hasFlag, isBlind } from '../creature.ts';
import { hasPower } from '../items/item.ts';
import { isWizardOfYendor, kindOf } from '../species.ts';
import { doubtPlace } from '../tactics/standing.ts';
import type { Engraving, FloorItem } from './level.ts';
import { itemsAt } from './level.ts';

// What keeps a monster off a square: Elbereth, and a scroll of scare monster on the floor.

/** Where versions differ. */
export interface WardRules {
  /** Whether a scroll on the floor, or the word, can scare it at all. */
  heeds(monster: Monster): boolean;
  /** Why the word means nothing to one that `heeds`, as the end of a sentence about it. */
  ignoresWord(fight: Fight, monster: Monster): string | undefined;
  /** The hero sets about writing the word. */
  beforeWriting(fight: Fight): void;
  /** The hero has attacked a monster, on a level with an engraving. */
  afterAttack(fight: Fight, monster: Monster): void;
  /** Whether a scared monster that has no square to run to attacks all the same. */
  fightsWhenCornered(monster: Monster): boolean;
  /** The hero sets about cutting letters with a blade that dulls. */
  carve(fight: Fight, letters: number): void;
}

/** Nothing at all scares it. */
export function isFearless({ species }: Monster): boolean {
  return (
    isWizardOfYendor(species) ||
    hasFlag(species, 'rider') ||
    (hasFlag(species, 'minion') && species.alignment > 0)
  );
}

const IGNORES_WORD = 'ignores Elbereth';

export const WARDS_3_6: WardRules = {
  heeds: (monster) => !isFearless(monster),
  ignoresWord({ hero }, monster) {
    const { symbol } = monster.species;
    if (symbol === '@' || kindOf(monster.species) === 'minotaur') return IGNORES_WORD;
    if (isBlind(monster)) return 'is blind, and cannot see Elbereth';
    return hero.standing.place === 'Gehennom' ? 'ignores Elbereth in Gehennom' : undefined;
  },
  beforeWriting: doubtPlace,
  afterAttack: forfeitElbereth,
  fightsWhenCornered: () => false,
  carve: (fight, letters) => fight.setTimer(fight.hero, 'engraving', letters),
};

/** In 3.4 the word holds in Gehennom and outlasts an attack, and the scroll scares no more kinds than it does. */
export const WARDS_OF_VARIANTS: WardRules = {
  ...WARDS_3_6,
  heeds: (monster) =>
    !isFearless(monster) &&
    !isBlind(monster) &&
    monster.species.symbol !== '@' &&
    kindOf(monster.species) !== 'Angel',
  ignoresWord: () => undefined,
  beforeWriting() {},
  afterAttack() {},
};

/** Why Elbereth means nothing to this monster here, as the end of a sentence about it. */
export function ignoresElbereth(fight: Fight, monster: Monster): string | undefined {
  const { wards } = fight.rules;
  return wards.heeds(monster) ? wards.ignoresWord(fight, monster) : IGNORES_WORD;
}

export function engravingAt({ level }: Fight, at: Point): Engraving | undefined {
  return level.engravings.find(({ x, y }) => x === at.x && y === at.y);
}

export function readsElbereth(fight: Fight): boolean {
  const engraving = engravingAt(fight, fight.hero);
  return engraving?.isWhole === true && engraving.doneOn <= fight.turn;
}

function isScaryScroll({ item }: FloorItem): boolean {
  return hasPower(item, 'scares from the floor');
}

/** Whether the floor holds anything that could scare. Most fights have nothing, and are spared the search. */
export function hasWards({ level }: Fight): boolean {
  return level.engravings.length > 0 || level.items.some(isScaryScroll);
}

/** Elbereth guards only the square that the hero stands on. Follows onscary in monmove.c. */
export function isScary(fight: Fight, monster: Monster, at: Point): boolean {
  const { hero } = fight;
  if (!hasWards(fight) || !fight.rules.wards.heeds(monster)) return false;
  if (itemsAt(fight, at).some(isScaryScroll)) return true;
  const isUnderfoot = at.x === hero.x && at.y === hero.y;
  return (
    isUnderfoot && monster.side !== 'peaceful' && readsElbereth(fight) && !ignoresElbereth(fight, monster)
  );
}

export function rewrite({ level }: Fight, at: Point, engraving: Engraving | undefined): void {
  const others = level.engravings.filter(({ x, y }) => x !== at.x || y !== at.y);
  level.engravings = engraving ? [engraving, ...others] : others;
}

/** One changed letter spoils the word. Follows wipe_engr_at in engrave.c. */
export function scuff(fight: Fight, at: Point, letters: number): void {
  const engraving = engravingAt(fight, at);
  if (!engraving?.isWhole || engraving.medium === 'burned') return;
  if (engraving.medium === 'cut' && !fight.dice.chance(1, 1 + Math.trunc(50 / (letters + 1)))) return;
  rewrite(fight, at, engraving.medium === 'dust' ? undefined : { ...engraving, isWhole: false });
  fight.emit?.({ type: 'elbereth', state: 'scuffed' });
}

/** Follows moveloop in allmain.c. */
export function shuffleFeet(fight: Fight): void {
  const { hero, dice } = fight;
  if (engravingAt(fight, hero)?.isWhole && dice.chance(1, 40 + 3 * hero.dex))
    scuff(fight, hero, dice.roll(1, 3));
}

/** To attack from the word what it holds off erases it. Follows setmangry in mon.c. */
function forfeitElbereth(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  if (!readsElbereth(fight) || !(monster.side === 'peaceful' || isScary(fight, monster, hero))) return;
  const { record } = hero.standing;
  hero.standing = { ...hero.standing, record: record - (record > 5 ? 5 : dice.roll(1, 5)) };
  rewrite(fight, hero, undefined);
  fight.emit?.({ type: 'elbereth', state: 'forfeited' });
}
