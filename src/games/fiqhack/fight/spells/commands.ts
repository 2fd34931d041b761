import type { Choice, CommandRule, Order } from '../../../../engine/game.ts';
import { distance, type Point, squaredDistance } from '../../../../engine/geometry.ts';
import { shotSquares } from '../../../../engine/projections.ts';
import {
  bookFailPercent,
  burdenOf,
  type Gear,
  heroPerceives,
  isBlind,
  isCursed,
  isTwoHanded,
  leapSquared,
  OVERTAXED,
  rankIn,
  type Spell,
  spellNamed,
  staffIn,
  staggered,
  wornOn,
} from '../../../hack/index.ts';
import { type Fight, type HeroCreature, isConfused, type Monster, type Rules } from '../creatures.ts';
import { kindOf } from './all.ts';
import { booksOf, type Shelved } from './books.ts';
import { BOUNCE, type Form, THROW_RANGE } from './cast.ts';
import { castSpell } from './casting.ts';
import { type Known, knownBy } from './known.ts';
import { canMaintain } from './maintaining.ts';
import { heroReads } from './study.ts';

type Command = CommandRule<HeroCreature, Monster>;

const AIMS: Readonly<Record<Form, Choice['aim']>> = {
  self: 'none',
  beam: 'direction',
  ray: 'direction',
  missile: 'direction',
  barrage: 'square',
  summons: 'square',
  leap: 'square',
};
const FOR_ONESELF = ['healing', 'extra healing', 'speed monster', 'stone to flesh'];
const LONGEST_SHOT = 13;
const LEAST_STRENGTH = 4;

function formOf(hero: HeroCreature, spell: Spell): Form {
  if (hero.maintained.includes(spell)) return 'self';
  return kindOf(spell).form(rankIn(hero.skills, spell.school));
}

/** A quarterstaff may be welded to both. Follows freehand in engrave.c. */
function hasNoFreeHand(gear: Gear): boolean {
  const { wielded } = gear;
  return isCursed(wielded) && !staffIn(gear) && (isTwoHanded(wielded) || isCursed(wornOn(gear, 'shield')));
}

function hindrance(hero: HeroCreature, { cost }: Known): string | undefined {
  if (hero.cancelled) return 'you are cancelled';
  if (hero.str < LEAST_STRENGTH) return 'you are too weak';
  if (hasNoFreeHand(hero.gear)) return 'your hands are not free';
  if (burdenOf(hero) >= OVERTAXED) return 'you carry too much';
  return hero.energy < cost ? `it takes ${cost} energy, and you have ${hero.energy}` : undefined;
}

function describeSpell(rules: Rules, hero: HeroCreature, name: string): Choice {
  const known = knownBy(rules, hero, spellNamed(rules.ruleset, name));
  const { spell, cost, success } = known;
  if (hero.maintained.includes(spell)) return { name, aim: 'none', detail: 'stop maintaining' };
  const blocked = hindrance(hero, known);
  const choice = {
    name,
    aim: AIMS[formOf(hero, spell)],
    cost: `${cost} Pw`,
    failPercent: isConfused(hero) ? 100 : rules.ruleset.rollsFailure ? 100 - success : 0,
  };
  return {
    ...choice,
    ...(FOR_ONESELF.includes(known.kind.name) && { atSelf: true }),
    ...(spell.school && { detail: spell.school }),
    ...(blocked && { blocked }),
  };
}

/** Follows throwspell in spell.c. */
function refuseAim(fight: Fight, spell: Spell, at: Point): string | undefined {
  const { hero, board } = fight;
  const form = formOf(hero, spell);
  if (AIMS[form] !== 'square') return undefined;
  if (board.isWall(at) || !board.hasLine(hero, at)) return 'that square is out of sight';
  if (form === 'leap') {
    if (squaredDistance(hero, at) > leapSquared(rankIn(hero.skills, spell.school)))
      return 'that is too far to jump';
    return fight.isFree(at) ? undefined : 'that square is taken';
  }
  if (distance(hero, at) > THROW_RANGE) return `it reaches only ${THROW_RANGE} squares`;
  if (form === 'barrage' || distance(hero, at) === 0) return undefined;
  const monster = fight.monsterAt(at);
  return monster && heroPerceives(fight, monster) ? undefined : 'you make out no monster there';
}

