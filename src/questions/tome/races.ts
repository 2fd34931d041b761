import * as v from 'valibot';
import { solve } from '../../chance/index.ts';
import type { Race, TomeRuleset } from '../../games/tome/internal.ts';
import {
  hitPointDice,
  isMonster,
  isWearable,
  monsterSchema,
  noticeRange,
  type Range,
  raceOf,
  rangeOf,
  rollSpeed,
  withRaces,
} from '../../games/tome/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { CASTER_FIELDS, casterOf } from './caster.ts';
import { type BlowLabel, blowLabel, noteUnused, RACE_FIELDS } from './inputs.ts';
import { type CastingFigures, castingFigures } from './spell-odds.ts';

const schema = queryOf({
  ...RACE_FIELDS,
  monster: v.optional(monsterSchema),
  distance: CASTER_FIELDS.distance,
});

export interface RaceFigures extends Omit<Race, 'hitDice' | 'blows'> {
  readonly hitDice: string;
  readonly blows: readonly BlowLabel[];
  /** A new monster's hit points and speed. */
  readonly hp: Range;
  readonly speeds: { readonly min: number; readonly max: number };
  readonly wearable: boolean;
}

export interface RacesFigures {
  /** Every race, or only the `monster` asked for. */
  readonly races: readonly RaceFigures[];
  /** For a `monster` with spells: what `pick` gives for one that is unhurt, with the most hit points of its race. */
  readonly casting?: CastingFigures;
}

/** The races' own figures. */
export const question: Question<typeof schema, TomeRuleset, RacesFigures> = {
  schema,
  figures: {
    percent: 'races.*.spellPercent',
    mean: 'races.*.hp.mean',
    chance: 'casting',
    count: 'races casting.distance casting.effects',
  },
  async answer({ monster, races, distance = 1 }, ruleset, context) {
    const { notes } = context;
    noteUnused(notes, 'monster.', monster, ['level', 'hp'], "in a race's figures");
    const rules = await withRaces(ruleset, races, notes);
    if (!monster)
      return {
        races: await context.map(rules.tables.monsters.filter(isMonster), (race) => figuresOf(rules, race)),
      };
    const race = figuresOf(rules, raceOf(rules, monster, notes));
    const caster = casterOf(
      rules,
      { name: monster.name, index: monster.index, hp: Math.max(1, race.hp.max) },
      notes,
    );
    return {
      races: [race],
      ...(race.spells.length > 0 && { casting: castingFigures(rules, caster, distance) }),
    };
  },
};

function figuresOf(rules: TomeRuleset, race: Race): RaceFigures {
  const speeds = solve((dice) => rollSpeed(dice, rules, race));
  return {
    ...race,
    hitDice: `${race.hitDice.count}d${race.hitDice.sides}`,
    blows: race.blows.map(blowLabel),
    // Copies, so that no caller can change the rules for the next.
    bodyParts: { ...race.bodyParts },
    spells: [...race.spells],
    flags: [...race.flags],
    notices: noticeRange(race),
    ...(race.unknown && { unknown: [...race.unknown] }),
    hp: rangeOf(hitPointDice(race)),
    speeds: { min: speeds.min(), max: speeds.max() },
    wearable: isWearable(race),
  };
}
