import { distance, squaredDistance } from '../../../../engine/geometry.ts';
import type { Attack, Fight, Item, Monster } from '../../../hack/index.ts';
import {
  artifactToHit,
  burst,
  burstAround,
  castAtHero,
  changeAndCall,
  gate,
  guessOf,
  gulp,
  hasFlag,
  hasFound,
  hasPower,
  hasTrait,
  isDone,
  isSheltered,
  kindOf,
  shootAtHero,
  spit,
  stir,
  swallow,
  useOffensive,
  weaponToHit,
  wieldForMelee,
} from '../../../hack/index.ts';
import { aimOf, armorClassMet, hitsWith } from './accuracy.ts';
import { land } from './blows.ts';
import { attacksMade } from './choice.ts';
import { diceForLevel, hurt } from './damage.ts';
import { gaze } from './gazes.ts';
import { type Limb, limbOf } from './limbs.ts';
import { breathe, shoot, splash } from './ranged.ts';
import { tinker } from './spawning.ts';

/** One action's attacks, while they are being made. */
interface Assault {
  readonly fight: Fight;
  readonly monster: Monster;
  /** From the monster to where it believes the hero to be. */
  readonly away: number;
  landedInARow: number;
  /** How many of the weapons in its pack are in its other hands. */
  spareWeapons: number;
}

/** All of a monster's attacks on the hero, near or far, for one action. Follows xattacky in xhity.c. */
export function attackHero(fight: Fight, monster: Monster): void {
  const { hero, setting } = fight;
  const { species, x, y } = monster;
  if (hero.gulpsLeft !== undefined && hero.heldBy !== monster.id) return;
  const away = distance(monster, guessOf(monster));
  if (away <= 1 && setting.melee && hasFlag(species, 'demon')) gate(fight, monster);
  if (away <= 1 && setting.natural && hasFlag(species, 'were')) changeAndCall(fight, monster);
  if (isSheltered(hero) || useOffensive(fight, monster)) return;
  const assault: Assault = { fight, monster, away, landedInARow: 0, spareWeapons: 0 };
  const [heroX, heroY] = [hero.x, hero.y];
  let last: Attack | undefined;
  for (const listed of attacksMade(fight, monster)) {
    const isSecondDose =
      listed.effect === 'disease' && last?.effect === 'disease' && assault.landedInARow > 0;
    last = isSecondDose ? { ...listed, effect: 'stun' } : listed;
    const landed = tryAttack(assault, last);
    if (landed !== undefined) assault.landedInARow = landed ? assault.landedInARow + 1 : 0;
    if (landed && hero.timers.length > 0) stir(fight);
    const hasMoved = hero.x !== heroX || hero.y !== heroY || monster.x !== x || monster.y !== y;
    if (hero.gone || monster.gone || isDone(monster) || hasMoved) return;
  }
}

/** Whether it landed; undefined if it was passed over. */
function tryAttack(assault: Assault, attack: Attack): boolean | undefined {
  const { fight, monster, away } = assault;
  const { hero } = fight;
  if (hero.gulpsLeft !== undefined)
    return attack.type === 'engulf' ? digest(fight, monster, attack, gulp) : undefined;
  if (attack.type === 'cast') return cast(fight, monster, attack);
  if (!fight.setting.melee) return undefined;
  const limb = limbOf(attack);
  if (limb) return tryBlow(assault, attack, limb);
  if (attack.type === 'engulf') return away <= 1 && engulf(fight, monster, attack);
  if (attack.type === 'explode' && away <= 1) explode(fight, monster, attack);
  else if (attack.type === 'breath' && away > 1) breathe(fight, monster, attack);
  else if (attack.type === 'tinker' && away > 1) tinker(fight, monster);
  else if (attack.type === 'spit' && attack.effect !== 'web')
    spit(fight, monster, attack, attack.dice > 0 ? attack : undefined);
  else if (attack.type === 'gaze') gaze(fight, monster, attack);
  else if (attack.type === 'splash') splash(fight, monster, attack);
  else if (attack.type === 'shoot') shoot(fight, monster, attack);
  return false;
}

const CASTING_RANGE_SQUARED = 64;
/** Those that cast from less far, besides orcs. */
const SHORT_RANGES: ReadonlyMap<string, number> = new Map([
  ['hedrow warrior', 32],
  ['minotaur priestess', 32],
  ['Chromatic Dragon', 2],
  ['Platinum Dragon', 2],
]);