function areaOf({ hero, board }: Fight, form: Form, { heading, at }: Order): Point[] {
  if (form === 'barrage') return board.around(at, 2).filter((square) => !board.isWall(square));
  if (AIMS[form] !== 'direction' || distance(hero, at) === 0) return [at];
  return shotSquares(board, {
    from: hero,
    heading,
    range: LONGEST_SHOT,
    bounce: form === 'ray' ? BOUNCE : 0,
  });
}

function perform(fight: Fight, { name, heading, at }: Order, maintain: boolean): void {
  const { hero } = fight;
  const known = knownBy(fight.rules, hero, spellNamed(fight.rules.ruleset, name));
  const strays = !maintain && AIMS[formOf(hero, known.spell)] === 'direction';
  const intent = { known, heading: strays ? staggered(fight, heading) : heading, at, maintain };
  if (!castSpell(fight, hero, intent))
    fight.notModelled('that letting a spell go, or failing to begin one, takes no time');
}

function castCommand(rules: Rules): Command {
  const spell = (name: string): Spell => spellNamed(rules.ruleset, name);
  return {
    label: 'Cast a spell',
    key: 'Z',
    names: ({ hero }) => hero.spells.map(({ name }) => name),
    describe: ({ hero }, name) => describeSpell(rules, hero, name),
    refuseAim: (fight: Fight, { name, at }) => refuseAim(fight, spell(name), at),
    area: (fight: Fight, order) => areaOf(fight, formOf(fight.hero, spell(order.name)), order),
    perform: (fight: Fight, order) => perform(fight, order, false),
  };
}

/** Casts a spell on oneself and keeps it up; chosen again, it lets the spell go. */
function maintainCommand(rules: Rules): Command {
  return {
    label: 'Maintain a spell',
    key: 'M',
    names: ({ hero }) =>
      hero.spells.filter((spell) => canMaintain(hero, kindOf(spell).name)).map(({ name }) => name),
    describe: ({ hero }, name) => ({ ...describeSpell(rules, hero, name), aim: 'none' }),
    perform: (fight: Fight, order) => perform(fight, order, true),
  };
}

function riskOf({ ruleset }: Rules, hero: HeroCreature, { book, spell }: Shelved): number {
  if (isConfused(hero) || book.blessing === 'cursed') return 100;
  return book.turnsLeft === undefined
    ? bookFailPercent(ruleset, hero, spell, book.blessing ?? 'uncursed')
    : 0;
}

function safestBook(rules: Rules, hero: HeroCreature, name: string): Shelved {
  const copies = booksOf(rules.ruleset, hero).filter(({ spell }) => spell.name === name);
  return copies.reduce((a, b) => (riskOf(rules, hero, b) < riskOf(rules, hero, a) ? b : a));
}

function readCommand(rules: Rules): Command {
  return {
    label: 'Read a spellbook',
    key: 'r',
    names: ({ hero }) => [...new Set(booksOf(rules.ruleset, hero).map(({ spell }) => spell.name))],
    describe({ hero }, name) {
      const safest = safestBook(rules, hero, name);
      const { book, spell } = safest;
      const blocked = isBlind(hero) ? 'you are blind' : hero.spells.includes(spell) && 'you know it already';
      const cost = `${book.turnsLeft ?? spell.readTurns} actions`;
      return {
        name,
        aim: 'none',
        cost,
        failPercent: riskOf(rules, hero, safest),
        ...(blocked && { blocked }),
      };
    },
    perform(fight: Fight, { name }) {
      const { book, spell } = safestBook(rules, fight.hero, name);
      heroReads(fight, book, spell);
    },
  };
}

export function commandsOf(rules: Rules): Record<string, Command> {
  return { cast: castCommand(rules), maintain: maintainCommand(rules), read: readCommand(rules) };
}
