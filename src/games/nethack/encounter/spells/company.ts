import type { Side } from '../../../../core/actor.ts';
import { distance } from '../../../../core/geometry.ts';
import { lookUp } from '../../../../core/names.ts';
import * as attacks from '../../hero-magic/attacks.ts';
import { monstersCreated, randomSpecies, usualPet } from '../../species.ts';
import { hasFlag, helplessFor, type Monster } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { summonSpecies } from '../summons.ts';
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

/** Some only grow calm, and a few not even that. Follows tamedog in dog.c. */
export function sideOnceTamed(monster: Monster): Side | undefined {
  const { species } = monster;
  if (UNMOVED_BY_CHARM.has(species.name)) return undefined;
  return helplessFor(monster) > 0 || NEVER_TAME.some((flag) => hasFlag(species, flag)) ? 'peaceful' : 'hero';
}

/** Follows maybe_tame in read.c. */
function charm({ arena, cast }: Working, monster: Monster): void {
  const { species } = monster;
  const victim = new RoomVictim(arena, monster);
  if (species.name !== 'shopkeeper' && attacks.shrugsOff(arena.dice, cast, victim)) return;
  const side = sideOnceTamed(monster);
  if (!side) {
    victim.spared(cast.spell, 'immune');
    return;
  }
  arena.setSide(monster, side);
  monster.fleeing = false;
  arena.setTimer(monster, 'fleeing', 0);
  letGo(arena, monster);
}

export function createMonsters(working: Working): void {
  const { arena, combat } = working;
  arena.notModelled('created monsters that come peaceful, or in a group');
  for (let left = monstersCreated(arena.dice); left > 0; left--) {
    const species = randomSpecies(arena.dice, combat.tables.monsters, arena.hero);
    if (species) summonSpecies(combat, arena, arena.hero, () => species);
    else cameToNothing(working);
  }
}

/** Follows make_familiar in dog.c. */
export function createFamiliar(working: Working): void {
  const { arena, combat, cast } = working;
  const harder = cast.rules.familiarPerRank * (cast.rank + 1);
  const { dice, hero } = arena;
  const { monsters } = combat.tables;
  const species = dice.chance(1, 3)
    ? lookUp(monsters, usualPet(dice, hero.role.name))
    : randomSpecies(dice, monsters, hero, { harder });
  const makeMonster: CombatRules['makeMonster'] = (...details) =>
    Object.assign(combat.makeMonster(...details), { side: 'hero' });
  if (species) summonSpecies({ ...combat, makeMonster }, arena, arena.hero, () => species);
  else cameToNothing(working);
}
