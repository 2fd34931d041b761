import { lookUp } from '../../../../base/names.ts';
import type { Side } from '../../../../engine/actor.ts';
import { distance } from '../../../../engine/geometry.ts';
import { engulferOf, hasFlag, helplessFor, type Monster } from '../../creature.ts';
import { letGo } from '../../effects/afflictions.ts';
import { scare } from '../../effects/beams.ts';
import { shrugsOff } from '../../effects/source.ts';
import { createMonster, summonSpecies } from '../../effects/summons.ts';
import { applyTo, cameToNothing, type Zap } from '../../effects/touches.ts';
import { kindOf, monstersCreated, randomSpecies, usualPet } from '../../species.ts';
import { seesSquare } from '../hero/mind.ts';
import type { Cast } from './spell.ts';

// The spells that bring monsters, win them over or drive them off.

// biome-ignore format: a list of names
const UNMOVED_BY_CHARM = new Set([
  'Wizard of Yendor', 'Medusa', 'Minion of Huhetotl', 'Thoth Amon', 'Chromatic Dragon', 'Cyclops', 'Ixoth',
  'Master Kaen', 'Nalzok', 'Scorpius', 'Master Assassin', 'Ashikaga Takauji', 'Lord Surtur', 'Dark One',
]);
const NEVER_TAME = ['human', 'demon', 'minion', 'covetous'];

export function causeFear(cast: Zap): void {
  const seen = cast.fight.monsters().filter((monster) => seesSquare(cast.fight, monster));
  for (const monster of seen) applyTo(cast, scare, monster);
  if (seen.length === 0) cameToNothing(cast);
}

export function charmMonsters(cast: Zap, reach = 1): void {
  const { fight } = cast;
  const engulfer = engulferOf(fight);
  const near = engulfer
    ? [engulfer]
    : fight.monsters().filter((one) => one.side !== 'hero' && distance(one, fight.hero) <= reach);
  for (const monster of near) charm(cast, monster);
  if (near.length === 0) cameToNothing(cast);
}

/** Some only grow calm, and a few not even that. Follows tamedog in dog.c. */
export function sideOnceTamed(monster: Monster): Side | undefined {
  const { species } = monster;
  if (UNMOVED_BY_CHARM.has(kindOf(species)) || hasFlag(species, 'nemesis')) return undefined;
  return helplessFor(monster) > 0 || NEVER_TAME.some((flag) => hasFlag(species, flag)) ? 'peaceful' : 'hero';
}

/** Follows maybe_tame in read.c. */
function charm({ fight, source }: Zap, monster: Monster): void {
  const { species } = monster;
  const target = fight.rules.targetOf(fight, monster, fight.hero);
  if (kindOf(species) !== 'shopkeeper' && shrugsOff(fight.dice, source, target)) return;
  const side = sideOnceTamed(monster);
  if (!side) {
    target.noteSpared?.(source.name, 'immune');
    return;
  }
  fight.setSide(monster, side);
  monster.fleeing = false;
  fight.setTimer(monster, 'fleeing', 0);
  letGo(fight, monster);
}

export function createMonsters(cast: Cast): void {
  const { fight } = cast;
  for (let left = monstersCreated(fight.dice); left > 0; left--)
    if (!createMonster(fight, fight.hero)) cameToNothing(cast);
}

/** Follows make_familiar in dog.c. */
export function createFamiliar(cast: Cast): void {
  const { fight, source } = cast;
  const harder = source.rules.familiarPerRank * (source.rank + 1);
  const { dice, hero } = fight;
  const { monsters } = fight.rules.tables;
  const species = dice.chance(1, 3)
    ? lookUp(monsters, usualPet(dice, kindOf(hero.role)))
    : randomSpecies(dice, monsters, hero, { harder });
  if (species) summonSpecies(fight, hero, () => species, 'hero');
  else cameToNothing(cast);
}
