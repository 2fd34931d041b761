import { wornOn } from '../../../../core/gear.ts';
import { afflict, aggravate, guarded, lowerAttribute } from '../afflictions.ts';
import { lessened } from '../creatures.ts';
import { erode } from '../gear/armor-harm.ts';
import { changeItem } from '../gear/refit.ts';
import { teleportHero } from '../teleports.ts';
import type { Book } from './books.ts';
import type { Duel, MagicRules } from './mage.ts';

type Mishap = (arena: Duel, rules: MagicRules) => void;

/** A book of level `n` draws one of the first `n`. Follows cursed_book in spell.c. */
const MISHAPS: readonly Mishap[] = [
  teleportHero,
  rouseMonsters,
  (arena) => afflict(arena, arena.hero, 'blinded', arena.dice.between(250, 349)),
  (arena) => arena.notModelled('the gold that a spellbook takes'),
  (arena) => afflict(arena, arena.hero, 'confused', arena.dice.between(16, 22)),
  poisonReader,
  explodeBook,
];

/** The mishap, which may be the end of the book. */
export function suffer(rules: MagicRules, arena: Duel, { item, spell }: Book): void {
  const mishap = arena.dice.pick(MISHAPS.slice(0, spell.level));
  mishap(arena, rules);
  if (mishap === explodeBook) changeItem(rules.combat, arena, item, undefined, 'blown apart');
  else if (arena.dice.chance(1, 3)) changeItem(rules.combat, arena, item, undefined, 'turned to dust');
}

function rouseMonsters(arena: Duel): void {
  arena.emit?.({ type: 'aggravated' });
  aggravate(arena);
}

function poisonReader(arena: Duel, { combat }: MagicRules): void {
  const { hero, dice } = arena;
  const gloves = wornOn(hero.gear, 'gloves');
  if (gloves) {
    arena.emit?.({ type: 'unharmed', actor: hero, what: 'poisoned page', why: 'a glove' });
    erode(combat, arena, gloves, 'corrode');
    return;
  }
  const resists = hero.properties.has('poison resistance');
  lowerAttribute(arena, 'str', resists ? dice.between(1, 2) : dice.between(3, 6));
  arena.hurt(hero, dice.roll(1, resists ? 6 : 10), 'a poisoned spellbook');
}

function explodeBook(arena: Duel): void {
  const { hero, dice } = arena;
  if (guarded(arena, hero, 'magic resistance', 'exploding book')) return;
  const damage = 2 * dice.roll(1, 10) + 5;
  arena.hurt(hero, lessened(hero, 'half physical damage', damage), 'an exploding spellbook');
}
