import type { Dice } from '../../../chance/index.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { headingTo, stepFrom } from '../../../engine/geometry.ts';
import type { Arms, Attack, Fight, HeroCreature, Item, Monster } from '../../hack/index.ts';
import {
  ARMS_3_6,
  afflict,
  givesWay,
  hasPower,
  hasTrait,
  helplessFor,
  isBlind,
  isFlimsy,
  isWelded,
  kindOf,
  lessened,
  locateHero,
  release,
  wornOn,
} from '../../hack/index.ts';

// What NetHack 5.0 changes in monsters' weapons and missiles.

/** Follows u_catch_thrown_obj in mthrowu.c. */
function heroCatches({ hero, dice }: Fight, item: Item): boolean {
  const { gear, role, dex } = hero;
  const isUnsteady =
    isBlind(hero) ||
    turnsLeft(hero, 'confused') > 0 ||
    turnsLeft(hero, 'stunned') > 0 ||
    hero.properties.has('fumbling');
  const hasNoHand =
    isWelded(gear) && (hasPower(gear.wielded, 'two-handed') || wornOn(gear, 'shield')?.blessing === 'cursed');
  if (isUnsteady || hasNoHand || item.type?.name === 'boulder') return false;
  return dice.chance(1, 100 - dex - (kindOf(role) === 'monk' || kindOf(role) === 'rogue' ? 20 : 0));
}

const outlastsHit: Arms['outlastsHit'] = (dice, { type }) => type?.name === 'flint' && dice.chance(1, 2);

/** Follows should_mulch_missile in dothrow.c. */
function breaksOnHit(dice: Dice, missile: Item): boolean {
  return (
    givesWay(dice, missile) &&
    (missile.blessing !== 'blessed' || dice.chance(2, 3)) &&
    !outlastsHit(dice, missile)
  );
}

export const ARMS_5_0: Arms = {
  ...ARMS_3_6,
  favouriteWeapon: (monster, hero) =>
    kindOf(monster.species) === 'balrog' && (hero.gear.wielded || hero.weapon)
      ? 'bullwhip'
      : ARMS_3_6.favouriteWeapon(monster, hero),
  isTethered: ({ type }) => type?.name === 'aklys',
  archery(monster, missile) {
    const { type } = missile;
    if (type?.weapon?.skill !== 'bow' || !hasTrait(monster.species, 'elf'))
      return ARMS_3_6.archery(monster, missile);
    return {
      toHit: monster.gear.wielded?.type?.name === 'elven bow' ? 2 : 1,
      damage: Number(type.name === 'elven arrow'),
    };
  },
  softenMissile: (hero, damage) => lessened(hero, 'half physical damage', damage),
  heroCatches,
  breaksOnHit,
  outlastsHit,
  firesFaster: ({ role }, launcher) => kindOf(role) === 'ranger' && hasPower(launcher, 'of a quest'),
  poisonsInMelee: (weapon, roll) => roll <= 5 && (!!weapon.poisoned || hasPower(weapon, 'poisoned')),
};

const FORCEFUL = ['claw', 'kick', 'butt', 'weapon'];

/** Even a kick is too weak from one that holds a sharp or a flimsy weapon. */
function packsForce({ species, gear: { wielded } }: Monster): boolean {
  const clings = species.attacks.some(
    ({ type, effect }) => type === 'hug' || type === 'engulf' || effect === 'stick' || effect === 'wrap',
  );
  if (clings || hasTrait(species, 'unsolid')) return false;
  return !wielded || (!!wielded.type?.weapon?.strikes.includes('blunt') && !isFlimsy(wielded));
}

function isSteadfast({ gear, properties }: HeroCreature): boolean {
  if (properties.has('levitation') || properties.has('flying')) return false;
  return (
    gear.wielded?.artifact?.name === 'giantslayer' ||
    gear.carried.some(({ type }) => type?.name === 'loadstone')
  );
}

/** A huge monster's blow can throw the hero back. Follows mhitm_knockback in uhitm.c. */
export function knockBack(fight: Fight, monster: Monster, { type, effect }: Attack): void {
  const { hero, dice, board } = fight;
  const { size } = monster.species;
  if (!fight.setting.moves || (size !== 'huge' && size !== 'gigantic') || effect !== 'physical' || hero.gone)
    return;
  if (!FORCEFUL.includes(type) || !packsForce(monster) || isSteadfast(hero)) return;
  if (!dice.chance(1, hasPower(monster.gear.wielded, 'knocks back') ? 2 : 6)) return;
  const heading = headingTo(monster, hero);
  const squares = dice.chance(1, 3) ? 2 : 1;
  if (board.isWall(stepFrom(hero, heading))) return;
  if (hero.heldBy !== 0) release(fight);
  if (!hero.trap) hurtle(fight, monster, squares);
  locateHero(fight, monster);
  if (turnsLeft(hero, 'stunned') === 0 && dice.chance(1, 4)) afflict(fight, hero, 'stunned', squares + 1);
}

/** The hero is helpless for a turn a square, and a wall hurts. Follows hurtle in dothrow.c. */
function hurtle(fight: Fight, from: Monster, squares: number): void {
  const { hero, board, dice } = fight;
  const heading = headingTo(from, hero);
  let flown = 0;
  while (flown < squares && fight.isFree(stepFrom(hero, heading, flown + 1))) flown++;
  hero.cameFrom ??= { x: hero.x, y: hero.y };
  if (flown > 0) fight.move(hero, stepFrom(hero, heading, flown), 'thrown');
  if (helplessFor(hero) < squares) fight.setTimer(hero, 'paralyzed', squares);
  if (flown < squares && board.isWall(stepFrom(hero, heading)))
    fight.hurt(
      hero,
      lessened(hero, 'half physical damage', dice.roll(1, 2 + squares - flown)),
      'a wall',
      from,
    );
}
