import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { TomeHero } from '../hero.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { isWeaponForbidden, type Student, studentOf } from './caster.ts';
import { failPercentOf } from './failure.ts';
import { costOf, isCastable, masteryOf, shownLevel, unmetNeeds } from './levels.ts';
import { maxManaOf } from './mana.ts';
import type { SchoolSpell } from './tables.ts';
import { Tally, type Term } from './terms.ts';

/** A spell's line in the hero's book. */
export interface BookLine {
  /** Null where the book shows "n/a". It can be 0 or less. */
  readonly spellLevel: number | null;
  /** From level 1. */
  readonly castable: boolean;
  /** In mana, or in piety for a god's own spell. A failure costs as much. */
  readonly energyCost: number;
  readonly paidIn: 'mana' | 'piety';
  readonly failPercent: number;
  /** Where `spellLevel` is null, what the hero lacks. */
  readonly needs?: readonly string[];
}

/** A query's hero, looking at the spells. */
export class Spellbook {
  readonly student: Student;
  private readonly rules: TomeRuleset;
  private readonly given: Hero;
  private readonly hero: TomeHero;
  private readonly notes: Notes;
  private mostMana: number | undefined;

  constructor(rules: TomeRuleset, given: Hero, notes: Notes) {
    this.rules = rules;
    this.given = given;
    this.notes = notes;
    this.hero = new TomeHero(rules, given, notes);
    this.student = studentOf(rules, given, this.hero.level);
    this.mostMana = given.maxMana ?? given.maxEnergy;
  }

  get maxMana(): number {
    this.mostMana ??= maxManaOf(this.rules, this.student, this.given, this.notes);
    return this.mostMana;
  }

  get forbiddenWeapon(): boolean {
    return isWeaponForbidden(this.student, this.given, this.notes);
  }

  /** `terms` gets those of the level and the failure, and of the mana unless that was given. */
  line(spell: SchoolSpell, terms?: Term[]): BookLine {
    const { rules, student, given, hero, notes } = this;
    const mastery = masteryOf(rules, student, spell);
    if (terms && mastery !== undefined) terms.push(...this.levelTerms(spell));
    const readiness = {
      stat: hero.stat(spell.stat),
      funds: spell.paidIn === 'mana' ? (given.energy ?? this.maxMana) : this.piety(),
      stun: this.stun(),
      perfect: hero.properties.has('perfect casting'),
      forbiddenWeapon: this.forbiddenWeapon,
    };
    const failPercent = failPercentOf(rules, spell, mastery, readiness, terms);
    if (terms && (given.maxMana ?? given.maxEnergy) === undefined)
      maxManaOf(rules, student, given, notes, terms);
    if (spell.instrument && isCastable(mastery))
      notes.assume("the hero's instrument is good enough for each song");
    return {
      spellLevel: shownLevel(mastery),
      castable: isCastable(mastery),
      energyCost: costOf(spell, mastery),
      paidIn: spell.paidIn,
      failPercent,
      ...(mastery === undefined && { needs: unmetNeeds(rules, student, spell) }),
    };
  }

  piety(): number {
    return this.student.god ? this.notes.orDefault(this.given.piety, 0, 'piety') : 0;
  }

  private stun(): number {
    const { stun, conditions = [] } = this.given;
    if (stun !== undefined || !conditions.some((name) => /stun/i.test(name))) return stun ?? 0;
    this.notes.assume('the stun is a light one');
    return 1;
  }

  private levelTerms(spell: SchoolSpell): Term[] {
    const terms: Term[] = [];
    const tally = new Tally('spell level', terms);
    const mastery = masteryOf(this.rules, this.student, spell, tally);
    tally.set('rounded down', 100 * (shownLevel(mastery) ?? 0));
    return terms.map((term) => ({ ...term, value: term.value / 100 }));
  }
}
