import { turnsLeft, withThe } from '../../../engine/actor.ts';
import { COMPASS, distance, type Heading, headingTo, stepFrom } from '../../../engine/geometry.ts';
import { engulferOf, type Fight, helplessFor, holderOf, isFleeing, type Monster } from '../creature.ts';
import { anger, release, rouse } from '../effects/afflictions.ts';
import { saves } from '../effects/source.ts';
import { burdenOf, OVERTAXED } from '../fight/conditions.ts';
import { hasPower, type Item } from '../items/item.ts';
import { changeItem } from '../items/refit.ts';
import { kindOf } from '../species.ts';
import { inflict } from './artifacts.ts';
import type { Grip } from './blow-rules.ts';
import { hurl, scare, split } from './reactions.ts';
import { gripOf, type Hit, hitOf, rollToHit } from './swing.ts';
import { erosionOf, isFlimsy, isShade } from './weapons.ts';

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

/** One attack of the hero's, which may be several blows. Follows hitum in uhitm.c. */
function heroAttack(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  if (burdenOf(hero) >= OVERTAXED) return;
  const grip = gripOf(dice, fight.rules.combat, hero);
  if (!hero.weapon && hero.heldBy === 0 && hasPower(hero.gear.wielded, 'cleaves')) {
    cleave(fight, monster, grip);
    return;
  }
  blow(fight, monster, grip);
  const isInReach = !monster.gone && distance(hero, monster) <= 1;
  if (grip === 'two punches' && isInReach && !hero.gone && helplessFor(hero) === 0)
    blow(fight, monster, grip, true);
}

/** A blow at the monster, and at any on the two squares beside it. Follows hitum_cleave in uhitm.c. */
function cleave(fight: Fight, monster: Monster, grip: Grip): void {
  const { hero } = fight;
  const { dx, dy } = headingTo(hero, monster);
  const arc = COMPASS.filter((way) => Math.abs(way.dx - dx) + Math.abs(way.dy - dy) <= 1);
  for (const way of arc) {
    const struck = fight.monsterAt(stepFrom(hero, way));
    if (struck && !hero.gone) blow(fight, struck, grip);
  }
}

function blow(fight: Fight, monster: Monster, grip: Grip, isSecond = false): void {
  const { hero, dice } = fight;
  const { combat } = fight.rules;
  const roll = rollToHit(dice, combat, hero, monster);
  fight.emit?.({ type: 'attacked', actor: hero, target: monster, attack: 'weapon', hit: roll > 0 });
  anger(fight, monster);
  if (helplessFor(monster) > 0 && dice.chance(1, 10)) rouse(fight, monster);
  const hit = roll > 0 ? hitOf(dice, combat, hero, monster, roll, grip) : undefined;
  if (hit) land(fight, monster, hit);
  // A blow that did no harm provokes only what a miss does.
  const hasHurt = hit !== undefined && (hit.damage > 0 || monster.gone);
  if (!hero.gone && (hasHurt || !isSecond)) fight.rules.attacks.retaliate(fight, monster, hasHurt);
}

function land(fight: Fight, monster: Monster, hit: Hit): void {
  const { hero, dice } = fight;
  const { wielded } = hero.gear;
  if (wielded && hit.shatters) shatter(fight, monster, wielded);
  if (wielded?.artifact && !hero.weapon) inflict(fight, hero, monster, wielded, hit);
  if (monster.gone) return;
  if (hit.damage > 0) {
    const damage = fight.rules.combat.blows.pastDefences?.(dice, hero, monster, hit.damage) ?? hit.damage;
    fight.hurt(monster, damage, 'weapon', hero);
  }
  if (monster.gone) return;
  monster.hp = Math.min(monster.hp, monster.maxHp);
  if (hero.weapon && isShade(monster))
    fight.notModelled("the shade's immunity to all weapons but silver", { deadly: 'its immunity' });
  if (isPudding(monster) && splits(fight, monster)) split(fight, monster);
  if (hit.staggers) hurl(fight, monster, 1);
  else if (!hero.weapon && hit.damage > 1 && fight.rules.combat.blows.knocksBack(dice, hero, monster))
    hurl(fight, monster, dice.chance(1, 3) ? 2 : 1);
  afterHit(fight, monster);
}

function isPudding({ species }: Monster): boolean {
  return kindOf(species) === 'brown pudding' || kindOf(species) === 'black pudding';
}

function splits(fight: Fight, pudding: Monster): boolean {
  const { hero } = fight;
  if (hero.weapon && !hero.gear.wielded)
    fight.notModelled(`${withThe(pudding.name)}'s splitting under an iron weapon`, { deadly: 'splitting' });
  if (pudding.cancelled) return false;
  const { material, weapon } = hero.gear.wielded?.type ?? {};
  return (
    (material === 'iron' || material === 'metal') && weapon?.use !== 'ammunition' && weapon?.use !== 'missile'
  );
}

function shatter(fight: Fight, monster: Monster, item: Item): void {
  const { dice } = fight;
  const { wielded } = monster.gear;
  if (!wielded || wielded.artifact || isFlimsy(wielded)) return;
  if (dice.chance(50 + 15 * (erosionOf(item) - erosionOf(wielded)), 100)) return;
  changeItem(fight, monster, wielded, undefined, 'shattered');
  if (dice.chance(3, 4) && !isFleeing(monster)) scare(fight, monster, dice.roll(2, 3));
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
  const mayFlee = fight.setting.moves && hero.gulpsLeft === undefined && monster.hp < monster.maxHp >> 1;
  if (mayFlee && dice.chance(1, 25)) scare(fight, monster, dice.chance(1, 3) ? dice.roll(1, 100) : 0);
}