/** Any spell can be cast from afar. Follows xcastmagicy in xhity.c. */
function cast(fight: Fight, monster: Monster, attack: Attack): boolean {
  const { hero, rules } = fight;
  const { species } = monster;
  const range = hasTrait(species, 'orc') ? 32 : (SHORT_RANGES.get(kindOf(species)) ?? CASTING_RANGE_SQUARED);
  const isInRange =
    squaredDistance(monster, guessOf(monster)) <= range && rules.hasView(fight, monster, hero);
  return isInRange && castAtHero(fight, monster, attack);
}

function spareWeapon(assault: Assault): Item | undefined {
  const fits = (item: Item): boolean => item.type?.weapon?.use === 'melee' && !hasPower(item, 'two-handed');
  return assault.monster.gear.carried.filter(fits)[assault.spareWeapons++];
}

const LOST_WITH_EACH_ARM = 4;

function tryBlow(assault: Assault, attack: Attack, limb: Limb): boolean | undefined {
  const { fight, monster, away } = assault;
  const { hero, dice } = fight;
  const isHolding = attack.type === 'hug' && hero.heldBy === monster.id;
  if (limb.sure === 'follows' && assault.landedInARow < 2 && !isHolding) return undefined;
  if (away > (limb.reach ?? 1)) {
    if (limb.hand === 'main') shootAtHero(fight, monster);
    return false;
  }
  if (limb.hand === 'main' && wieldForMelee(fight, monster)) return false;
  const told = limb.hand ? 'weapon' : (limb.toldAs ?? attack.type);
  if (!hasFound(monster, hero)) {
    fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: told, hit: false });
    monster.mindset = [...monster.mindset, 'done attacking'];
    return false;
  }
  const weapon = limb.hand === 'other' ? spareWeapon(assault) : limb.hand && monster.gear.wielded;
  for (let arm = 0; ; arm++) {
    const roll = limb.sure ? 0 : dice.roll(1, 20);
    const hit = roll === 0 || hitsWith(roll, accuracyOf(assault, limb, weapon) - LOST_WITH_EACH_ARM * arm);
    fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: told, hit });
    if (!hit) return arm > 0;
    const damage = diceOf(assault, attack, limb);
    land({ fight, monster, attack, limb, damage, swing: weapon && { weapon, roll }, withers: false });
    if (!limb.repeats || hero.gone || monster.gone) return true;
  }
}

function accuracyOf({ fight, monster }: Assault, limb: Limb, weapon: Item | undefined): number {
  const { hero, dice } = fight;
  const armed = weapon ? weaponToHit(weapon, hero) + artifactToHit(dice, weapon, hero) : 0;
  const gnomish = limb.hand && hasTrait(monster.species, 'gnome') ? 2 : 0;
  return (
    aimOf(fight, monster) + armed + gnomish + (limb.toHit ?? 0) + armorClassMet(fight, limb.touches ?? false)
  );
}

/** An effect with no dice has them by the level. Two hands on one weapon add half, for one that could hold two. */
function diceOf({ fight, monster }: Assault, attack: Attack, limb: Limb): number {
  const count = attack.dice || (attack.effect === 'physical' ? 0 : Math.max(1, diceForLevel(monster)));
  const rolled = fight.dice.roll(count, attack.sides);
  const isDoubled =
    limb.hand === 'main' &&
    hasPower(monster.gear.wielded, 'two-handed') &&
    monster.species.attacks.some(({ type }) => type === 'offhand weapon');
  return isDoubled ? rolled + ((rolled + 1) >> 1) : rolled;
}

export const MEMORY = 'drain memory';
export const SPORE_BLAST = 'spore blast';

/** It cannot miss, but Illurien swallows only a hero whom she holds. Follows xengulfhity in xhity.c. */
function engulf(fight: Fight, monster: Monster, attack: Attack): boolean {
  const { hero } = fight;
  if (!hasFound(monster, hero) || (attack.effect === MEMORY && hero.heldBy !== monster.id)) return false;
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: attack.type, hit: true });
  return digest(fight, monster, attack, swallow);
}

/** The family has every gulp but Illurien's, which deals twice its dice. */
function digest(fight: Fight, monster: Monster, attack: Attack, gulping: typeof gulp): boolean {
  gulping(fight, monster, attack);
  if (attack.effect === MEMORY) hurt({ fight, monster }, 2 * fight.dice.roll(attack.dice, attack.sides));
  return true;
}

function explode(fight: Fight, monster: Monster, attack: Attack): void {
  if (monster.cancelled) return;
  if (attack.effect === SPORE_BLAST) {
    fight.kill(monster, 'its own burst');
    burstAround(fight, monster, undefined, fight.dice.roll(attack.dice, attack.sides));
  } else if (hasFound(monster, fight.hero)) burst(fight, monster, attack);
  else fight.kill(monster, 'its own burst');
}
