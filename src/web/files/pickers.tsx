import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { quote } from '../../base/text.ts';
import { EXAMPLE } from '../state/example.ts';
import { deleteRaces, isRaceFileMissing, raceFile, raceFileName } from '../state/own-rules.ts';
import { changeInputs, notice, state } from '../state/store.ts';
import { FilePicker } from '../ui/files.tsx';
import { Notice, report } from '../ui/prose.tsx';

const PASTED = 'The pasted text';

const takers = (): Promise<typeof import('./take.ts')> => import('./take.ts');

/** What the last file to be opened has to say. It comes with the code that opened it, and so not with the first view. */
export const fileNews = signal<JSX.Element>();

/** Takes a dump, pack, race file, scenario or save, wherever on the page it was dropped. */
export async function openAnyFile(file: File): Promise<void> {
  notice.value = undefined;
  try {
    await (await takers()).takeAnyFile(file);
  } catch (error) {
    report(error, `${file.name === PASTED ? PASTED : quote(file.name)} was not opened: `);
  }
}

/** Takes pasted text, which may also be a link of ours. */
export async function openPasted(text: string): Promise<void> {
  const link = /^\S*(#v\d+\.[\w-]+)$/.exec(text.trim())?.[1];
  if (link) location.hash = link;
  else await openAnyFile(new File([text], PASTED));
}

export function PackPicker({ label }: { label: string }): JSX.Element {
  return (
    <FilePicker
      label={label}
      prompt="Open or drop a pack"
      chosen={state.value.pack?.name}
      take={async (file) => (await takers()).takePack(file)}
      onRemove={async () => (await takers()).removePack().catch(report)}
    />
  );
}

/** The chosen race goes with the file, which may have been its only home. */
function removeRaces(): void {
  const file = raceFile.value;
  changeInputs('tome', {
    raceFile: undefined,
    monster: EXAMPLE.tome.monster,
    picked: undefined,
    beside: undefined,
  });
  if (file !== undefined) void deleteRaces(file);
}

export function RacePicker(): JSX.Element {
  return (
    <FilePicker
      label="Races"
      prompt="Open your r_info.txt"
      chosen={raceFile.value && raceFileName(raceFile.value)}
      take={async (file) => (await takers()).takeRaces(file)}
      onRemove={removeRaces}
    />
  );
}

export function MissingRaceFile(): JSX.Element | null {
  if (!isRaceFileMissing.value) return null;
  return (
    <Notice>
      This link was made with the race file {quote(raceFileName(raceFile.value ?? ''))}, which this browser
      does not have. Until you open it, the figures are for the game's own races.
    </Notice>
  );
}
