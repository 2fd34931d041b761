import type { Point } from '../../../../engine/geometry.ts';
import { blastSquares, shoot } from '../../../../engine/projections.ts';
import { potency, ruinByRay, SKILLED, saves } from '../../../hack/index.ts';
import { type Creature, type Fight, IMMUNITY, isMonster, resists } from '../creatures.ts';
import { always, type Cast, damageBonus, type Effect, harm, isAtSelf, isProof, provoke } from './effect.ts';

// Follows explode in explode.c, and spelleffects in spell.c.

type Heat = 'fire' | 'cold';

/** A blast has no caster as far as the resistance roll knows, and counts as this level. */
const BLAST_LEVEL = 10;

/** Follows golemeffects in mon.c. */
export function affectGolem(fight: Fight, target: Creature, element: Heat, damage: number): void {
  if (target.species.name === 'flesh golem') fight.setTimer(target, 'slowed', fight.dice.roll(3, 8));
  else if (target.species.name === 'iron golem' && element === 'fire') fight.heal(target, damage);
}

function scorch(cast: Cast, target: Creature, element: Heat, damage: number): void {
  const { fight } = cast;
  if (element === 'fire' && target.timers.length > 0) fight.setTimer(target, 'sliming', 0);
  if (!isMonster(target) && fight.setting.gear) ruinByRay(fight, target, element, damage);
  provoke(cast, target);
  if (isProof(cast, target, IMMUNITY[element])) affectGolem(fight, target, element, damage);
  else if (!isMonster(target)) harm(cast, target, resists(target, element) ? (damage + 1) >> 1 : damage);
  else {
    const taken = saves(fight.dice, target, BLAST_LEVEL) || resists(target, element) ? damage >> 1 : damage;
    harm(cast, target, resists(target, element === 'fire' ? 'cold' : 'fire') ? 2 * taken : taken);
  }
}

/** A barrage has many of these, so the squares are listed only for a listener. */
function blast(cast: Cast, centre: Point, element: Heat, damage: number): void {
  const { fight, spell } = cast;
  fight.emit?.({
    type: 'projected',
    name: spell.name,
    shape: 'blast',
    squares: blastSquares(fight.board, { centre, radius: 1 }),
  });
  const { x, y } = centre;
  const square = { x, y };
  for (square.x = x - 1; square.x <= x + 1; square.x++) {
    for (square.y = y - 1; square.y <= y + 1; square.y++) {
      const target = fight.actorAt(square);
      if (target) scorch(cast, target, element, damage);
    }
  }
}

/** Every blast after the first strays by a square, unless that would take it into a wall or out of sight. */
function barrage(cast: Cast, element: Heat): void {
  const { dice, board } = cast.fight;
  const at = { x: cast.at.x, y: cast.at.y };
  const damage = potency(cast.caster) + damageBonus(cast);
  blast(cast, at, element, damage);
  for (let more = dice.roll(1, 8); more > 0; more--) {
    const stray = { x: at.x + dice.between(-1, 1), y: at.y + dice.between(-1, 1) };
    blast(cast, board.isWall(stray) || !board.hasLine(cast.caster, stray) ? at : stray, element, damage);
  }
}

/** The spell as it is below skilled, and a barrage from then on. */
export function barrageOr(unskilled: Effect, element: Heat): Effect {
  return {
    form: (rank) => (rank >= SKILLED ? 'barrage' : unskilled.form(rank)),
    apply: (cast) => (cast.rank >= SKILLED ? barrage(cast, element) : unskilled.apply(cast)),
  };
}

export const flyingFireball: Effect = always('missile', (cast) => {
  const { fight, caster, spell, heading } = cast;
  const shot = { name: spell.name, from: caster, heading, range: fight.dice.between(7, 13) };
  const end = isAtSelf(cast)
    ? caster
    : shoot(fight, shot, (_target, flight) => {
        flight.range = 0;
      });
  blast(cast, end, 'fire', fight.dice.roll(12, 6));
});
