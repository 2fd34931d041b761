import { distance } from '../../../../core/geometry.ts';
import type { Species } from '../../../../core/species.ts';
import { hasFlag, helplessFor, type Monster } from '../../combat/creatures.ts';
import type { CombatRules } from '../../combat/rules.ts';
import { summonSpecies } from '../../combat/summons.ts';
import * as attacks from '../../hero-magic/attacks.ts';
import { cameToNothing } from './effect.ts';
import { seesSquare, type Working } from './mage.ts';
import { letGo, quietly, RoomVictim } from './victim.ts';

// The spells that bring monsters, win them over or drive them off.

// biome-ignore format: a list of names
const UNMOVED_BY_CHARM = new Set([
  'Wizard of Yendor', 'Medusa', 'Minion of Huhetotl', 'Thoth Amon', 'Chromatic Dragon', 'Cyclops', 'Ixoth',
  'Master Kaen', 'Nalzok', 'Scorpius', 'Master Assassin', 'Ashikaga Takauji', 'Lord Surtur', 'Dark One',
]);
const NEVER_TAME = ['human', 'demon', 'minion', 'covetous'];
const NEVER_RANDOM = ['unique', 'notRandom', 'gehennomOnly'];
const PETS: ReadonlyMap<string, string> = new Map([
  ['knight', 'pony'],
  ['wizard', 'kitten'],
  ...['caveman', 'ranger', 'samurai'].map((role) => [role, 'little dog'] as const),
]);

export function causeFear(working: Working): void {
  const seen = working.arena.monsters().filter((monster) => seesSquare(working.arena, monster));
  for (const monster of seen) quietly(attacks.causeFear)(working, monster);
  if (seen.length === 0) cameToNothing(working);
}

export function charmMonsters(working: Working): void {
  const { arena } = working;
  const near = arena.monsters().filter((one) => one.side !== 'hero' && distance(one, arena.hero) === 1);
  for (const monster of near) charm(working, monster);
  if (near.length === 0) cameToNothing(working);
}

/** Follows maybe_tame in read.c, and tamedog in dog.c. */
function charm({ arena, cast }: Working, monster: Monster): void {
  const { species } = monster;
  const victim = new RoomVictim(arena, monster);
  if (species.name !== 'shopkeeper' && attacks.shrugsOff(arena.dice, cast, victim)) return;
  if (UNMOVED_BY_CHARM.has(species.name)) {
    victim.spared(cast.spell, 'immune');
    return;
  }
  const staysWild = helplessFor(monster) > 0 || NEVER_TAME.some((flag) => hasFlag(species, flag));
  arena.setSide(monster, staysWild ? 'peaceful' : 'hero');
  monster.fleeing = false;
  arena.setTimer(monster, 'fleeing', 0);
  letGo(arena, monster);
}

/** One that suits the depth and the hero's level. Follows rndmonst in makemon.c. */
function randomSpecies({ arena, combat }: Working, harder = 0): Species | undefined {
  const { depth, level } = arena.hero;
  const [least, most] = [Math.trunc(depth / 6), ((depth + level) >> 1) + harder];
  const suits = (species: Species): boolean => {
    const { frequency = 0, difficulty = 0 } = species;
    const isRandom = frequency > 0 && !NEVER_RANDOM.some((flag) => hasFlag(species, flag));
    return isRandom && difficulty >= least && difficulty <= most;
  };
  const suited = combat.tables.monsters.filter(suits);
  return suited.length > 0 ? arena.dice.weighted(suited, ({ frequency = 0 }) => frequency) : undefined;
}

export function createMonsters(working: Working): void {
  const { arena, combat } = working;
  arena.notModelled('created monsters that come peaceful, or in a group');
  for (let left = 1 + (arena.dice.chance(1, 73) ? arena.dice.roll(1, 4) : 0); left > 0; left--) {
    const species = randomSpecies(working);
    if (species) summonSpecies(combat, arena, arena.hero, () => species);
    else cameToNothing(working);
  }
}

function usualPet({ arena, combat }: Working): Species | undefined {
  const pet = PETS.get(arena.hero.role.name) ?? arena.dice.pick(['kitten', 'little dog']);
  return combat.tables.monsters.find(({ name }) => name === pet);
}

/** Follows make_familiar in dog.c. */
export function createFamiliar(working: Working): void {
  const { arena, combat, cast } = working;
  const harder = cast.rules.familiarPerRank * (cast.rank + 1);
  const species = arena.dice.chance(1, 3) ? usualPet(working) : randomSpecies(working, harder);
  const makeMonster: CombatRules['makeMonster'] = (...details) =>
    Object.assign(combat.makeMonster(...details), { side: 'hero' });
  if (species) summonSpecies({ ...combat, makeMonster }, arena, arena.hero, () => species);
  else cameToNothing(working);
}
