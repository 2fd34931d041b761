import { heroSchema } from '../../base/hero-schema.ts';
import { solve } from '../../chance/index.ts';
import { attributeOf, levelOf, roleOf } from '../../games/hack/index.ts';
import type { NetHackHeroRuleset } from '../../games/nethack/internal.ts';
import { raceOf, TOP_LEVEL } from '../../games/nethack/internal.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({
  /** Needs `role`, `wis` and the `level` being left; `race` counts, and `maxEnergy` in 5.0 at level 30. */
  hero: heroSchema,
});

export interface EnergyFigures {
  /** Each rise in maximum energy on gaining a level, with its chance. */
  readonly gain: Readonly<Record<string, number>>;
  readonly meanGain: number;
}

/** The energy that a level brings the hero. */
export const question: Question<typeof schema, NetHackHeroRuleset, EnergyFigures> = {
  schema,
  figures: { chance: 'gain', mean: 'meanGain' },
  answer({ hero }, ruleset, { notes }) {
    const role = roleOf(ruleset, hero);
    const level = levelOf(hero);
    const rising = {
      role,
      race: raceOf(ruleset, role, hero, notes),
      level,
      wis: attributeOf(hero, 'wis'),
      maxEnergy: level < TOP_LEVEL ? 0 : notes.orDefault(hero.maxEnergy, 0, 'maximum energy'),
    };
    const gain = solve((dice) => ruleset.energyGain(dice, rising));
    return { gain: gain.toJSON(), meanGain: gain.mean() };
  },
};
