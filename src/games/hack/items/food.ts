import { turnsLeft } from '../../../engine/actor.ts';
import { isBeside } from '../../../engine/geometry.ts';
import type { Fight } from '../creature.ts';
import { helplessFor, isBlind } from '../creature.ts';
import { afflict } from '../effects/afflictions.ts';
import type { Item } from './item.ts';
import { altered } from './item.ts';
import { give, takeOne } from './refit.ts';
import { tellUse, type Use, type Uses } from './using.ts';

// The food that cures. Follows doeat, start_eating, rottenfood, cprefx, cpostfx and fpostfx in eat.c.

const LIZARD_BITES = 3;

/** The first bite cures stoning, each time that the meal is taken up. The last clears the head. */
function biteLizard(fight: Fight, lizard: Item): void {
  const { hero } = fight;
  const bites = (lizard.bites ?? 0) + 1;
  hero.hpAtBite = bites < LIZARD_BITES ? hero.hp : undefined;
  if (bites < LIZARD_BITES) give(hero, altered(lizard, { bites }));
  else
    for (const condition of ['stunned', 'confused'])
      if (turnsLeft(hero, condition) > 2) fight.setTimer(hero, condition, 2);
}

/** True if this action goes to a meal. Harm ends the meal at once, and a foe close by ends it after the bite. */
export function eatsOn(fight: Fight): boolean {
  const { hero } = fight;
  const { hpAtBite } = hero;
  if (hpAtBite === undefined) return false;
  hero.hpAtBite = undefined;
  const lizard = hero.gear.carried.find(({ bites }) => bites);
  if (!lizard || hero.hp < hpAtBite || turnsLeft(hero, 'stoning') > 0) return false;
  tellUse(fight, hero, 'eat', lizard);
  biteLizard(fight, takeOne(hero, lizard));
  if (fight.anyMonster((one) => one.side === 'hostile' && helplessFor(one) === 0 && isBeside(one, hero)))
    hero.hpAtBite = undefined;
  return true;
}

/** Food that has been carried for a while may be rotten. True if the hero faints before swallowing it. */
function faintsOn(fight: Fight, { blessing }: Item): boolean {
  const { hero, dice } = fight;
  if (blessing !== 'cursed' && !dice.chance(1, 7)) return false;
  const confuses = dice.chance(1, 4);
  if (confuses) afflict(fight, hero, 'confused', dice.roll(2, 4));
  else if (!isBlind(hero) && dice.chance(1, 4)) afflict(fight, hero, 'blinded', dice.roll(2, 10));
  else if (dice.chance(1, 3)) afflict(fight, hero, 'paralyzed', dice.roll(1, 10));
  return helplessFor(hero) > 0;
}

const cureSickness: Use = (fight, hero, leaf) => {
  if (faintsOn(fight, leaf) || leaf.blessing === 'cursed') return;
  for (const condition of ['sick', 'vomiting']) fight.setTimer(hero, condition, 0);
};

export const FOODS: Uses = {
  'cure stoning'(fight, hero, lizard) {
    fight.setTimer(hero, 'stoning', 0);
    biteLizard(fight, lizard);
  },
  'cure sickness': cureSickness,
  'cure blindness'(fight, hero, carrot) {
    if (!faintsOn(fight, carrot)) fight.setTimer(hero, 'blinded', 0);
  },
};
