import * as v from 'valibot';
import { LIMITS } from '../base/limits.ts';
import type { Dice } from '../chance/index.ts';
import { type Actor, type Side, turnsLeft } from './actor.ts';
import type { Arena, Setting } from './arena.ts';
import type { Board } from './board.ts';
import { Counters } from './counters.ts';
import type { EventFields, Happening, Outcome } from './events.ts';
import { Floor } from './floor.ts';
import type { EncounterGame } from './game.ts';
import { type Point, squaredDistance } from './geometry.ts';
import { bestStep, closestFree } from './routes.ts';
import { undeclaredState } from './saves/plain.ts';
import { Scheduler } from './scheduler.ts';
import type { GameState } from './state.ts';
import { runTimers, setTimer } from './timers.ts';

const ONE_ACTION_EACH = { cost: 1, ticksPerTurn: 1, gain: (): number => 1 };

/** The state of a fight, and all that a game's rules may do to it. One serves for any number of fights in a row. */
export class LiveArena implements Arena {
  readonly game: EncounterGame;
  readonly rules: unknown;
  readonly state: GameState;
  readonly setting: Setting;
  readonly floor: Floor;
  readonly board: Board;
  /** Holds the actors, the hero first. Those who have gone stay in it until the next tick. */
  readonly scheduler: Scheduler<Actor>;
  readonly fights = { begun: 0 };
  readonly casts = new Counters(this.fights);
  readonly uses = new Counters(this.fights);
  readonly afflictions = new Counters(this.fights);
  readonly leftOut = new Set<string>();
  /** Only trials read it, so it is not saved. */
  readonly deadlyLeftOut = new Set<string>();
  readonly assumed = new Set<string>();
  dice: Dice;
  emit: ((event: Happening) => void) | undefined = undefined;
  hero: Actor;
  /** The game's own state of the fight, which belongs to no creature. */
  level: object;
  turn = 0;
  nextId = 0;
  outcome: Outcome | undefined = undefined;
  /** How the fight ends if no foe is left: decided by how the last one went. */
  ifNoFoes: Outcome | undefined = undefined;
  causeOfDeath = '';
  hostiles = 0;
  private readonly newLevel: object;
  private pets: Actor[] = [];
  private departed = 0;

  constructor(game: EncounterGame, room: Board, setting: Setting, dice: Dice, hero: Actor) {
    this.game = game;
    this.rules = game.rules;
    this.state = game.state ?? undeclaredState(game.tables);
    this.newLevel = v.parse(this.state.level, {});
    this.level = this.state.level.copy(this.newLevel);
    this.setting = setting;
    this.floor = new Floor(room);
    this.board = this.floor.board;
    this.scheduler = new Scheduler(setting.speed ? game.clock : ONE_ACTION_EACH);
    this.scheduler.newestFirst = setting.natural === true;
    this.dice = dice;
    this.hero = hero;
  }

  /** Empties the room for another fight. */
  reset(level = this.newLevel): void {
    this.level = this.state.level.copy(level);
    this.fights.begun++;
    this.floor.clear(this.scheduler.actors);
    this.scheduler.clear();
    if (this.pets.length > 0) this.pets = [];
    this.turn = this.nextId = this.hostiles = this.departed = 0;
    this.outcome = this.ifNoFoes = undefined;
  }

  admit(actor: Actor, at: Point, id = this.nextId++): void {
    actor.id = id;
    if (id === 0) this.hero = actor;
    else this.enlist(actor);
    this.floor.put(actor, at);
    this.scheduler.add(actor);
  }

  /** Forgets those who have gone. */
  sweep(): void {
    if (this.departed === 0) return;
    this.scheduler.actors = this.scheduler.actors.filter((actor) => !actor.gone);
    this.departed = 0;
  }

  monsters(): Actor[] {
    return this.scheduler.actors.filter((actor) => !actor.gone && actor !== this.hero);
  }

  anyMonster(test: (monster: Actor) => boolean): boolean {
    const { actors } = this.scheduler;
    for (let i = 1; i < actors.length; i++) {
      const monster = actors[i] as Actor;
      if (!monster.gone && test(monster)) return true;
    }
    return false;
  }

  actorAt(at: Point): Actor | undefined {
    return this.floor.actorAt(at);
  }

  monsterAt(at: Point): Actor | undefined {
    const actor = this.floor.actorAt(at);
    return actor === this.hero ? undefined : actor;
  }

  isFree(at: Point): boolean {
    return this.floor.isFree(at);
  }

  nearestFoe(actor: Actor): Actor | undefined {
    if (actor.side === 'peaceful') return undefined;
    const hostile = actor.side === 'hostile';
    let nearest = hostile && !this.hero.gone ? this.hero : undefined;
    const others = hostile ? this.pets : this.scheduler.actors;
    for (let i = 0; i < others.length; i++) {
      const other = others[i] as Actor;
      if (other.gone || (!hostile && other.side !== 'hostile')) continue;
      if (!nearest || squaredDistance(actor, other) < squaredDistance(actor, nearest)) nearest = other;
    }
    return nearest;
  }

  randomFreeSquare(): Point | undefined {
    return this.floor.randomFreeSquare(this.dice);
  }

  move(actor: Actor, to: Point, how: EventFields['moved']['how'] = 'step'): boolean {
    if (!this.setting.moves || actor.gone || !this.floor.isFree(to)) return false;
    this.emit?.({ type: 'moved', actor, from: { x: actor.x, y: actor.y }, to: { x: to.x, y: to.y }, how });
    this.floor.lift(actor);
    this.floor.put(actor, to);
    this.game.entered?.(this, actor);
    return true;
  }

