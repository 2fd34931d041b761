import { turnsLeft, withThe } from '../../../core/actor.ts';
import { wornOn } from '../../../core/gear.ts';
import { COMPASS, type Heading, headingTo, stepFrom } from '../../../core/geometry.ts';
import type { Weapon } from '../../../core/hero.ts';
import type { Attack } from '../../../core/species.ts';
import { saves } from '../zaps.ts';
import { afflict, guarded, release, rouse } from './afflictions.ts';
import { type Battle, canSee, type Fighter, helplessFor, isFleeing, type Monster } from './creatures.ts';
import { isElement, RESISTANCE } from './gear/item-harm.ts';

const BARE_HANDS: Weapon = { dice: 1, sides: 2 };

/** The way that the hero really goes: anywhere if stunned, and one time in five if confused (hack.c, domove). */
export function staggered({ hero, dice }: Battle, heading: Heading): Heading {
  if (hero.timers.length === 0) return heading;
  const astray = turnsLeft(hero, 'stunned') > 0 || (turnsLeft(hero, 'confused') > 0 && dice.chance(1, 5));
  return astray ? dice.pick(COMPASS) : heading;
}

/** A step or a blow that way, whichever the square calls for once the hero has staggered. */
export function goToward(arena: Battle, meant: Heading, mayStep: boolean): void {
  const { hero } = arena;
  const heading = staggered(arena, meant);
  const to = stepFrom(hero, heading);
  const monster = arena.monsterAt(to);
  if (heading.dx !== meant.dx || heading.dy !== meant.dy) arena.emit?.({ type: 'staggered', actor: hero });
  if (monster) heroAttack(arena, monster);
  else if (mayStep && pullsFree(arena)) arena.move(hero, to);
}

export function strikeAt(arena: Battle, monster: Monster): void {
  if (arena.hero.timers.length === 0) heroAttack(arena, monster);
  else goToward(arena, headingTo(arena.hero, monster), false);
}

function pullsFree(arena: Battle): boolean {
  const { hero, dice } = arena;
  if (hero.heldBy === 0) return true;
  const frozen = arena.anyMonster((monster) => monster.id === hero.heldBy && helplessFor(monster) > 0);
  if (dice.chance(3, frozen ? 8 : 40)) release(arena);
  else arena.emit?.({ type: 'struggled', actor: hero });
  return hero.heldBy === 0;
}

/** Follows abon in weapon.c, for Strength up to 18. */
function accuracy({ str, dex, level }: Fighter): number {
  const byStrength = str < 6 ? -2 : str < 8 ? -1 : str < 17 ? 0 : 1;
  const byDexterity = dex < 8 ? (dex >> 1) - 4 : Math.max(0, dex - 14);
  return byStrength + byDexterity + (level < 3 ? 1 : 0);
}

/** Follows dbon in weapon.c, likewise. */
function might({ str }: Fighter): number {
  return str < 6 ? -1 : str < 16 ? 0 : str < 18 ? 1 : 2;
}

/** One blow of the hero's weapon. True if it hit. Follows find_roll_to_hit and hitum in uhitm.c. */
export function heroAttack(arena: Battle, monster: Monster): boolean {
  const { hero, dice } = arena;
  const { toHit = 0, toDam = 0, ...weapon } = hero.weapon ?? BARE_HANDS;
  const edge =
    (helplessFor(monster) > 0 ? 4 : 0) +
    (isFleeing(monster) ? 2 : 0) +
    (turnsLeft(monster, 'stunned') > 0 ? 2 : 0) -
    (hero.trap ? 3 : 0);
  const hit = dice.chance(hero.luck + accuracy(hero) + monster.ac + hero.level + toHit + edge, 20);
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
  if (!arena.setting.moves || 2 * monster.hp >= monster.maxHp || !dice.chance(1, 25)) return;
  if (hero.heldBy === monster.id) release(arena);
  if (dice.chance(1, 3)) arena.setTimer(monster, 'fleeing', dice.roll(1, 100));
  else {
    monster.fleeing = true;
    arena.emit?.({ type: 'afflicted', actor: monster, condition: 'fleeing' });
  }
}

/** What a monster does to whoever attacks it. Follows passive in uhitm.c. */
function retaliate(
  arena: Battle,
  monster: Monster,
  { effect, dice: count, sides }: Attack,
  hit: boolean,
): void {
  const { hero, dice } = arena;
  const amount = dice.roll(count || monster.level + 1, sides);
  const hurt = (): void => arena.hurt(hero, amount, monster.name, monster);
  if (effect === 'magic missile') {
    if (!guarded(arena, hero, 'magic resistance', effect)) hurt();
  } else if (effect === 'acid') {
    if (hit && dice.chance(1, 2) && !guarded(arena, hero, 'acid resistance', effect)) hurt();
  } else if (effect === 'stoning') {
    const bare = hit && !hero.weapon && !hero.gear.wielded && !wornOn(hero.gear, 'gloves');
    if (bare && !guarded(arena, hero, 'stoning resistance', effect)) arena.kill(hero, 'stoning', monster);
  } else if (!isElement(effect) && effect !== 'paralyze' && effect !== 'stun') {
    arena.notModelled(`what ${withThe(monster.name)} does to a weapon or hand that strikes it`);
  } else if (monster.gone || monster.cancelled || dice.chance(1, 3)) return;
  else if (effect === 'stun') afflict(arena, hero, 'stunned', turnsLeft(hero, 'stunned') > 0 ? 0 : amount);
  else if (effect === 'paralyze') freeze(arena, monster, amount);
  else if (!guarded(arena, hero, RESISTANCE[effect], effect)) hurt();
}

function freeze(arena: Battle, monster: Monster, turns: number): void {
  const { hero, dice } = arena;
  const byGaze = monster.species.name === 'floating eye';
  if (byGaze && (!canSee(hero, monster) || guarded(arena, hero, 'reflection', 'gaze'))) return;
  if (guarded(arena, hero, 'free action', 'paralysis')) return;
  afflict(arena, hero, 'paralyzed', byGaze && hero.wis <= 12 && dice.chance(1, 4) ? 127 : turns);
}
