import { turnsLeft } from '../../../engine/actor.ts';
import { distance, type Heading } from '../../../engine/geometry.ts';
import { dexterityBonus } from '../casting/hero/cast.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import { engulferOf, hasTrait, helplessFor, isMonster, raceOf } from '../creature.ts';
import { anger, rouse } from '../effects/afflictions.ts';
import { givesWay } from '../fight/arms.ts';
import { layDown } from '../fight/level.ts';
import { scuff } from '../fight/wards.ts';
import { isAimed, isInvented } from '../invented/deeds.ts';
import { blessingSaves } from '../items/armor-harm.ts';
import { wornOn } from '../items/gear.ts';
import { type Item, isAmmoFor } from '../items/item.ts';
import { takeOne } from '../items/refit.ts';
import { shatter } from '../items/vapours.ts';
import { weaponRank } from '../melee/skills.ts';
import { fromRings, SKILL_DAMAGE, SKILL_TO_HIT, strengthDamage } from '../melee/swing.ts';
import { erosionOf, weaponDamage, weaponToHit } from '../melee/weapons.ts';
import { kindOf } from '../species.ts';
import { easeOfHitting, fly } from './flight.ts';
import { nameOf, told, withPoison } from './hits.ts';
import { RACIAL_ARCHERY, roleBonus } from './shooting.ts';

// What the hero throws or fires. Follows throw_obj, throwit and thitmonst in dothrow.c, and hmon in uhitm.c.

const THROWN_SKILLS = ['dagger', 'knife', 'spear', 'dart', 'shuriken'];
const THROWN_POTIONS = ['paralysis', 'blindness', 'confusion', 'sleep', 'acid'];
const CLUMSY_GLOVES: Readonly<Record<string, number>> = {
  'gauntlets of power': 2,
  'gauntlets of fumbling': 3,
};

const skillOf = ({ type }: Item): string => type?.weapon?.skill ?? '';

function launcherOf({ gear: { wielded } }: HeroCreature, missile: Item): Item | undefined {
  return isAmmoFor(missile, wielded) ? wielded : undefined;
}

/** The bow and the arrow of an elf, and of a samurai. */
const OWN_BOWS = [
  { of: 'elf', bow: 'elven bow', arrow: 'elven arrow' },
  { of: 'samurai', bow: 'yumi', arrow: 'ya' },
];

/** They aim any bow better, and their own better still. Their own arrow from it does more harm. */
function bowCraft(hero: HeroCreature, missile: Item): { toHit: number; damage: number } {
  const own = OWN_BOWS.find(({ of }) => of === hero.race?.name || of === kindOf(hero.role));
  if (!own || skillOf(missile) !== 'bow') return { toHit: 0, damage: 0 };
  const isOwnBow = hero.gear.wielded?.type?.name === own.bow;
  return { toHit: isOwnBow ? 2 : 1, damage: Number(isOwnBow && missile.type?.name === own.arrow) };
}

export function isMadeToThrow(item: Item): boolean {
  if (item.class === 'potion' && isInvented(item.type)) return isAimed(item.type);
  if (item.class === 'potion') return THROWN_POTIONS.includes(item.type?.effect ?? '');
  return !item.artifact && THROWN_SKILLS.includes(skillOf(item));
}

export function shotsAtOnce({ hero, dice, rules }: Fight, stack: Item): number {
  const { role, race, gear, weaponSkills, dex } = hero;
  const { count = 1, type } = stack;
  if (count === 1 || !type?.weapon || turnsLeft(hero, 'confused') + turnsLeft(hero, 'stunned') > 0) return 1;
  const skill = skillOf(stack);
  const isWeak =
    ['wizard', 'priest'].includes(kindOf(role)) ||
    (kindOf(role) === 'healer' && skill !== 'knife') ||
    (kindOf(role) === 'tourist' && skill !== 'dart') ||
    hero.properties.has('fumbling') ||
    dex <= 6;
  const launcher = launcherOf(hero, stack);
  const isQuick = launcher !== undefined && rules.arms.firesFaster(hero, launcher);
  const rank = weaponRank(weaponSkills, skill);
  const isRacial = RACIAL_ARCHERY.some(
    (own) =>
      own.race === race?.name && own.missile === type.name && own.launcher === gear.wielded?.type?.name,
  );
  const most =
    1 +
    Number(rank > 2) +
    roleBonus(kindOf(role), gear, stack) +
    (isWeak ? 0 : Number(rank > 1) + Number(isRacial) + Number(isQuick));
  const loadsSlowly = skill === 'crossbow' && hero.str < (race?.name === 'gnome' ? 16 : 18);
  return Math.min(count, dice.roll(1, loadsSlowly ? dice.roll(1, most) : most));
}

const VOLLEYED_SKILLS = ['dagger', 'dart', 'shuriken'];

/** As in 3.4: skill counts alike for every role, fewer roles have a knack, and knives and spears go one by one. */
export function shotsOfVariants({ hero, dice }: Fight, stack: Item): number {
  const { role, gear, weaponSkills } = hero;
  const { count = 1, type } = stack;
  const skill = skillOf(stack);
  const isVolleyed = isAmmoFor(stack, gear.wielded) || VOLLEYED_SKILLS.includes(skill);
  if (!isVolleyed || turnsLeft(hero, 'confused') + turnsLeft(hero, 'stunned') > 0) return 1;
  const fires = (missile: string, launcher: string): boolean =>
    type?.name === missile && gear.wielded?.type?.name === launcher;
  const knacks = [
    kindOf(role) === 'ranger',
    kindOf(role) === 'rogue' && skill === 'dagger',
    kindOf(role) === 'samurai' && fires('ya', 'yumi'),
    raceOf(hero) === 'elf' && fires('elven arrow', 'elven bow'),
    raceOf(hero) === 'orc' && fires('orcish arrow', 'orcish bow'),
  ];
  const most = Math.max(1, weaponRank(weaponSkills, skill)) + knacks.filter(Boolean).length;
  return dice.roll(1, Math.min(count, most));
}

