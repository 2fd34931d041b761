import type { AnyCreature } from '../creature.ts';
import { effectiveAc, type Fight, type HeroCreature, hasFlag, type Monster } from '../creature.ts';
import { lowerMaxHp, poison } from '../effects/afflictions.ts';
import { half } from '../effects/harm.ts';
import { attackLeftOut } from '../fight/left-out.ts';
import { wornOn, wornWith } from '../items/gear.ts';
import type { Item } from '../items/item.ts';
import type { Attack } from '../species.ts';
import { kindOf } from '../species.ts';
import { artifactHit } from './artifacts.ts';
import { type Blow, isHarmless } from './blows.ts';
import { NATURAL_BLOWS } from './natural-blows.ts';
import type { Move } from './routine.ts';
import { weaponDamage } from './weapons.ts';

export function noteLeftOut(fight: Fight, { species }: Monster, attack: Attack): void {
  // A sampled answer has these notes already, from the species.
  const note = fight.emit && attackLeftOut(species, attack, fight.setting);
  if (note) fight.notModelled(note.text, note);
}

/** A weapon that has hit, and the roll that it hit with. */
export interface Swing {
  readonly weapon: Item;
  readonly roll: number;
}

/** A monster's own dice with its weapon's, which only a plain physical blow gains. Follows hitmu and mdamagem. */
export function armedDamage(
  fight: Fight,
  monster: Monster,
  target: AnyCreature,
  { weapon, roll }: Swing,
  own: number,
): number {
  const { dice } = fight;
  const might = wornOn(monster.gear, 'gloves')?.armor.setsAttributes?.str ? dice.between(3, 6) : 0;
  const damage = Math.max(1, own + weaponDamage(dice, weapon, target) + might);
  return weapon.artifact ? artifactHit(fight, monster, target, weapon, damage, roll) : damage;
}

/** Follows hitmu. Armour and half physical damage lessen every kind of blow, cold and fire too. */
export function land(fight: Fight, monster: Monster, move: Move, swing?: Swing): void {
  const { attack } = move;
  const effect = (fight.setting.natural && NATURAL_BLOWS.get(attack.effect)) || move.effect;
  const { hero, dice } = fight;
  const blow: Blow = { fight, monster, attack, damage: dice.roll(attack.dice, attack.sides), withers: false };
  if (swing && attack.effect === 'physical') {
    blow.damage = armedDamage(fight, monster, hero, swing, blow.damage);
    if (!hero.gone && fight.rules.arms.poisonsInMelee(swing.weapon, swing.roll)) poison(fight, 'str', 10);
  } else if (effect) effect(blow);
  else noteLeftOut(fight, monster, attack);
  if (blow.damage === 0 || hero.gone || (!effect && isHarmless(attack, hero))) return;
  const softened = hero.ac < 0 ? Math.max(1, blow.damage + effectiveAc(hero.ac, dice)) : blow.damage;
  sufferBlow(blow, softened);
}

/** The end of a blow, given what armour class has left of it. */
export function sufferBlow(blow: Blow, softened: number): void {
  const { fight, monster, attack } = blow;
  const { hero } = fight;
  const damage = isCushioned(hero, monster) ? half(softened) : softened;
  if (blow.withers) wither(fight, damage);
  fight.hurt(hero, damage, monster.name, monster);
  fight.rules.afterBlow(fight, monster, attack);
}

/** A priest's Mitre of Holiness does against the undead and demons what half physical damage does against all. */
function isCushioned({ properties, role, gear }: HeroCreature, { species }: Monster): boolean {
  if (properties.has('half physical damage')) return true;
  if (kindOf(role) !== 'priest' || !wornWith(gear, 'wards off undead and demons')) return false;
  return hasFlag(species, 'undead') || hasFlag(species, 'demon');
}

/** Death's touch takes from the maximum too, the more so the higher that stands for the hero's level. */
function wither(fight: Fight, damage: number): void {
  const { maxHp, level } = fight.hero;
  const sure = maxHp > 10 * level ? damage >> 1 : maxHp > 5 * level ? damage >> 2 : 0;
  lowerMaxHp(fight, maxHp > 25 * level ? damage : sure + fight.dice.below((damage >> 1) + 1), level);
}
