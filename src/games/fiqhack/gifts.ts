import { gainsOf, kindOf, PROPERTIES, type Property } from '../hack/index.ts';
import type { Gift } from './fight/creatures.ts';
import type { FiqhackSpecies } from './tables.ts';

/** A resistance from a meal or a level is only partial (has_immunity in prop.c). */
export function ownForm(property: Property): Property {
  return PROPERTIES.find((one) => one === `partial ${property}`) ?? property;
}

// Follows prop_from_experience in prop.c.
export const giftChanges = {
  caveman: { speed: Infinity },
  'red dragon': { 'see invisible': 10 },
  'orange dragon': { 'free action': 10 },
  'black dragon': { 'drain resistance': 10 },
  'blue dragon': { speed: 10 },
};

const BEARS_ON_A_FIGHT =
  /^(?:speed|see invisible|free action|(?:fire|cold|shock|sleep|poison|drain) resistance)$/;

/** What levels bring to a monster of this species, or to a hero of the role of that name. What comes at birth is in its record. */
export function giftsOf(species: FiqhackSpecies, isElf = species.flags.includes('elf')): Gift[] {
  const name = kindOf(species);
  return [...new Set(isElf ? [name, 'elf'] : [name])]
    .flatMap((each) => gainsOf({ giftChanges }, each))
    .filter(([property, level]) => level > 1 && level < Infinity && BEARS_ON_A_FIGHT.test(property))
    .map(([property, level]) => ({ property: ownForm(property), level }));
}
