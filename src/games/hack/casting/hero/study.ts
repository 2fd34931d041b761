import { turnsLeft } from '../../../../engine/actor.ts';
import type { Choice, CommandRule } from '../../../../engine/game.ts';
import { distance, squaredDistance } from '../../../../engine/geometry.ts';
import type { Fight, HeroCreature } from '../../creature.ts';
import { helplessFor, isBlind, lessened, type Monster } from '../../creature.ts';
import { afflict, aggravate, guarded } from '../../effects/afflictions.ts';
import { teleportHero } from '../../effects/teleports.ts';
import { heroPerceives } from '../../fight/status.ts';
import { erode } from '../../items/armor-harm.ts';
import type { Book } from '../../items/books.ts';
import { BLANK_BOOK, bookOf, booksIn } from '../../items/books.ts';
import { wornOn, wornWith } from '../../items/gear.ts';
import { altered, turnedInto } from '../../items/item.ts';
import { changeItem } from '../../items/refit.ts';
import { bookFailPercent, learns } from '../cost.ts';
import { FULL_MEMORY, memoryLeft, type Study } from './mind.ts';
import type { BookMagic } from './rules.ts';

// Reading a spellbook. Follows study_book and learn in spell.c.

const MOST_READINGS = 4;
const ALARM_RANGE_SQUARED = 81;

export function readCommand(ruleset: BookMagic): CommandRule<HeroCreature, Monster> {
  return {
    label: 'Read a spellbook',
    key: 'r',
    names: ({ hero }) => [...new Set(booksIn(ruleset, hero.gear).map(({ spell }) => spell.name))],
    describe: (fight: Fight, name) =>
      describe(ruleset, fight, bookOf(ruleset, fight.hero.gear, name) as Book),
    perform: (fight: Fight, { name }) => open(ruleset, fight, bookOf(ruleset, fight.hero.gear, name) as Book),
  };
}

/** The reading of this book that was interrupted, if the hero can take it up. */
function unfinished(hero: HeroCreature, { spell }: Book): Study | undefined {
  const { study } = hero.mind;
  return study?.spell === spell.name && turnsLeft(hero, 'confused') === 0 ? study : undefined;
}

function describe(ruleset: BookMagic, fight: Fight, book: Book): Choice {
  const { hero } = fight;
  const { spell, blessing } = book;
  const study = unfinished(hero, book);

  const failPercent = turnsLeft(hero, 'confused') > 0 ? 100 : bookFailPercent(ruleset, hero, spell, blessing);
  const isFresh = memoryLeft(fight, spell.name) > ruleset.heroSpells.rereadAt;
  return {
    name: spell.name,
    aim: 'none',
    cost: `${(study?.actionsLeft ?? spell.readTurns) + 2} actions`,
    failPercent: study ? 0 : failPercent,
    detail: `level ${spell.level}, ${study ? 'partly read' : blessing}`,
    blocked: isBlind(hero) ? 'you are blind' : isFresh ? 'you know it well already' : undefined,
  };
}

function open(ruleset: BookMagic, fight: Fight, book: Book): void {
  const { hero, dice } = fight;
  const { spell } = book;
  const earlier = unfinished(hero, book);
  hero.mind.study = undefined;
  if (!earlier && !learns(dice, ruleset, hero, spell, book.blessing)) {
    fight.emit?.({ type: 'studied', spell: spell.name, step: 'too hard' });
    suffer(fight, book);
    afflict(fight, hero, 'paralyzed', spell.readTurns);
  } else if (turnsLeft(hero, 'confused') > 0) muddle(fight, book, spell.readTurns);
  else {
    const actionsLeft = earlier?.actionsLeft ?? spell.readTurns;
    hero.mind.study = {
      spell: spell.name,
      actionsLeft,
      underWay: true,
      hp: hero.hp,
      foesNear: threats(fight).length,
    };
    fight.emit?.({ type: 'studied', spell: spell.name, step: earlier ? 'resumed' : 'begun' });
  }
}

/** Follows confused_book in spell.c. */
function muddle(fight: Fight, { item, spell }: Book, turns: number): void {
  fight.emit?.({ type: 'studied', spell: spell.name, step: 'muddled' });
  if (fight.dice.chance(1, 3)) changeItem(fight, fight.hero, item, undefined, 'torn to pieces');
  afflict(fight, fight.hero, 'paralyzed', turns);
}

