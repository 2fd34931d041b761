import { stepFrom } from '../../../../engine/geometry.ts';
import { isAtSelf, isMonster, teleportHero } from '../../../hack/index.ts';
import type { Creature, Fight } from '../creatures.ts';
import { teleportItself } from '../turn/teleports.ts';
import { always, type Cast, countOnSelf, type Sender, type SpellRule } from './cast.ts';

/** Where nobody moves, a creature that teleports is out of the fight. */
export function teleport(fight: Fight, creature: Creature): void {
  if (!fight.setting.moves) {
    fight.remove(creature, 'by teleporting');
    return;
  }
  if (isMonster(creature)) teleportItself(fight, creature);
  else teleportHero(fight);
}

export function digDown(cast: Sender): void {
  const { fight, caster } = cast;
  countOnSelf(cast, 'casterEscaped');
  if (fight.setting.moves)
    fight.notModelled('the hole that dig leaves, and the move that a flyer needs to take it');
  fight.remove(caster, 'through a hole in the floor');
}

/** A wall uses up three squares of the reach. The outermost ones stand. Follows zap_dig in dig.c. */
function digAcross({ fight, caster, spell, heading }: Cast): void {
  const { board, dice } = fight;
  const squares = [];
  let square = stepFrom(caster, heading);
  for (let reach = dice.between(4, 9); reach > 0 && board.contains(stepFrom(square, heading)); reach--) {
    if (board.isWall(square)) {
      reach -= 2;
      board.setWall(square, false);
      squares.push(square);
    }
    square = stepFrom(square, heading);
  }
  fight.emit?.(
    squares.length > 0
      ? { type: 'roomChanged', change: 'dug', squares }
      : { type: 'cameToNothing', spell: spell.name },
  );
}

/** Aimed at oneself, it goes downward. */
export const dig: SpellRule = always('beam', (cast) => (isAtSelf(cast) ? digDown(cast) : digAcross(cast)));

export const jumping: SpellRule = always('leap', ({ fight, caster, at }) => {
  if (!isMonster(caster) && caster.heldBy !== 0) fight.emit?.({ type: 'struggled', actor: caster });
  else fight.move(caster, at, 'jump');
});
