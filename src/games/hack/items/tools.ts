import { distance } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { hasTrait, helplessFor, isBlind } from '../creature.ts';
import { afflict, rouse } from '../effects/afflictions.ts';
import { layDown } from '../fight/level.ts';
import { kindOf } from '../species.ts';
import type { Item } from './item.ts';
import { give, takeAway } from './refit.ts';
import { tellUse } from './using.ts';
import { spendCharge } from './wands.ts';

// What a monster does with a tool. Follows use_defensive, use_offensive and use_misc in muse.c.

const BUGLE_SIGHT = 3;

/** A unicorn horn gives back sight, or else a clear head. */
export function cureWithHorn(fight: Fight, monster: Monster, horn?: Item): void {
  if (horn) tellUse(fight, monster, 'apply', horn);
  if (isBlind(monster)) {
    fight.setTimer(monster, 'blinded', 0);
    return;
  }
  if (monster.confused) fight.emit?.({ type: 'recovered', actor: monster, condition: 'confused' });
  monster.confused = false;
  for (const condition of ['confused', 'stunned']) fight.setTimer(monster, condition, 0);
}

function answersBugle({ species }: Monster): boolean {
  return hasTrait(species, 'mercenary') && kindOf(species) !== 'guard';
}

export function seesHelplessSoldier(fight: Fight, bugler: Monster): boolean {
  return fight.anyMonster(
    (other) => answersBugle(other) && helplessFor(other) > 0 && distance(other, bugler) <= BUGLE_SIGHT,
  );
}

/** Follows awaken_soldiers in music.c. */
export function soundBugle(fight: Fight, bugler: AnyCreature, bugle: Item): void {
  tellUse(fight, bugler, 'blow', bugle);
  for (const soldier of fight.monsters().filter(answersBugle)) {
    rouse(fight, soldier);
    if (soldier.side === 'peaceful') fight.setSide(soldier, 'hostile');
  }
}

/** The hero's weapon stays put, lands at the feet of either, or is snatched. */
export function crackWhip(fight: Fight, monster: Monster, whip: Item): void {
  const { hero, dice } = fight;
  const { wielded } = hero.gear;
  tellUse(fight, monster, 'apply', whip);
  const fate = dice.below(4);
  if (fate === 0 || !wielded) return;
  takeAway(fight, hero, wielded, 'yanked away');
  hero.weapon = undefined;
  fight.countAffliction('disarmed');
  const isShunned = wielded.type?.material === 'silver' && hasTrait(monster.species, 'hatesSilver');
  if (fate === 3 && !isShunned) give(monster, wielded);
  else layDown(fight, fate === 1 ? monster : hero, wielded);
}

export function flashCamera(fight: Fight, monster: Monster, camera: Item): void {
  tellUse(fight, monster, 'apply', camera);
  spendCharge(monster, camera);
  afflict(fight, fight.hero, 'blinded', fight.dice.roll(1, 51));
}
