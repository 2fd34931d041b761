import type { Dice } from '../../../chance/index.ts';
import { type AnyCreature, type Fight, hasTrait, isMonster, type Monster } from '../creature.ts';
import { afflict, changeMonster, drainLevel, guarded } from '../effects/afflictions.ts';
import { hpOfOneLevel } from '../effects/beams.ts';
import { saves } from '../effects/source.ts';
import { hasPower, type Item } from '../items/item.ts';
import { type Element, isElement, ruinItems } from '../items/item-harm.ts';
import type { ItemClass } from '../items/records.ts';
import { hasItemsAtRisk } from '../items/refit.ts';
import { kindOf } from '../species.ts';
import { scare, stun } from './reactions.ts';
import { artifactApplies, isLarge, type Struck } from './weapons.ts';

// Follows artifact_hit and Mb_hit in artifact.c: first what the blow comes to, and then what that does in a fight.

/** What one hit comes to. */
export interface Wound {
  readonly damage: number;
  /** The cause of a death that takes no account of hit points. */
  readonly fatal?: string;
  /** A level is lost, and these hit points of a monster's `damage` go with it. */
  readonly drained?: number;
  /** Magicbane's, with whether it stuns if that fails. */
  readonly magic?: 'probe' | 'scare' | 'cancel';
  readonly stuns?: boolean;
}

type Victim = Struck & { readonly level: number };

/** No roll to hit above this has any special effect. */
export const LAST_SPECIAL_ROLL = 8;
/** The level at which a weapon's magic is resisted. */
const WEAPON_POWER = 10;

function magicWound(
  dice: Dice,
  item: Item,
  target: Victim,
  damage: number,
  roll: number,
  applies: boolean,
): Wound {
  const enchantment = Math.max(0, item.enchantment ?? 0);
  const scaresUpTo = 4 >> Math.min(3, Math.trunc(enchantment / 3));
  const counted = applies ? roll : roll + 1;
  const depth = counted <= scaresUpTo >> 1 ? 2 : counted <= scaresUpTo ? 1 : 0;
  const sides = applies ? 11 : 7;
  const stuns = dice.chance(sides - 1 - enchantment, sides);
  const total = damage + dice.roll(1 + depth + (stuns ? 1 : 0), 4);
  if (depth < 2) return { damage: total, stuns, magic: depth === 1 ? 'scare' : 'probe' };
  const { species, level, properties } = target;
  if (species ? saves(dice, { species, level }, WEAPON_POWER) : properties.has('magic resistance'))
    return { damage: total, stuns, magic: 'probe' };
  return {
    damage: total,
    stuns,
    magic: 'cancel',
    ...(kindOf(species) === 'clay golem' && { fatal: 'cancellation' }),
  };
}

function cuttingWound(item: Item, target: Victim, damage: number, roll: number, isInside: boolean): Wound {
  const { species } = target;
  if (hasPower(item, 'bisects')) {
    if (roll !== 1) return { damage };
    return isLarge(target) && !isInside ? { damage: 2 * damage } : { damage, fatal: 'being cut in half' };
  }
  if (isInside || (roll !== 1 && kindOf(species) !== 'jabberwock')) return { damage };
  if (species && hasTrait(species, 'headless')) return { damage: 0 };
  const isUncut = species && (species.symbol === ' ' || hasTrait(species, 'amorphous'));
  return isUncut ? { damage } : { damage, fatal: 'beheading' };
}

/** What an artifact makes of a blow's `damage`. `roll` is the d20 that hit; `isInside` if struck from within. */
export function artifactWound(
  dice: Dice,
  item: Item,
  target: Victim,
  damage: number,
  roll: number,
  isInside = false,
): Wound {
  const attack = item.artifact?.attack;
  if (!attack) return { damage };
  const applies = attack.hurtsAll || artifactApplies(dice, item, target);
  const extra = !applies ? 0 : attack.doubles ? Math.max(damage, 1) : dice.roll(1, attack.damageDie);
  const total = damage + extra;
  if (attack.effect === 'stun' && roll <= LAST_SPECIAL_ROLL)
    return magicWound(dice, item, target, total, roll, applies);
  if (applies && attack.beheads) return cuttingWound(item, target, total, roll, isInside);
  if (!applies || !attack.drains) return { damage: total };
  if (!target.species) return { damage: total, drained: 0 };
  if (target.level === 0) return { damage: total, fatal: 'drain life' };
  const drained = hpOfOneLevel(dice, { species: target.species, level: target.level });
  return { damage: total + drained, drained };
}

