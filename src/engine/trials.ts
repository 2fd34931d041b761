import type { Dice } from '../chance/index.ts';
import type { Actor } from './actor.ts';
import { Counters, type Sums } from './counters.ts';
import type { LiveArena } from './live-arena.ts';
import { type Plan, type Policy, policyOf } from './plan.ts';
import { type Position, playFrom } from './position.ts';
import { beginFight, newArena, type Stage } from './setup/stage.ts';
import { playUntilChoice } from './turns.ts';

/** `figures` are the answer's own fields. `deaths` goes by turn, `causes` by what killed, `dooms` by what is going to, and `damage` by amount. */
export type Group =
  'figures' | 'casts' | 'uses' | 'afflictions' | 'atEnd' | 'deaths' | 'causes' | 'dooms' | 'damage';

/** What some fights came to. */
export interface Totals {
  readonly sums: readonly (Sums & { readonly group: Group; readonly name: string })[];
  readonly notModelled: readonly string[];
  readonly deadlyLeftOut: readonly string[];
  readonly assumed: readonly string[];
}

/** Runs fight after fight from one stage, with nobody listening. */
export class Trials {
  private readonly stage: Stage;
  private readonly policy: Policy | undefined;
  private readonly arena: LiveArena;
  private readonly atEnd: [string, (hero: Actor) => boolean][];
  private readonly means: [string, (arena: LiveArena, foe: Actor) => number][];
  private readonly groups: Readonly<Record<Group, Counters>>;

  /** Without a plan or a policy, the hero waits. */
  constructor(stage: Stage, plan?: Plan | Policy) {
    this.stage = stage;
    this.arena = newArena(stage);
    beginFight(this.arena, stage);
    this.policy = typeof plan === 'object' ? policyOf(this.arena, plan) : plan;
    this.atEnd = Object.entries(stage.game.fight.atEnd);
    this.means = Object.entries(stage.game.fight.means ?? {});
    const { casts, uses, afflictions, fights } = this.arena;
    const fresh = (): Counters => new Counters(fights);
    this.groups = {
      casts,
      uses,
      afflictions,
      figures: fresh(),
      atEnd: fresh(),
      deaths: fresh(),
      causes: fresh(),
      dooms: fresh(),
      damage: fresh(),
    };
    this.takeTotals();
  }

  /** One fight, from the start or from a position of this stage, in which the hero is about to choose. */
  fight(dice: Dice, from?: Position): void {
    const { arena, stage, policy } = this;
    const { figures, damage } = this.groups;
    arena.dice = dice;
    if (from) playFrom(arena, from);
    else beginFight(arena, stage);
    const { hero } = arena;
    const foe = arena.scheduler.actors[1] ?? (stage.models.monsters[0] as Actor);
    const choose = policy?.(arena);
    const startHp = hero.hp;
    const firstNewcomer = arena.nextId;
    let actions = from ? 0 : playUntilChoice(arena, stage.turns);
    let heroActions = 0;
    while (arena.outcome === undefined) {
      heroActions++;
      choose?.(arena);
      actions += playUntilChoice(arena, stage.turns);
    }
    const lost = startHp - (stage.game.fight.ownHp?.(hero) ?? hero.hp);
    damage.mark(String(lost));
    figures.add('meanDamage', lost);
    figures.add('meanActions', actions);
    figures.add('meanHeroActions', heroActions);
    figures.add('meanNewcomers', arena.nextId - firstNewcomer);
    if (policy) figures.add('meanTurns', arena.turn);
    for (const [name, measure] of this.means) figures.add(name, measure(arena, foe));
    this.countOutcome();
  }

  /** The totals of the fights since this was last called. */
  takeTotals(): Totals {
    const groups = Object.entries(this.groups) as [Group, Counters][];
    const sums = groups.flatMap(([group, counters]) => counters.take().map((sum) => ({ group, ...sum })));
    const notModelled = [...this.arena.leftOut];
    this.arena.leftOut.clear();
    const deadlyLeftOut = [...this.arena.deadlyLeftOut];
    this.arena.deadlyLeftOut.clear();
    const assumed = [...this.arena.assumed];
    this.arena.assumed.clear();
    return { sums, notModelled, deadlyLeftOut, assumed };
  }

  private countOutcome(): void {
    const { outcome, hero, turn, causeOfDeath } = this.arena;
    const { figures, atEnd, deaths, causes } = this.groups;
    if (outcome === 'lost') {
      figures.mark('death');
      deaths.mark(String(turn));
      causes.mark(causeOfDeath);
      return;
    }
    if (outcome === 'fled' || outcome === 'escaped') figures.mark(outcome);
    if (outcome === 'won') {
      figures.mark('win');
      figures.add('turnsIfWon', turn);
    }
    for (const [name, holds] of this.atEnd) if (holds(hero)) atEnd.mark(name);
    const { game, setting } = this.stage;
    const doom = setting.natural && game.fight.doom?.(this.arena, game.commands.cast);
    if (!doom) return;
    this.groups.dooms.mark(doom);
    figures.mark('doomed');
    if (outcome === 'won') figures.mark('doomedAfterWin');
    if (outcome === 'escaped') figures.mark('doomedAfterEscape');
  }
}
