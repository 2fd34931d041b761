import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import { LIMITS } from '../../base/limits.ts';
import { lookUp } from '../../base/names.ts';
import { Notes } from '../../base/notes.ts';
import { fields, name, whole } from '../../base/schema.ts';
import { standardError } from '../../chance/index.ts';
import type { Birth, FamilyRules, Kits } from '../../games/hack/index.ts';
import {
  difficultyAt,
  isBornPeaceful,
  itemsOf,
  levelMet,
  levelOf,
  NO_GEAR,
  pointsOf,
  propertiesNamed,
  speciesMeant,
  startsInOtherShape,
} from '../../games/hack/index.ts';
import type { NetHackFightRuleset } from '../../games/nethack/internal.ts';
import { type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { gameOf } from '../rulesets.ts';

const schema = queryOf({
  monster: fields({
    name,
    /** By default as the game makes it at the hero's `depth` and `level`, or else its base level. */
    level: v.optional(whole(0, LIMITS.monsterLevel)),
  }),
  /** Its `level` and `depth` count, and now and then its `race`, `role` and `properties`. */
  hero: v.optional(heroSchema),
  ...SAMPLING_FIELDS,
});

export interface KitFigures {
  readonly method: 'sampled';
  readonly trials: number;
  readonly seed: number;
  readonly monster: { readonly name: string; readonly level: number };
  /** The chance of at least one of each item, the likeliest first. An artifact goes by its own name only. */
  readonly items: Readonly<Record<string, number>>;
  /** Its armour class with the best of its armour on. */
  readonly meanAc: number;
  readonly standardErrors: Pick<KitFigures, 'items' | 'meanAc'>;
}

const USUAL_TRIALS = 20_000;

function birthOf(
  { monster, hero = {} }: v.InferOutput<typeof schema>,
  { id, tables, levelMade }: FamilyRules,
  notes: Notes,
): Omit<Birth, 'peaceful'> {
  const search = { kind: 'monster', path: 'monster.name', rules: id };
  const species = speciesMeant(tables.monsters, monster.name, search, notes);
  const heroLevel = levelOf({ level: hero.level ?? 1 });
  const depth = hero.depth ?? Math.max(1, species.difficulty ?? 1);
  if (hero.depth === undefined) notes.assume(`any gold and gems are as at depth ${depth}`);
  return {
    species,
    level: monster.level ?? levelMet(species, hero, notes, levelMade),
    hero: {
      level: heroLevel,
      depth: difficultyAt(depth, heroLevel, notes),
      role: lookUp(tables.roles, hero.role ?? ''),
      properties: new Set(propertiesNamed(hero.properties, 'hero.properties')),
    },
  };
}

/** What a newly made monster carries, on an ordinary level outside Gehennom. */
export const question: Question<typeof schema, NetHackFightRuleset, KitFigures> = {
  schema,
  figures: { chance: 'items', mean: 'meanAc', count: 'monster.level' },
  work: ({ trials = USUAL_TRIALS }) => trials,
  async trial(query, ruleset) {
    const rules = (await gameOf(ruleset, query)).rules as FamilyRules;
    const kits = rules.kits as Kits;
    const { species, level, hero } = birthOf(query, rules, new Notes());
    const atPeace = rules.peacefulChance(
      species,
      lookUp(rules.tables.races ?? [], query.hero?.race ?? '')?.name,
    );
    const isBare = startsInOtherShape(species, hero.properties);
    return (dice, tally) => {
      const peaceful = isBornPeaceful(dice, atPeace);
      const owned = kits.firstItems?.(dice, species, level);
      const gear = isBare ? NO_GEAR : kits.deal(dice, { species, level, hero, peaceful, owned });
      for (const item of new Set(itemsOf(gear).map(({ name }) => name))) tally.add('item', item);
      tally.add('ac', species.ac - pointsOf(gear));
    };
  },
  async answer(query, ruleset, context) {
    const { notes } = context;
    const { trials = USUAL_TRIALS, seed = 1 } = query;
    const rules = (await gameOf(ruleset, query)).rules as FamilyRules;
    const { species, level, hero } = birthOf(query, rules, notes);
    if (startsInOtherShape(species, hero.properties)) {
      notes.assume(`${species.name} is made in another shape, and so with nothing`);
      notes.leaveOut('the armour class of the shape that it is made in');
    }
    const tally = await context.sample({ ...query, rules: ruleset.id, trials, seed });
    const shares = Object.entries(tally.shares<string>('item').toJSON()).sort(([, a], [, b]) => b - a);
    const byItem = (figure: (chance: number) => number): Record<string, number> =>
      Object.fromEntries(shares.map(([item, chance]) => [item.toLowerCase(), figure(chance)]));
    return {
      method: 'sampled',
      trials,
      seed,
      monster: { name: species.name, level },
      items: byItem((chance) => chance),
      meanAc: tally.shares<number>('ac').mean(),
      standardErrors: {
        items: byItem((chance) => standardError(chance, trials)),
        meanAc: tally.errorOfMean('ac'),
      },
    };
  },
};