/** The foes that a reader keeps an eye on (monmove.c, dochugw). */
function threats(fight: Fight): Monster[] {
  const isNear = (monster: Monster): boolean => squaredDistance(monster, fight.hero) <= ALARM_RANGE_SQUARED;
  return fight
    .monsters()
    .filter(
      (one) => one.side === 'hostile' && helplessFor(one) === 0 && isNear(one) && heroPerceives(fight, one),
    );
}

export function interrupt(fight: Fight): void {
  const { study } = fight.hero.mind;
  if (!study?.underWay) return;
  study.underWay = false;
  fight.emit?.({ type: 'studied', spell: study.spell, step: 'interrupted' });
}

/** True if this action goes to a book. A wound stops the reader, as does a foe that comes into view or stands by. */
export function readsOn(ruleset: BookMagic, fight: Fight): boolean {
  const { hero, dice } = fight;
  const { study } = hero.mind;
  if (!study?.underWay) return false;
  const book = bookOf(ruleset, hero.gear, study.spell);
  const foes = threats(fight);
  if (!book || hero.hp < study.hp || foes.length > study.foesNear) {
    interrupt(fight);
    return false;
  }
  Object.assign(study, { hp: hero.hp, foesNear: foes.length });
  if (study.actionsLeft > 0 && wornWith(hero.gear, 'aids reading') && dice.chance(1, 2)) study.actionsLeft--;
  const isMuddled = turnsLeft(hero, 'confused') > 0;
  if (isMuddled || study.actionsLeft === 0) {
    hero.mind.study = undefined;
    if (isMuddled) muddle(fight, book, study.actionsLeft);
    else finish(fight, book);
  } else {
    study.actionsLeft--;
    if (foes.some((foe) => distance(foe, hero) === 1)) interrupt(fight);
  }
  return true;
}

function finish(fight: Fight, { item, spell }: Book): void {
  const { hero } = fight;
  const { readings = 0 } = item;
  if (readings >= MOST_READINGS) {
    changeItem(fight, fight.hero, item, turnedInto(fight.rules, item, BLANK_BOOK), 'faded blank');
    return;
  }
  const { memory } = hero.mind;
  fight.emit?.({
    type: 'studied',
    spell: spell.name,
    step: Object.hasOwn(memory, spell.name) ? 'refreshed' : 'learnt',
  });
  hero.mind.memory = { ...memory, [spell.name]: fight.turn + FULL_MEMORY };
  const carried = hero.gear.carried.map((one) =>
    one === item ? altered(item, { readings: readings + 1 }) : one,
  );
  hero.gear = { ...hero.gear, carried };
}

type Mishap = (fight: Fight) => void;

/** A book of level `n` draws one of the first `n`. Follows cursed_book in spell.c. */
const MISHAPS: readonly Mishap[] = [
  teleportHero,
  rouseMonsters,
  (fight) => afflict(fight, fight.hero, 'blinded', fight.dice.between(250, 349)),
  (fight) => fight.notModelled('the gold that a spellbook takes'),
  (fight) => afflict(fight, fight.hero, 'confused', fight.dice.between(16, 22)),
  poisonReader,
  explodeBook,
];

/** The mishap, which may be the end of the book. */
function suffer(fight: Fight, { item, spell }: Book): void {
  const mishap = fight.dice.pick(MISHAPS.slice(0, spell.level));
  mishap(fight);
  if (mishap === explodeBook) changeItem(fight, fight.hero, item, undefined, 'blown apart');
  else if (fight.dice.chance(1, 3)) changeItem(fight, fight.hero, item, undefined, 'turned to dust');
}

function rouseMonsters(fight: Fight): void {
  fight.emit?.({ type: 'aggravated' });
  aggravate(fight);
}

function poisonReader(fight: Fight): void {
  const { hero, dice } = fight;
  const gloves = wornOn(hero.gear, 'gloves');
  if (gloves) {
    fight.emit?.({ type: 'unharmed', actor: hero, what: 'poisoned page', why: 'a glove' });
    erode(fight, fight.hero, gloves, 'corrode');
    return;
  }
  const resists = hero.properties.has('poison resistance');
  fight.rules.loseStrength(fight, resists ? dice.between(1, 2) : dice.between(3, 6), 'poisoned spellbook');
  if (!hero.gone) fight.hurt(hero, dice.roll(1, resists ? 6 : 10), 'a poisoned spellbook');
}

function explodeBook(fight: Fight): void {
  const { hero, dice } = fight;
  if (guarded(fight, hero, 'magic resistance', 'exploding book')) return;
  const damage = 2 * dice.roll(1, 10) + 5;
  fight.hurt(hero, lessened(hero, 'half physical damage', damage), 'an exploding spellbook');
}
