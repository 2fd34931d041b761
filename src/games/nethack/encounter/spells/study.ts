import { turnsLeft } from '../../../../core/actor.ts';
import type { Choice, CommandRule } from '../../../../core/game.ts';
import { wears } from '../../../../core/gear.ts';
import { distance, squaredDistance } from '../../../../core/geometry.ts';
import { bookFailPercent, learns } from '../../hero-magic/reading.ts';
import { afflict } from '../afflictions.ts';
import { helplessFor, isBlind, type Monster } from '../creatures.ts';
import { changeItem } from '../gear/refit.ts';
import { heroPerceives } from '../status.ts';
import { BLANK_BOOK, type Book, bookOf, booksIn } from './books.ts';
import { type Duel, FULL_MEMORY, type Mage, type MagicRules, memoryLeft, type Study } from './mage.ts';
import { suffer } from './mishaps.ts';

// Reading a spellbook. Follows study_book and learn in spell.c.

const MOST_READINGS = 4;
const ALARM_RANGE_SQUARED = 81;

export function readCommand(rules: MagicRules): CommandRule<Mage, Monster> {
  const { ruleset } = rules;
  return {
    label: 'Read a spellbook',
    key: 'r',
    names: ({ hero }) => [...new Set(booksIn(ruleset, hero.gear).map(({ spell }) => spell.name))],
    describe: (arena, name) => describe(rules, arena, bookOf(ruleset, arena.hero.gear, name) as Book),
    perform: (arena, { name }) => open(rules, arena, bookOf(ruleset, arena.hero.gear, name) as Book),
  };
}

/** The reading of this book that was interrupted, if the hero can take it up. */
function unfinished(hero: Mage, { spell }: Book): Study | undefined {
  const { study } = hero.mind;
  return study?.spell === spell.name && turnsLeft(hero, 'confused') === 0 ? study : undefined;
}

function describe({ ruleset }: MagicRules, arena: Duel, book: Book): Choice {
  const { hero } = arena;
  const { spell, blessing } = book;
  const study = unfinished(hero, book);

  const failPercent = turnsLeft(hero, 'confused') > 0 ? 100 : bookFailPercent(ruleset, hero, spell, blessing);
  const isFresh = memoryLeft(arena, spell.name) > ruleset.heroSpells.rereadAt;
  return {
    name: spell.name,
    aim: 'none',
    cost: `${(study?.actionsLeft ?? spell.readTurns) + 2} actions`,
    failPercent: study ? 0 : failPercent,
    detail: `level ${spell.level}, ${study ? 'partly read' : blessing}`,
    blocked: isBlind(hero) ? 'you are blind' : isFresh ? 'you know it well already' : undefined,
  };
}

function open(rules: MagicRules, arena: Duel, book: Book): void {
  const { hero, dice } = arena;
  const { spell } = book;
  const earlier = unfinished(hero, book);
  hero.mind.study = undefined;
  if (!earlier && !learns(dice, rules.ruleset, hero, spell, book.blessing)) {
    arena.emit?.({ type: 'studied', spell: spell.name, step: 'too hard' });
    suffer(rules, arena, book);
    afflict(arena, hero, 'paralyzed', spell.readTurns);
  } else if (turnsLeft(hero, 'confused') > 0) muddle(rules, arena, book, spell.readTurns);
  else {
    const actionsLeft = earlier?.actionsLeft ?? spell.readTurns;
    hero.mind.study = {
      spell: spell.name,
      actionsLeft,
      underWay: true,
      hp: hero.hp,
      foesNear: threats(arena).length,
    };
    arena.emit?.({ type: 'studied', spell: spell.name, step: earlier ? 'resumed' : 'begun' });
  }
}

/** Follows confused_book in spell.c. */
function muddle({ combat }: MagicRules, arena: Duel, { item, spell }: Book, turns: number): void {
  arena.emit?.({ type: 'studied', spell: spell.name, step: 'muddled' });
  if (arena.dice.chance(1, 3)) changeItem(combat, arena, item, undefined, 'torn to pieces');
  afflict(arena, arena.hero, 'paralyzed', turns);
}

/** The foes that a reader keeps an eye on (monmove.c, dochugw). */
function threats(arena: Duel): Monster[] {
  const isNear = (monster: Monster): boolean => squaredDistance(monster, arena.hero) <= ALARM_RANGE_SQUARED;
  return arena
    .monsters()
    .filter(
      (one) => one.side === 'hostile' && helplessFor(one) === 0 && isNear(one) && heroPerceives(arena, one),
    );
}

export function interrupt(arena: Duel): void {
  const { study } = arena.hero.mind;
  if (!study?.underWay) return;
  study.underWay = false;
  arena.emit?.({ type: 'studied', spell: study.spell, step: 'interrupted' });
}

/** True if this action goes to a book. A wound stops the reader, as does a foe that comes into view or stands by. */
export function readsOn(rules: MagicRules, arena: Duel): boolean {
  const { hero, dice } = arena;
  const { study } = hero.mind;
  if (!study?.underWay) return false;
  const book = bookOf(rules.ruleset, hero.gear, study.spell);
  const foes = threats(arena);
  if (!book || hero.hp < study.hp || foes.length > study.foesNear) {
    interrupt(arena);
    return false;
  }
  Object.assign(study, { hp: hero.hp, foesNear: foes.length });
  if (study.actionsLeft > 0 && wears(hero.gear, 'lenses') && dice.chance(1, 2)) study.actionsLeft--;
  const isMuddled = turnsLeft(hero, 'confused') > 0;
  if (isMuddled || study.actionsLeft === 0) {
    hero.mind.study = undefined;
    if (isMuddled) muddle(rules, arena, book, study.actionsLeft);
    else finish(rules, arena, book);
  } else {
    study.actionsLeft--;
    if (foes.some((foe) => distance(foe, hero) === 1)) interrupt(arena);
  }
  return true;
}

function finish({ combat }: MagicRules, arena: Duel, { item, spell }: Book): void {
  const { hero } = arena;
  const { readings = 0 } = item;
  if (readings >= MOST_READINGS) {
    changeItem(combat, arena, item, { ...item, name: BLANK_BOOK }, 'faded blank');
    return;
  }
  const { memory } = hero.mind;
  arena.emit?.({
    type: 'studied',
    spell: spell.name,
    step: Object.hasOwn(memory, spell.name) ? 'refreshed' : 'learnt',
  });
  hero.mind.memory = { ...memory, [spell.name]: arena.turn + FULL_MEMORY };
  const carried = hero.gear.carried.map((one) => (one === item ? { ...item, readings: readings + 1 } : one));
  hero.gear = { ...hero.gear, carried };
}
