import { Refusal } from './refusal.ts';
import { quote } from './text.ts';

export const BLESSINGS = ['blessed', 'uncursed', 'cursed'] as const;
export type Blessing = (typeof BLESSINGS)[number];

export interface Item {
  readonly name: string;
  /** Each is undefined where the text does not say. */
  readonly enchantment: number | undefined;
  readonly blessing: Blessing | undefined;
}

const MOST_ENCHANTMENT = 127;
/** What an inventory line puts before a name. */
const PREFIX =
  /^(?:(blessed|uncursed|cursed)|([+-]\d+)|an?|the|(?:pair|set) of|greased|very|thoroughly|rusty|burnt|corroded|rotted|cracked|fixed|tempered|(?:rust|fire|corrode|rot)proof)\s+/i;

/** Reads `[blessed or cursed] [+3] name`, or the same as an inventory line words it. */
export function parseItem(text: string, path = ''): Item {
  let name = text.trim();
  let enchantment: number | undefined;
  let blessing: Blessing | undefined;
  for (let prefix = PREFIX.exec(name); prefix; prefix = PREFIX.exec(name)) {
    if (prefix[1]) blessing = prefix[1].toLowerCase() as Blessing;
    if (prefix[2]) enchantment = Number(prefix[2]) || 0;
    name = name.slice(prefix[0].length);
  }
  if (Math.abs(enchantment ?? 0) > MOST_ENCHANTMENT) {
    const range = `from -${MOST_ENCHANTMENT} to +${MOST_ENCHANTMENT}`;
    throw new Refusal('out-of-range', `the enchantment of ${quote(text)} must be ${range}`, path);
  }
  const remark = name.endsWith(')') ? name.indexOf(' (') : -1;
  return { name: remark > 0 ? name.slice(0, remark) : name, enchantment, blessing };
}

export function writeItem({ name, enchantment, blessing }: Item): string {
  const bonus = enchantment === undefined ? '' : `${enchantment < 0 ? '' : '+'}${enchantment} `;
  return `${blessing === 'blessed' || blessing === 'cursed' ? `${blessing} ` : ''}${bonus}${name}`;
}