/** Each class of items is reached by one blow in so many. */
const REACHED: Readonly<Record<Element, Partial<Record<ItemClass, number>>>> = {
  fire: { potion: 4, scroll: 4, spellbook: 7 },
  cold: { potion: 4 },
  shock: { ring: 5, wand: 5 },
};

function scorch(fight: Fight, target: AnyCreature, element: Element, damage: number): void {
  if (element === 'fire' && !isMonster(target)) fight.setTimer(target, 'sliming', 0);
  if (!hasItemsAtRisk(fight, target)) return;
  const odds = REACHED[element];
  const reaches = (kind: ItemClass = element === 'shock' ? 'ring' : 'potion'): boolean =>
    fight.dice.chance(1, odds[kind] ?? 1);
  const classes = fight.rules.classesReached(Object.keys(odds) as ItemClass[], reaches);
  if (classes.length > 0) ruinItems(fight, target, element, damage, classes);
}

function drain(fight: Fight, wielder: AnyCreature, target: AnyCreature, drained: number): void {
  const { maxHp } = target;
  if (isMonster(target)) {
    target.level--;
    target.maxHp = Math.max(1, maxHp - drained);
    fight.emit?.({ type: 'changed', actor: target, what: 'level', by: -1 });
  } else drainLevel(fight);
  fight.heal(wielder, fight.rules.combat.blows.lifeStolen(maxHp - target.maxHp));
}

/** True if it was frightened. */
function frighten(fight: Fight, monster: Monster): boolean {
  if (fight.dice.chance(1, 2) && saves(fight.dice, monster, WEAPON_POWER)) return false;
  scare(fight, monster, 3);
  return true;
}

function bewitchMonster(fight: Fight, monster: Monster, { magic, stuns }: Wound): void {
  const { hero, dice } = fight;
  if (magic === 'cancel') {
    changeMonster(fight, monster, 'cancelled');
    if (monster.species.attacks.some(({ type }) => type === 'cast')) {
      hero.maxEnergy++;
      hero.energy++;
    }
  } else if (!(magic === 'scare' && frighten(fight, monster)) && stuns) stun(fight, monster);
  if (!dice.chance(1, 12)) return;
  monster.confused = true;
  fight.emit?.({ type: 'afflicted', actor: monster, condition: 'confused' });
}

function bewitchHero(fight: Fight, { magic, stuns }: Wound): void {
  const { hero, dice } = fight;
  if (magic === 'cancel') {
    hero.maxEnergy = Math.max(0, hero.maxEnergy - 1);
    hero.energy = Math.max(0, hero.energy - 1);
  } else if (magic === 'scare' && !guarded(fight, hero, 'magic resistance', 'fear'))
    afflict(fight, hero, 'paralyzed', 3);
  else if (stuns) afflict(fight, hero, 'stunned', 3);
  if (dice.chance(1, 12)) afflict(fight, hero, 'confused', 4);
}

/** All that a wound does but take its hit points. */
export function inflict(
  fight: Fight,
  wielder: AnyCreature,
  target: AnyCreature,
  item: Item,
  wound: Wound,
): void {
  const effect = item.artifact?.attack?.effect ?? '';
  if (wound.fatal) fight.kill(target, wound.fatal, wielder);
  else if (wound.drained !== undefined) drain(fight, wielder, target, wound.drained);
  else if (isElement(effect)) scorch(fight, target, effect, wound.damage);
  else if (wound.magic && isMonster(target)) bewitchMonster(fight, target, wound);
  else if (wound.magic) bewitchHero(fight, wound);
}

/** An artifact's part in a hit by either side. Gives the damage that is still to be dealt: none if it has killed. */
export function artifactHit(
  fight: Fight,
  wielder: AnyCreature,
  target: AnyCreature,
  item: Item,
  damage: number,
  roll: number,
): number {
  const wound = artifactWound(fight.dice, item, target, damage, roll);
  inflict(fight, wielder, target, item, wound);
  return wound.fatal || target.gone ? 0 : wound.damage;
}
