import { turnsLeft } from '../../../core/actor.ts';
import { COMPASS, type Heading, headingTo, stepFrom } from '../../../core/geometry.ts';
import type { Weapon } from '../../../core/hero.ts';
import { dexterityBonus } from '../hero-magic/cast.ts';
import { saves } from '../zaps.ts';
import { release, rouse } from './afflictions.ts';
import { retaliate } from './attacks/passive.ts';
import { burdenOf, OVERTAXED } from './conditions.ts';
import {
  type Battle,
  engulferOf,
  type Fighter,
  helplessFor,
  holderOf,
  isFleeing,
  type Monster,
} from './creatures.ts';
import type { Combat } from './versions.ts';

const BARE_HANDS: Weapon = { dice: 1, sides: 2 };

/** The way that the hero really goes: anywhere if stunned, and one time in five if confused (hack.c, domove). */
export function staggered({ hero, dice }: Battle, heading: Heading): Heading {
  if (hero.timers.length === 0) return heading;
  const astray = turnsLeft(hero, 'stunned') > 0 || (turnsLeft(hero, 'confused') > 0 && dice.chance(1, 5));
  return astray ? dice.pick(COMPASS) : heading;
}

/** A step or a blow that way, whichever the square calls for once the hero has staggered. */
export function goToward(combat: Combat, arena: Battle, meant: Heading, mayStep: boolean): void {
  const { hero } = arena;
  const engulfer = engulferOf(arena);
  if (engulfer) {
    heroAttack(combat, arena, engulfer);
    return;
  }
  const heading = staggered(arena, meant);
  const to = stepFrom(hero, heading);
  const monster = arena.monsterAt(to);
  if (heading.dx !== meant.dx || heading.dy !== meant.dy) arena.emit?.({ type: 'staggered', actor: hero });
  if (monster) heroAttack(combat, arena, monster);
  else if (mayStep && pullsFree(arena)) arena.move(hero, to);
}

export function strikeAt(combat: Combat, arena: Battle, monster: Monster): void {
  if (arena.hero.timers.length === 0 && arena.hero.gulpsLeft === undefined)
    heroAttack(combat, arena, monster);
  else goToward(combat, arena, headingTo(arena.hero, monster), false);
}

function pullsFree(arena: Battle): boolean {
  const { hero, dice } = arena;
  if (hero.heldBy === 0) return true;
  const holder = holderOf(arena);
  const frozen = holder && helplessFor(holder) > 0;
  if (dice.chance(3, frozen ? 8 : 40)) release(arena);
  else arena.emit?.({ type: 'struggled', actor: hero });
  return hero.heldBy === 0;
}

/** Follows abon in weapon.c, for Strength up to 18. */
function accuracy({ str, dex, level }: Fighter): number {
  const byStrength = str < 6 ? -2 : str < 8 ? -1 : str < 17 ? 0 : 1;
  return byStrength + dexterityBonus(dex) + (level < 3 ? 1 : 0);
}

/** Follows dbon in weapon.c, likewise. */
function might({ str }: Fighter): number {
  return str < 6 ? -1 : str < 16 ? 0 : str < 18 ? 1 : 2;
}

/** One blow of the hero's weapon. True if it hit. Follows find_roll_to_hit and hitum in uhitm.c. */
function heroAttack(combat: Combat, arena: Battle, monster: Monster): boolean {
  const { hero, dice } = arena;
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
    dice.chance(combat.luckToHit(hero.luck) + accuracy(hero) + monster.ac + hero.level + toHit + edge, 20);
  arena.emit?.({ type: 'attacked', actor: hero, target: monster, attack: 'weapon', hit });
  if (monster.side === 'peaceful') arena.setSide(monster, 'hostile');
  if (helplessFor(monster) > 0 && dice.chance(1, 10)) rouse(arena, monster);
  if (hit) {
    arena.hurt(
      monster,
      Math.max(1, dice.roll(weapon.dice, weapon.sides) + toDam + might(hero)),
      'weapon',
      hero,
    );
    if (!monster.gone) afterHit(arena, monster);
  }
  const passive = monster.species.attacks.find(({ type }) => type === 'passive');
  if (passive && !hero.gone) retaliate(arena, monster, passive, hit);
  return hit;
}

function afterHit(arena: Battle, monster: Monster): void {
  const { hero, dice } = arena;
  if (hero.confusingBlows > 0 && !monster.confused) {
    hero.confusingBlows--;
    if (!saves(dice, monster, hero.level)) {
      monster.confused = true;
      arena.emit?.({ type: 'afflicted', actor: monster, condition: 'confused' });
    }
  }
  const mayFlee = arena.setting.moves && hero.gulpsLeft === undefined && 2 * monster.hp < monster.maxHp;
  if (!mayFlee || !dice.chance(1, 25)) return;
  if (hero.heldBy === monster.id) release(arena);
  if (dice.chance(1, 3)) arena.setTimer(monster, 'fleeing', dice.roll(1, 100));
  else {
    monster.fleeing = true;
    arena.emit?.({ type: 'afflicted', actor: monster, condition: 'fleeing' });
  }
}
