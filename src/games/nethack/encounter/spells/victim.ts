import type { Property } from '../../../../core/property.ts';
import type { Species } from '../../../../core/species.ts';
import { thrivenHp } from '../../hero-magic/attacks.ts';
import type { Lasting, Strike, Victim } from '../../hero-magic/cast.ts';
import { afflict, release } from '../afflictions.ts';
import { type Battle, engulferOf, helplessFor, type Monster } from '../creatures.ts';
import type { Working } from './mage.ts';

/** The armour class of a monster from inside. */
const UNMISSABLE = 20;

/** A monster in the room, as the hero's attack spells act on it. */
export class RoomVictim implements Victim {
  private readonly arena: Battle;
  private readonly monster: Monster;

  constructor(arena: Battle, monster: Monster) {
    this.arena = arena;
    this.monster = monster;
  }

  get species(): Species {
    return this.monster.species;
  }

  get level(): number {
    return this.monster.level;
  }

  get ac(): number {
    return this.monster === engulferOf(this.arena) ? UNMISSABLE : this.monster.ac;
  }

  has(property: Property): boolean {
    return this.monster.properties.has(property);
  }

  hurt(amount: number, cause: string): boolean {
    this.arena.hurt(this.monster, amount, cause, this.arena.hero);
    return !this.monster.gone;
  }

  heal(amount: number): void {
    this.arena.heal(this.monster, amount);
  }

  sleep(turns: number): void {
    if (helplessFor(this.monster) > 0) return;
    afflict(this.arena, this.monster, 'asleep', turns);
    if (!engulferOf(this.arena)) letGo(this.arena, this.monster);
  }

  become(state: Lasting): void {
    const { arena, monster } = this;
    if (state === 'slowed') monster.pace = monster.pace === 'fast' ? 'normal' : 'slow';
    else monster[state] = true;
    arena.emit?.({ type: 'afflicted', actor: monster, condition: state });
    if (state === 'fleeing') letGo(arena, monster);
  }

  loseLevel(maxHp: number): void {
    const { arena, monster } = this;
    monster.level--;
    monster.maxHp = Math.max(monster.hp, monster.maxHp - maxHp);
    arena.emit?.({ type: 'changed', actor: monster, what: 'level', by: -1 });
  }

  thrive(): void {
    const { arena, monster } = this;
    monster.maxHp = thrivenHp(monster.maxHp);
    arena.heal(monster, monster.maxHp);
  }

  spared(spell: string, why: string): void {
    this.arena.emit?.({ type: 'unharmed', actor: this.monster, what: spell, why });
  }
}

export function letGo(arena: Battle, monster: Monster): void {
  if (arena.hero.heldBy === monster.id) release(arena);
}

/** Follows wakeup in mon.c. */
export function anger(arena: Battle, monster: Monster): void {
  if (monster.side === 'peaceful') arena.setSide(monster, 'hostile');
}

/** What a spell does to a monster that it reaches. */
export type Touch = (working: Working, monster: Monster) => void;

/** A rule that `strike` also solves, applied in the room. */
export function quietly(strike: Strike): Touch {
  return ({ arena, cast }, monster) => strike(arena.dice, cast, new RoomVictim(arena, monster));
}

/** The same, as an attack that ends any peace. */
export function attacking(strike: Strike): Touch {
  const touch = quietly(strike);
  return (working, monster) => {
    touch(working, monster);
    anger(working.arena, monster);
  };
}
