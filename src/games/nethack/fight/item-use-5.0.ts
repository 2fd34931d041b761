import { COMPASS, headingTo, isBeside, stepFrom } from '../../../engine/geometry.ts';
import type { Fight, Item, Monster, Steps } from '../../hack/index.ts';
import {
  blessingSign,
  hasSeenWork,
  hasten,
  isBesideGuess,
  isBlind,
  isMonster,
  isOnStairs,
  isScary,
  itemsAt,
  makeInvisible,
  STEPS_3_6,
  seekSafety,
  wants,
} from '../../hack/index.ts';

// What NetHack 5.0 changes in what items do, and in when monsters use them (potion.c, zap.c and muse.c).

/** A heap of so many tempts any monster. */
const HEAP = 3;

/** Whether walls on both sides of the square before the hero keep the monster's friends out of the fight. */
function holdsPassage(fight: Fight, monster: Monster): boolean {
  const { hero, board } = fight;
  const { dx, dy } = headingTo(hero, monster);
  const gap = stepFrom(hero, { dx, dy });
  const sides = COMPASS.filter((side) => side.dx * dx + side.dy * dy === 0);
  return (
    sides.every((side) => board.isWall(stepFrom(gap, side))) &&
    fight.anyMonster((other) => other !== monster && other.side === 'hostile' && isBeside(other, monster))
  );
}

function harries(fight: Fight, monster: Monster, { type }: Item): boolean {
  const { hero, dice } = fight;
  if (type?.effect === 'undead turning') {
    // A corpse is food that has no record, but for the lizard's.
    if (hero.gear.carried.some((item) => item.class === 'food' && !item.type))
      fight.notModelled("the hero's corpses, which a monster's wand may revive", {
        deadly: 'revived corpses',
      });
    return false;
  }
  if (type?.effect === 'flash')
    return (
      isBesideGuess(monster) &&
      !isBlind(hero) &&
      !hero.properties.has('blinding resistance') &&
      dice.chance(1, 6)
    );
  if (hero.properties.has('teleport control')) return false;
  const underfoot = itemsAt(fight, hero);
  return (
    isScary(fight, monster, hero) ||
    underfoot.length >= HEAP ||
    underfoot.some(({ item }) => wants(monster, item)) ||
    isOnStairs(fight, hero) ||
    holdsPassage(fight, monster)
  );
}

export const ITEM_USE_5_0: Steps['items'] = {
  drawMishap: STEPS_3_6.items.drawMishap,
  healingDose(dice, drinker, sides, potion) {
    const count = 6 + 2 * blessingSign(potion);
    return isMonster(drinker) ? dice.roll(count, sides) : 2 * sides + dice.roll(count - 2, sides);
  },
  overhealing: (drinker, excess, most) => (isMonster(drinker) ? Math.min(excess, most) : most),
  afterSpeedPotion(fight, hero, { blessing }) {
    if (blessing !== 'cursed') hasten(fight, hero);
  },
  turnInvisible(fight, user, item) {
    const { dice } = fight;
    const sign = blessingSign(item);
    if (!isMonster(user) && !(sign > 0 && dice.chance(1, 30)))
      fight.addTimer(user, 'invisible', dice.roll(6 - 3 * sign, 100) + 100);
    // QUIRK: a cursed wand fails a monster as a cursed potion does, so it zaps until the wand is empty.
    else if (sign >= 0) makeInvisible(fight, user);
  },
  hastenHero: (fight) => fight.addTimer(fight.hero, 'very fast', fight.dice.between(50, 74)),
  fadeHero: (fight) => fight.addTimer(fight.hero, 'invisible', fight.dice.between(31, 45)),
  hornRestores: () => [],
  hornMishap: (fight) =>
    fight.notModelled('the vomiting that a cursed unicorn horn brings', { deadly: 'vomiting' }),
  zapsWide(monster) {
    const isFirst = !monster.hasZapped;
    monster.hasZapped = true;
    return isFirst;
  },
  shunsRays: (fight, monster) => isBesideGuess(monster) || hasSeenWork(fight, monster, 'reflection'),
  harries,
  whenHemmedIn: seekSafety,
};
