import { turnsLeft } from '../../../../core/actor.ts';
import { type Belonging, wears } from '../../../../core/gear.ts';
import { ATTRIBUTE_NAMES } from '../../../../core/hero.ts';
import { sideOnceTamed } from '../../../nethack/encounter/spells/company.ts';
import { attributesRestored, confusingBlows, detectionTurns } from '../../../nethack/hero-magic/benefits.ts';
import { SKILLED } from '../../../nethack/hero-magic/cast.ts';
import { isMonster } from '../creatures.ts';
import { appraiseBooks } from './books.ts';
import { always, type Cast, countOnSelf, type Effect, shrugsOff, spare } from './effect.ts';
import { strengthenWard } from './protection.ts';

// Follows peffects in potion.c and seffects in read.c. From skilled, a spell works as the blessed item does.

export const protection: Effect = always('self', (cast) => {
  const { arena, caster, spell } = cast;
  const before = caster.ac;
  if (strengthenWard(caster))
    arena.emit?.({ type: 'changed', actor: caster, what: 'armour class', by: caster.ac - before });
  else arena.emit?.({ type: 'cameToNothing', spell: spell.name });
  countOnSelf(cast, caster, 'protected');
});

export const invisibility: Effect = always('self', (cast) => {
  const { arena, caster } = cast;
  if (wears(caster.gear, 'mummy wrapping')) spare(cast, caster, 'mummy wrapping');
  else arena.setTimer(caster, 'invisible', arena.dice.between(31, 45));
  countOnSelf(cast, caster, 'invisible');
});

export const detectMonsters: Effect = always('self', ({ arena, caster, rank }) => {
  if (rank >= SKILLED)
    arena.addTimer(caster, 'detecting', detectionTurns(arena.dice, turnsLeft(caster, 'detecting')));
  else if (!isMonster(caster) && arena.emit)
    for (const actor of arena.monsters())
      arena.emit({ type: 'sensed', actor, at: { x: actor.x, y: actor.y } });
});

export function curing(...conditions: string[]): Effect {
  return always('self', ({ arena, caster }) => {
    for (const condition of conditions) arena.setTimer(caster, condition, 0);
  });
}

/** A timer that runs, and can be kept up, although what it allows is left out. */
export function lasting(condition: string, allows: string, turns: (cast: Cast) => number): Effect {
  return always('self', (cast) => {
    const { arena, caster } = cast;
    arena.setTimer(caster, condition, turns(cast));
    arena.notModelled(allows);
  });
}

export const removeCurse: Effect = always('self', ({ arena, caster, rank }) => {
  const uncursed = <T extends Belonging>(item: T): T => {
    if (item.blessing !== 'cursed') return item;
    arena.emit?.({ type: 'itemChanged', actor: caster, item: item.name, change: 'uncursed' });
    return { ...item, blessing: 'uncursed' };
  };
  const { worn, wielded, carried } = caster.gear;
  caster.gear = {
    worn: worn.map(uncursed),
    wielded: wielded && uncursed(wielded),
    carried: rank >= SKILLED ? carried.map(uncursed) : carried,
  };
});

export const identify: Effect = always('self', ({ arena, caster, rank }) => {
  if (isMonster(caster)) appraiseBooks(caster, rank, arena.dice.below(5) || Infinity);
  else arena.notModelled('identify: the hero already knows every item');
});

export const restoreAbility: Effect = always('self', ({ arena, caster, rank }) => {
  if (isMonster(caster)) return;
  for (const name of attributesRestored(
    arena.dice,
    rank >= SKILLED,
    (each) => caster[each] < caster.peak[each],
  )) {
    arena.emit?.({
      type: 'changed',
      actor: caster,
      what: ATTRIBUTE_NAMES[name],
      by: caster.peak[name] - caster[name],
    });
    caster[name] = caster.peak[name];
  }
});

export const confuseMonster: Effect = always('self', ({ arena, caster, rank }) => {
  if (isMonster(caster)) return;
  caster.confusingBlows += confusingBlows(arena.dice, caster.confusingBlows, rank >= SKILLED, () => 1);
  arena.emit?.({ type: 'handsCharged', blows: caster.confusingBlows });
});

export const causeFear: Effect = always('self', (cast) => {
  const { arena, caster } = cast;
  for (const monster of arena.monsters()) {
    if (monster === caster || !arena.board.hasLine(caster, monster) || shrugsOff(cast, monster)) continue;
    monster.fleeing = true;
    arena.emit?.({ type: 'afflicted', actor: monster, condition: 'fleeing' });
  }
});

/** Each neighbour that does not resist takes the caster's side. Follows maybe_tame in read.c. */
export const charmMonster: Effect = always('self', (cast) => {
  const { arena, caster } = cast;
  for (const square of arena.board.around(caster, 1)) {
    const monster = arena.monsterAt(square);
    if (!monster || monster.side === caster.side || shrugsOff(cast, monster)) continue;
    arena.setSide(monster, caster.side === 'hero' ? (sideOnceTamed(monster) ?? monster.side) : caster.side);
  }
});
