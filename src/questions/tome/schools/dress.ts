import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import { heroSchema } from '../../../base/hero-schema.ts';
import { suggestion } from '../../../base/names.ts';
import { Refusal } from '../../../base/refusal.ts';
import { listOf, name } from '../../../base/schema.ts';
import { quote } from '../../../base/text.ts';
import { kindOfItem, type TomeRuleset, withManaMoved } from '../../../games/tome/internal.ts';
import { type Question, queryOf } from '../../question.ts';

const schema = queryOf({
  hero: heroSchema,
  /** Each takes the place of what is in its slot. */
  wear: v.optional(listOf(name)),
  /** Items, words of their names, or slots. They come off first. */
  remove: v.optional(listOf(name)),
  wield: v.optional(name),
});

const disarmed = ({ wielding, weapon, slays, ...hero }: Hero): Hero => hero;

function without(rules: TomeRuleset, hero: Hero, words: string, path: string): Hero {
  const meant = words.toLowerCase();
  const isMeant = (item: string): boolean =>
    item.toLowerCase().includes(meant) || kindOfItem(rules, item)?.slot === meant;
  const { wearing = [], wielding } = hero;
  if (wearing.some(isMeant)) return { ...hero, wearing: wearing.toSpliced(wearing.findIndex(isMeant), 1) };
  if (wielding !== undefined && isMeant(wielding)) return disarmed(hero);
  throw new Refusal(
    'unknown-name',
    `the hero has no ${quote(words)} to take off${suggestion(words, wearing)}`,
    path,
  );
}

function wearingToo(rules: TomeRuleset, hero: Hero, item: string, path: string): Hero {
  const slot = kindOfItem(rules, item)?.slot;
  if (slot === undefined || slot === 'weapon') {
    const armour = rules.tables.equipment.filter((kind) => kind.slot !== 'weapon').map((kind) => kind.name);
    throw new Refusal(
      'unknown-name',
      `no armour ${quote(item)} in ${rules.id}${suggestion(item, armour)}`,
      path,
    );
  }
  const others = (hero.wearing ?? []).filter((worn) => kindOfItem(rules, worn)?.slot !== slot);
  return { ...hero, wearing: [...others, item] };
}

/** The hero in other gear. Only an item's kind is known: its weight, its edge, and whether it covers the hands. */
export const question: Question<typeof schema, TomeRuleset, { readonly hero: Hero }> = {
  schema,
  figures: { count: 'hero' },
  answer({ hero: before, wear = [], remove = [], wield }, rules, { notes }) {
    const lighter = remove.reduce((hero, words, at) => without(rules, hero, words, `remove[${at}]`), before);
    const worn = wear.reduce((hero, item, at) => wearingToo(rules, hero, item, `wear[${at}]`), lighter);
    const hero = wield === undefined ? worn : { ...disarmed(worn), wielding: wield };
    notes.leaveOut('what a change of gear does to armour class, stats and resistances');
    return { hero: withManaMoved(rules, before, hero) };
  },
};
