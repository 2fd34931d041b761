import { Refusal } from '../base/refusal.ts';
import type { Command } from './commands.ts';
import type { Encounter } from './encounter.ts';
import type { EncounterEvent } from './events.ts';
import type { Snapshot } from './saves/snapshot.ts';
import { checkPlayable, guarded, restoreIfSound } from './saves/soundness.ts';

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
  private checkpoints: Snapshot[];
  private faithful = true;

  /** Takes a new encounter. Given a save of it, goes on from there, with the log and undo that a replay gives. */
  constructor(encounter: Encounter, save?: Snapshot) {
    this.encounter = encounter;
    this.opening = encounter.opening;
    this.checkpoints = [encounter.snapshot()];
    if (!save || this.replays(save)) return;
    encounter.restore(this.checkpoints[0] as Snapshot);
    restoreIfSound(encounter, save);
    this.faithful = false;
    this.opening = [];
    this.steps = [];
    this.checkpoints = [save];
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
    if (this.steps.length % CHECKPOINT_EVERY === 0) this.checkpoints.push(this.encounter.snapshot());
    return events;
  }

  /** Takes back the last command, dice and all, so that repeating it has the same result. False if there is none. */
  undo(): boolean {
    if (!this.steps.pop()) return false;
    const last = Math.floor(this.steps.length / CHECKPOINT_EVERY);
    this.checkpoints.length = last + 1;
    this.encounter.restore(this.checkpoints[last] as Snapshot);
    for (const { command } of this.steps.slice(last * CHECKPOINT_EVERY)) this.encounter.act(command);
    return true;
  }

  /** No replay vouches for this state, so a command that breaks on it is taken back and refused. */
  private actWarily(command: Command): EncounterEvent[] {
    const { encounter } = this;
    const before = encounter.snapshot();
    try {
      return guarded(() => {
        const events = encounter.act(command);
        checkPlayable(encounter);
        return events;
      });
    } catch (error) {
      encounter.restore(before);
      throw error;
    }
  }

  private replays({ commands, checksum }: Snapshot): boolean {
    try {
      for (const command of commands) this.act(command);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    return this.encounter.snapshot().checksum === checksum;
  }
}
