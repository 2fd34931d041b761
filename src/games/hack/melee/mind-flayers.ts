import { squaredDistance } from '../../../engine/geometry.ts';
import { type Fight, hasFlag, isBlind, isSheltered, lessened, type Monster } from '../creature.ts';
import { lowerAttribute } from '../effects/afflictions.ts';
import { LOWEST_ATTRIBUTE } from '../effects/harm.ts';
import { isSensedByMind } from '../fight/status.ts';
import { slipsFree } from '../items/armor-harm.ts';
import { attributeAfter } from '../items/dressing.ts';
import { wornOn } from '../items/gear.ts';
import { hasPower } from '../items/item.ts';
import type { Blow } from './blows.ts';

const BLAST_RANGE_SQUARED = 64;

/** A helmet mostly leaves it a plain blow. Follows hitmu in mhitu.c, and eat_brains in eat.c. */
export function eatBrain(blow: Blow): void {
  const { fight, monster, damage } = blow;
  const { hero, dice } = fight;
  const helmet = wornOn(hero.gear, 'helmet');
  if (slipsFree(fight, helmet)) return;
  if (helmet && dice.chance(7, 8)) {
    fight.emit?.({ type: 'unharmed', actor: hero, what: 'bite at the brain', why: 'a helmet' });
    return;
  }
  blow.damage = 0;
  fight.hurt(hero, lessened(hero, 'half physical damage', damage), monster.name, monster);
  if (!hero.gone && !hasPower(helmet, 'guards the brain')) {
    if (attributeAfter('int', hero.int, hero.gear.worn, []) > LOWEST_ATTRIBUTE)
      lowerAttribute(fight, 'int', dice.roll(1, 2));
    // A life that is saved is lost again at once.
    else while (!hero.gone) fight.kill(hero, 'brainlessness', monster);
  }
  if (!hero.gone) fight.rules.afterBrainBite(fight, monster);
}

/** It finds one mind in ten, and a telepath's far more often. Follows dochug in monmove.c. */
export function psychicBlast(fight: Fight, flayer: Monster): void {
  const { hero, dice } = fight;
  if (squaredDistance(flayer, hero) > BLAST_RANGE_SQUARED) return;
  const isOpen = isSensedByMind(hero, flayer) || (hero.properties.has('telepathy') && dice.chance(1, 2));
  if (!isSheltered(hero) && (isOpen || dice.chance(1, 10))) {
    const damage = dice.roll(1, 15);
    fight.emit?.({ type: 'attacked', actor: flayer, target: hero, attack: 'blast', hit: true });
    fight.hurt(hero, lessened(hero, 'half spell damage', damage), 'psychic blast', flayer);
  }
  for (const other of fight.monsters()) {
    if (hero.gone || other.side === 'hostile' || hasFlag(other.species, 'mindless')) continue;
    const isTelepath = other.properties.has('telepathy') && (isBlind(other) || dice.chance(1, 2));
    if (isTelepath || dice.chance(1, 10)) fight.hurt(other, dice.roll(1, 15), 'psychic blast', flayer);
  }
}
