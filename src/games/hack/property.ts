import { find } from '../../base/names.ts';

/** What a creature of the NetHack family can have, from its kind, its meals or its gear. */
// biome-ignore format: like properties share a line
export const PROPERTIES = [
  'magic resistance', 'reflection', 'free action', 'half spell damage', 'half physical damage',
  'fire resistance', 'cold resistance', 'shock resistance', 'sleep resistance', 'poison resistance',
  'acid resistance', 'disintegration resistance', 'drain resistance', 'stoning resistance',
  'sickness resistance', 'death resistance', 'hallucination resistance', 'blinding resistance',
  'partial fire resistance', 'partial cold resistance', 'partial shock resistance',
  'partial sleep resistance', 'partial poison resistance',
  'see invisible', 'telepathy', 'warning', 'warning of a monster kind', 'searching', 'clairvoyance',
  'infravision', 'invisibility', 'displacement', 'stealth',
  'speed', 'jumping', 'levitation', 'flying', 'water walking', 'swimming', 'phasing', 'magical breathing',
  'teleportation', 'teleport control', 'polymorph', 'polymorph control', 'unchanging',
  'regeneration', 'energy regeneration', 'slow digestion', 'sustain ability', 'life saving',
  'protection', 'protection from shape changers', 'adornment', 'waterproof',
  'aggravate monster', 'conflict', 'hunger', 'fumbling', 'strangulation', 'restful sleep', 'blindness',
  'stunned',
] as const;

export type Property = (typeof PROPERTIES)[number];

export function propertiesNamed(names: readonly string[] | undefined, path: string): Property[] {
  return (names ?? []).map((name, at) =>
    find(PROPERTIES, name, { kind: 'property', path: `${path}[${at}]` }),
  );
}
