import { computed, signal } from '@preact/signals';
import type { CommonQuery } from '../../index.ts';
import type { Pack } from './schema.ts';
import { answers, state } from './store.ts';

// The user's pack and race file, which count in every question that they can.

/** The pack, while it is the chosen rules. */
export const pack = computed((): Pack | undefined => {
  const { pack: held, rules } = state.value;
  return held?.isChosen && held.rules === rules ? held : undefined;
});

/** The name of the race file, under rules that read one. */
export const raceFile = computed((): string | undefined =>
  answers('races') ? state.value.tome.raceFile : undefined,
);

/** Race files by name, as far as they have been looked for. Null for one that this browser does not have. */
const files = signal<ReadonlyMap<string, string | null>>(new Map());
/** Goes up with each race file opened, since one may come again under the same name. */
const edition = signal(0);

/** Changes whenever the same query could get another answer. */
export const ownRulesKey = computed((): string =>
  JSON.stringify([pack.value?.text, raceFile.value, edition.value]),
);

export const isRaceFileMissing = computed(
  (): boolean => raceFile.value !== undefined && files.value.get(raceFile.value) === null,
);

const keyOf = (name: string): string => `spellwright.races.${name}`;

function hold(name: string, text: string | null): void {
  files.value = new Map(files.value).set(name, text);
}

export async function keepRaces(name: string, text: string): Promise<void> {
  // Without storage the file still serves until the page is closed.
  await import('idb-keyval').then(({ set }) => set(keyOf(name), text)).catch(() => undefined);
  hold(name, text);
  edition.value++;
}

export async function racesIn(name: string | undefined): Promise<string | undefined> {
  if (name === undefined) return undefined;
  if (!files.peek().has(name)) {
    const kept = await import('idb-keyval').then(({ get }) => get<string>(keyOf(name))).catch(() => null);
    hold(name, kept ?? null);
  }
  return files.peek().get(name) ?? undefined;
}

export const readsRaces = ({ ask }: { readonly ask: string }): boolean =>
  ['races', 'melee', 'powers', 'abilities', 'rank', 'fight'].includes(ask);

/** A question with the user's race file, if it is one that reads races and has none of its own. */
export async function withRaces<Asked extends { readonly ask: string }>(question: Asked): Promise<Asked> {
  const races = readsRaces(question) ? await racesIn(raceFile.peek()) : undefined;
  return races === undefined ? question : { races, ...question };
}

/** A query with the user's files, if it is under the chosen rules. */
export async function withOwnRules(query: CommonQuery): Promise<CommonQuery> {
  return query.rules === state.peek().rules ? withRaces({ pack: pack.peek()?.text, ...query }) : query;
}
