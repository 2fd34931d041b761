import { argument, checkDice, checkRuleset, having } from '../../../base/arguments.ts';
import type { Hero } from '../../../base/hero.ts';
import type { Blessing } from '../../../base/item.ts';
import { Notes } from '../../../base/notes.ts';
import { name } from '../../../base/schema.ts';
import type { Collection, Dice } from '../../../chance/index.ts';
import type { Spell } from '../../hack/index.ts';
import {
  type Attempt,
  attemptCast,
  blessingFrom,
  readerFrom,
  readHero,
  spellcasterOf,
  spellFrom,
} from '../../hack/index.ts';
import * as birth from '../birth.ts';
import { type Caster, type MonsterCaster, spellFor } from '../magic/caster.ts';
import { energyOnRising } from '../magic/energy.ts';
import { study } from '../magic/reading.ts';
import * as roster from '../magic/roster.ts';
import { MONSTER_FIELDS, monsterOf } from '../monster-schema.ts';
import type { FiqhackRuleset } from '../ruleset.ts';

// FIQHack's magic for a game of one's own. Where a hero will do as well as a monster, a `role` marks the hero.

/** A monster by the name of its species, at its base level unless given. */
export interface Monster {
  readonly name: string;
  readonly level?: number;
  readonly wearing?: readonly string[];
  readonly wielding?: string;
}

/** What a monster is dealt as it is made. It starts with both maximums full. */
export interface RolledMonster {
  readonly maxHp: number;
  readonly maxEnergy: number;
  /** In the order in which it thinks of them. */
  readonly spells: readonly string[];
}

const MONSTER = having(MONSTER_FIELDS);

function isHero(who: Hero | Monster): who is Hero {
  return (who as Hero | undefined)?.role !== undefined;
}

function monsterFrom(ruleset: FiqhackRuleset, monster: Monster): MonsterCaster {
  checkRuleset(ruleset, 'fiqhack');
  return monsterOf(ruleset, argument('monster', MONSTER, monster), new Notes());
}

function casterFrom(ruleset: FiqhackRuleset, who: Hero | Monster): Caster {
  checkRuleset(ruleset, 'fiqhack');
  return isHero(who) ? spellcasterOf(ruleset, readHero(who)) : monsterFrom(ruleset, who);
}

function castFrom(ruleset: FiqhackRuleset, who: Hero | Monster, spell: string): [Caster, Spell] {
  const caster = casterFrom(ruleset, who);
  return [caster, spellFor(ruleset, caster.species, argument('spell', name, spell))];
}

/** The failure rate that the game's spell menu shows. */
export function failPercent(ruleset: FiqhackRuleset, who: Hero | Monster, spell: string): number {
  const cast = castFrom(ruleset, who, spell);
  return ruleset.failPercent(...cast);
}

/** The energy that a caster must have to try a spell. */
export function energyCost(ruleset: FiqhackRuleset, who: Hero | Monster, spell: string): number {
  const cast = castFrom(ruleset, who, spell);
  return ruleset.energyCost(...cast);
}

/** One try by a caster who has the energy, and is not confused. In dev it never fails. */
export function tryToCast(dice: Dice, ruleset: FiqhackRuleset, who: Hero | Monster, spell: string): Attempt {
  checkDice(dice);
  const cast = castFrom(ruleset, who, spell);
  return attemptCast(
    dice,
    ruleset.rollsFailure ? ruleset.failPercent(...cast) : 0,
    ruleset.energyCost(...cast),
  );
}

/** Whether the spell is learnt from its book. A monster may put down one that is too hard. */
export function readBook(
  dice: Dice,
  ruleset: FiqhackRuleset,
  who: Hero | Monster,
  spell: string,
  book: Blessing = 'uncursed',
): boolean {
  checkDice(dice);
  checkRuleset(ruleset, 'fiqhack');
  const reader = isHero(who) ? readerFrom(ruleset, who) : monsterFrom(ruleset, who);
  return study(dice, ruleset, reader, spellFrom(ruleset, spell), blessingFrom('book', book)) === 'learns';
}

/** The rise in maximum energy as a monster leaves its present level. */
export function energyGain(dice: Dice, ruleset: FiqhackRuleset, monster: Monster): number {
  checkDice(dice);
  return energyOnRising(dice, ruleset, monsterFrom(ruleset, monster));
}

/** The energy that a caster regains in 100 turns. */
export function energyRegained(ruleset: FiqhackRuleset, who: Hero | Monster): number {
  const caster = casterFrom(ruleset, who);
  return ruleset.energy.regeneration(caster);
}

/** One monster, with its own hit points, energy and spells. It has too many ways to go to be solved. */
export function rollMonster(dice: Dice, ruleset: FiqhackRuleset, monster: Monster): RolledMonster {
  checkDice(dice);
  const { species, level } = monsterFrom(ruleset, monster);
  const { spells, ...maximums } = birth.rollMonster(dice, ruleset, species, level);
  return { ...maximums, spells: spells.map((spell) => spell.name) };
}

/** The spells alone, in a form that can be solved: ask its `has` or `size`. */
export function rollSpells(dice: Dice, ruleset: FiqhackRuleset, monster: Monster): Collection<string> {
  checkDice(dice);
  const { species, level } = monsterFrom(ruleset, monster);
  const known = roster.spellsAtBirth(dice, ruleset, species, level);
  return {
    has: (spell) => known.has(spellFor(ruleset, species, argument('spell', name, spell))),
    size: known.size,
    items: () => known.items().map((spell) => spell.name),
  };
}
