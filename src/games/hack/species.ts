import type { Dice } from '../../chance/index.ts';
import type { Species } from '../../core/species.ts';

const NEVER_RANDOM = ['unique', 'notRandom', 'gehennomOnly'];
const PETS: ReadonlyMap<string, string> = new Map([
  ['knight', 'pony'],
  ['wizard', 'kitten'],
  ...['caveman', 'ranger', 'samurai'].map((role) => [role, 'little dog'] as const),
]);

export function isWizardOfYendor(species: Species | undefined): boolean {
  return species?.name === 'Wizard of Yendor';
}

export function isBornInvisible({ name, properties }: Species): boolean {
  return name === 'stalker' || name === 'black light' || properties.includes('invisibility');
}

/** The name of a role's kind of pet (dog.c, pet_type). */
export function usualPet(dice: Dice, role: string): string {
  return PETS.get(role) ?? dice.pick(['kitten', 'little dog']);
}

/** How many monsters create monster brings (read.c, seffects). */
export function monstersCreated(dice: Dice): number {
  return 1 + (dice.chance(1, 73) ? dice.roll(1, 4) : 0);
}

interface Place {
  readonly depth: number;
  /** The hero's. */
  readonly level: number;
}

/** One that suits the place outside Gehennom, or is up to so much `harder`. Follows rndmonst in makemon.c. */
export function randomSpecies<S extends Species>(
  dice: Dice,
  monsters: readonly S[],
  { depth, level }: Place,
  { harder = 0, weightOf = ({ frequency = 0 }: S): number => frequency } = {},
): S | undefined {
  const [least, most] = [Math.trunc(depth / 6), ((depth + level) >> 1) + harder];
  const suited = monsters.filter(
    ({ frequency = 0, difficulty = 0, flags }) =>
      frequency > 0 &&
      difficulty >= least &&
      difficulty <= most &&
      !NEVER_RANDOM.some((flag) => flags.includes(flag)),
  );
  return suited.length > 0 ? dice.weighted(suited, weightOf) : undefined;
}
