import { distance } from '../../../../engine/geometry.ts';
import type { Spell } from '../../../hack/index.ts';
import {
  afflict,
  isBlind,
  isMonster,
  lowerAttribute,
  spellIn,
  wornOn,
  wornWith,
} from '../../../hack/index.ts';
import { inGameOrder } from '../../birth.ts';
import { isDedicated } from '../../magic/caster.ts';
import { study } from '../../magic/reading.ts';
import {
  type Creature,
  type Fight,
  type HeroCreature,
  has,
  isConfused,
  type Monster,
  type Rules,
} from '../creatures.ts';
import { type Book, booksOf, changeBook } from './books.ts';
import { setSpells, spellsOf } from './known.ts';
import { teleport } from './travel.ts';

// Follows study_book, mon_study_book, learn and cursed_book in spell.c.

const LEAST_LEVEL_TO_READ = 14;
const LEAST_ABILITY_TO_TRY = 15;
const LONGEST_MONSTER_STUDY = 5;
const EXPLOSION = 6;

function contactPoison(fight: Fight, reader: Creature): void {
  if (wornOn(reader.gear, 'gloves') || has(reader, 'poison resistance')) return;
  const { dice } = fight;
  const partial = has(reader, 'partial poison resistance');
  if (!isMonster(reader)) lowerAttribute(fight, 'str', partial ? dice.between(1, 2) : dice.between(3, 6));
  const damage = isMonster(reader) ? (partial ? 10 : 15) : dice.roll(1, partial ? 6 : 10);
  fight.hurt(reader, damage, 'a poisoned spellbook');
}

/** A book of level L brings one of the first L. */
const MISHAPS: readonly ((fight: Fight, reader: Creature) => void)[] = [
  teleport,
  (fight) => fight.notModelled('the aggravation that a spellbook causes'),
  (fight, reader) => afflict(fight, reader, 'blinded', fight.dice.between(250, 349), 'replace'),
  (fight) => fight.notModelled('the gold that a spellbook takes'),
  (fight, reader) => afflict(fight, reader, 'confused', fight.dice.between(16, 22), 'replace'),
  contactPoison,
  (fight, reader) => {
    if (!has(reader, 'magic resistance'))
      fight.hurt(reader, 2 * fight.dice.roll(1, 10) + 5, 'an exploding rune');
  },
];

/** The risky start of a study. */
function open(fight: Fight, reader: Creature, book: Book, spell: Spell): 'learns' | 'fails' | 'declines' {
  const { dice } = fight;
  const { int, level, gear } = reader;
  const verdict = study(
    dice,
    fight.rules.ruleset,
    isMonster(reader) ? reader : { int, level, gear },
    spell,
    book.blessing ?? 'uncursed',
  );
  if (verdict === 'learns' && !isConfused(reader)) return verdict;
  const result = verdict === 'declines' ? 'declined' : verdict === 'fails' ? 'failed' : 'muddled';
  fight.emit?.({ type: 'read', actor: reader, spell: spell.name, result });
  const mishap = verdict === 'fails' ? dice.below(Math.min(spell.level, MISHAPS.length)) : -1;
  const isLost = verdict !== 'declines' && (mishap === EXPLOSION || dice.chance(1, 3));
  changeBook(reader, book, isLost ? undefined : { ...book, judged: true });
  if (isLost) fight.emit?.({ type: 'itemChanged', actor: reader, item: book.name, change: 'destroyed' });
  MISHAPS[mishap]?.(fight, reader);
  if (verdict !== 'declines') afflict(fight, reader, 'paralyzed', spell.readTurns);
  return verdict === 'declines' ? verdict : 'fails';
}

function learn(fight: Fight, reader: Creature, book: Book, spell: Spell): void {
  const known = isMonster(reader) ? spellsOf(reader) : reader.spells;
  const spells = inGameOrder(fight.rules.ruleset, (other) => other === spell || known.includes(other));
  if (isMonster(reader)) setSpells(fight.rules, reader, spells);
  else reader.spells = spells;
  changeBook(reader, book, undefined);
  fight.emit?.({ type: 'read', actor: reader, spell: spell.name, result: 'learned' });
}

/** Follows find_item_single in muse.c. */
export function isWorthReading({ ruleset }: Rules, monster: Monster, book: Book, spell: Spell): boolean {
  if (!isDedicated(monster.species) && monster.level < LEAST_LEVEL_TO_READ) return false;
  if (monster.repertoire.some((known) => known.spell === spell)) return false;
  if (book.appraised && book.blessing && book.blessing !== 'uncursed') return book.blessing === 'blessed';
  return !book.judged || ruleset.readingOdds(monster, spell) >= LEAST_ABILITY_TO_TRY;
}

/** False if the monster puts the book down, which takes no time. */
export function monsterReads(fight: Fight, monster: Monster, book: Book): boolean {
  const spell = spellIn(fight.rules.ruleset.tables.spells, book) as Spell;
  fight.countUse(book.type?.name ?? book.name);
  const verdict = open(fight, monster, book, spell);
  if (verdict === 'learns') {
    learn(fight, monster, book, spell);
    afflict(fight, monster, 'paralyzed', Math.min(spell.readTurns, LONGEST_MONSTER_STUDY));
  }
  return verdict !== 'declines';
}

/** The hero's first action at a book, or the first after being interrupted. */
export function heroReads(fight: Fight, book: Book, spell: Spell): void {
  const { hero } = fight;
  const goesOn = book.turnsLeft !== undefined && book.blessing !== 'cursed' && !isConfused(hero);
  if (!goesOn && open(fight, hero, book, spell) !== 'learns') return;
  fight.emit?.({ type: 'read', actor: hero, spell: spell.name, result: 'started' });
  studyOn(fight, book, spell);
}

function studyOn(fight: Fight, book: Book, spell: Spell): void {
  const { hero, dice } = fight;
  const turnsLeft =
    (book.turnsLeft ?? spell.readTurns) - (wornWith(hero.gear, 'aids reading') && dice.chance(1, 2) ? 2 : 1);
  hero.study = turnsLeft > 0 ? { spell, hp: hero.hp } : undefined;
  if (turnsLeft > 0) changeBook(hero, book, { ...book, turnsLeft });
  else learn(fight, hero, book, spell);
}

function isDisturbed(fight: Fight, hero: HeroCreature, hpBefore: number): boolean {
  if (hero.hp < hpBefore || isConfused(hero) || isBlind(hero)) return true;
  return fight.anyMonster((monster) => monster.side === 'hostile' && distance(monster, hero) === 1);
}

/** Spends this action on the book in hand, if there is one and nothing disturbs the hero. */
export function keepsStudying(fight: Fight, hero: HeroCreature): boolean {
  if (!hero.study) return false;
  const { spell, hp } = hero.study;
  const inHand = booksOf(fight.rules.ruleset, hero).find(
    (own) => own.spell === spell && own.book.turnsLeft !== undefined,
  );
  if (inHand && !isDisturbed(fight, hero, hp)) {
    studyOn(fight, inHand.book, spell);
    return true;
  }
  hero.study = undefined;
  fight.emit?.({ type: 'read', actor: hero, spell: spell.name, result: 'interrupted' });
  return false;
}
