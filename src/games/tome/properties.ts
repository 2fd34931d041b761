import { ATTRIBUTES } from '../../core/hero.ts';
import { find, type Named } from '../../core/names.ts';
import { BODY_PROPERTIES } from './body.ts';

// biome-ignore format: like properties share a line
const OTHERS = [
  'acid immunity', 'shock immunity', 'fire immunity', 'cold immunity',
  'blindness resistance', 'chaos resistance', 'light resistance', 'darkness resistance',
  'sound resistance', 'shards resistance',
  'hold life', 'see invisible', 'telepathy', 'slow digestion', 'paralyzed',
];

const OTHER_WORDS = [
  ['shock', 'lightning'],
  ['shock', 'electricity'],
  ['cha', 'chr'],
  ['paralyzed', 'paralysed'],
] as const;

const NAMES = [...BODY_PROPERTIES, ...OTHERS, ...ATTRIBUTES.map((stat) => `sustain ${stat}`)];

const PROPERTIES: readonly Named[] = NAMES.map((name) => ({
  name,
  aliases: OTHER_WORDS.filter(([word]) => name.split(' ').includes(word)).map(([word, other]) =>
    name.replace(word, other),
  ),
}));

/** A ToME hero's properties, each by its usual name. */
export function propertiesNamed(rules: string, names: readonly string[] = []): Set<string> {
  const named = (name: string, at: number): string =>
    find(PROPERTIES, name, { kind: 'property', path: `hero.properties[${at}]`, rules }).name;
  return new Set(names.map(named));
}
