import { isBeside } from '../../../../engine/geometry.ts';
import type { Species } from '../../../hack/index.ts';
import {
  attackMonster,
  hasFlag,
  helplessFor,
  isBesideGuess,
  isMonster,
  kindOf,
  routineOf,
} from '../../../hack/index.ts';
import type { Creature, Fight, Monster } from '../creatures.ts';
import { gate } from '../melee/gating.ts';

// Which monsters fight each other. Follows mm_aggression and do_grudge in mon.c, and fightm in mhitm.c.

const TAME_KINDS = ['little dog', 'dog', 'large dog', 'kitten', 'housecat', 'large cat'];
/** The first hunts the second, which bears it no grudge. */
const HUNTS = [
  ['purple worm', 'shrieker'],
  ['woodchuck', 'Oracle'],
  ['raven', 'floating eye'],
];

/** A bit for each side of a feud or a hunt. The other side's is the next one up. */
const [ZOMBIE, ELF, ANGEL, DOG, FIRST_HUNT] = [1, 4, 16, 64, 256];
const FEUDS = ZOMBIE | ELF | ANGEL | DOG;
const FEUDS_AND_HUNTS = HUNTS.reduce((bits, _, at) => bits | (FIRST_HUNT << (2 * at)), FEUDS);

const sidesBySpecies = new WeakMap<Species, number>();

function findSides(species: Species): number {
  const { symbol, attacks } = species;
  const kind = kindOf(species);
  const side = (bit: number, isFirst: boolean, isOther: boolean): number =>
    isFirst ? bit : isOther ? bit << 1 : 0;
  const isTame = TAME_KINDS.includes(kind);
  const isZombie = attacks.some(({ effect }) => effect === 'zombify');
  const sides = HUNTS.reduce(
    (bits, [hunter, prey], at) => bits | side(FIRST_HUNT << (2 * at), kind === hunter, kind === prey),
    side(ZOMBIE, isZombie, !hasFlag(species, 'nonliving')) |
      side(ELF, hasFlag(species, 'elf'), hasFlag(species, 'orc')) |
      side(ANGEL, symbol === 'A', hasFlag(species, 'demon')) |
      side(DOG, isTame && symbol === 'd', isTame),
  );
  sidesBySpecies.set(species, sides);
  return sides;
}

function areFeuding(one: Species, other: Species): boolean {
  const ours = sidesBySpecies.get(one) ?? findSides(one);
  const theirs = sidesBySpecies.get(other) ?? findSides(other);
  return ((ours & (theirs >> 1) & FEUDS_AND_HUNTS) | (theirs & (ours >> 1) & FEUDS)) !== 0;
}

function petrifies({ species }: Monster, { properties }: Monster): boolean {
  return (
    species.symbol === 'c' &&
    species.attacks.some(({ effect }) => effect === 'stoning') &&
    !properties.has('stoning resistance')
  );
}

/** A pet and its foes leave each other alone once the pet is hurt, or if it is outmatched. */
function isFairGame({ level }: Monster, pet: Monster): boolean {
  return 3 * pet.hp > pet.maxHp && level <= Math.trunc(((pet.level + 3) * pet.hp) / pet.maxHp);
}

/** Whether two monsters are foes whatever their sides. One that serves another also takes on its master's foes. */
export function areAtOdds(monster: Monster, other: Monster, fight?: Fight): boolean {
  if (monster === other || monster.master === other.id || other.master === monster.id) return false;
  if (monster.angryAt === other.id || other.angryAt === monster.id) return true;
  if (areFeuding(monster.species, other.species)) return true;
  const master = fight && withId(fight, monster.master);
  return master !== undefined && areAtOdds(master, other, fight);
}

function withId(fight: Fight, id: number | undefined): Monster | undefined {
  return id === undefined ? undefined : fight.monsters().find((monster) => monster.id === id);
}

/** Each can bear one grievance, and the victim's followers share it. Follows msetmangry and msethostility in mon.c. */
export function takeOffence(fight: Fight, offender: Creature, victim: Creature): void {
  if (!fight.rules.magic.hasQuarrels || !isMonster(offender) || !isMonster(victim)) return;
  if (offender === victim || victim.gone) return;
  if (areAtOdds(offender, victim, fight) && areAtOdds(victim, offender, fight)) return;
  if (victim.master === offender.id) victim.master = undefined;
  if (offender.master === victim.id) offender.master = undefined;
  for (const follower of fight.monsters())
    if (follower.master === victim.id) takeOffence(fight, offender, follower);
  if (withId(fight, offender.angryAt) && !withId(fight, victim.angryAt)) victim.angryAt = offender.id;
  else offender.angryAt = victim.id;
}

/** Whether a monster that is no pet would attack another. */
export function bearsGrudge(fight: Fight, monster: Monster, other: Monster): boolean {
  const isFoe =
    other.side === 'hero'
      ? monster.side === 'hostile' && isFairGame(monster, other)
      : areAtOdds(monster, other, fight);
  return isFoe && !petrifies(monster, other) && !petrifies(other, monster);
}

/** A hostile demon calls for help against a monster as against the hero. True if a blow landed. */
export function strikeMonster(fight: Fight, monster: Monster, foe: Monster): boolean {
  if (monster.side === 'hostile' && !monster.trueForm && routineOf(monster.species).isDemon)
    gate(fight, monster, foe);
  return attackMonster(fight, monster, foe);
}

/**
 * It strikes a neighbour that it bears a grudge, who strikes back if hit. In dev it may pick the hero
 * instead. True if that took its action.
 */
export function settlesGrudge(fight: Fight, monster: Monster): boolean {
  const isEnemy = (other: Monster): boolean =>
    other !== monster && isBeside(monster, other) && bearsGrudge(fight, monster, other);
  if (!fight.anyMonster(isEnemy)) return false;
  const enemies = fight.monsters().filter(isEnemy);
  const mindsHero =
    fight.rules.magic.hasQuarrels &&
    monster.side === 'hostile' &&
    !monster.hasLostHero &&
    isBesideGuess(monster);
  if (mindsHero && fight.dice.chance(1, enemies.length + 1)) return false;
  const enemy = fight.dice.pick(enemies);
  if (strikeMonster(fight, monster, enemy) && !enemy.gone && helplessFor(enemy) === 0)
    strikeMonster(fight, enemy, monster);
  return true;
}
