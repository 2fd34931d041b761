import { ATTRIBUTE_NAMES } from '../../../../base/hero.ts';
import { type Side, turnsLeft } from '../../../../engine/actor.ts';
import {
  altered,
  attributesRestored,
  confusingBlows,
  detectionTurns,
  type Item,
  isMonster,
  plainSource,
  SKILLED,
  shrugsOff,
  sideOnceTamed,
  wornWith,
} from '../../../hack/index.ts';
import type { Creature, Fight } from '../creatures.ts';
import { recharge } from '../items/charging.ts';
import { identifyItems } from '../items/knowledge.ts';
import { always, type Cast, countOnSelf, resistsCast, type SpellRule } from './cast.ts';
import { strengthenWard } from './protection.ts';

// Follows peffects in potion.c and seffects in read.c. From skilled, a spell works as the blessed item does.

export const protection: SpellRule = always('self', (cast) => {
  const { fight, caster, spell } = cast;
  if (!fight.rules.magic.canWard(caster) || !strengthenWard(fight, caster))
    fight.emit?.({ type: 'cameToNothing', spell: spell.name });
  countOnSelf(cast, 'protected');
});

export const invisibility: SpellRule = always('self', (cast) => {
  const { fight, caster } = cast;
  if (wornWith(caster.gear, 'blocks invisibility'))
    fight.emit?.({ type: 'unharmed', actor: caster, what: cast.spell.name, why: 'mummy wrapping' });
  else fight.setTimer(caster, 'invisible', fight.dice.between(31, 45));
  countOnSelf(cast, 'invisible');
});

export const detectMonsters: SpellRule = always('self', ({ fight, caster, rank }) => {
  if (rank >= SKILLED)
    fight.addTimer(caster, 'detecting', detectionTurns(fight.dice, turnsLeft(caster, 'detecting')));
  else if (!isMonster(caster) && fight.emit)
    for (const actor of fight.monsters())
      fight.emit({ type: 'sensed', actor, at: { x: actor.x, y: actor.y } });
});

export function curing(...conditions: string[]): SpellRule {
  return always('self', ({ fight, caster }) => {
    for (const condition of conditions) fight.setTimer(caster, condition, 0);
  });
}

/** A timer that runs, and can be kept up, although what it allows is left out. */
export function lasting(condition: string, allows: string, turns: (cast: Cast) => number): SpellRule {
  return always('self', (cast) => {
    const { fight, caster } = cast;
    fight.setTimer(caster, condition, turns(cast));
    fight.notModelled(allows);
  });
}

/** From what it wears and wields, or from its whole pack too. */
export function liftCurses(fight: Fight, caster: Creature, reachesPack: boolean): void {
  const uncursed = <T extends Item>(item: T): T => {
    if (item.blessing !== 'cursed') return item;
    fight.emit?.({ type: 'itemChanged', actor: caster, item: item.name, change: 'uncursed' });
    return altered(item, { blessing: 'uncursed' });
  };
  const { worn, wielded, carried } = caster.gear;
  caster.gear = {
    worn: worn.map(uncursed),
    wielded: wielded && uncursed(wielded),
    carried: reachesPack ? carried.map(uncursed) : carried,
  };
}

export const removeCurse: SpellRule = always('self', ({ fight, caster, rank }) =>
  liftCurses(fight, caster, rank >= SKILLED),
);

export const charging: SpellRule = always('self', ({ fight, caster, spell }) => {
  if (isMonster(caster)) recharge(fight, caster, 0);
  else fight.notModelled(`${spell.name}: the hero recharges nothing`);
});

export const identify: SpellRule = always('self', ({ fight, caster, rank }) => {
  if (isMonster(caster)) identifyItems(caster, rank, fight.dice.below(5));
  else fight.notModelled('identify: the hero already knows every item');
});

export const restoreAbility: SpellRule = always('self', ({ fight, caster, rank }) => {
  if (isMonster(caster)) return;
  for (const name of attributesRestored(
    fight.dice,
    rank >= SKILLED,
    (each) => caster[each] < caster.peak[each],
  )) {
    fight.emit?.({
      type: 'changed',
      actor: caster,
      what: ATTRIBUTE_NAMES[name],
      by: caster.peak[name] - caster[name],
    });
    caster[name] = caster.peak[name];
  }
});

export const confuseMonster: SpellRule = always('self', ({ fight, caster, rank }) => {
  if (isMonster(caster)) return;
  caster.confusingBlows += confusingBlows(fight.dice, caster.confusingBlows, rank >= SKILLED, () => 1);
  fight.emit?.({ type: 'handsCharged', blows: caster.confusingBlows });
});

export const causeFear: SpellRule = always('self', (cast) => {
  const { fight, caster } = cast;
  for (const monster of fight.monsters()) {
    if (monster === caster || !fight.board.hasLine(caster, monster) || resistsCast(cast, monster)) continue;
    monster.fleeing = true;
    fight.emit?.({ type: 'afflicted', actor: monster, condition: 'fleeing' });
  }
});

/** Each neighbour that does not resist this `power` takes a `side`. Follows maybe_tame in read.c. */
export function charmNeighbours(fight: Fight, by: Creature, name: string, power: number, side: Side): void {
  const source = plainSource(name, 'spell', 0, power);
  for (const square of fight.board.around(by, 1)) {
    const monster = fight.monsterAt(square);
    if (!monster || monster === by || monster.side === side) continue;
    if (!shrugsOff(fight.dice, source, fight.rules.targetOf(fight, monster, by)))
      fight.setSide(monster, side === 'hero' ? (sideOnceTamed(monster) ?? monster.side) : side);
  }
}

export const charmMonster: SpellRule = always('self', ({ fight, caster, spell }) =>
  charmNeighbours(fight, caster, spell.name, caster.level, caster.side),
);
