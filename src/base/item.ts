import { Refusal } from './refusal.ts';
import { quote } from './text.ts';

export const BLESSINGS = ['blessed', 'uncursed', 'cursed'] as const;
export type Blessing = (typeof BLESSINGS)[number];

export interface ItemText {
  readonly name: string;
  /** Each is undefined where the text does not say. */
  readonly enchantment: number | undefined;
  readonly blessing: Blessing | undefined;
  /** How many are in a stack of more than one. `name` is that of one. */
  readonly count?: number | undefined;
  /** The two figures of `(0:4)`: charges left, and times recharged. */
  readonly charges?: number | undefined;
  readonly recharged?: number | undefined;
  readonly poisoned?: boolean | undefined;
  readonly greased?: boolean | undefined;
  /** Rustproof, fireproof and their like. */
  readonly erodeproof?: boolean | undefined;
  /** Steps of wear, from 0 to 3. Burning and rust share one count, and rot and corrosion the other. */
  readonly burntOrRusty?: number | undefined;
  readonly rottedOrCorroded?: number | undefined;
}

const MOST_ENCHANTMENT = 127;
/** What an inventory line puts before a name. */
const PREFIX =
  /^(?:(blessed|uncursed|cursed)|([+-]\d+)|(poisoned|greased)|(fixed|tempered|(?:rust|fire|corrode|rot|erode)proof)|an?|the|(?:pair|set) of|(very\s+|thoroughly\s+)?(?:(rusty|burnt|cracked)|(corroded|rotted))|very|thoroughly)\s+/i;
const DEGREES = ['', 'very ', 'thoroughly '];

const COUNT = /^([1-9]\d{0,9})\s+(?=\S)/;
const CHARGES = /\((\d{1,3}):(-?\d{1,3})\)/;

/** The word that takes the plural: the last, or the one before "of" and its like. */
const NOUN = /\S+?(?= (?:of|labell?ed|called|named) |$)/;
/** The endings of items' names that do not just add an s, as one and as many. */
// biome-ignore format: a table
const ENDINGS: readonly (readonly [one: string, many: string])[] = [
  ['knife', 'knives'], ['staff', 'staves'], ['leaf', 'leaves'], ['tooth', 'teeth'], ['ruby', 'rubies'],
  ['berry', 'berries'], ['jelly', 'jellies'], ['ss', 'sses'], ['ch', 'ches'], ['sh', 'shes'], ['ox', 'oxes'],
  ['az', 'azes'], ['ya', 'ya'], ['shuriken', 'shuriken'], ['gunyoki', 'gunyoki'], ['', 's'],
];

function inflected(name: string, from: 0 | 1, to: 0 | 1): string {
  return name.replace(NOUN, (noun) => {
    const ending = ENDINGS.find((forms) => noun.endsWith(forms[from]));
    return ending ? noun.slice(0, noun.length - ending[from].length) + ending[to] : noun;
  });
}

/** The name as it stands after the count. */
export function stackName({ name, count }: ItemText): string {
  return count === undefined ? name : inflected(name, 0, 1);
}

/** Reads `[2] [blessed or cursed] [+3] name [(0:4)]`, or the same as an inventory line words it. */
export function parseItem(text: string, path = ''): ItemText {
  const count = Number(COUNT.exec(text.trim())?.[1] ?? 1);
  let name = text.trim().replace(COUNT, '');
  let enchantment: number | undefined;
  let blessing: Blessing | undefined;
  const flags: Partial<Record<string, true>> = {};
  const wear: { burntOrRusty?: number; rottedOrCorroded?: number } = {};
  for (let prefix = PREFIX.exec(name); prefix; prefix = PREFIX.exec(name)) {
    if (prefix[1]) blessing = prefix[1].toLowerCase() as Blessing;
    if (prefix[2]) enchantment = Number(prefix[2]) || 0;
    if (prefix[3]) flags[prefix[3].toLowerCase()] = true;
    if (prefix[4]) flags.erodeproof = true;
    const steps = prefix[5] ? 1 + DEGREES.indexOf(`${prefix[5].trim().toLowerCase()} `) : 1;
    if (prefix[6]) wear.burntOrRusty = steps;
    if (prefix[7]) wear.rottedOrCorroded = steps;
    name = name.slice(prefix[0].length);
  }
  if (Math.abs(enchantment ?? 0) > MOST_ENCHANTMENT) {
    const range = `from -${MOST_ENCHANTMENT} to +${MOST_ENCHANTMENT}`;
    throw new Refusal('out-of-range', `the enchantment of ${quote(text)} must be ${range}`, path);
  }
  const remark = name.endsWith(')') ? name.indexOf(' (') : -1;
  const charges = remark > 0 ? CHARGES.exec(name) : null;
  if (remark > 0) name = name.slice(0, remark);
  return {
    name,
    enchantment,
    blessing,
    ...flags,
    ...wear,
    ...(count > 1 && { name: inflected(name, 1, 0), count }),
    ...(charges && { recharged: Number(charges[1]), charges: Number(charges[2]) }),
  };
}

/** The material of its `armor` picks the words for its wear. */
export function writeItem(
  item: ItemText & { readonly armor?: { readonly material?: string } | undefined },
): string {
  const isSoft = /cloth|leather|wood|plastic/.test(item.armor?.material ?? '');
  const worn = (steps: number | undefined, word: string): string | undefined =>
    steps ? DEGREES[steps - 1] + word : undefined;
  const { enchantment, blessing, count, charges, recharged = 0 } = item;
  const words = [
    count,
    blessing === 'uncursed' ? undefined : blessing,
    item.greased ? 'greased' : undefined,
    item.poisoned ? 'poisoned' : undefined,
    worn(item.burntOrRusty, isSoft ? 'burnt' : 'rusty'),
    worn(item.rottedOrCorroded, isSoft ? 'rotted' : 'corroded'),
    item.erodeproof ? 'erodeproof' : undefined,
    enchantment === undefined ? undefined : `${enchantment < 0 ? '' : '+'}${enchantment}`,
    stackName(item),
    charges === undefined ? undefined : `(${recharged}:${charges})`,
  ];
  return words.filter((word) => word !== undefined).join(' ');
}
