import type { TomeRuleset } from '../../games/tome/internal.ts';
import { withRaces } from '../../games/tome/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { CASTER_FIELDS, type CasterLabel, casterLabel, casterOf } from './caster.ts';
import { RACE_FIELDS } from './inputs.ts';
import { type CastingFigures, castingFigures } from './spell-odds.ts';

const schema = queryOf({ ...RACE_FIELDS, ...CASTER_FIELDS });

export interface RacePickFigures extends CastingFigures {
  readonly monster: CasterLabel;
}

/** How often a monster casts or breathes, and what. */
export const question: Question<typeof schema, TomeRuleset, RacePickFigures> = {
  schema,
  figures: { chance: 'castChance failChance spells', count: 'monster distance effects' },
  async answer({ monster, distance, races, hero }, ruleset, { notes }) {
    const rules = await withRaces(ruleset, races, notes);
    const caster = casterOf(rules, monster, notes);
    notes.assume(
      `it neither learns nor cheats, as by the game's default options${hero ? ', so the hero plays no part' : ''}`,
    );
    return {
      monster: casterLabel(caster),
      ...castingFigures(rules, caster, notes.orDefault(distance, 1, 'the distance')),
    };
  },
};