export function throwingRange({ str, strPercent, gear }: HeroCreature, missile: Item): number {
  const isFired = isAmmoFor(missile, gear.wielded);
  if (isFired && skillOf(missile) === 'crossbow') return 8;
  // 18/01 counts as 19, 18/32 as 20, and 18/82 to 21 as 21 (acurrstr in attrib.c).
  const isBeyond18 = str > 18 || strPercent > 0;
  const might = isBeyond18 ? Math.max(str, 19 + Math.trunc((str > 18 ? 118 : 18 + strPercent) / 50)) : str;
  return Math.max(1, (might >> 1) - Math.trunc((missile.type?.weight ?? 0) / 40)) + Number(isFired);
}

function aimAt(hero: HeroCreature, monster: Monster, missile: Item): number {
  const { luck, level, dex, gear, weaponSkills } = hero;
  const launcher = launcherOf(hero, missile);
  const gloves =
    gear.wielded && skillOf(gear.wielded) === 'bow'
      ? (CLUMSY_GLOVES[wornOn(gear, 'gloves')?.armor.name ?? ''] ?? 0)
      : 0;
  const own =
    luck + level - 1 + Math.max(-3, dexterityBonus(dex)) + fromRings(hero, 'adds accuracy') - gloves;
  const arm = launcher ? (launcher.enchantment ?? 0) - erosionOf(launcher) : 2;
  const trained = SKILL_TO_HIT[weaponRank(weaponSkills, skillOf(missile))] ?? 0;
  return (
    own +
    bowCraft(hero, missile).toHit +
    Number(hero.race?.name === 'elf' && hasTrait(monster.species, 'orc')) +
    (monster.dozing ? 2 : 0) +
    arm +
    trained +
    Math.max(-4, 3 - distance(hero, monster)) +
    easeOfHitting(monster) +
    weaponToHit(missile, monster)
  );
}

function wound(fight: Fight, monster: Monster, missile: Item): void {
  const { hero, dice } = fight;
  const rolled = weaponDamage(dice, missile, monster);
  const strength = isAmmoFor(missile, hero.gear.wielded) ? 0 : strengthDamage(hero);
  const skill =
    rolled >= fight.rules.combat.blows.skillFrom
      ? (SKILL_DAMAGE[weaponRank(hero.weaponSkills, skillOf(missile))] ?? 0)
      : 0;
  const bonus = strength + skill + bowCraft(hero, missile).damage + fromRings(hero, 'adds damage');
  const damage = rolled > 0 ? Math.max(1, rolled + bonus) : 0;
  fight.hurt(monster, withPoison(fight, monster, missile, damage, 10), nameOf(missile), hero);
}

/** True if it hit. A miss angers one time in three. */
function strike(fight: Fight, monster: Monster, missile: Item): boolean {
  const { hero, dice } = fight;
  const isPotion = missile.class === 'potion';
  const hits =
    monster === engulferOf(fight) ||
    (isPotion ? dice.chance(hero.dex - 1, 25) : dice.chance(aimAt(hero, monster, missile), 20));
  if (helplessFor(monster) > 0 && monster.species.speed > 0 && dice.chance(1, 10)) rouse(fight, monster);
  if (told(fight, monster, nameOf(missile), hits) || dice.chance(1, 3)) anger(fight, monster);
  if (hits && isPotion) shatter(fight, hero, monster, missile);
  else if (hits) wound(fight, monster, missile);
  return hits;
}

/** It stops at the first monster, hit or miss. */
function throwOne(fight: Fight, missile: Item, heading: Heading): void {
  const { hero, dice, rules } = fight;
  const name = nameOf(missile);
  const engulfer = engulferOf(fight);
  fight.emit?.({ type: 'threw', actor: hero, item: name, fired: isAmmoFor(missile, hero.gear.wielded) });
  const slippery = missile.blessing === 'cursed' || missile.greased === true;
  const toss = { name, from: hero, heading, range: throwingRange(hero, missile), slippery };
  const { at, stoppedBy } = engulfer ? { at: engulfer, stoppedBy: engulfer } : fly(fight, toss, isMonster);
  const hit = stoppedBy && isMonster(stoppedBy) && strike(fight, stoppedBy, missile);
  const breaks =
    hit &&
    givesWay(dice, missile) &&
    !blessingSaves(fight, missile) &&
    !rules.arms.outlastsHit(dice, missile);
  if (missile.class !== 'potion' && !breaks) layDown(fight, at, missile);
}

export function heroThrows(fight: Fight, stack: Item, heading: Heading): void {
  const { hero } = fight;
  scuff(fight, hero, 2);
  const shots = fight.rules.heroShots(fight, stack);
  const missile = takeOne(hero, stack, shots);
  for (let shot = 0; shot < shots && !hero.gone; shot++) throwOne(fight, missile, heading);
}
