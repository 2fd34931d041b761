import { turnsLeft } from '../../../../engine/actor.ts';
import type { Attack, Move } from '../../../hack/index.ts';
import {
  artifactToHit,
  burst,
  changeAndCall,
  effectiveAc,
  helplessFor,
  isBesideGuess,
  isBlind,
  isContact,
  isDone,
  isInvisible,
  isSheltered,
  routineOf,
  spit,
  weaponToHit,
  wieldForMelee,
} from '../../../hack/index.ts';
import { type Fight, has, type Monster } from '../creatures.ts';
import { land } from './blows.ts';
import { brandOf } from './brands.ts';
import { breathe, isGrownDragon } from './breath.ts';
import { gulp, swallow } from './engulf.ts';
import { gate } from './gating.ts';
import { gaze } from './gazes.ts';
import { shoot, sparesPeaceful } from './missiles.ts';

// Follows mattackq in mhitq.c, and mattacku in mhitu.c.

/** What holds for all of one action's blows. */
interface Bout {
  readonly toHit: number;
  /** What the hero's armour class counts for this time. */
  readonly rolledAc: number;
  landedInARow: number;
}

/** All of a monster's attacks, at where it believes the hero to be. It `thinks` once more, and may use magic instead. */
export function attackHero(
  fight: Fight,
  monster: Monster,
  thinks: (fight: Fight, monster: Monster) => boolean,
): void {
  const { hero, dice } = fight;
  const isInside = hero.gulpsLeft !== undefined;
  if (!fight.setting.melee || (isInside && hero.heldBy !== monster.id)) return;
  if (monster.guessX !== hero.x || monster.guessY !== hero.y) {
    attackTheAir(fight, monster);
    return;
  }
  const isNear = isBesideGuess(monster);
  // A dragon that can breathe does only that, however near it is.
  const wouldBreathe =
    monster.cooldown === 0 && isGrownDragon(monster) && (!monster.cancelled || dice.chance(2, 3));
  if (isNear && !monster.trueForm) callForHelp(fight, monster);
  if (isSheltered(hero) || thinks(fight, monster)) return;
  if (isInside || (isNear && !wouldBreathe)) strike(fight, monster);
  else
    for (const attack of monster.species.attacks)
      if (!hero.gone && !monster.gone) attackFromAfar(fight, monster, attack);
}

function callForHelp(fight: Fight, monster: Monster): void {
  const { isDemon, isWere } = routineOf(monster.species);
  if (isDemon) gate(fight, monster);
  if (isWere && fight.setting.natural) changeAndCall(fight, monster);
}

/** It finds that the hero is not there. What it shoots or breathes may hit all the same. */
function attackTheAir(fight: Fight, monster: Monster): void {
  const isNear = isBesideGuess(monster);
  for (const attack of monster.species.attacks) {
    if (fight.hero.gone || monster.gone) return;
    if (attack.type === 'explode') fight.kill(monster, 'its own burst');
    else if (isNear && isContact(attack))
      fight.emit?.({ type: 'attacked', actor: monster, target: fight.hero, attack: attack.type, hit: false });
    else if (attack.type !== 'gaze') attackFromAfar(fight, monster, attack);
  }
  monster.hasLostHero = true;
  monster.goal = undefined;
}

function attackFromAfar(fight: Fight, monster: Monster, attack: Attack): void {
  if (attack.type === 'weapon') shoot(fight, monster);
  else if (attack.type === 'breath') breathe(fight, monster, attack);
  else if (attack.type === 'gaze') gaze(fight, monster, attack);
  else if (attack.type === 'spit' && sparesPeaceful(fight, monster)) spit(fight, monster, attack);
}

function strike(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  const rolledAc = effectiveAc(hero.ac, dice);
  const isUnseen = isBlind(monster) || (isInvisible(hero) && !has(monster, 'see invisible'));
  const edge = (helplessFor(hero) > 0 ? 4 : 0) - (isUnseen ? 2 : 0);
  const bout: Bout = { toHit: Math.max(1, 10 + rolledAc + monster.level + edge), rolledAc, landedInARow: 0 };
  const { moves } = routineOf(monster.species);
  for (let index = 0; index < moves.length; index++) {
    const usual = moves[index] as Move;
    const landed = tryMove(
      fight,
      monster,
      (bout.landedInARow > 0 && usual.afterLanding) || usual,
      index,
      bout,
    );
    bout.landedInARow = landed ? bout.landedInARow + 1 : 0;
    if (hero.gone || monster.gone || isDone(monster)) return;
    if (landed && turnsLeft(hero, 'asleep') > 0) fight.rules.melee.stir(fight);
  }
}

function tryMove(
  fight: Fight,
  monster: Monster,
  { manner, attack }: Move,
  index: number,
  bout: Bout,
): boolean {
  const { hero } = fight;
  if (hero.gulpsLeft !== undefined) {
    if (manner === 'engulf') gulp(fight, monster, attack);
    return manner === 'engulf';
  }
  if (attack.type === 'weapon') {
    if (wieldForMelee(fight, monster)) return false;
    if (monster.gear.wielded) return swing(fight, monster, attack, index, bout);
  }
  if (manner === 'gaze') gaze(fight, monster, attack);
  else if (manner === 'explode') burst(fight, monster, attack);
  const grips = manner === 'hug' && (hero.heldBy === monster.id || bout.landedInARow >= 2);
  if (!grips && manner !== 'blow' && manner !== 'engulf') return false;
  const hit = grips || fight.dice.chance(bout.toHit - 1, 20 + index);
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: attack.type, hit });
  if (hit && manner === 'engulf') swallow(fight, monster, attack);
  else if (hit) land(fight, monster, attack, bout.rolledAc);
  return hit;
}

function swing(
  fight: Fight,
  monster: Monster,
  attack: Attack,
  index: number,
  { toHit, rolledAc }: Bout,
): boolean {
  const { hero, dice } = fight;
  const weapon = monster.gear.wielded;
  if (brandOf(weapon) === 'nasty') fight.hurt(monster, dice.roll(1, 6), 'its own weapon');
  if (!weapon || monster.gone) return false;
  const aim = toHit + weaponToHit(weapon, hero) + artifactToHit(dice, weapon, hero);
  const roll = dice.roll(1, 20 + index);
  const hit = aim > roll;
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'weapon', hit });
  if (hit) land(fight, monster, attack, rolledAc, { weapon, roll });
  return hit;
}
