import { strengthSteps } from '../../../base/hero-strength.ts';
import type { Dice } from '../../../chance/index.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { dexterityBonus } from '../casting/hero/cast.ts';
import { type HeroCreature, hasTrait, helplessFor, isFleeing, type Monster } from '../creature.ts';
import type { Combat } from '../fight/combat.ts';
import { burdenOf } from '../fight/conditions.ts';
import { wornOn } from '../items/gear.ts';
import { hasPower, type Item } from '../items/item.ts';
import type { Power } from '../items/records.ts';
import { kindOf } from '../species.ts';
import { artifactWound, LAST_SPECIAL_ROLL, type Wound } from './artifacts.ts';
import type { Grip } from './blow-rules.ts';
import { unarmedRank, weaponRank } from './skills.ts';
import {
  artifactToHit,
  hatesBlessings,
  hatesSilver,
  hurtsShades,
  isLarge,
  isShade,
  isSilver,
  weaponDamage,
  weaponToHit,
} from './weapons.ts';

// The hero's blow as rolls alone. Nothing here changes a creature, so it can be solved as well as played.

/** A hit that the hero has landed. */
export interface Hit extends Wound {
  /** A punch that sends the monster reeling back a square. */
  readonly staggers?: boolean;
  /** A blow that may break the monster's own weapon. */
  readonly shatters?: boolean;
}

// By rank. Follows weapon_hit_bonus and weapon_dam_bonus in weapon.c.
export const SKILL_TO_HIT = [-4, 0, 2, 3, 3, 3];
export const SKILL_DAMAGE = [-2, 0, 1, 2, 2, 2];
const SKILLED = 2;
const MONK_IN_ARMOR = -20;
const BASHES = ['launcher', 'ammunition', 'missile', 'polearm'];

function isMartial({ role }: HeroCreature): boolean {
  return kindOf(role) === 'monk' || kindOf(role) === 'samurai';
}

/** Whether the hero has neither weapon nor shield. */
function hasFreeHands({ weapon, gear }: HeroCreature): boolean {
  return !weapon && !gear.wielded && !wornOn(gear, 'shield');
}

export function fromRings({ gear }: HeroCreature, power: Power): number {
  let sum = 0;
  for (const piece of gear.worn) if (piece.enchantment && hasPower(piece, power)) sum += piece.enchantment;
  return sum;
}

/** Follows abon in weapon.c. */
function strengthToHit({ blows }: Combat, hero: HeroCreature): number {
  const steps = strengthSteps(hero);
  if (steps < 17) return steps < 6 ? -2 : steps < 8 ? -1 : 0;
  return steps < 18 + blows.surerFrom ? 1 : steps < 118 ? 2 : 3;
}

/** Follows dbon in weapon.c. */
export function strengthDamage(hero: HeroCreature): number {
  const steps = strengthSteps(hero);
  if (steps <= 18) return steps < 6 ? -1 : steps < 16 ? 0 : steps < 18 ? 1 : 2;
  return steps <= 93 ? 3 : steps <= 108 ? 4 : steps < 118 ? 5 : 6;
}

/** What the weapon and the skill with it add to the roll to hit. */
function aimOf(hero: HeroCreature, monster: Monster): number {
  const { weapon, gear, weaponSkills, level } = hero;
  if (weapon) return weapon.toHit ?? 0;
  const own =
    fromRings(hero, 'adds accuracy') +
    (hero.race?.name === 'elf' && hasTrait(monster.species, 'orc') ? 1 : 0);
  if (gear.wielded) {
    const skill = gear.wielded.type?.weapon?.skill;
    const trained = skill ? (SKILL_TO_HIT[weaponRank(weaponSkills, skill)] ?? 0) : 0;
    return own + trained + weaponToHit(gear.wielded, monster);
  }
  const trained = unarmedRank(weaponSkills) + 2;
  const isFreeMonk = kindOf(hero.role) === 'monk' && hasFreeHands(hero) && !wornOn(gear, 'suit');
  return own + (isMartial(hero) ? trained : trained >> 1) + (isFreeMonk ? Math.trunc(level / 3) + 2 : 0);
}

/** The highest d20 that hits, before an artifact's die. Follows find_roll_to_hit in uhitm.c. */
export function hitsUpTo(combat: Combat, hero: HeroCreature, monster: Monster): number {
  const { level, dex, luck, role, gear } = hero;
  const own =
    (combat.blows.levelToHit?.(hero) ?? level) +
    (level < 3 ? 1 : 0) +
    strengthToHit(combat, hero) +
    dexterityBonus(dex) +
    combat.luckToHit(luck);
  const openings =
    (helplessFor(monster) > 0 ? 4 : 0) +
    (isFleeing(monster) ? 2 : 0) +
    (turnsLeft(monster, 'stunned') > 0 || monster.properties.has('stunned') ? 2 : 0);
  const hindrances =
    (kindOf(role) === 'monk' && wornOn(gear, 'suit') ? MONK_IN_ARMOR : 0) -
    (hero.trap ? 3 : 0) -
    Math.max(0, 2 * burdenOf(hero) - 1);
  return monster.ac + own + aimOf(hero, monster) + openings + hindrances;
}

