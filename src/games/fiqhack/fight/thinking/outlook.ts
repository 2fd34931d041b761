import { distance, squaredDistance } from '../../../../engine/geometry.ts';
import { type Creature, type Fight, has, isHurt, type Monster } from '../creatures.ts';
import { THROW_RANGE } from '../spells/cast.ts';
import { areFoes, hasLineTo, senses } from './senses.ts';
import { OWN_WAY, type Ways, waysFrom } from './ways.ts';

/** How far from its centre a monster believes that a barrage is felt. */
export const BARRAGE_SPREAD = 2;

/** What a monster makes out as it decides. It is worked out once, and serves for every spell and item. */
export class Outlook {
  declare readonly fight: Fight;
  declare readonly caster: Monster;
  declare readonly hurt: boolean;
  /** Itself, the monsters that it senses within reach of any spell, and then the hero if so. */
  declare readonly sensed: Creature[];
  /** Whether a foe is in sight within ten squares. */
  declare close: boolean;
  declare private readonly foes: Creature[];
  declare private knownWays: Ways | undefined;

  constructor(fight: Fight, caster: Monster) {
    this.fight = fight;
    this.caster = caster;
    this.hurt = isHurt(caster);
    this.sensed = [caster];
    this.close = false;
    this.foes = [];
    this.knownWays = undefined;
    fight.anyMonster((other) => other !== caster && this.note(other));
    if (!fight.hero.gone) this.note(fight.hero);
  }

  canThrowAt(other: Creature): boolean {
    const { fight, caster } = this;
    return squaredDistance(caster, other) <= THROW_RANGE * THROW_RANGE && hasLineTo(fight, caster, other);
  }

  /** The ways by which a shot could touch anyone, be it the caster. */
  waysToAnyone(bounces: boolean): number {
    return this.waysTo(this.sensed, bounces) | (1 << OWN_WAY);
  }

  /** The ways by which it could touch a foe, if only by way of a friend who `reflects` it. */
  waysToFoes(bounces: boolean, reflects: boolean): number {
    const { sensed, foes } = this;
    let ways = this.waysTo(foes, bounces);
    for (let i = 0; reflects && i < sensed.length; i++) {
      const other = sensed[i] as Creature;
      if (has(other, 'reflection')) ways |= this.ways.to(other, bounces);
    }
    return ways;
  }

  /** False if there is only one other in reach, and no wall to bounce a ray at it twice. */
  isCrowded(): boolean {
    return this.sensed.length > 2 || this.ways.isNearWall;
  }

  private get ways(): Ways {
    return (this.knownWays ??= waysFrom(this.fight.board, this.caster));
  }

  private waysTo(creatures: readonly Creature[], bounces: boolean): number {
    let ways = 0;
    for (let i = 0; i < creatures.length; i++) ways |= this.ways.to(creatures[i] as Creature, bounces);
    return ways;
  }

  private note(other: Creature): false {
    const { fight, caster } = this;
    if (distance(caster, other) > THROW_RANGE + BARRAGE_SPREAD || !senses(fight, caster, other)) return false;
    this.sensed.push(other);
    if (!areFoes(caster, other)) return false;
    this.foes.push(other);
    this.close ||= this.canThrowAt(other);
    return false;
  }
}
