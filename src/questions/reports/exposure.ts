import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { listOf, name, whole, yesOrNo } from '../../base/schema.ts';
import { QUICK_TRIALS } from '../../base/trials.ts';
import { type MonsterQuery, monsterSchema } from '../casters/monster.ts';
import { type ThreatFigures, question as threatQuestion } from '../casters/threat.ts';
import { lineOf } from '../catalog.ts';
import { FIGHT_FIGURES } from '../fight/figures.ts';
import type { FightFigures } from '../fight/sample.ts';
import type { SampledThreat } from '../fiqhack/threat.ts';
import { type CommonAnswer, type Progress, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { merged, Parts, under, unlessRefused } from './parts.ts';

const schema = queryOf({
  hero: heroSchema,
  monster: monsterSchema,
  rounds: v.optional(whole(1, LIMITS.turns)),
  /** Spells that it was seen to cast. They narrow down its list or its roster. */
  seen: v.optional(listOf(name)),
  /** Leave out the whole fight. */
  spellsOnly: v.optional(yesOrNo),
  protections: v.optional(yesOrNo),
  ...SAMPLING_FIELDS,
});

const USUAL_ROUNDS = 10;

type Spells = CommonAnswer & (ThreatFigures | SampledThreat);

/** The answer to `threat`, with that to `fight` where the ruleset has one. */
type Dangers = Spells & { readonly fight?: CommonAnswer & FightFigures & { readonly turns: number } };

export type ExposureFigures = Dangers & {
  /** Where its level is not settled, and may be above its base level. */
  readonly atHighestLevel?: Dangers;
  /** What the wiki page gives for its spells beside the game, or the other way round. */
  readonly counterpart?: Pick<Spells, 'rules' | 'death' | 'standardErrors'> & {
    readonly deathUnlessCured?: number;
  };
};

const DANGERS = merged(
  FIGHT_FIGURES,
  threatQuestion.figures,
  { mean: 'meanEnergyLeft' },
  under('fight', FIGHT_FIGURES),
  { count: 'trials seed fight.trials fight.seed fight.turns' },
);

const metIn = (spells: Spells): ThreatFigures['monster'] | undefined =>
  'monster' in spells ? spells.monster : undefined;

function riskOf(spells: Spells): ExposureFigures['counterpart'] {
  const { rules, death, standardErrors } = spells;
  const uncured = 'deathUnlessCured' in spells && { deathUnlessCured: spells.deathUnlessCured };
  return { rules, death, ...uncured, ...(standardErrors && { standardErrors }) };
}

/** How likely a monster is to kill a hero who stands still: `threat` and `fight` together, from 2,000 trials by default. */
export const question: Question<typeof schema, Ruleset, ExposureFigures> = {
  schema,
  figures: merged(DANGERS, under('atHighestLevel', DANGERS), { chance: 'counterpart' }),
  async answer({ hero, monster, pack, seed, trials = QUICK_TRIALS, ...query }, { id }, context) {
    const { notes } = context;
    const parts = new Parts(id, pack, context);
    const rounds = notes.orDefault(query.rounds, USUAL_ROUNDS, 'the number of rounds');
    const { questions, fight: hasFights } = lineOf(id);
    const fights = !query.spellsOnly && monster.name !== undefined && hasFights !== undefined;
    // Given trials, a threat that could be solved would be sampled too.
    const isSampled = questions.threat === 'fights';
    const seen = query.seen?.length && { seen: query.seen };
    const spellsQuery = (foe: MonsterQuery) => ({
      ask: 'threat',
      hero,
      rounds,
      seed,
      ...(isSampled ? { monster: { ...foe, ...seen }, trials } : { monster: foe, ...seen }),
    });

    const dangersOf = async (foe: MonsterQuery, protections: boolean, part?: Progress): Promise<Dangers> => {
      // Sampling each protection twice over would double the wait, and tell little more.
      const asked = { ...spellsQuery(foe), protections: protections && !(isSampled && fights) };
      const spells = await parts.aside<Spells>(asked, fights ? undefined : part);
      if (!fights) return spells;
      const met = { ...foe, level: metIn(spells)?.level ?? foe.level, ...seen };
      const fight = { ask: 'fight', hero, monster: met, turns: rounds, trials, seed, protections };
      return { ...spells, fight: await parts.aside(fight, part) };
    };

    const dangers = await dangersOf(monster, query.protections ?? false, { done: 0, total: 1 });
    const level = metIn(dangers)?.highestLevel;
    const atHighestLevel = level && (await dangersOf({ ...monster, level }, false));
    const other = parts.counterpart();
    const theirs = other && (await unlessRefused(other.aside<Spells>(spellsQuery(monster))));
    if (dangers.fight) notes.adopt(dangers.fight);
    // What the spells alone leave out is no news beside the whole fight.
    const casts = !('firstSpell' in dangers && dangers.firstSpell.none === 1);
    if (!dangers.fight) notes.adopt(dangers);
    else if (casts) notes.adopt({ ...dangers, notModelled: [] });
    return {
      ...dangers,
      ...(atHighestLevel && { atHighestLevel }),
      ...(theirs && { counterpart: riskOf(theirs) }),
    };
  },
};
