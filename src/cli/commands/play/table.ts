import { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import type { Command, View } from '../../../engine/index.ts';
import type { Playthrough } from '../../../engine/playthrough.ts';
import { capitalized } from '../../../present/figures.ts';
import type { Reading } from '../../print/reading.ts';
import type { Overlay, Shot } from './map.ts';
import type { Size } from './terminal.ts';

/** A key, and what it does. */
export type Hint = readonly [string, string];

/** What the keys mean at the moment, and what that adds to the screen. */
export interface Mode {
  /** The bottom line: a question, if there is one, and each key with what it does. */
  hints(): { readonly prompt?: string; readonly keys: readonly Hint[]; readonly warning?: string };
  /** The mode to go on in. Nothing means back to the fight. */
  press(key: string): Mode | undefined;
  overlay?(): Overlay;
  /** Takes the place of the log, and may be up to `most.rows` high. */
  pane?(most: Size): { readonly title: string; readonly lines: readonly string[] };
  /** Takes the place of the map, the status and the log. */
  page?(size: Size): readonly string[];
}

/** A shot to show, over the room as it was when the shot left. */
export interface Flight {
  readonly view: View;
  readonly shot: Shot;
}

/** The fight on the table, with all that the modes share. */
export class Table {
  readonly fight: Playthrough;
  view: View;
  /** Shown until the next key. */
  notice = '';
  flights: Flight[] = [];
  /** Where the fight was last saved or loaded. */
  saveFile: string | undefined;
  /** Of what was saved or loaded there, which another fight may have replaced since. */
  savedChecksum: string | undefined;
  unsaved = false;
  finished = false;
  /** By menu, the name last chosen there, so that it is quick to choose again. */
  readonly lastChosen = new Map<string, string>();
  reading: Reading = {};
  /** Shows what changed with no key pressed. The screen sets it. */
  redraw = (): void => undefined;
  /** Cancels the question that is being worked on, if one is. */
  stopAsking = (): void => undefined;
  /** The threads that questions may use; by default one a core. */
  threads: number | undefined;
  /** What reading the hero's file assumed and left out. */
  private readonly heroNotes: Notes;

  constructor(fight: Playthrough, saveFile?: string, heroNotes = new Notes()) {
    this.fight = fight;
    this.heroNotes = heroNotes;
    this.view = fight.encounter.view();
    this.saveFile = saveFile;
  }

  /** Those of the hero's file, then those of the fight so far. */
  get notes(): Notes {
    const notes = new Notes();
    notes.adopt(this.heroNotes);
    notes.adopt(this.fight.encounter);
    return notes;
  }

  /** False, with the reason as the notice, if the work was refused. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notice = `${capitalized(error.message)}.`;
      return false;
    }
  }

  act(command: Command): boolean {
    return this.attempt(() => {
      const shots = this.fight.act(command).filter((event) => event.type === 'projected');
      this.flights = shots.map((shot) => ({ view: this.view, shot }));
      this.changed();
    });
  }

  undo(): void {
    const undone = this.fight.undo();
    if (undone) this.changed();
    this.notice = undone ? 'Taken back.' : 'There is nothing to undo.';
  }

  private changed(): void {
    this.view = this.fight.encounter.view();
    this.unsaved = true;
  }
}
