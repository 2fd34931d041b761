import { attributeAfter } from '../../../../core/dressing.ts';
import { wornOn } from '../../../../core/gear.ts';
import { squaredDistance } from '../../../../core/geometry.ts';
import { LOWEST_ATTRIBUTE } from '../../monster-magic/harm.ts';
import { lowerAttribute } from '../afflictions.ts';
import { type Battle, hasFlag, lessened, type Monster } from '../creatures.ts';
import { isSensedByMind } from '../status.ts';
import type { Blow } from './blows.ts';

const BLAST_RANGE_SQUARED = 64;

/** A helmet mostly leaves it a plain blow. Follows hitmu in mhitu.c, and eat_brains in eat.c. */
export function eatBrain(blow: Blow): void {
  const { arena, monster, damage } = blow;
  const { hero, dice } = arena;
  const helmet = wornOn(hero.gear, 'helmet');
  if (helmet && dice.chance(7, 8)) {
    arena.emit?.({ type: 'unharmed', actor: hero, what: 'bite at the brain', why: 'a helmet' });
    return;
  }
  blow.damage = 0;
  arena.hurt(hero, lessened(hero, 'half physical damage', damage), monster.name, monster);
  if (hero.gone || helmet?.armor.name === 'dunce cap') return;
  if (attributeAfter('int', hero.int, hero.gear.worn, []) > LOWEST_ATTRIBUTE)
    lowerAttribute(arena, 'int', dice.roll(1, 2));
  // A life that is saved is lost again at once.
  else while (!hero.gone) arena.kill(hero, 'brainlessness', monster);
}

/** It finds one mind in ten, and a telepath's far more often. Follows dochug in monmove.c. */
export function psychicBlast(arena: Battle, flayer: Monster): void {
  const { hero, dice } = arena;
  if (squaredDistance(flayer, hero) > BLAST_RANGE_SQUARED) return;
  const isOpen = isSensedByMind(hero, flayer) || (hero.properties.has('telepathy') && dice.chance(1, 2));
  if (isOpen || dice.chance(1, 10)) {
    const damage = dice.roll(1, 15);
    arena.emit?.({ type: 'attacked', actor: flayer, target: hero, attack: 'blast', hit: true });
    arena.hurt(hero, lessened(hero, 'half spell damage', damage), 'psychic blast', flayer);
  }
  if (arena.anyMonster(({ side, species }) => side !== 'hostile' && !hasFlag(species, 'mindless')))
    arena.notModelled("a psychic blast's harm to pets and the peaceful");
}
