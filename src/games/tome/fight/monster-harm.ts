import { div, upTo } from '../arithmetic.ts';
import { type Fight, hasFlag, type Monster, type MonsterCondition } from './creatures.ts';

/** Sets the points of a condition, and reports it if it begins or ends. */
export function setCondition(
  fight: Fight,
  monster: Monster,
  condition: MonsterCondition,
  points: number,
): void {
  const had = monster[condition] > 0;
  monster[condition] = Math.max(0, points);
  if (had !== points > 0 && !monster.gone)
    fight.emit?.({ type: had ? 'recovered' : 'afflicted', actor: monster, condition });
}

export function setSpeed(fight: Fight, monster: Monster, speed: number): void {
  fight.emit?.({ type: 'changed', actor: monster, what: 'speed', by: speed - monster.speed });
  monster.speed = speed;
}

/** Only the hero, for whom `by` is left out, can finish off a hostile unique. */
export function atMost(monster: Monster, damage: number, by: Monster | undefined): number {
  const isSpared = by !== undefined && monster.side !== 'hero' && hasFlag(monster, 'unique');
  return isSpared ? Math.min(damage, monster.hp) : damage;
}

/** Wakes a monster and hurts it, after which it may take fright (`mon_take_hit` in xtra2.c). */
export function hurtMonster(
  fight: Fight,
  monster: Monster,
  amount: number,
  cause: string,
  by?: Monster,
): void {
  if (monster.gone || hasFlag(monster, 'cannot die')) return;
  const damage = atMost(monster, amount, by);
  setCondition(fight, monster, 'asleep', 0);
  if (damage < 0) fight.heal(monster, -damage);
  fight.hurt(monster, damage, cause, by ?? fight.hero);
  if (!monster.gone) checkFear(fight, monster, damage);
}

function checkFear(fight: Fight, monster: Monster, damage: number): void {
  const { dice } = fight;
  if (monster.afraid > 0 && damage > 0)
    setCondition(fight, monster, 'afraid', monster.afraid - upTo(dice, damage));
  if (monster.afraid > 0 || hasFlag(monster, 'no fear')) return;
  const percent = div(100 * monster.hp, monster.maxHp);
  const nearlyFatal = damage >= monster.hp;
  if (!(percent <= 10 && dice.chance(percent, 10)) && !(nearlyFatal && dice.chance(80, 100))) return;
  setCondition(
    fight,
    monster,
    'afraid',
    upTo(dice, 10) + (nearlyFatal && percent > 7 ? 20 : 5 * (11 - percent)),
  );
}
