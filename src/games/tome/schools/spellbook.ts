import type { Hero } from '../../../base/hero.ts';
import { lookUp } from '../../../base/names.ts';
import { Notes } from '../../../base/notes.ts';
import { rangeOf } from '../arithmetic.ts';
import { TomeHero } from '../hero.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { statRow } from '../stats.ts';
import { DAMAGING } from './attacks.ts';
import { isWeaponForbidden, type Student, studentOf } from './caster.ts';
import { failPercentOf, LEAST_FAILURE } from './failure.ts';
import { costOf, isCastable, type Mastery, masteryOf, scaleOf, shownLevel, unmetNeeds } from './levels.ts';
import { maxManaOf } from './mana.ts';
import type { SchoolSpell } from './tables.ts';
import { Tally, type Term } from './terms.ts';

/** One hit of an attack spell, at its centre and before the monster's resistances. */
interface Harm {
  readonly element: string;
  readonly mean: number;
  /** For a spell that lasts: the fewest later turns in which it strikes again. */
  readonly turns?: number;
}

function harmOf(spell: SchoolSpell, mastery: Mastery): { damage?: Harm } {
  const attack = isCastable(mastery) ? DAMAGING.get(spell.name)?.(scaleOf(mastery)).at(-1) : undefined;
  if (!attack) return {};
  const { element, amount, turns } = attack;
  const mean = typeof amount === 'number' ? amount : rangeOf(amount).mean;
  return { damage: { element, mean, ...(turns && { turns }) } };
}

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
  /** For an attack spell that can be cast. */
  readonly damage?: Harm;
  /** Where `spellLevel` is null, what the hero lacks. */
  readonly needs?: readonly string[];
}

/** For the difference that a change makes, which a module's class need not be known for. */
function manaByFormula(rules: TomeRuleset, student: Student, hero: Hero): number {
  const role = lookUp(rules.tables.classes, hero.role ?? '')?.name;
  return maxManaOf(rules, student, { ...hero, role }, new Notes());
}

/** The hero `after` a change, with the mana that was given `before` moved as the formula's would. */
export function withManaMoved(rules: TomeRuleset, before: Hero, after: Hero): Hero {
  if (before.maxMana === undefined || after.maxMana !== before.maxMana) return after;
  const [from = 0, to = 0] = [before, after].map((hero) =>
    manaByFormula(rules, studentOf(rules, hero, hero.level ?? 1), hero),
  );
  const maxMana = Math.max(0, before.maxMana + to - from);
  const energy = after.energy === before.maxMana ? maxMana : after.energy && Math.min(after.energy, maxMana);
  return { ...after, maxMana, ...(energy !== undefined && { energy }) };
}

/** A query's hero, looking at the spells. */
export class Spellbook {
  readonly student: Student;
  private readonly rules: TomeRuleset;
  private readonly given: Hero;
  private readonly hero: TomeHero;
  private readonly notes: Notes;
  private mostMana: number | undefined;

  constructor(rules: TomeRuleset, given: Hero, notes: Notes, student?: Student) {
    this.rules = rules;
    this.given = given;
    this.notes = notes;
    this.hero = new TomeHero(rules, given, notes);
    this.student = student ?? studentOf(rules, given, this.hero.level);
    this.mostMana = given.maxMana ?? given.maxEnergy;
  }

  get maxMana(): number {
    this.mostMana ??= maxManaOf(this.rules, this.student, this.given, this.notes);
    return this.mostMana;
  }

  /** The same hero with other skills, in thousandths. Mana that was given moves as the formula's would. */
  withSkills(skills: Student['skills']): Spellbook {
    const { rules, given, student } = this;
    const other = { ...student, skills };
    const gain = manaByFormula(rules, other, given) - manaByFormula(rules, student, given);
    return new Spellbook(rules, { ...given, maxMana: Math.max(0, this.maxMana + gain) }, new Notes(), other);
  }

  hasLevel(spell: SchoolSpell): boolean {
    return masteryOf(this.rules, this.student, spell) !== undefined;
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
      stat: (mastery === undefined ? new TomeHero(rules, given, new Notes()) : hero).stat(spell.stat),
      funds: spell.paidIn === 'mana' ? (given.energy ?? this.maxMana) : this.piety(),
      stun: this.stun(),
      perfect: hero.properties.has('perfect casting'),
      forbiddenWeapon: this.forbiddenWeapon,
    };
    if (
      isCastable(mastery) &&
      !readiness.perfect &&
      statRow(rules, readiness.stat).intMinFail < LEAST_FAILURE
    )
      notes.assume('the hero lacks the ability perfect casting');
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
      ...harmOf(spell, mastery),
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
