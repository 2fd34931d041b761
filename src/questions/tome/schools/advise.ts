import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import { heroSchema } from '../../../base/hero-schema.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { listOf, name, whole } from '../../../base/schema.ts';
import {
  type BookLine,
  castingSkills,
  levelAllowing,
  POINT,
  type SchoolSpell,
  type SkillValues,
  Spellbook,
  schoolsOf,
  skillsOf,
  spellNamed,
  spellsAtHand,
  TOP_SKILL,
  type TomeRuleset,
  trained,
} from '../../../games/tome/internal.ts';
import { type Question, queryOf } from '../../question.ts';

const schema = queryOf({
  /** As for `cast`, at full mana and unstunned. `skillGains` says what a point adds to each skill; 1 by default. */
  hero: heroSchema,
  spell: v.optional(name),
  /** In place of `spell`. By default `hero.spells`, or else all that the hero's skills give a level. */
  spells: v.optional(listOf(name)),
  /** The target: the most failure that will do. By default, the least that skill can bring each spell to. */
  maxFailPercent: v.optional(whole(0, 100)),
});

export interface NamedLine extends BookLine {
  readonly name: string;
}

/** What the next points in one skill buy. */
export interface NextPoint {
  readonly skill: string;
  /** The fewest that change anything. */
  readonly points: number;
  readonly from: number;
  readonly to: number;
  /** Present if the hero's level is too low to spend them yet. */
  readonly levelNeeded?: number;
  readonly manaGained: number;
  /** Each skill that they raise, as it then is. */
  readonly skills: Readonly<Record<string, number>>;
  /** Each spell that can then be cast and has changed, as it then is; those gained first. */
  readonly spells: readonly NamedLine[];
}

/** The fewest skill points that make one spell castable, or bring it to the target. */
export interface SkillRoute {
  readonly spell: string;
  readonly goal: 'castable' | 'target';
  /** By skill. Null if no number of points will do. */
  readonly points: Readonly<Record<string, number>> | null;
  readonly levelNeeded?: number;
  /** After those points; or where there are none, the least that skill can bring it to, if it can be cast at all. */
  readonly failPercent?: number;
}

export interface SkillAdviceFigures {
  readonly maxMana: number;
  /** As they are now. */
  readonly spells: readonly NamedLine[];
  /** The best buy first: by spells gained, then failure, then spell levels, for each point. */
  readonly nextPoints: readonly NextPoint[];
  readonly routes: readonly SkillRoute[];
}

/** A point may add little, and a spell's level goes by whole skill points. */
const MOST_FOR_A_CHANGE = 10;
const MOST_POINTS = 300;

class Trainer {
  readonly book: Spellbook;
  private readonly rules: TomeRuleset;
  private readonly gains: SkillValues | undefined;

  constructor(rules: TomeRuleset, hero: Hero, notes: Notes) {
    this.rules = rules;
    this.book = new Spellbook(rules, hero, notes);
    this.gains = hero.skillGains && skillsOf(rules, hero.skillGains, 'hero.skillGains');
    if (!this.gains)
      notes.assume('a skill point adds 1.000 to a skill; a character sheet has the real figures');
  }

  /** Without a sheet's figures, the hero can train the skills that are given, and those of `own`. */
  private gainOf(skill: string, own: readonly string[]): number {
    if (this.gains) return this.gains.get(skill) ?? 0;
    return this.book.student.skills.has(skill) || own.includes(skill) ? POINT : 0;
  }

  /** The hero after each further point, spent on these skills in turn, until none can rise. */
  *spending(
    skills: readonly string[],
    own: readonly string[] = [],
  ): Generator<{ book: Spellbook; points: Record<string, number>; levelNeeded?: number }> {
    const gainOf = (skill: string): number => this.gainOf(skill, own);
    const points: Record<string, number> = {};
    const start = this.book.student.skills;
    let values = start;
    let level = 1;
    for (let spent = 0; spent < MOST_POINTS; spent++) {
      const now = (skill: string): number => values.get(skill) ?? 0;
      const open = skills.filter((skill) => gainOf(skill) > 0 && now(skill) < TOP_SKILL * POINT);
      const [next] = open.sort((a, b) => now(a) - now(b));
      if (next === undefined) return;
      level = Math.max(level, levelAllowing(now(next) + gainOf(next)));
      points[next] = (points[next] ?? 0) + 1;
      values = Object.entries(points).reduce(
        (sofar, [skill, count]) => trained(this.rules, sofar, gainOf, skill, count),
        start,
      );
      yield {
        book: this.book.withSkills(values),
        points: { ...points },
        ...(level > this.book.student.level && { levelNeeded: level }),
      };
    }
  }
}

const lineOf = (book: Spellbook, spell: SchoolSpell): NamedLine => ({
  name: spell.name,
  ...book.line(spell),
});

