import type { Property } from '../../hack/index.ts';
import type { FiqhackSpecies } from '../tables.ts';
import type { Gift } from './creatures.ts';

// Follows prop_from_experience in prop.c, for the properties that bear on a fight.

const from = (level: number, property: Property): Gift => ({ property, level });

const ELVEN = [from(4, 'partial sleep resistance')];
const BY_SPECIES: ReadonlyMap<string, readonly Gift[]> = new Map([
  ['barbarian', [from(7, 'speed')]],
  ['knight', [from(7, 'speed')]],
  ['valkyrie', [from(7, 'speed')]],
  ['monk', [from(11, 'partial fire resistance'), from(13, 'partial cold resistance')]],
  ['priest', [from(20, 'partial fire resistance')]],
  ['ranger', [from(15, 'see invisible')]],
  ['red dragon', [from(10, 'see invisible')]],
  ['orange dragon', [from(10, 'free action')]],
  ['black dragon', [from(10, 'drain resistance')]],
  ['blue dragon', [from(10, 'speed')]],
]);

/** What levels bring to a monster of this species, or to a hero of the role of that name. */
export function giftsOf({ name, flags }: FiqhackSpecies, isElf = flags.includes('elf')): Gift[] {
  return [...(BY_SPECIES.get(name) ?? []), ...(isElf ? ELVEN : [])];
}