  barge(actor: Actor, { x, y }: Point): boolean {
    if (!this.setting.moves || actor.gone) return false;
    const [from, to] = [
      { x: actor.x, y: actor.y },
      { x, y },
    ];
    const other = this.floor.actorAt(to);
    this.emit?.({ type: 'moved', actor, from, to, how: 'step' });
    if (other) this.emit?.({ type: 'moved', actor: other, from: to, to: from, how: 'step' });
    this.floor.lift(actor);
    if (other) this.floor.put(other, from);
    this.floor.put(actor, to);
    return true;
  }

  swap(one: Actor, other: Actor): boolean {
    if (!this.setting.moves) return false;
    const [from, to] = [
      { x: other.x, y: other.y },
      { x: one.x, y: one.y },
    ];
    this.floor.lift(other);
    this.move(one, from);
    this.emit?.({ type: 'moved', actor: other, from, to, how: 'step' });
    this.floor.put(other, to);
    this.game.entered?.(this, other);
    return true;
  }

  approach(actor: Actor, goal: Point): boolean {
    const step = this.setting.moves ? bestStep(this.floor, actor, goal, 1) : undefined;
    return step !== undefined && this.move(actor, step);
  }

  flee(actor: Actor, from: Point): boolean {
    const step = this.setting.moves ? bestStep(this.floor, actor, from, -1) : undefined;
    return step !== undefined && this.move(actor, step);
  }

  summon(near: Point, make: () => Actor): Actor | undefined {
    const full = this.scheduler.actors.length - this.departed >= LIMITS.actors;
    const squares = this.setting.summons && !full ? closestFree(this.floor, near) : undefined;
    if (!squares?.length) {
      if (!this.setting.summons)
        this.notModelled('what summoned monsters would do: they are counted and sent away', {
          deadly: 'summoned monsters',
        });
      if (full) this.notModelled(`monsters beyond the limit of ${LIMITS.actors} actors`);
      this.emit?.({ type: 'noRoom', why: full ? 'actor limit' : squares ? 'no free square' : 'setting' });
      return undefined;
    }
    const monster = make();
    const at = this.dice.pick(squares);
    this.admit(monster, at);
    this.emit?.({ type: 'appeared', actor: monster, at });
    return monster;
  }

  setSide(monster: Actor, side: Side): void {
    if (monster.gone || monster.side === side || monster === this.hero) return;
    this.discharge(monster, 'won');
    monster.side = side;
    this.enlist(monster);
    this.emit?.({ type: 'changedSide', actor: monster, side });
  }

  hurt(actor: Actor, amount: number, cause: string, by?: Actor): void {
    if (actor.gone || amount <= 0) return;
    // V8 would keep every creature's hit points as fractions, once any had been infinite.
    actor.hp = amount === Infinity ? -1 : actor.hp - amount;
    if (amount !== Infinity) this.emit?.({ type: 'hurt', actor, amount, cause });
    if (actor.hp < 0 || (actor.hp === 0 && !this.game.aliveAtZero)) this.kill(actor, cause, by);
  }

  heal(actor: Actor, amount: number): void {
    const gain = Math.min(amount, actor.maxHp - actor.hp);
    if (actor.gone || gain <= 0) return;
    actor.hp += gain;
    this.emit?.({ type: 'healed', actor, amount: gain });
  }

  kill(actor: Actor, cause: string, by?: Actor): void {
    if (actor.gone || this.game.survives?.(this, actor)) return;
    actor.hp = 0;
    this.depart(actor, 'won');
    if (actor === this.hero) {
      this.outcome = 'lost';
      this.causeOfDeath = cause;
    }
    this.emit?.({ type: 'died', actor, cause });
    this.game.died?.(this, actor, by);
  }

  remove(actor: Actor, how: string): void {
    if (actor.gone) return;
    this.depart(actor, 'fled');
    if (actor === this.hero) this.end('escaped');
    this.emit?.({ type: 'left', actor, how });
  }

  end(outcome: Outcome): void {
    this.outcome ??= outcome;
  }

  setTimer(actor: Actor, condition: string, turns: number): void {
    if (!actor.gone) setTimer(this, actor, condition, turns);
  }

  addTimer(actor: Actor, condition: string, turns: number): void {
    this.setTimer(actor, condition, turnsLeft(actor, condition) + turns);
  }

  runTimers(actor: Actor): void {
    if (actor.timers.length > 0 && this.setting.timers) runTimers(this, actor);
  }

  countCast(spell: string): void {
    this.casts.add(spell, 1);
  }

  countUse(item: string): void {
    this.uses.add(item, 1);
  }

  countAffliction(name: string): void {
    this.afflictions.mark(name);
  }

  notModelled(what: string, mark?: { deadly?: string }): void {
    if (mark?.deadly) this.deadlyLeftOut.add(mark.deadly);
    if (this.leftOut.has(what)) return;
    this.leftOut.add(what);
    this.emit?.({ type: 'notModelled', what });
  }

  assume(what: string): void {
    this.assumed.add(what);
  }

  private depart(actor: Actor, ifLastFoe: Outcome): void {
    actor.gone = true;
    actor.movement = 0;
    this.departed++;
    this.floor.lift(actor);
    if (actor !== this.hero) this.discharge(actor, ifLastFoe);
  }

  private enlist(monster: Actor): void {
    if (monster.side === 'hostile') this.hostiles++;
    else if (monster.side === 'hero') this.pets = [...this.pets, monster].sort((a, b) => a.id - b.id);
  }

  private discharge(monster: Actor, ifLastFoe: Outcome): void {
    if (monster.side === 'hero') this.pets = this.pets.filter((pet) => pet !== monster);
    if (monster.side !== 'hostile') return;
    this.hostiles--;
    this.ifNoFoes = ifLastFoe;
  }
}
