import { lookUp } from '../../../base/names.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { COMPASS, stepFrom } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { isConfused, isMonster } from '../creature.ts';
import { dropBoulder } from '../effects/earth.ts';
import { createMonster } from '../effects/summons.ts';
import { teleport, teleportOffLevel } from '../effects/teleports.ts';
import type { Item } from './item.ts';
import type { Use, Uses } from './using.ts';
import { consume } from './using.ts';

// A scroll that is read. Follows seffects in read.c, and use_defensive and use_offensive in muse.c.

/** What a cursed or misread scroll of create monster adds. */
const HORDE = 12;

export function misreads(reader: AnyCreature): boolean {
  return isMonster(reader) ? isConfused(reader) : turnsLeft(reader, 'confused') > 0;
}

const createMonsters: Use = (fight, reader, { blessing }) => {
  const { dice, rules } = fight;
  const isMisread = misreads(reader);
  const mayBringMore = isMonster(reader) || blessing !== 'blessed';
  const more = mayBringMore && dice.chance(1, 73) ? dice.roll(1, 4) : 0;
  const blob = isMisread ? lookUp(rules.tables.monsters, 'acid blob') : undefined;
  for (let left = 1 + more + (isMisread || blessing === 'cursed' ? HORDE : 0); left > 0; left--)
    createMonster(fight, reader, blob);
};

/** A blessed one spares its reader, and a cursed one everybody else. */
const earth: Use = (fight, reader, { name, blessing }) => {
  const fall = { by: reader, cause: name, isRubble: misreads(reader), helmetsHelp: true };
  const around = blessing === 'cursed' ? [] : COMPASS.map((heading) => stepFrom(reader, heading));
  for (const at of around) if (!fight.board.isWall(at)) dropBoulder(fight, at, fall);
  if (blessing !== 'blessed')
    dropBoulder(fight, reader, { ...fall, helmetsHelp: isMonster(reader) || blessing !== 'cursed' });
};

export const SCROLLS: Uses = {
  teleportation: (fight, reader, { blessing }) =>
    blessing === 'cursed' || misreads(reader) ? teleportOffLevel(fight, reader) : teleport(fight, reader),
  'create monster': createMonsters,
  earth,
};

/** The hero or a monster reads one of a stack. False if there is no rule for reading it. */
export function read(fight: Fight, reader: AnyCreature, scroll: Item): boolean {
  return consume(fight, reader, scroll, 'read', SCROLLS);
}
