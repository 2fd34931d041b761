import { checksum } from '../base/checksum.ts';
import { Notes } from '../base/notes.ts';
import { Refusal } from '../base/refusal.ts';
import { type DiceState, restoreDice, type SeededDice, seededDice } from '../chance/index.ts';
import type { Who } from './actor.ts';
import type { Setting } from './arena.ts';
import { areaOf, type Command, checkCommand, readCommand } from './commands.ts';
import type { EncounterEvent, Happening, Outcome } from './events.ts';
import type { EncounterGame } from './game.ts';
import type { Point } from './geometry.ts';
import type { LiveArena } from './live-arena.ts';
import { fork, type Position, playFrom } from './position.ts';
import { readSnapshot, type Snapshot, seal } from './saves/snapshot.ts';
import { positionIn, saveState } from './saves/state.ts';
import { readScenario, type Scenario } from './setup/scenario.ts';
import { beginFight, newArena, type Stage, setStage } from './setup/stage.ts';
import { playUntilChoice } from './turns.ts';
import { isSeen, type View, viewOf } from './view.ts';

/** A fight that is played one command at a time. The same scenario and commands always give the same events. */
export class Encounter {
  readonly scenario: Scenario;
  /** What happened before the hero's first choice. */
  readonly opening: readonly EncounterEvent[];
  private readonly notes = new Notes();
  private readonly stage: Stage;
  private arena: LiveArena;
  private dice: SeededDice;
  private played: Command[] = [];

  /** Throws a `Refusal` that names the field if the scenario cannot be played. */
  constructor(game: EncounterGame, scenario: Scenario);
  /** @internal In the setting that a stored fight was made in. */
  constructor(game: EncounterGame, scenario: Scenario, setting: Setting | undefined);
  constructor(game: EncounterGame, scenario: Scenario, setting?: Setting) {
    const { lineup, seed } = readScenario(game, scenario);
    this.scenario = JSON.parse(JSON.stringify(scenario));
    this.stage = setStage(game, { ...lineup, setting: setting ?? lineup.setting }, this.notes);
    this.arena = newArena(this.stage);
    this.dice = seededDice(seed);
    this.arena.dice = this.dice;
    this.opening = this.record(() => beginFight(this.arena, this.stage));
  }

  /** Absent while it goes on; then `won`, `fled` (the last foe did), `lost`, `escaped`, `time` or `stopped`. */
  get outcome(): Outcome | undefined {
    return this.arena.outcome;
  }

  /** Every command so far. Given to a new encounter of the same scenario, they replay this one. */
  get commands(): readonly Command[] {
    return [...this.played];
  }

  /** What the scenario left to be defaulted, guessed or borrowed. */
  get assumed(): readonly string[] {
    return [...new Set([...this.notes.assumed, ...this.arena.assumed])];
  }

  /** What the real game would do and we leave out, as far as has come up. */
  get notModelled(): readonly string[] {
    return [...new Set([...this.notes.notModelled, ...this.arena.leftOut])];
  }

  /** Plays the hero's action and all that follows, up to the next choice. An illegal one throws, and changes nothing. */
  act(command: Command): EncounterEvent[] {
    const checked = readCommand(command);
    const perform = checkCommand(this.arena, checked);
    this.played.push(checked);
    return this.record(perform);
  }

  /** The squares that a command could reach. It rolls no dice. */
  area(command: Command): Point[] {
    return areaOf(this.arena, readCommand(command));
  }

  view(): View {
    return viewOf(this.arena, this.stage.turns);
  }

  /** The whole fight as plain JSON, generator included. */
  snapshot(): Snapshot {
    return seal(this.scenario, this.commands, saveState(this.arena, this.dice.save(), this.stage.room));
  }

  /** Goes back, or forward, to a snapshot of the same scenario. A damaged one throws, and changes nothing. */
  restore(snapshot: Snapshot): void {
    const { scenario, commands, state } = readSnapshot(snapshot);
    if (checksum(scenario) !== checksum(this.scenario)) {
      throw new Refusal('impossible', 'the snapshot is of another scenario', 'scenario');
    }
    const position = positionIn(state, this.arena, this.stage.room);
    this.goTo(position, state.dice, commands, state.notModelled, state.setting);
  }

  /** @internal Returns what brings the fight back to this moment, dice and all. */
  checkpoint(): () => void {
    const { arena, dice, commands } = this;
    return this.goTo.bind(this, fork(arena), dice.save(), commands, [...arena.leftOut], arena.setting);
  }

  private goTo(
    position: Position,
    dice: DiceState,
    commands: readonly Command[],
    leftOut: readonly string[],
    setting = this.stage.setting,
  ): void {
    const arena = newArena({ ...this.stage, setting });
    playFrom(arena, position);
    for (const what of leftOut) arena.leftOut.add(what);
    arena.dice = this.dice = restoreDice(dice);
    this.arena = arena;
    this.played = [...commands];
  }

  private record(action: () => void): EncounterEvent[] {
    const { arena } = this;
    const events: EncounterEvent[] = [];
    const untoldLoss = watchHitPoints(arena);
    const tell = (happening: Happening | undefined): void => {
      if (happening) events.push(stamp(happening, arena));
    };
    const emit = (happening: Happening): void => {
      tell(untoldLoss(happening));
      tell(happening);
    };
    arena.emit = emit;
    action();
    playUntilChoice(arena, this.stage.turns);
    tell(untoldLoss());
    if (arena.outcome) emit({ type: 'ended', outcome: arena.outcome });
    arena.emit = undefined;
    return events;
  }
}

/**
 * Hit points also go with a level, a form or a fall of their maximum, which are no wounds. The result is asked before
 * each event, and tells what the hero has lost since the last one beyond what this one says.
 */
function watchHitPoints(arena: LiveArena): (next?: Happening) => Happening | undefined {
  let [known, hp] = [arena.hero, arena.hero.hp];
  return (next) => {
    const { hero } = arena;
    const wound = next?.type === 'hurt' && next.actor.id === hero.id ? next.amount : 0;
    const by = hero === known && hero.hp > 0 ? hero.hp + wound - hp : 0;
    [known, hp] = [hero, hero.hp];
    return by < 0 ? { type: 'changed', actor: hero, what: 'hit points', by } : undefined;
  };
}

/** An event keeps the name that an actor had at the time, and whether it was seen, but none of its state. */
function stamp(happening: Happening, arena: LiveArena): EncounterEvent {
  const whoIs = ({ id, name }: Who): Who => {
    const actor = arena.scheduler.actors.find((one) => one.id === id);
    return actor && !isSeen(arena, actor) ? { id, name, unseen: true } : { id, name };
  };
  const event: EncounterEvent & { actor?: Who; target?: Who } = { ...happening, turn: arena.turn };
  if (event.actor) event.actor = whoIs(event.actor);
  if (event.target) event.target = whoIs(event.target);
  return event;
}
