import { hasTrait } from '../creature.ts';
import { NO_GEAR } from '../items/gear.ts';
import type { Wardrobe } from '../items/item.ts';
import { kindOf, type Species } from '../species.ts';
import type { Kits } from './kits.ts';
import { gold, Kit, NOTHING, odds, oneOf, type Part, plainItems, type Weathering } from './parts.ts';
import { dressed, type Tailoring } from './wearing.ts';

/** Each key is a species' name, a symbol and a trait such as `@ elf`, a symbol, or `*`. The first of these to fit counts. */
export type KitTable = Readonly<Record<string, Part>>;

export interface KitRules extends Tailoring {
  /** For those with a weapon attack (m_initweap in makemon.c). */
  readonly arms: KitTable;
  /** For all (m_initinv). */
  readonly belongings: KitTable;
  readonly offensive: Part;
  readonly defensive: Part;
  readonly miscellaneous: Part;
  readonly weather?: Weathering;
}

function entryFor(table: KitTable, species: Species): Part {
  const { symbol, traits = [], flags } = species;
  const keys = [kindOf(species), ...[...traits, ...flags].map((trait) => `${symbol} ${trait}`), symbol, '*'];
  const key = keys.find((one) => Object.hasOwn(table, one));
  return (key !== undefined && table[key]) || NOTHING;
}

const PURSE = gold(({ dice, birth, items }) => dice.roll(birth.hero.depth, items.length > 0 ? 5 : 10));

function wholeKit(rules: KitRules, species: Species): Part {
  if (species.kit)
    return species.kit.map((one) =>
      typeof one === 'string' ? one : odds(one.percent ?? 100, 100, oneOf(...one.oneOf)),
    );
  const { arms, belongings, offensive, defensive, miscellaneous } = rules;
  const isArmed = species.attacks.some(({ type }) => type === 'weapon');
  const hoards = hasTrait(species, 'likesGold') && species.symbol !== 'l';
  const extras = [defensive, miscellaneous, hoards ? odds(1, 5, PURSE) : NOTHING];
  return [
    ...(isArmed ? [entryFor(arms, species), offensive] : []),
    entryFor(belongings, species),
    ...(kindOf(species) === 'soldier' ? [odds(1, 13, extras)] : extras),
  ];
}

export function kitsOf(wardrobe: Wardrobe, rules: KitRules): Kits {
  const plain = plainItems(wardrobe);
  const known = new Map<Species, Part>();
  return {
    cloakFits: rules.cloakFits,
    ...(rules.wearsRing && { wearsRing: rules.wearsRing }),
    deal(dice, birth) {
      const { species } = birth;
      if (!known.has(species)) known.set(species, wholeKit(rules, species));
      const kit = new Kit(dice, birth, wardrobe, plain, rules.weather);
      if (birth.owned) kit.items.push(...birth.owned);
      kit.deal(known.get(species) as Part);
      if (kit.items.length === 0) return NO_GEAR;
      return dressed(rules, species, {
        worn: NO_GEAR.worn,
        wielded: undefined,
        carried: kit.items.reverse(),
      });
    },
  };
}
