import { shoot } from '../../../../engine/projections.ts';
import { drainLevel, hasFlag, rankIn, wornOn } from '../../../hack/index.ts';
import { has, isMonster } from '../creatures.ts';
import { loseLevel } from '../levels.ts';
import {
  always,
  countOnHero,
  countOnSelf,
  damageBonus,
  type Effect,
  harm,
  isAtSelf,
  isProof,
  makesSave,
  might,
  provoke,
  type Strike,
  shrugsOff,
  slay,
  spare,
} from './effect.ts';

// Follows bhit, bhitm and cancel_monst in zap.c.

/** A spell that touches everyone along a line, or else its caster. Unless it is `gentle`, it angers the peaceful. */
export function beam(strike: Strike, gentle = false): Effect {
  return always('beam', (cast) => {
    const { fight, caster, spell, heading } = cast;
    if (isAtSelf(cast)) {
      strike(cast, caster);
      return;
    }
    shoot(
      fight,
      { name: spell.name, from: caster, heading, range: fight.dice.between(6, 13) },
      (target, flight) => {
        flight.range -= 3;
        strike(cast, target);
        if (!gentle) provoke(cast, target);
      },
    );
  });
}

function softened(damage: number, saved: boolean): number {
  return saved ? (damage >> 1) + 1 : damage;
}

export const forceBolt: Strike = (cast, target) => {
  const { dice } = cast.fight;
  if (isProof(cast, target, 'magic resistance')) return;
  if (target !== cast.caster && !dice.chance(9 + target.ac, 20)) {
    spare(cast, target, 'missed');
    return;
  }
  const damage = dice.roll(2, 12) * might(cast) + damageBonus(cast);
  harm(cast, target, softened(damage, isMonster(target) && makesSave(cast, target)));
};

export const drainLife: Strike = (cast, target) => {
  const { fight } = cast;
  if (isProof(cast, target, 'drain resistance') || shrugsOff(cast, target)) return;
  // In a whole fight it is counted with the levels that blows take.
  if (fight.setting.weighsSpells) countOnHero(cast, target, 'drained');
  if (target.level === (isMonster(target) ? 0 : 1)) slay(cast, target);
  else if (isMonster(target)) loseLevel(fight, target);
  else if (fight.setting.weighsSpells) target.level--;
  else drainLevel(fight);
};

export const slowMonster: Strike = (cast, target) => {
  const { fight } = cast;
  const suit = wornOn(target.gear, 'suit')?.name;
  if (suit?.startsWith('blue dragon')) spare(cast, target, suit);
  else if (has(target, 'free action') && fight.dice.chance(2, 3)) spare(cast, target, 'free action');
  else {
    fight.addTimer(target, 'slowed', fight.dice.roll(3, 8));
    countOnHero(cast, target, 'slowed');
  }
};

/** A resistant target is cancelled one time in this many, by the caster's rank from basic. */
const CANCELS_ONE_IN = [5, 3, 2];

/** QUIRK: the rank is that of the caster's species, so the hero's own skill plays no part. */
export const cancellation: Strike = (cast, target) => {
  const { fight, caster } = cast;
  if (target === caster) fight.notModelled("cancellation of the caster's own items");
  else if (has(target, 'magic resistance') || (isMonster(target) && makesSave(cast, target))) {
    const oneIn = CANCELS_ONE_IN[rankIn(caster.species.skills, 'matter') - 1];
    if (oneIn === undefined || !fight.dice.chance(1, oneIn)) {
      spare(cast, target, 'resisted');
      return;
    }
  }
  target.cancelled = true;
  fight.emit?.({ type: 'afflicted', actor: target, condition: 'cancelled' });
  countOnHero(cast, target, 'cancelled');
  if (target.species.name === 'clay golem') slay(cast, target);
};

export const turnUndead: Strike = (cast, target) => {
  const { fight } = cast;
  if (!isMonster(target) || !hasFlag(target.species, 'undead')) return;
  provoke(cast, target);
  if (shrugsOff(cast, target)) return;
  const turns = fight.dice.roll(6, 4);
  fight.addTimer(target, 'stunned', has(target, 'half spell damage') ? (turns + 1) >> 1 : turns);
  target.fleeing = true;
  fight.emit?.({ type: 'afflicted', actor: target, condition: 'fleeing' });
};

export function healing(sides: number): Strike {
  return (cast, target) => {
    const { fight, caster } = cast;
    const amount = fight.dice.roll(6, sides);
    if (target.species.name === 'Pestilence') {
      harm(cast, target, softened(amount, makesSave(cast, target)));
      provoke(cast, target);
      return;
    }
    fight.heal(target, amount);
    if (target !== caster) fight.setTimer(target, 'blinded', 0);
  };
}

export const speedMonster: Strike = (cast, target) => {
  cast.fight.addTimer(target, 'very fast', cast.fight.dice.between(51, 150));
  countOnSelf(cast, target, 'hasted');
};
