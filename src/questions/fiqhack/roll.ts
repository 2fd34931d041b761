import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import { whole } from '../../base/schema.ts';
import { seededDice } from '../../chance/index.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/internal.ts';
import { monsterOf, monsterSchema, rollMonster } from '../../games/fiqhack/internal.ts';
import { type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';

const schema = queryOf({
  monster: monsterSchema,
  seed: SAMPLING_FIELDS.seed,
  /** How many individuals to make; 1 by default. */
  count: v.optional(whole(1, LIMITS.actors)),
});

export interface RolledMonster {
  readonly hp: number;
  readonly energy: number;
  readonly spells: readonly {
    readonly name: string;
    readonly failPercent: number;
    readonly energyCost: number;
  }[];
}

export interface RollFigures {
  readonly method: 'sampled';
  readonly trials: number;
  readonly seed: number;
  readonly monster: { readonly name: string; readonly level: number };
  readonly monsters: readonly RolledMonster[];
}

/** Individual monsters, made from a seed. */
export const question: Question<typeof schema, FiqhackRuleset, RollFigures> = {
  schema,
  figures: { percent: 'monsters.*.spells.*.failPercent', count: 'monster monsters' },
  answer({ count = 1, ...query }, ruleset, { notes }) {
    const monster = monsterOf(ruleset, query.monster, notes);
    const { species, level } = monster;
    const seed = notes.orDefault(query.seed, 1, 'the seed');
    if (ruleset.tables.roles.every((role) => role.hp === undefined)) {
      notes.assume('hit points are drawn as in fiqhack-4.3.0');
    }
    notes.leaveOut('the items that a monster is made with, spellbooks among them');
    const dice = seededDice(seed);
    const monsters = Array.from({ length: count }, (): RolledMonster => {
      const birth = rollMonster(dice, ruleset, species, level);
      const spells = birth.spells.map((spell) => ({
        name: spell.name,
        failPercent: ruleset.failPercent(monster, spell),
        energyCost: ruleset.energyCost(monster, spell),
      }));
      return { hp: birth.maxHp, energy: birth.maxEnergy, spells };
    });
    return { method: 'sampled', trials: count, seed, monster: { name: species.name, level }, monsters };
  },
};
