import { writeItem } from '../../base/item.ts';
import type { Item, Spellcaster, Term } from '../../games/hack/index.ts';
import { dressedIn, wornOrWielded } from '../../games/hack/index.ts';

/** Why a spell fails as often as it does. */
export interface Explanation {
  /** Each term of the formula, in the game's order. */
  readonly terms: readonly Term[];
  /** What the terms of each part add up to. */
  readonly totals: Readonly<Record<string, number>>;
  /** The points of failure that each worn or wielded item costs; negative if it helps. */
  readonly itemCosts: readonly { readonly item: string; readonly points: number }[];
}

type Dressed = Pick<Spellcaster, 'int' | 'wis' | 'cha' | 'gear'>;

function without<C extends Dressed>(caster: C, item: Item): C {
  const { worn, wielded, carried } = caster.gear;
  return dressedIn(caster, {
    worn: worn.filter((piece) => piece !== item),
    wielded: wielded === item ? undefined : wielded,
    carried,
  });
}

export function explain<C extends Dressed>(
  caster: C,
  failPercent: (caster: C, terms?: Term[]) => number,
): Explanation {
  const terms: Term[] = [];
  const asDressed = failPercent(caster, terms);
  const totals: Record<string, number> = {};
  for (const { part, value } of terms) totals[part] = (totals[part] ?? 0) + value;
  const itemCosts = wornOrWielded(caster.gear).map((item) => ({
    item: writeItem(item),
    points: asDressed - failPercent(without(caster, item)),
  }));
  return { terms, totals, itemCosts };
}
