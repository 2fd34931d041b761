import { ATTRIBUTES } from '../../base/hero.ts';
import { find, type Named } from '../../base/names.ts';

/** What a hero of ToME can have, from their gear or their body. */
// biome-ignore format: like properties share a line
export const TOME_PROPERTIES: readonly string[] = [
  'acid resistance', 'shock resistance', 'fire resistance', 'cold resistance', 'poison resistance',
  'acid immunity', 'shock immunity', 'fire immunity', 'cold immunity', 'fire vulnerability',
  'acid opposition', 'shock opposition', 'fire opposition', 'cold opposition', 'poison opposition',
  'nether immunity', 'time resistance', 'light vulnerability',
  'free action', 'hold life', 'fear resistance', 'confusion resistance', 'blindness resistance',
  'nether resistance', 'nexus resistance', 'disenchantment resistance', 'chaos resistance',
  'light resistance', 'darkness resistance', 'sound resistance', 'shards resistance',
  ...ATTRIBUTES.map((stat) => `sustain ${stat}`),
  'reflection', 'invisibility', 'see invisible', 'telepathy', 'regeneration', 'slow digestion',
  'fire aura', 'shock aura', 'wraith form', 'levitation', 'water breathing', 'immovable', 'paralyzed',
  'perfect casting', 'stun immunity', 'cut immunity', 'black breath resistance', 'undead',
];

const OTHER_WORDS = [
  ['shock', 'lightning'],
  ['shock', 'electricity'],
  ['cha', 'chr'],
  ['paralyzed', 'paralysed'],
] as const;

const PROPERTIES: readonly Named[] = TOME_PROPERTIES.map((name) => ({
  name,
  aliases: OTHER_WORDS.filter(([word]) => name.split(' ').includes(word)).map(([word, other]) =>
    name.replace(word, other),
  ),
}));

/** A ToME hero's properties, each by its usual name, with those that they imply (`calc_bonuses` in xtra1.c). */
export function propertiesNamed(rules: string, names: readonly string[] = []): Set<string> {
  const named = (name: string, at: number): string =>
    find(PROPERTIES, name, { kind: 'property', path: `hero.properties[${at}]`, rules }).name;
  const properties = new Set(names.map(named));
  if (properties.has('chaos resistance')) properties.add('confusion resistance');
  return properties;
}
