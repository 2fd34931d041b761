import * as v from 'valibot';
import { heroSchema } from '../../../base/hero-schema.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { fields, name, whole } from '../../../base/schema.ts';
import { listed, quote } from '../../../base/text.ts';
import {
  type Attack,
  DAMAGING,
  FURTHEST,
  hitPointDice,
  isCastable,
  masteryOf,
  nameOf,
  noteUnknown,
  RACE_KEYS,
  type Race,
  raceOf,
  rangeOf,
  type SchoolSpell,
  Spellbook,
  scaleOf,
  spellNamed,
  strikeLoneMonster,
  type TomeRuleset,
  withRaces,
} from '../../../games/tome/internal.ts';
import type { StrikeFigures } from '../../nethack/strike.ts';
import { type Question, queryOf } from '../../question.ts';
import { RACE_FIELDS } from '../inputs.ts';

const schema = queryOf({
  races: RACE_FIELDS.races,
  /** As for `cast`. Only what sets the spell's level counts. */
  hero: heroSchema,
  spell: name,
  /** It neither acts nor heals, in a lit room of 17 by 7 squares with the hero in the fourth column. */
  monster: fields({
    ...RACE_KEYS,
    /** By default, its mean. It lives at 0. */
    hp: v.optional(whole(1, LIMITS.diceTimesSides)),
    level: v.optional(whole(0, LIMITS.monsterLevel)),
  }),
  /** Squares due east of the hero; 2 by default. */
  distance: v.optional(whole(1, FURTHEST)),
  /** For a spell that lasts: the later turns to count. By default, until it ends. */
  turns: v.optional(whole(0, LIMITS.turns)),
});

const USUAL_DISTANCE = 2;

export interface SchoolStrikeFigures extends StrikeFigures {
  readonly spellLevel: number;
  readonly distance: number;
  /** The most later turns that are counted; 0 for a spell that does not last. */
  readonly turns: number;
}

function attacksOf(
  rules: TomeRuleset,
  book: Spellbook,
  spell: SchoolSpell,
): { attacks: readonly Attack[]; spellLevel: number } {
  const attacks = DAMAGING.get(spell.name);
  if (!attacks) {
    const message = `strike does not cover ${quote(spell.name)}; it covers ${listed([...DAMAGING.keys()])}`;
    throw new Refusal('unsupported', message, 'spell');
  }
  const mastery = masteryOf(rules, book.student, spell);
  if (isCastable(mastery)) return { attacks: attacks(scaleOf(mastery)), spellLevel: scaleOf(mastery)() };
  const { needs = [`${spell.level} in ${listed(spell.schools)}`] } = book.line(spell);
  throw new Refusal(
    'impossible',
    `the hero cannot cast ${spell.name}, which needs ${listed(needs)}`,
    'spell',
  );
}

function meanHp(race: Race, notes: Notes): number {
  const hp = Math.max(1, Math.floor(rangeOf(hitPointDice(race)).mean));
  if (!race.flags.includes('max hp')) notes.assume(`the monster has ${hp} hit points, the mean for its race`);
  return hp;
}

/** What one cast of a school spell that works does to one monster, while it lasts. */
export const question: Question<typeof schema, TomeRuleset, SchoolStrikeFigures> = {
  schema,
  figures: {
    chance: 'damage kill spared effects',
    mean: 'meanDamage',
    count: 'monster spellLevel distance turns',
  },
  async answer(query, ruleset, { notes }) {
    const rules = await withRaces(ruleset, query.races, notes);
    const spell = spellNamed(rules, query.spell);
    const race = raceOf(rules, query.monster, notes);
    const book = new Spellbook(rules, query.hero, notes);
    const { attacks, spellLevel } = attacksOf(rules, book, spell);
    const { level = race.level, hp = meanHp(race, notes) } = query.monster;
    const distance = notes.orDefault(query.distance, USUAL_DISTANCE, 'the distance');
    const victim = { race, level, hp, distance, heroLevel: book.student.level };
    const { lost, wasReached, turns } = strikeLoneMonster(attacks, victim, query.turns);
    noteUnknown(notes, rules, race);
    notes.assume('the cast succeeds, in an open room');
    if (turns > 0) notes.assume('while a spell lasts, the monster neither moves, acts nor heals');
    notes.leaveOut('stunning, and later loss from poison or bleeding');
    const damage = lost.map((points) => Math.min(hp, points));
    const why = attacks.length === 0 ? 'too low a level' : wasReached ? 'immune' : 'out of reach';
    return {
      spell: spell.name,
      spellLevel,
      monster: { name: nameOf(race), level, hp },
      distance,
      turns,
      damage: damage.toJSON(),
      meanDamage: damage.mean(),
      kill: lost.atLeast(hp + 1),
      effects: {},
      spared: damage.max() === 0 ? { [why]: 1 } : {},
    };
  },
};
