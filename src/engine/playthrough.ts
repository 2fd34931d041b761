import { Refusal } from '../base/refusal.ts';
import type { Command } from './commands.ts';
import type { Encounter } from './encounter.ts';
import type { EncounterEvent } from './events.ts';
import type { Snapshot } from './saves/snapshot.ts';
import { unplayable } from './saves/state.ts';

/** Undoing replays the commands since the last checkpoint, so it never replays more than this many. */
const CHECKPOINT_EVERY = 25;

interface Step {
  readonly command: Command;
  readonly events: readonly EncounterEvent[];
}

/** An encounter with its log, in which any command can be taken back. */
export class Playthrough {
  /** For its view and its snapshot. Give commands to the playthrough, or they cannot be undone. */
  readonly encounter: Encounter;
  private opening: readonly EncounterEvent[];
  private steps: Step[] = [];
  private checkpoints: (() => void)[];
  private faithful = true;

  /** Takes a new encounter. Given a save of it, goes on from there, with the log and undo that a replay gives. */
  constructor(encounter: Encounter, save?: Snapshot) {
    this.encounter = encounter;
    this.opening = encounter.opening;
    this.checkpoints = [encounter.checkpoint()];
    if (!save) return;
    const { checksum } = resumed(encounter, save).snapshot();
    const atSave = encounter.checkpoint();
    this.checkpoints[0]?.();
    if (this.replay(save.commands) === save.commands.length && encounter.snapshot().checksum === checksum)
      return;
    atSave();
    this.faithful = false;
    this.opening = [];
    this.steps = [];
    this.checkpoints = [atSave];
  }

  /** False for a save whose commands now lead elsewhere, as after a rule is corrected. Its log starts at the save. */
  get replayed(): boolean {
    return this.faithful;
  }

  /** The opening's events, and then each command's. */
  get history(): readonly (readonly EncounterEvent[])[] {
    return [this.opening, ...this.steps.map(({ events }) => events)];
  }

  get canUndo(): boolean {
    return this.steps.length > 0;
  }

  /** As `Encounter.act`. */
  act(command: Command): EncounterEvent[] {
    const events = this.faithful ? this.encounter.act(command) : this.actWarily(command);
    this.steps.push({ command: structuredClone(command), events });
    if (this.steps.length % CHECKPOINT_EVERY === 0) this.checkpoints.push(this.encounter.checkpoint());
    return events;
  }

  /** Takes back the last command, dice and all, so that repeating it has the same result. False if there is none. */
  undo(): boolean {
    if (!this.steps.pop()) return false;
    const last = Math.floor(this.steps.length / CHECKPOINT_EVERY);
    this.checkpoints.length = last + 1;
    this.checkpoints[last]?.();
    for (const { command } of this.steps.slice(last * CHECKPOINT_EVERY)) this.encounter.act(command);
    return true;
  }

  /** Plays stored commands until one is refused, as one may be once a rule is corrected. Returns how many it played. */
  replay(commands: readonly Command[]): number {
    for (const [played, command] of commands.entries()) {
      try {
        this.act(command);
      } catch (error) {
        if (error instanceof Refusal) return played;
        throw error;
      }
    }
    return commands.length;
  }

  /** No replay vouches for this state, so a command that breaks on it is taken back and refused. */
  private actWarily(command: Command): EncounterEvent[] {
    const { encounter } = this;
    const goBack = encounter.checkpoint();
    try {
      return guarded(() => {
        const events = encounter.act(command);
        encounter.view();
        return events;
      });
    } catch (error) {
      goBack();
      throw error;
    }
  }
}

/** Restores a save into a new encounter of its scenario, and refuses one that cannot be shown. */
export function resumed(encounter: Encounter, save: Snapshot): Encounter {
  guarded(() => {
    encounter.restore(save);
    encounter.view();
  });
  return encounter;
}

/** Fields that are each sound may still not fit together, so whatever goes wrong in `work` is put down to the save. */
function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : unplayable('its state does not fit the rules of this release');
  }
}
