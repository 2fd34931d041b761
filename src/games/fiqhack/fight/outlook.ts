import { distance, type Heading, inLine, squaredDistance } from '../../../core/geometry.ts';
import { type Creature, isHurt, type Monster, type Scene } from './creatures.ts';
import { THROW_RANGE } from './effects/effect.ts';
import { areFoes, senses } from './senses.ts';

/** How far a monster believes that a beam or ray goes. */
export const AIMING_RANGE = 8;
/** How far from its centre it believes that a barrage is felt. */
export const BARRAGE_SPREAD = 2;

/** In the order in which the game tries them, which settles ties. The middle one is the caster itself. */
const WAYS: readonly Heading[] = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));

/** What a monster makes out as it decides. It is worked out once, and serves for every spell. */
export class Outlook {
  readonly arena: Scene;
  readonly caster: Monster;
  readonly hurt: boolean;
  /** The others that it senses and that any spell could reach, the hero last. */
  readonly others: Creature[] = [];
  /** Whether a foe is in sight within ten squares. */
  readonly close: boolean;
  private straightWays: readonly Heading[] | undefined = undefined;
  private bouncingWays: readonly Heading[] | undefined = undefined;

  constructor(arena: Scene, caster: Monster) {
    this.arena = arena;
    this.caster = caster;
    this.hurt = isHurt(caster);
    arena.anyMonster((other) => this.note(other));
    if (!arena.hero.gone) this.note(arena.hero);
    this.close = this.others.some((other) => areFoes(caster, other) && this.canThrowAt(other));
  }

  canThrowAt(other: Creature): boolean {
    const { arena, caster } = this;
    return squaredDistance(caster, other) <= THROW_RANGE * THROW_RANGE && arena.board.hasLine(caster, other);
  }

  /** The ways worth tracing: those that lead to someone, and for a spell that bounces, those that lead to a wall. */
  ways(bounces: boolean): readonly Heading[] {
    this.straightWays ??= WAYS.filter((way) => this.leadsToSomeone(way));
    if (!bounces) return this.straightWays;
    const straight = this.straightWays;
    this.bouncingWays ??= WAYS.filter((way) => straight.includes(way) || this.leadsToWall(way));
    return this.bouncingWays;
  }

  private note(other: Creature): false {
    const { arena, caster } = this;
    const inReach = other !== caster && distance(caster, other) <= THROW_RANGE + BARRAGE_SPREAD;
    if (inReach && senses(arena, caster, other)) this.others.push(other);
    return false;
  }

  private leadsToSomeone({ dx, dy }: Heading): boolean {
    const { caster, others } = this;
    for (let i = 0; i < others.length; i++) {
      const other = others[i] as Creature;
      if (
        Math.sign(other.x - caster.x) === dx &&
        Math.sign(other.y - caster.y) === dy &&
        inLine(caster, other)
      )
        return true;
    }
    return dx === 0 && dy === 0;
  }

  private leadsToWall({ dx, dy }: Heading): boolean {
    const square = { x: this.caster.x, y: this.caster.y };
    // A ray that bounces any later has no range left to come back with.
    for (let steps = 1; steps <= AIMING_RANGE - 2; steps++) {
      square.x += dx;
      square.y += dy;
      if (this.arena.board.isWall(square)) return true;
    }
    return false;
  }
}
