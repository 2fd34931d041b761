import { homedir } from 'node:os';
import colors from 'picocolors';
import { plain, quote } from '../../../base/text.ts';
import { confirms } from './keys.ts';
import { checksumIn, saveTo } from './save-file.ts';
import type { Mode, Table } from './table.ts';

const USUAL_FILE = 'fight.json';
const LONGEST_SHOWN = 36;

/** Asks for a file's name, and saves there. `thenQuit` ends the game once it is saved. */
export function saving(table: Table, thenQuit = false): Mode {
  let name = table.saveFile ?? USUAL_FILE;
  let isSuggestion = true;
  const save = (file: string): Mode | undefined => {
    const snapshot = table.fight.encounter.snapshot();
    if (!table.attempt(() => saveTo(file, snapshot))) return mode;
    Object.assign(table, {
      saveFile: file,
      savedChecksum: snapshot.checksum,
      unsaved: false,
      finished: thenQuit,
      notice: `Saved to ${quote(file)}.`,
    });
    return undefined;
  };
  const submit = (file: string): Mode | undefined => {
    let found: string | undefined;
    if (file === '' || !table.attempt(() => (found = checksumIn(file)))) return mode;
    const isOwnFile = file === table.saveFile;
    if (found === undefined || (isOwnFile && found === table.savedChecksum)) return save(file);
    return {
      hints: () => ({
        prompt: isOwnFile ? 'Another save is there now. Replace it?' : 'Replace the save that is there?',
        keys: [
          ['y', 'replace it'],
          ['n', 'another name'],
        ],
      }),
      press: (key) => (key === 'y' ? save(file) : mode),
    };
  };
  const mode: Mode = {
    hints() {
      const shown = plain(name.length > LONGEST_SHOWN ? `…${name.slice(-LONGEST_SHOWN)}` : name);
      const prompt = `Save to: ${isSuggestion ? colors.inverse(shown) : `${shown}_`}`;
      return {
        prompt,
        keys: [
          ['Enter', 'save'],
          ['Esc', 'cancel'],
        ],
      };
    },
    press(key) {
      if (key === 'escape') return undefined;
      if (confirms(key)) return submit(name.trim().replace(/^~(?=[/\\])/, () => homedir()));
      if (key === 'backspace') name = [...name].slice(0, -1).join('');
      else if (key === 'ctrl-u') name = '';
      else if ([...key].length === 1) name = isSuggestion ? key : name + key;
      isSuggestion = false;
      return mode;
    },
  };
  return mode;
}

export function quitting(table: Table): Mode | undefined {
  table.finished = !table.unsaved || table.view.outcome !== undefined;
  if (table.finished) return undefined;
  return {
    hints: () => ({
      prompt: 'Quit without saving?',
      keys: [
        ['y', 'quit'],
        ['s', 'save and quit'],
        ['n', 'play on'],
      ],
    }),
    press(key) {
      table.finished = key === 'y';
      return key.toLowerCase() === 's' ? saving(table, true) : undefined;
    },
  };
}
