import { type Amount, type AmountText, parseAmount } from '../../../base/pack/amount.ts';
import type { Property } from '../property.ts';

// A spell, a wand or a potion that a pack describes by what it does.

/** Each element, with the property that stops it. Half physical damage halves `physical`. */
export const ELEMENTS = {
  fire: 'fire resistance',
  cold: 'cold resistance',
  shock: 'shock resistance',
  acid: 'acid resistance',
  poison: 'poison resistance',
  magic: 'magic resistance',
  physical: undefined,
} as const satisfies Record<string, Property | undefined>;

/** Each affliction that a pack can bring, with the property that stops it. */
export const AILMENTS = {
  stunned: undefined,
  confused: undefined,
  blinded: undefined,
  paralyzed: 'free action',
  asleep: 'sleep resistance',
  hallucinating: 'hallucination resistance',
  sick: 'sickness resistance',
  stoning: 'stoning resistance',
} as const satisfies Record<string, Property | undefined>;
export type Ailment = keyof typeof AILMENTS;

export const SHAPES = ['beam', 'ray', 'ball'] as const;

/** One thing that it does. `damage` and `afflict` are for its target; `heal`, `cure` and `summon` serve its user. */
export interface Deed {
  readonly damage?: AmountText;
  readonly element?: keyof typeof ELEMENTS;
  /** Any of these halves the damage. */
  readonly halvedBy?: readonly Property[];
  readonly afflict?: Ailment;
  readonly turns?: AmountText;
  /** Any of these stops the damage or the affliction. */
  readonly unless?: readonly Property[];
  readonly heal?: AmountText;
  readonly cure?: readonly Ailment[];
  /** A monster's name. */
  readonly summon?: string;
  readonly count?: AmountText;
}

/** The fields of a record that a pack may have invented. */
export interface Inventable {
  /** What it does, in order, in place of any effect of the game's own. */
  readonly does?: readonly Deed[];
  /** How it reaches its target. */
  readonly shape?: (typeof SHAPES)[number];
}

export interface Invented extends Inventable {
  readonly name: string;
  readonly does: readonly Deed[];
}

export function isInvented<R extends Inventable>(record: R | undefined): record is R & Invented {
  return record?.does !== undefined;
}

export const isHarm = ({ damage, afflict }: Deed): boolean => damage !== undefined || afflict !== undefined;

/** Whether it is pointed or thrown at somebody. A potion that does any good is drunk, and its harm is the drinker's. */
export function isAimed({ does, class: kind }: Invented & { readonly class?: string }): boolean {
  return kind === 'potion' ? does.every(isHarm) : does.some(isHarm);
}

export function defencesAgainst({ element, afflict, unless = [] }: Deed): readonly Property[] {
  const own = element ? ELEMENTS[element] : afflict && AILMENTS[afflict];
  return own ? [...unless, own] : unless;
}

/** Whether every harm that it does is stopped by a property that passes the test. */
export function isStoppedBy({ does }: Invented, has: (property: Property) => boolean): boolean {
  return does.filter(isHarm).every((deed) => defencesAgainst(deed).some(has));
}

const amounts = new WeakMap<Deed, Amount>();

/** Its damage, turns, healing or number of monsters. */
export function amountOf(deed: Deed): Amount {
  if (!amounts.has(deed))
    amounts.set(deed, parseAmount(deed.damage ?? deed.turns ?? deed.heal ?? deed.count ?? 1) as Amount);
  return amounts.get(deed) as Amount;
}
