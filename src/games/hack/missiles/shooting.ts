import { turnsLeft } from '../../../engine/actor.ts';
import { distance, squaredDistance } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { guessOf, hasFlag, hasTrait, isBlind, isConfused, isMonster } from '../creature.ts';
import { layDown } from '../fight/level.ts';
import type { Gear } from '../items/gear.ts';
import { type Item, isAmmoFor } from '../items/item.ts';
import { takeOne } from '../items/refit.ts';
import { CORD_SQUARED, isWelded, rangedChoice, takeInHand, wieldForRange } from '../minds/wielding.ts';
import type { Attack } from '../species.ts';
import { kindOf } from '../species.ts';
import { fly, isCaught, isLinedUp, SHOT_LIMIT, tossAtHero } from './flight.ts';
import { burnWithVenom, nameOf, splatter, strikeBystander, strikeHero } from './hits.ts';

export const POLEARM_SQUARED = 5;

/** A weapon attack on a hero who is not beside the monster. Follows thrwmu in mthrowu.c. */
export function shootAtHero(fight: Fight, monster: Monster): void {
  if (wieldForRange(fight, monster)) return;
  const missile = rangedChoice(fight, monster)?.missile;
  if (!missile) return;
  const away = squaredDistance(monster, guessOf(monster));
  if (missile.type?.weapon?.use === 'polearm') {
    // QUIRK: a thrust finds the hero, wherever the monster believes the hero to be.
    if (missile.type === monster.gear.wielded?.type && away <= POLEARM_SQUARED)
      strikeHero(fight, monster, missile);
    return;
  }
  if (!isLinedUp(fight, monster)) return;
  if (!fight.rules.arms.isTethered(missile)) {
    if (!isRetreating(fight, monster) || troubles(fight, monster)) volley(fight, monster, missile);
  } else if (away <= CORD_SQUARED || isWelded(monster.gear)) throwOnCord(fight, monster, missile);
}

/** Whether the hero's last move led away from it. */
function isRetreating({ hero }: Fight, monster: Monster): boolean {
  return hero.cameFrom !== undefined && distance(hero, monster) > distance(hero.cameFrom, monster);
}

/** The further off the hero is, the likelier it is to take the trouble. */
function troubles({ dice }: Fight, monster: Monster): boolean {
  return dice.chance(1, SHOT_LIMIT - distance(monster, guessOf(monster)));
}

/** Any venom but acid blinds. `strength` is in place of acid's usual dice. Follows spitmu in mthrowu.c. */
export function spit(
  fight: Fight,
  monster: Monster,
  { effect }: Attack,
  strength?: Pick<Attack, 'dice' | 'sides'>,
): void {
  if (monster.cancelled || !isLinedUp(fight, monster) || !troubles(fight, monster)) return;
  fight.emit?.({ type: 'attacked', actor: monster, target: fight.hero, attack: 'spit', hit: true });
  fly(fight, tossAtHero(monster, 'venom'), (victim) =>
    effect === 'acid'
      ? burnWithVenom(fight, monster, victim, 'acid venom', strength)
      : splatter(fight, victim, 'venom'),
  );
}

export const RACIAL_ARCHERY = [
  { race: 'elf', missile: 'elven arrow', launcher: 'elven bow' },
  { race: 'orc', missile: 'orcish arrow', launcher: 'orcish bow' },
  { race: 'gnome', missile: 'crossbow bolt', launcher: 'crossbow' },
];

const CAVE_SKILLS = ['sling', 'spear'];
/** The skills in which a role throws one more. */
const ROLE_SKILLS: ReadonlyMap<string, readonly string[]> = new Map([
  ...['caveman', 'cavewoman', 'cave dweller'].map((name) => [name, CAVE_SKILLS] as const),
  ['monk', ['shuriken']],
  ['rogue', ['dagger']],
  ['ninja', ['shuriken', 'dart']],
]);

export function roleBonus(name: string, gear: Gear, { type }: Item): number {
  const skill = type?.weapon?.skill ?? '';
  if (name === 'ranger') return Number(skill !== 'dagger');
  const isYumi =
    (name === 'ninja' || name === 'samurai') && type?.name === 'ya' && gear.wielded?.type?.name === 'yumi';
  return Number(isYumi || (ROLE_SKILLS.get(name)?.includes(skill) ?? false));
}

