import { signal } from '@preact/signals';
import { get, set } from 'idb-keyval';
import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.ts';
import { quote } from '../../../core/text.ts';
import type { Hero } from '../../../index.ts';
import { changeInputs, hero, state } from '../../state/store.ts';
import { FilePicker, textOf, useFileTaker } from '../../ui/files.tsx';
import { Notice } from '../../ui/panel.tsx';
import { useWork, type Work } from '../../work/use-work.ts';
import { type Asker, type AskingOptions, askOnce } from '../../work/workers.ts';

/** Race files by name, as far as they have been looked for. Null for one that this browser does not have. */
const files = signal<ReadonlyMap<string, string | null>>(new Map());
/** Goes up with each file opened, since a file may come again under the same name. */
const edition = signal(0);

const keyOf = (name: string): string => `spellwright.races.${name}`;

function hold(name: string, text: string | null): void {
  files.value = new Map(files.value).set(name, text);
}

async function racesIn(name: string | undefined): Promise<string | undefined> {
  if (name === undefined) return undefined;
  if (!files.peek().has(name)) hold(name, (await get<string>(keyOf(name)).catch(() => null)) ?? null);
  return files.peek().get(name) ?? undefined;
}

/** What every ToME question is asked with. */
export interface Setup {
  readonly rules: 'tome-2.3';
  readonly hero: Hero;
  readonly races: string | undefined;
}

/** As `useWork`, with the hero and the user's race file. */
export function useToMEWork<const Inputs, T>(
  inputs: Inputs,
  job: (ask: Asker, setup: Setup, inputs: Inputs) => Promise<T>,
  lane: AskingOptions['lane'] = 'solving',
): Work<T> {
  const [who, name] = [hero.value, state.value.tome.raceFile];
  return useWork(
    [inputs, who, name, edition.value],
    async (ask) => job(ask, { rules: 'tome-2.3', hero: who, races: await racesIn(name) }, inputs),
    lane,
  );
}

async function take(file: File): Promise<void> {
  const races = await textOf(file);
  await askOnce({ ask: 'races', rules: 'tome-2.3', races });
  const name = file.name.slice(0, LIMITS.nameLength);
  // Without storage the file still serves until the page is closed.
  await set(keyOf(name), races).catch(() => undefined);
  hold(name, races);
  edition.value++;
  changeInputs('tome', { raceFile: name, picked: undefined });
}

export function RaceFile(): JSX.Element {
  const name = state.value.tome.raceFile;
  return (
    <FilePicker
      label="Races"
      prompt="Open your r_info.txt"
      chosen={name}
      taker={useFileTaker(take)}
      onRemove={() => changeInputs('tome', { raceFile: undefined })}
    />
  );
}

export function MissingRaceFile(): JSX.Element | null {
  const name = state.value.tome.raceFile;
  if (name === undefined || files.value.get(name) !== null) return null;
  return (
    <Notice>
      This link was made with the race file {quote(name)}, which this browser does not have. Until you open
      it, the figures are for the game's own races.
    </Notice>
  );
}
