import type { Hero } from '../../base/hero.ts';
import { writeItem } from '../../base/item.ts';
import {
  cursesItself,
  defencesOf,
  type Gear,
  hasPower,
  type Item,
  isCursed,
  type Property,
  propertiesIn,
  SLOTS,
  type Step,
  stepsBetween,
  wornOrWielded,
} from '../../games/hack/index.ts';
import type { Goal } from './needs.ts';
import type { Outfit } from './search.ts';

/** A way to dress. What is gained, lost or changed is told against the present gear. */
export interface Loadout {
  /** The worst, with several spells. */
  readonly failPercent: number;
  /** The sum of each piece's armour points and enchantment. */
  readonly protection: number;
  readonly wearing: readonly string[];
  readonly wielding: string | null;
  /**
   * Each `action` and `item`, in an order that the game allows. Of equal loadouts, the one that puts on the
   * fewest harmful things wins, and then the one with the fewest changes.
   */
  readonly steps: readonly Step[];
  readonly gained: readonly Property[];
  readonly lost: readonly Property[];
  readonly magicCancellation: number;
  readonly magicCancellationChange: number;
  /** The change in the attribute that the role casts by. */
  readonly attributeChange: number;
  /** In a game with damage reduction, where `protection` does not tell all: the changes to the status line. */
  readonly acChange?: number;
  readonly drChange?: number;
  /** Each step that cannot be undone. */
  readonly cautions: readonly string[];
}

function cautionsAbout(item: Item): string[] {
  const turns = hasPower(item, 'changes alignment') ? ', and changes your alignment' : '';
  if (isCursed(item)) return [`the ${item.name} will be stuck until uncursed${turns}`];
  return cursesItself(item) ? [`the ${item.name} curses itself${turns}`] : [];
}

export function loadoutOf({ ruleset, caster, stat }: Goal, hero: Hero, outfit: Outfit): Loadout {
  const before = caster.gear;
  const used = wornOrWielded(outfit.caster.gear);
  const carried = [...wornOrWielded(before), ...before.carried].filter((item) => !used.includes(item));
  const after: Gear = { ...outfit.caster.gear, carried };
  const [had, has] = [propertiesIn(hero, before), propertiesIn(hero, after)];
  const cancellation = (gear: Gear): number => ruleset.magicCancellation(gear, hero.magicCancellation ?? 0);
  const [old, now] = [before, after].map((gear) => defencesOf(ruleset, hero, gear));
  return {
    failPercent: outfit.failPercent,
    protection: outfit.protection,
    wearing: SLOTS.flatMap((slot) => after.worn.filter(({ armor }) => armor.slot === slot)).map(writeItem),
    wielding: after.wielded ? writeItem(after.wielded) : null,
    steps: stepsBetween(before, after),
    gained: [...has].filter((property) => !had.has(property)),
    lost: [...had].filter((property) => !has.has(property)),
    magicCancellation: cancellation(after),
    magicCancellationChange: cancellation(after) - cancellation(before),
    attributeChange: (outfit.caster[stat] ?? 0) - (caster[stat] ?? 0),
    ...(old?.dr !== undefined &&
      now?.dr !== undefined && { acChange: now.ac - old.ac, drChange: now.dr - old.dr }),
    cautions: used.filter((item) => before.carried.includes(item)).flatMap(cautionsAbout),
  };
}