/** Follows monmulti in mthrowu.c. */
function shotsAtOnce({ dice }: Fight, monster: Monster, stack: Item): number {
  const { species, gear } = monster;
  const { count = 1, type } = stack;
  const launcher = isAmmoFor(stack, gear.wielded) ? gear.wielded : undefined;
  const isReady = type?.weapon?.use === 'ammunition' ? launcher !== undefined : stack.class === 'weapon';
  if (count === 1 || !isReady || isConfused(monster)) return 1;
  const isSound = (item: Item | undefined, name: string): number =>
    Number(item?.type?.name === name && item.blessing !== 'cursed');
  const rank = hasFlag(species, 'prince')
    ? 2
    : Number(hasFlag(species, 'lord') || hasFlag(species, 'playerMonster'));
  const enchanted = Math.max(0, Math.round((launcher?.enchantment ?? 0) / 3));
  const most = 1 + rank + isSound(stack, 'elven arrow') + isSound(launcher, 'elven bow') + enchanted;
  const isRacial = RACIAL_ARCHERY.some(
    (own) =>
      own.missile === type?.name && own.launcher === launcher?.type?.name && hasTrait(species, own.race),
  );
  return Math.min(count, dice.roll(1, most) + roleBonus(kindOf(species), gear, stack) + Number(isRacial));
}

export function volley(
  fight: Fight,
  monster: Monster,
  stack: Item,
  shots = shotsAtOnce(fight, monster, stack),
): void {
  const { hero } = fight;
  const missile = takeOne(monster, stack, shots);
  const fired = isAmmoFor(missile, monster.gear.wielded);
  for (let shot = 0; shot < shots && !hero.gone && !monster.gone; shot++) {
    fight.emit?.({ type: 'threw', actor: monster, item: nameOf(missile), fired });
    fight.countUse(nameOf(missile));
    throwOne(fight, monster, missile);
  }
}

function strike(fight: Fight, monster: Monster, victim: AnyCreature, missile: Item): boolean {
  return isMonster(victim)
    ? strikeBystander(fight, monster, victim, missile)
    : strikeHero(fight, monster, missile);
}

/** Follows m_throw and drop_throw in mthrowu.c. */
function throwOne(fight: Fight, monster: Monster, missile: Item): void {
  const name = nameOf(missile);
  const isPie = name === 'cream pie';
  let caught = false;
  const { at, stoppedBy } = fly(fight, tossAtHero(monster, name, missile), (victim) => {
    caught = !isMonster(victim) && isCaught(fight, missile);
    return caught || (isPie ? splatter(fight, victim, name) : strike(fight, monster, victim, missile));
  });
  if (!caught && !isPie && !(stoppedBy && fight.rules.arms.breaksOnHit(fight.dice, missile)))
    layDown(fight, at, missile);
}

/** It comes back only to a hand that held it, and not from a monster that it hit. Follows return_from_mtoss. */
function throwOnCord(fight: Fight, monster: Monster, weapon: Item): void {
  const { dice } = fight;
  const isHeld = weapon.type === monster.gear.wielded?.type;
  if (!isHeld) {
    volley(fight, monster, weapon);
    return;
  }
  const missile = takeOne(monster, monster.gear.wielded ?? weapon);
  const name = nameOf(missile);
  fight.emit?.({ type: 'threw', actor: monster, item: name, fired: false });
  const { at, stoppedBy } = fly(fight, tossAtHero(monster, name, missile), (victim) =>
    strike(fight, monster, victim, missile),
  );
  const isDazed = isConfused(monster) || isBlind(monster) || turnsLeft(monster, 'stunned') > 0;
  if ((stoppedBy && isMonster(stoppedBy)) || distance(at, monster) === 0 || dice.chance(1, 100))
    layDown(fight, at, missile);
  else if (isDazed || dice.chance(1, 100)) {
    layDown(fight, monster, missile);
    if (dice.chance(1, 2)) fight.hurt(monster, 1 + dice.roll(1, 3), name);
  } else takeInHand(fight, monster, missile);
}
