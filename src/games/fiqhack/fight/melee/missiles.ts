import {
  distance,
  headingTo,
  inLine,
  type Point,
  squaredDistance,
  stepFrom,
} from '../../../../engine/geometry.ts';
import type { Arms, Item } from '../../../hack/index.ts';
import {
  ARMS_3_6,
  guessOf,
  hasFlag,
  isAmmoFor,
  kindOf,
  lessened,
  POLEARM_SQUARED,
  RACIAL_ARCHERY,
  rangedChoice,
  strikeHero,
  volley,
  wieldForRange,
} from '../../../hack/index.ts';
import { type Fight, isConfused, type Monster } from '../creatures.ts';
import { blastAt } from '../spells/cast.ts';
import { blast } from '../spells/effects.ts';
import { brandDamage, brandOf } from './brands.ts';
import { poison } from './resistances.ts';

// Follows thrwmq, m_throw and qlined_up in mthrowu.c.

export const REACH = 8;

export function isLinedUp({ board }: Fight, from: Point, to: Point): boolean {
  const away = distance(from, to);
  return away > 0 && away <= REACH && inLine(from, to) && board.hasLine(from, to);
}

/** Whether no peaceful monster stands that way, before or beyond the hero. With -1, the way back. Follows m_beam_ok. */
export function sparesPeaceful(fight: Fight, monster: Monster, sense: 1 | -1 = 1): boolean {
  if (isConfused(monster) || !fight.anyMonster(({ side }) => side === 'peaceful')) return true;
  const heading = headingTo(monster, guessOf(monster));
  for (let steps = 1; steps <= REACH; steps++) {
    const at = stepFrom(monster, heading, sense * steps);
    if (fight.board.isWall(at)) break;
    if (fight.monsterAt(at)?.side === 'peaceful') return false;
  }
  return true;
}

const THROWN_BY_THE_HANDFUL = ['dagger', 'dart', 'shuriken'];

function shotsAtOnce({ dice }: Fight, monster: Monster, stack: Item): number {
  const { species, gear } = monster;
  const [name, launcher] = [stack.type?.name, gear.wielded?.type?.name];
  const skill = stack.type?.weapon?.skill ?? '';
  if (isConfused(monster) || !(isAmmoFor(stack, gear.wielded) || THROWN_BY_THE_HANDFUL.includes(skill)))
    return 1;
  const rank = hasFlag(species, 'prince') ? 2 : Number(hasFlag(species, 'lord'));
  const isTrained =
    kindOf(species) === 'ranger' ||
    (kindOf(species) === 'rogue' && skill === 'dagger') ||
    (['ninja', 'samurai'].includes(kindOf(species)) && name === 'ya' && launcher === 'yumi');
  const isRacial = RACIAL_ARCHERY.some(
    (own) =>
      own.race !== 'gnome' && own.missile === name && own.launcher === launcher && hasFlag(species, own.race),
  );
  return dice.roll(1, Math.min(stack.count ?? 1, 1 + rank + Number(isTrained) + Number(isRacial)));
}

/** The nearer the hero, the likelier it is to let the chance go by. */
export function shoot(fight: Fight, monster: Monster): void {
  if (wieldForRange(fight, monster)) return;
  const missile = rangedChoice(fight, monster)?.missile;
  const guess = guessOf(monster);
  if (missile?.type?.weapon?.use === 'polearm') {
    if (squaredDistance(monster, guess) <= POLEARM_SQUARED && distance(guess, fight.hero) === 0)
      strikeHero(fight, monster, missile);
  } else if (missile && isLinedUp(fight, monster, guess) && sparesPeaceful(fight, monster)) {
    if (fight.dice.chance(1, Math.max(1, REACH - distance(monster, guess))))
      volley(fight, monster, missile, shotsAtOnce(fight, monster, missile));
  }
}

export const ARMS: Arms = {
  ...ARMS_3_6,
  favouriteWeapon: ({ species }) => (hasFlag(species, 'giant') ? 'club' : undefined),
  changingTakesTime: false,
  readiesPolearm: () => true,
  softenMissile: (hero, damage) => lessened(hero, 'half physical damage', damage),
  afterMissile(fight: Fight, monster: Monster, missile, hit) {
    const { hero, dice } = fight;
    if (hit) fight.hurt(hero, brandDamage(fight, missile), missile.name, monster);
    if (hit && missile.poisoned && !hero.gone) poison(fight, hero, 'str', 30, true);
    if (brandOf(missile) === 'detonation' && !hero.gone)
      blastAt({ fight, caster: monster }, 'fireball', hero, blast('fire', dice.roll(3, 6)));
  },
};