/** Whether a roll of 2 with this weapon can break a foe's. */
function canShatter(hero: HeroCreature, item: Item, monster: Monster): boolean {
  if (!monster.gear.wielded || item.class !== 'weapon' || hasPower(item, 'cleaves')) return false;
  const isTwoHanded =
    hasPower(item, 'two-handed') ||
    (kindOf(hero.role) === 'samurai' && item.type?.name === 'katana' && !wornOn(hero.gear, 'shield'));
  return isTwoHanded && weaponRank(hero.weaponSkills, item.type?.weapon?.skill ?? '') >= SKILLED;
}

/** The d20 of a hit, or 0 for a miss. Rolls that no rule tells apart come as one. */
export function rollToHit(dice: Dice, combat: Combat, hero: HeroCreature, monster: Monster): number {
  const item = hero.weapon ? undefined : hero.gear.wielded;
  const isInside = hero.gulpsLeft !== undefined;
  const highest = isInside ? 20 : hitsUpTo(combat, hero, monster);
  const ordinary = LAST_SPECIAL_ROLL + 1;
  if (!item || !(item.artifact || canShatter(hero, item, monster)))
    return isInside || dice.chance(highest, 20) ? ordinary : 0;
  return dice.outcome((each) => {
    const roll = each.roll(1, 20);
    return roll <= highest + artifactToHit(each, item, monster) ? Math.min(roll, ordinary) : 0;
  });
}

export function gripOf(dice: Dice, { blows }: Combat, hero: HeroCreature): Grip {
  if (hero.gear.wielded) return hasPower(hero.gear.wielded, 'two-handed') ? 'two hands' : 'one hand';
  return hasFreeHands(hero) && blows.punchesTwice(dice, unarmedRank(hero.weaponSkills))
    ? 'two punches'
    : 'one hand';
}

export function bashes({ type }: Item): boolean {
  return !type?.weapon || BASHES.includes(type.weapon.use);
}

/** The damage of what is not made for melee: a bow, a dart, a polearm, or no weapon at all. */
function bashDamage(dice: Dice, item: Item, monster: Monster): number {
  const weight = (item.type ?? item.armor)?.weight ?? 0;
  const passesThrough = isShade(monster) && !hurtsShades(item);
  if (passesThrough) return 0;
  const own = item.type?.weapon
    ? dice.roll(1, 2)
    : Math.min(6, dice.roll(1, Math.max(1, Math.trunc(weight / 100))));
  return own + (isSilver(item) && hatesSilver(monster) ? dice.roll(1, 20) : 0);
}

/** What a hit with this d20 comes to. Follows hmon_hitmon in uhitm.c. */
export function hitOf(
  dice: Dice,
  combat: Combat,
  hero: HeroCreature,
  monster: Monster,
  roll: number,
  grip: Grip,
): Hit {
  const { blows } = combat;
  const { weapon, gear, weaponSkills } = hero;
  const strength = blows.gripped(strengthDamage(hero), grip);
  if (weapon)
    return { damage: Math.max(1, dice.roll(weapon.dice, weapon.sides) + (weapon.toDam ?? 0) + strength) };

  const withBonuses = (damage: number, skill: number): number => {
    const total = damage > 0 ? damage + strength + fromRings(hero, 'adds damage') + skill : 0;
    return Math.max(total, !isShade(monster) ? 1 : damage > 0 ? blows.leastToShade : 0);
  };
  const item = gear.wielded;
  if (!item) {
    const rank = unarmedRank(weaponSkills);
    const rolled = isShade(monster) ? 0 : dice.roll(1, isMartial(hero) ? 4 : 2);
    const isBlessed = wornOn(gear, 'gloves')?.blessing === 'blessed' && hatesBlessings(monster);
    const skill = rolled > 0 && rolled >= blows.skillFrom ? ((rank + 1) * (isMartial(hero) ? 3 : 1)) >> 1 : 0;
    const damage = withBonuses(rolled + (isBlessed ? dice.roll(1, 4) : 0), skill);
    const isLight = !isLarge(monster) && !hasTrait(monster.species, 'thickSkinned');
    const mayStagger = rank > 0 && damage > 1 && isLight && hasFreeHands(hero) && !wornOn(gear, 'suit');
    return { damage, staggers: mayStagger && dice.chance(rank, 100) };
  }
  const figures = item.type?.weapon;
  if (!figures || bashes(item)) return { damage: withBonuses(bashDamage(dice, item, monster), 0) };

  const rolled = dice.outcome((each) => weaponDamage(each, item, monster));
  const isClean = rolled > 1 && hero.heldBy !== monster.id && !hasPower(item, 'cleaves');
  const stabs = isClean && kindOf(hero.role) === 'rogue' && blows.isOpenToBackstab(monster, hero);
  const struck = rolled + (stabs ? dice.roll(1, hero.level) : 0);
  const wound = artifactWound(dice, item, monster, struck, roll, hero.gulpsLeft !== undefined);
  // A blade that finds no neck misses altogether.
  if (wound.fatal || (wound.damage === 0 && item.artifact?.attack?.beheads)) return wound;
  const counts = figures.skill !== undefined && rolled >= blows.skillFrom;
  const damage = withBonuses(
    wound.damage,
    counts ? (SKILL_DAMAGE[weaponRank(weaponSkills, figures.skill)] ?? 0) : 0,
  );
  if (roll <= 5 && hasPower(item, 'poisoned') && !monster.properties.has('poison resistance'))
    return dice.chance(1, 10) ? { damage, fatal: 'poison' } : { damage: damage + dice.roll(1, 6) };
  const shatters = roll === 2 && isClean && !stabs && canShatter(hero, item, monster);
  return item.artifact ? { shatters, ...wound, damage } : { damage, shatters };
}
