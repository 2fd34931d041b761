import type { CommandRule } from '../../../engine/game.ts';
import type { Fight, HeroCreature, Monster } from './creatures.ts';

type Rule = CommandRule<HeroCreature, Monster>;

/** The spell, the power and the scroll that go at least fifty squares. */
const FAR = /^(?:(?:scroll of )?teleportation|teleport(?: by symbiote)?)$/;

/** A far teleport by a step of a plan ends the fight, as the hero would land out of reach, unless a neighbour follows. */
export function withEscapes(rule: Rule): Rule {
  return {
    ...rule,
    perform(fight: Fight, order) {
      const { hero } = fight;
      const before = order.isStep && FAR.test(order.name) ? [hero, ...fight.monsters()] : [];
      const squares = before.map(({ x, y }) => ({ x, y }));
      rule.perform(fight, order);
      const moved = before.filter(({ x, y }, at) => x !== squares[at]?.x || y !== squares[at]?.y);
      if (moved.length !== 1 || moved[0] !== hero) return;
      fight.notModelled('what waits where a teleport lands, and that some dungeons forbid one', {
        deadly: 'what waits after a teleport',
      });
      fight.remove(hero, 'by teleport');
    },
  };
}
