import { ATTRIBUTES } from './hero.ts';

/** What a hero of ToME can have, from their gear or their body. */
// biome-ignore format: like properties share a line
export const TOME_PROPERTIES: readonly string[] = [
  'acid resistance', 'shock resistance', 'fire resistance', 'cold resistance', 'poison resistance',
  'acid immunity', 'shock immunity', 'fire immunity', 'cold immunity', 'fire vulnerability',
  'free action', 'hold life', 'fear resistance', 'confusion resistance', 'blindness resistance',
  'nether resistance', 'nexus resistance', 'disenchantment resistance', 'chaos resistance',
  'light resistance', 'darkness resistance', 'sound resistance', 'shards resistance',
  ...ATTRIBUTES.map((stat) => `sustain ${stat}`),
  'reflection', 'invisibility', 'see invisible', 'telepathy', 'regeneration', 'slow digestion',
  'fire aura', 'shock aura', 'wraith form', 'levitation', 'water breathing', 'immovable', 'paralyzed',
];