function nextPoint(trainer: Trainer, skill: string, spells: readonly SchoolSpell[]): NextPoint[] {
  const before = spells.map((spell) => lineOf(trainer.book, spell));
  const wasCastable = ({ name }: NamedLine): boolean =>
    before.some((line) => line.name === name && line.castable);
  const value = ({ student }: Spellbook): number => (student.skills.get(skill) ?? 0) / POINT;
  let manaOnly: NextPoint | undefined;
  for (const {
    book,
    points: { [skill]: points = 0 },
    ...limit
  } of trainer.spending([skill])) {
    if (points > MOST_FOR_A_CHANGE) break;
    const changed = spells
      .map((spell) => lineOf(book, spell))
      .filter((line, at) => line.castable && JSON.stringify(line) !== JSON.stringify(before[at]))
      .sort((a, b) => Number(wasCastable(a)) - Number(wasCastable(b)));
    const manaGained = book.maxMana - trainer.book.maxMana;
    const raised = [...book.student.skills].filter(
      ([name, figure]) => figure !== trainer.book.student.skills.get(name),
    );
    const bought = {
      skill,
      points,
      from: value(trainer.book),
      to: value(book),
      ...limit,
      manaGained,
      skills: Object.fromEntries(raised.map(([name, figure]) => [name, figure / POINT])),
      spells: changed,
    };
    if (changed.length > 0) return [bought];
    // Every school adds a little to Magic, which is no reason to train it.
    if (skill === 'magic' && manaGained > 0) manaOnly ??= bought;
  }
  return manaOnly ? [manaOnly] : [];
}

/** For each point: spells gained, then points of failure, then spell levels, then mana. */
function worthOf({ spells, points, manaGained }: NextPoint, now: readonly NamedLine[]): number[] {
  const pairs = spells.map((after) => ({
    after,
    before: now.find(({ name }) => name === after.name) as NamedLine,
  }));
  const kept = pairs.filter(({ before }) => before.castable);
  const total = (gain: (line: NamedLine) => number): number =>
    kept.reduce((sum, { before, after }) => sum + gain(after) - gain(before), 0);
  const worth = [
    pairs.length - kept.length,
    total((line) => -line.failPercent),
    total((line) => line.spellLevel ?? 0),
    manaGained,
  ];
  return worth.map((figure) => figure / points);
}

function routeTo(
  rules: TomeRuleset,
  trainer: Trainer,
  spell: SchoolSpell,
  target: number | undefined,
): SkillRoute[] {
  const now = trainer.book.line(spell);
  const own = [...new Set(schoolsOf(rules, spell).map(({ skill }) => skill))];
  const ways = [own, ...[...own, 'sorcery', 'prayer', 'spell-power'].map((skill) => [skill])];
  const steps = ways
    .flatMap((skills) => [...trainer.spending(skills, own)])
    .map(({ book, ...step }) => ({ ...step, ...book.line(spell) }))
    .filter(({ castable }) => castable);
  const count = ({ points }: (typeof steps)[number]): number =>
    Object.values(points).reduce((sum, one) => sum + one, 0);
  const least = Math.min(
    ...[now, ...steps].filter(({ castable }) => castable).map(({ failPercent }) => failPercent),
  );
  const goal = now.castable || target !== undefined ? 'target' : 'castable';
  const most = target ?? (now.castable ? least : 100);
  if (now.castable && now.failPercent <= most) return [];
  const [best] = steps.filter(({ failPercent }) => failPercent <= most).sort((a, b) => count(a) - count(b));
  if (!best)
    return [{ spell: spell.name, goal, points: null, ...(least < Infinity && { failPercent: least }) }];
  const { points, levelNeeded, failPercent } = best;
  return [{ spell: spell.name, goal, points, ...(levelNeeded && { levelNeeded }), failPercent }];
}

function spellsMeant(
  rules: TomeRuleset,
  book: Spellbook,
  { hero, spell, spells }: v.InferOutput<typeof schema>,
): SchoolSpell[] {
  if (spell !== undefined && spells)
    throw new Refusal('bad-value', 'give spell or spells, not both', 'spells');
  if (spell !== undefined) return [spellNamed(rules, spell)];
  const named =
    spells?.map((one, at) => spellNamed(rules, one, `spells[${at}]`)) ?? spellsAtHand(rules, hero);
  const meant = named.length > 0 ? named : rules.tables.spells.filter((one) => book.hasLevel(one));
  if (meant.length > 0) return [...new Set(meant)];
  throw new Refusal('missing', 'the hero has no book and no skill in any school; name a spell', 'spell');
}

/** What the next skill point buys, and how many points each spell still needs. */
export const question: Question<typeof schema, TomeRuleset, SkillAdviceFigures> = {
  schema,
  figures: {
    percent: 'spells.*.failPercent nextPoints.*.spells.*.failPercent routes.*.failPercent',
    count: 'maxMana spells nextPoints routes',
  },
  answer(query, rules, { notes }) {
    const { energy, stun, conditions, ...rested } = query.hero;
    if ((energy !== undefined && energy !== rested.maxMana) || stun || conditions?.length)
      notes.assume('the hero has rested, to full mana');
    const trainer = new Trainer(rules, rested, notes);
    const { book } = trainer;
    const spells = spellsMeant(rules, book, query);
    const now = spells.map((spell) => lineOf(book, spell));
    const nextPoints = castingSkills(rules.tables)
      .flatMap((skill) => nextPoint(trainer, skill, spells))
      .map((one) => ({ one, worth: [-(one.levelNeeded ?? 0), ...worthOf(one, now)] }))
      .sort((a, b) => b.worth.map((figure, at) => figure - (a.worth[at] as number)).find(Boolean) ?? 0)
      .map(({ one }) => one);
    notes.leaveOut('what a skill gives besides spells and mana, and the hit points that Sorcery costs');
    const routes = spells.flatMap((spell) => routeTo(rules, trainer, spell, query.maxFailPercent));
    return { maxMana: book.maxMana, spells: now, nextPoints, routes };
  },
};
