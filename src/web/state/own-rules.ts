import { computed, signal } from '@preact/signals';
import { checksum } from '../../base/checksum.ts';
import { LIMITS } from '../../base/limits.ts';
import type { CommonQuery } from '../../index.ts';
import type { Pack } from './schema.ts';
import { answers, state } from './store.ts';

// The user's pack and race file, which count in every question that they can.

/** The pack, while it is the chosen rules. */
export const pack = computed((): Pack | undefined => {
  const { pack: held, rules } = state.value;
  return held?.isChosen && held.rules === rules ? held : undefined;
});

/** What the state calls the race file, under rules that read one. */
export const raceFile = computed((): string | undefined =>
  answers('races') ? state.value.tome.raceFile : undefined,
);

const MARK = /#[\da-f]{8}$/;

/** A race file's name as the user knows it. */
export const raceFileName = (file: string): string => file.replace(MARK, '');

/** Race files, as far as they have been looked for. Null for one that this browser does not have. */
const files = signal<ReadonlyMap<string, string | null>>(new Map());
/** Goes up with each race file opened or removed, since a link may have named it before. */
const edition = signal(0);

/** Changes whenever the same query could get another answer. */
export const ownRulesKey = computed((): string =>
  JSON.stringify([pack.value?.text, raceFile.value, edition.value]),
);

export const isRaceFileMissing = computed(
  (): boolean => raceFile.value !== undefined && files.value.get(keyOf(raceFile.value)) === null,
);

/** A file is known by its content. The first release stored it by its name alone. */
const keyOf = (file: string): string => `spellwright.races.${MARK.exec(file)?.[0] ?? file}`;

const database = (): Promise<typeof import('idb-keyval')> => import('idb-keyval');

function hold(key: string, text: string | null): void {
  files.value = new Map(files.value).set(key, text);
}

/** Gives what the state is to call the file. Without storage it still serves until the page is closed. */
export async function keepRaces(name: string, text: string): Promise<string> {
  const mark = `#${checksum(text.replaceAll('\r', ''))}`;
  const file = name.slice(0, LIMITS.nameLength - mark.length) + mark;
  await database()
    .then(({ set }) => set(keyOf(file), text))
    .catch(() => undefined);
  hold(keyOf(file), text);
  edition.value++;
  return file;
}

export async function deleteRaces(file: string): Promise<void> {
  hold(keyOf(file), null);
  edition.value++;
  await database()
    .then(({ del }) => del(keyOf(file)))
    .catch(() => undefined);
}

export async function racesIn(file: string | undefined): Promise<string | undefined> {
  if (file === undefined) return undefined;
  const key = keyOf(file);
  if (!files.peek().has(key)) {
    const kept = await database()
      .then(({ get }) => get<string>(key))
      .catch(() => null);
    hold(key, kept ?? null);
  }
  return files.peek().get(key) ?? undefined;
}

// biome-ignore format: one short list
const READING_RACES = [
  'races', 'melee', 'powers', 'abilities', 'rank', 'fight', 'pick', 'threat', 'killers', 'danger', 'dangers', 'coach',
];

export const readsRaces = ({ ask }: { readonly ask: string }): boolean => READING_RACES.includes(ask);

/** A question with the user's race file, if it is one that reads races and has none of its own. */
export async function withRaces<Asked extends { readonly ask: string }>(question: Asked): Promise<Asked> {
  const races = readsRaces(question) ? await racesIn(raceFile.peek()) : undefined;
  return races === undefined ? question : { races, ...question };
}

/** A query with the user's files, if it is under the chosen rules. */
export async function withOwnRules(query: CommonQuery): Promise<CommonQuery> {
  return query.rules === state.peek().rules ? withRaces({ pack: pack.peek()?.text, ...query }) : query;
}
