import type { JSX } from 'preact';
import { quote } from '../../base/text.ts';
import { isRaceFileMissing, raceFile } from '../state/own-rules.ts';
import { change, changeInputs, notice, state } from '../state/store.ts';
import { FilePicker } from '../ui/files.tsx';
import { Notice, report } from '../ui/prose.tsx';

const takers = (): Promise<typeof import('./take.ts')> => import('./take.ts');

/** Takes a dump, pack, race file, scenario or save, wherever on the page it was dropped. */
export async function openAnyFile(file: File): Promise<void> {
  try {
    await (await takers()).takeAnyFile(file);
    notice.value = undefined;
  } catch (error) {
    report(error, `${quote(file.name)} was not opened: `);
  }
}

export function PackPicker({ label }: { label: string }): JSX.Element {
  return (
    <FilePicker
      label={label}
      prompt="Open or drop a pack"
      chosen={state.value.pack?.name}
      take={async (file) => (await takers()).takePack(file)}
      onRemove={() => change({ pack: undefined })}
    />
  );
}

export function RacePicker(): JSX.Element {
  return (
    <FilePicker
      label="Races"
      prompt="Open your r_info.txt"
      chosen={raceFile.value}
      take={async (file) => (await takers()).takeRaces(file)}
      onRemove={() => changeInputs('tome', { raceFile: undefined })}
    />
  );
}

export function MissingRaceFile(): JSX.Element | null {
  if (!isRaceFileMissing.value) return null;
  return (
    <Notice>
      This link was made with the race file {quote(raceFile.value ?? '')}, which this browser does not have.
      Until you open it, the figures are for the game's own races.
    </Notice>
  );
}
