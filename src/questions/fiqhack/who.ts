import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import type { Notes } from '../../base/notes.ts';
import { badField, Refusal } from '../../base/refusal.ts';
import type { FiqhackRuleset, MonsterCaster } from '../../games/fiqhack/internal.ts';
import { monsterOf, monsterSchema } from '../../games/fiqhack/internal.ts';

/** The keys of a question that may be asked of a hero or of a monster. */
export const WHO_FIELDS = {
  hero: v.optional(heroSchema),
  /** The caster, in place of `hero`. Whether it knows the spell, or could use its gear, is not checked. */
  monster: v.optional(monsterSchema),
};

interface Who {
  readonly hero?: Hero;
  readonly monster?: v.InferOutput<typeof monsterSchema>;
}

export function heroOrMonster<H>(
  ruleset: FiqhackRuleset,
  { hero, monster }: Who,
  notes: Notes,
  fromHero: (hero: Hero) => H,
): H | MonsterCaster {
  if (hero && monster) throw new Refusal('impossible', 'give either hero or monster, not both', 'monster');
  if (monster) return monsterOf(ruleset, monster, notes);
  if (hero) return fromHero(hero);
  throw badField('missing', 'hero', 'or monster is missing');
}
