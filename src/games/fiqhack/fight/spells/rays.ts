import {
  afflict,
  EXPERT,
  helplessFor,
  LONGEST_MONSTER_TIMER,
  potency,
  rayResult,
  ruinByRay,
  SKILLED,
  sendRay,
  thrivenHp,
} from '../../../hack/index.ts';
import { type Creature, has, isMonster, resists } from '../creatures.ts';
import { affectGolem } from './blasts.ts';
import {
  always,
  BOUNCE,
  type Cast,
  countOnSelf,
  damageBonus,
  type Effect,
  harm,
  hitBonus,
  isAtSelf,
  isProof,
  makesSave,
  might,
  provoke,
  type Strike,
  shrugsOff,
  slay,
} from './effect.ts';

// Follows buzz and zap_hit_mon in zap.c.

/** One that `pierces` ends at a reflecting creature, and strikes it. */
function zap(cast: Cast, strike: Strike, pierces = false): void {
  const { fight, caster, spell, heading } = cast;
  if (isAtSelf(cast)) {
    strike(cast, caster);
    return;
  }
  sendRay(fight, { name: spell.name, from: caster, heading, bounce: BOUNCE }, (target) => {
    const result = rayResult(fight.dice, target.ac, has(target, 'reflection'), hitBonus(cast));
    if (result === 'missed' || (result === 'reflected' && !pierces)) return result;
    strike(cast, target);
    provoke(cast, target);
    return result === 'hit' ? result : 'absorbed';
  });
}

function hurtByRay(cast: Cast, target: Creature, rolled: number, partial = false): void {
  let damage = (rolled + damageBonus(cast)) * (target.species.name === 'knight' ? 1 : might(cast));
  if (damage <= 0) return;
  if (makesSave(cast, target)) damage >>= 1;
  if (has(target, 'half spell damage')) damage = (damage + 1) >> 1;
  harm(cast, target, partial ? damage >> 1 : damage);
}

/** QUIRK: magic resistance lessens only an expert's missiles, and does nothing against anyone else's. */
const missiles: Strike = (cast, target) => {
  const { fight, caster, rank } = cast;
  const damage = fight.dice.roll(Math.trunc(caster.level / (5 - rank)) + 1, 6);
  const lessened = rank === EXPERT && target !== caster && has(target, 'magic resistance');
  hurtByRay(cast, target, lessened ? (damage >> 1) + 1 : damage);
};

const frost: Strike = (cast, target) => {
  const { fight } = cast;
  const partial = resists(target, 'cold');
  const extra = !partial && resists(target, 'fire') ? fight.dice.roll(potency(cast.caster), 3) : 0;
  const damage = fight.dice.roll(potency(cast.caster), 6) + extra;
  if (!isMonster(target) && fight.setting.gear) ruinByRay(fight, target, 'cold', damage);
  affectGolem(fight, target, 'cold', damage);
  if (!isProof(cast, target, 'cold resistance')) hurtByRay(cast, target, damage, partial);
};

const slumber: Strike = (cast, target) => {
  if (isProof(cast, target, 'sleep resistance') || shrugsOff(cast, target) || helplessFor(target) > 0) return;
  const rolled = cast.fight.dice.roll(potency(cast.caster), 6);
  const turns = resists(target, 'sleep') ? Math.trunc((rolled + 2) / 3) : rolled;
  afflict(cast.fight, target, 'asleep', isMonster(target) ? Math.min(turns, LONGEST_MONSTER_TIMER) : turns);
  countOnSelf(cast, target, 'casterAsleep');
};

/** Magic resistance does not save one who points the finger at themselves. */
const death: Strike = (cast, target) => {
  if (target.species.name === 'Death') {
    target.maxHp = thrivenHp(target.maxHp);
    cast.fight.heal(target, target.maxHp);
    return;
  }
  if (isProof(cast, target, 'death resistance')) return;
  if (isAtSelf(cast) || !isProof(cast, target, 'magic resistance')) slay(cast, target);
};

export const magicMissile: Effect = always('ray', (cast) => zap(cast, missiles, cast.rank >= SKILLED));
export const coldRay: Effect = always('ray', (cast) => zap(cast, frost));
export const sleep: Effect = always('ray', (cast) => zap(cast, slumber));
export const fingerOfDeath: Effect = always('ray', (cast) => zap(cast, death));
