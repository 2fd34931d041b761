import { hasFlag, hasTrait } from '../creature.ts';
import { kindOf, type Species } from '../species.ts';
import type { Birth } from './kits.ts';
import { NOTHING, odds, oneOf, type Part, when } from './parts.ts';

// The three random items. Follows rnd_offensive_item, rnd_defensive_item and rnd_misc_item in muse.c.

/** Each choice is open to a species of that difficulty or more. */
export function byDifficulty(choices: readonly (readonly [least: number, ...parts: Part[]])[]): Part {
  const hardest = Math.max(...choices.map(([least]) => least));
  const open = Array.from({ length: hardest + 1 }, (_, difficulty) =>
    choices.flatMap(([least, ...parts]) => (least <= difficulty ? parts : [])),
  );
  return (kit) =>
    kit.deal(kit.dice.pick(open[Math.min(kit.birth.species.difficulty ?? 0, hardest)] as Part[]));
}

function isBodiless(species: Species): boolean {
  return species.symbol === ' ' || ['ghost', 'shade'].includes(kindOf(species));
}

function usesItems(species: Species): boolean {
  const { symbol, attacks } = species;
  if (hasFlag(species, 'animal') || hasFlag(species, 'mindless')) return false;
  return !isBodiless(species) && symbol !== 'K' && !attacks.some(({ type }) => type === 'explode');
}

/** The monster's level is its chance in `outOf`. */
export function byLevel(outOf: number, part: Part): Part {
  return (kit) => {
    if (kit.dice.chance(kit.birth.level, outOf) && usesItems(kit.birth.species)) kit.deal(part);
  };
}

export const harderThan = (difficulty: number) => (birth: Birth) =>
  (birth.species.difficulty ?? 0) > difficulty;

// QUIRK: a hard helmet would also earn the scroll, but nothing is worn yet when this is dealt.
const shrugsOffBoulders = ({ species }: Birth): boolean =>
  ['amorphous', 'phases', 'unsolid'].some((trait) => hasTrait(species, trait));

// biome-ignore format: a table
const FOR_ATTACK = byDifficulty([
  [0, when(shrugsOffBoulders, 'scroll of earth', 'wand of striking'), 'wand of striking', 'wand of magic missile'],
  [0, 'potion of acid', 'potion of confusion', 'potion of blindness', 'potion of sleeping', 'potion of paralysis'],
  [4, 'wand of magic missile'],
  [7, 'wand of sleep', 'wand of fire', 'wand of cold', 'wand of lightning'],
]);

export const OFFENSIVE = byLevel(
  75,
  when(harderThan(7), odds(1, 35, 'wand of death', FOR_ATTACK), FOR_ATTACK),
);

export const TELEPORTATION = odds(1, 3, 'wand of teleportation', 'scroll of teleportation');
const CREATE_MONSTER = odds(1, 3, 'wand of create monster', 'scroll of create monster');
export const FULL_HEALING = when(
  ({ species }) => kindOf(species) === 'Pestilence',
  'potion of sickness',
  'potion of full healing',
);
export const DIGGING = when(
  ({ species }) => species.symbol === 'e' || species.symbol === 'y',
  NOTHING,
  'wand of digging',
);

// biome-ignore format: a table
export const DEFENSIVE = byLevel(50, byDifficulty([
  [0, 'scroll of teleportation', 'scroll of teleportation', TELEPORTATION, 'scroll of create monster'],
  [0, 'potion of healing', 'potion of extra healing'],
  [0, FULL_HEALING, DIGGING],
  [4, CREATE_MONSTER],
  [7, TELEPORTATION],
  [9, CREATE_MONSTER],
]));

const BOOST = oneOf(
  odds(5, 6, 'potion of speed', 'wand of speed monster'),
  when(
    ({ peaceful, hero }) => !peaceful || hero.properties.has('see invisible'),
    odds(5, 6, 'potion of invisibility', 'wand of make invisible'),
  ),
  'potion of gain level',
);
const USEFUL = when(
  ({ species }) => hasFlag(species, 'nonliving'),
  BOOST,
  odds(1, 40, 'amulet of life saving', BOOST),
);
const POLYMORPH = odds(5, 6, 'potion of polymorph', 'wand of polymorph');

export const MISCELLANEOUS = byLevel(100, when(harderThan(5), USEFUL, odds(1, 30, POLYMORPH, USEFUL)));
