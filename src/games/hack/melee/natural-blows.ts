import { hasFlag, type Monster } from '../creature.ts';
import { guarded } from '../effects/afflictions.ts';
import { teleportAtRandom } from '../effects/teleports.ts';
import { polymorphHero, returnToOwnForm } from '../forms/hero-form.ts';
import { catchLycanthropy, turnBeast } from '../forms/lycanthropy.ts';
import { wornOn } from '../items/gear.ts';
import { type Blow, type BlowEffect, getsThrough } from './blows.ts';
import { seduce } from './seduction.ts';
import { makeOff, stealGold, stealItem, stealTreasure } from './theft.ts';

// The effects of blows that only the natural setting has. Follows hitmu in mhitu.c.

function stopAttacking(monster: Monster): void {
  monster.mindset = [...monster.mindset, 'done attacking'];
}

function leaveWithLoot({ fight, monster }: Blow): void {
  stopAttacking(monster);
  makeOff(fight, monster);
}

function thieving(blow: Blow): void {
  const { fight, monster } = blow;
  if (!monster.cancelled) {
    if (stealItem(fight, monster)) leaveWithLoot(blow);
  } else if (!hasFlag(monster.species, 'animal') && fight.dice.chance(2, 3)) teleportAtRandom(fight, monster);
}

/** A genetic engineer's. Follows mhitm_ad_poly in uhitm.c, and mon_poly in mhitm.c. */
function polymorphing(blow: Blow): void {
  const { fight, monster } = blow;
  const { hero } = fight;
  if (blow.damage >= hero.hp || monster.cooldown > 0 || !getsThrough(blow)) return;
  if (
    guarded(fight, hero, 'magic resistance', 'polymorph') ||
    guarded(fight, hero, 'unchanging', 'polymorph')
  )
    return;
  blow.damage = 0;
  if (!hero.wereForm) polymorphHero(fight);
  else if (hero.form?.species === hero.wereForm) returnToOwnForm(fight);
  else turnBeast(fight, hero.wereForm);
  monster.cooldown = fight.dice.roll(1, 2);
}

/** Boots turn most stings aside, though low ones are open at the ankle. */
function pricksLeg({ fight: { hero, dice }, monster }: Blow): boolean {
  const boots = wornOn(hero.gear, 'boots')?.armor.name;
  if (monster.cancelled || !boots) return !monster.cancelled;
  return ((boots === 'low boots' || boots === 'iron shoes') && dice.chance(1, 2)) || dice.chance(1, 5);
}

const EFFECTS: Readonly<Record<string, BlowEffect>> = {
  lycanthropy(blow) {
    if (!blow.fight.hero.wereForm && getsThrough(blow, 4)) catchLycanthropy(blow.fight, blow.monster.species);
  },
  polymorph: polymorphing,
  'steal item': thieving,
  'seduce and steal': thieving,
  'steal gold'(blow) {
    if (!blow.monster.cancelled && stealGold(blow.fight, blow.monster)) leaveWithLoot(blow);
  },
  'steal amulet'({ fight, monster }) {
    if (fight.dice.chance(1, 20)) stealTreasure(fight, monster);
  },
  seduce(blow) {
    if (!seduce(blow.fight, blow.monster)) return;
    blow.damage = 0;
    stopAttacking(blow.monster);
  },
  'wound legs'(blow) {
    if (!pricksLeg(blow)) blow.damage = 0;
  },
};

export const NATURAL_BLOWS: ReadonlyMap<string, BlowEffect> = new Map(Object.entries(EFFECTS));
