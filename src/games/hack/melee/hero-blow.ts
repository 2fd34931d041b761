import type { Weapon } from '../../../base/hero.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { COMPASS, type Heading, headingTo, stepFrom } from '../../../engine/geometry.ts';
import { dexterityBonus } from '../casting/hero/cast.ts';
import {
  engulferOf,
  type Fight,
  type HeroCreature,
  helplessFor,
  holderOf,
  isFleeing,
  type Monster,
} from '../creature.ts';
import { release, rouse } from '../effects/afflictions.ts';
import { saves } from '../effects/source.ts';
import { burdenOf, OVERTAXED } from '../fight/conditions.ts';
import { retaliate } from './passive.ts';

const BARE_HANDS: Weapon = { dice: 1, sides: 2 };

/** The way that the hero really goes: anywhere if stunned, and one time in five if confused (hack.c, domove). */
export function staggered({ hero, dice }: Fight, heading: Heading): Heading {
  if (hero.timers.length === 0) return heading;
  const astray = turnsLeft(hero, 'stunned') > 0 || (turnsLeft(hero, 'confused') > 0 && dice.chance(1, 5));
  return astray ? dice.pick(COMPASS) : heading;
}

/** A step or a blow that way, whichever the square calls for once the hero has staggered. */
export function goToward(fight: Fight, meant: Heading, mayStep: boolean): void {
  const { hero } = fight;
  const engulfer = engulferOf(fight);
  if (engulfer) {
    heroAttack(fight, engulfer);
    return;
  }
  const heading = staggered(fight, meant);
  const to = stepFrom(hero, heading);
  const monster = fight.monsterAt(to);
  if (heading.dx !== meant.dx || heading.dy !== meant.dy) fight.emit?.({ type: 'staggered', actor: hero });
  if (monster) heroAttack(fight, monster);
  else if (mayStep && pullsFree(fight)) fight.move(hero, to);
}

export function strikeAt(fight: Fight, monster: Monster): void {
  if (fight.hero.timers.length === 0 && fight.hero.gulpsLeft === undefined) heroAttack(fight, monster);
  else goToward(fight, headingTo(fight.hero, monster), false);
}

function pullsFree(fight: Fight): boolean {
  const { hero, dice } = fight;
  if (hero.heldBy === 0) return true;
  const holder = holderOf(fight);
  const frozen = holder && helplessFor(holder) > 0;
  if (dice.chance(3, frozen ? 8 : 40)) release(fight);
  else fight.emit?.({ type: 'struggled', actor: hero });
  return hero.heldBy === 0;
}

/** Follows abon in weapon.c, for Strength up to 18. */
function accuracy({ str, dex, level }: HeroCreature): number {
  const byStrength = str < 6 ? -2 : str < 8 ? -1 : str < 17 ? 0 : 1;
  return byStrength + dexterityBonus(dex) + (level < 3 ? 1 : 0);
}

/** Follows dbon in weapon.c, likewise. */
function might({ str }: HeroCreature): number {
  return str < 6 ? -1 : str < 16 ? 0 : str < 18 ? 1 : 2;
}

/** One blow of the hero's weapon. True if it hit. Follows find_roll_to_hit and hitum in uhitm.c. */
function heroAttack(fight: Fight, monster: Monster): boolean {
  const { hero, dice } = fight;
  const burden = burdenOf(hero);
  if (burden >= OVERTAXED) return false;
  const { toHit = 0, toDam = 0, ...weapon } = hero.weapon ?? BARE_HANDS;
  const edge =
    (helplessFor(monster) > 0 ? 4 : 0) +
    (isFleeing(monster) ? 2 : 0) +
    (turnsLeft(monster, 'stunned') > 0 ? 2 : 0) -
    (hero.trap ? 3 : 0) -
    Math.max(0, 2 * burden - 1);
  const hit =
    hero.gulpsLeft !== undefined ||
    dice.chance(
      fight.rules.combat.luckToHit(hero.luck) + accuracy(hero) + monster.ac + hero.level + toHit + edge,
      20,
    );
  fight.emit?.({ type: 'attacked', actor: hero, target: monster, attack: 'weapon', hit });
  if (monster.side === 'peaceful') fight.setSide(monster, 'hostile');
  if (helplessFor(monster) > 0 && dice.chance(1, 10)) rouse(fight, monster);
  if (hit) {
    fight.hurt(
      monster,
      Math.max(1, dice.roll(weapon.dice, weapon.sides) + toDam + might(hero)),
      'weapon',
      hero,
    );
    if (!monster.gone) afterHit(fight, monster);
  }
  const passive = monster.species.attacks.find(({ type }) => type === 'passive');
  if (passive && !hero.gone) retaliate(fight, monster, passive, hit);
  return hit;
}

function afterHit(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  if (hero.confusingBlows > 0 && !monster.confused) {
    hero.confusingBlows--;
    if (!saves(dice, monster, hero.level)) {
      monster.confused = true;
      fight.emit?.({ type: 'afflicted', actor: monster, condition: 'confused' });
    }
  }
  const mayFlee = fight.setting.moves && hero.gulpsLeft === undefined && 2 * monster.hp < monster.maxHp;
  if (!mayFlee || !dice.chance(1, 25)) return;
  if (hero.heldBy === monster.id) release(fight);
  if (dice.chance(1, 3)) fight.setTimer(monster, 'fleeing', dice.roll(1, 100));
  else {
    monster.fleeing = true;
    fight.emit?.({ type: 'afflicted', actor: monster, condition: 'fleeing' });
  }
}
