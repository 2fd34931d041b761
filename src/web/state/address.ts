import { batch } from '@preact/signals';
import { viewFor } from '../shell/views.ts';
import { faultOf } from '../work/reply.ts';
import { takingTurns } from '../work/turns.ts';
import { inWorker } from '../work/workers.ts';
import { readHeroes, store } from './heroes.ts';
import { adoptOldStore, homeState } from './home.ts';
import { fromLink, toLink, Unreadable } from './link.ts';
import { racesIn } from './own-rules.ts';
import { characterOf, type Fight, type State, VIEW_IDS } from './schema.ts';
import { keepChoicesSince, lastChange, mine, notice, state } from './store.ts';

/** Safari throws past 100 changes of history in ten seconds, which a dragged slider would reach. */
const SETTLE_MS = 150;

/** Reads and writes of the address take turns, since packing a link is not synchronous. */
const queued = takingTurns();
let pendingWrite: ReturnType<typeof setTimeout> | undefined;
/** The topic of the change that the address last took. */
let writtenTopic = '';

/** What a step of the browser's history knows beside its address: which of the user's heroes it showed. */
interface Step {
  readonly heroId: string | undefined;
}

function inTurn(task: () => Promise<void>): Promise<void> {
  return queued(task).catch((error: unknown) => {
    notice.value = `The address could not be updated: ${String(error)}`;
  });
}

/** Opens what the address holds, and from then on keeps the address and the state in step. */
export async function followAddress(): Promise<void> {
  await openStore();
  await inTurn(read);
  addEventListener('storage', () => readHeroes());
  addEventListener('popstate', () => {
    clearTimeout(pendingWrite);
    notice.value = undefined;
    void inTurn(read);
  });
  lastChange.subscribe((change) => {
    if (!change) return;
    const [next, step] = [state.peek(), { heroId: mine.peek()?.id }];
    const save = (): Promise<void> => inTurn(() => write(next, step, change.topic));
    clearTimeout(pendingWrite);
    if (change.topic === '') void save();
    else pendingWrite = setTimeout(save, SETTLE_MS);
  });
}

/** The address of what is on the page now. */
export async function shareLink(): Promise<string> {
  return new URL(await toLink(state.value), location.href).href;
}

async function write(next: State, step: Step, topic: string): Promise<void> {
  const link = await toLink(next);
  const isSameStep = link === location.hash || (topic !== '' && topic === writtenTopic);
  history[isSameStep ? 'replaceState' : 'pushState'](step, '', link);
  writtenTopic = topic;
}

async function read(): Promise<void> {
  const { hash } = location;
  const step: Step | null = history.state;
  const view = VIEW_IDS.find((id) => hash === `#${id}`);
  const isBare = hash === '' || view !== undefined;
  const linked = isBare ? undefined : await told(fromLink(hash), 'This link').then(withFightsReopened);
  const home = homeState();
  const next = linked ?? { ...home, view: view ?? viewFor(home.rules, home.view) };
  const [before, leaving] = [state.value, mine.value];
  batch(() => {
    // Back and Forward undo and redo a change to the user's hero, in the store too.
    if (leaving && leaving.id === step?.heroId) store({ ...leaving, character: characterOf(next) });
    state.value = next;
    if (step && leaving && mine.value) keepChoicesSince({ ...before, pack: next.pack, tome: next.tome });
  });
  writtenTopic = '';
  const link = isBare ? await toLink(next) : hash;
  // The user may have moved on while the link was being read.
  if (location.hash === hash) history.replaceState({ heroId: mine.value?.id } satisfies Step, '', link);
}

async function withFightsReopened(linked: State | undefined): Promise<State | undefined> {
  if (!linked) return undefined;
  const { arena } = linked;
  const aside = arena.aside && (await Promise.all(arena.aside.map(reopened)));
  return { ...linked, arena: { ...arena, aside, fight: arena.fight && (await reopened(arena.fight)) } };
}

async function reopened(shared: Fight): Promise<Fight> {
  if (shared.commands.length === 0) return shared;
  try {
    const whole = { ...shared, races: await racesIn(shared.raceFile) };
    const { fight, notice: said } = await inWorker((worker) => worker.reopen(whole));
    if (said) notice.value = said;
    return fight;
  } catch (error) {
    notice.value = `This link's fight could not be checked: ${faultOf(error).message}.`;
    return shared;
  }
}

async function openStore(): Promise<void> {
  const damaged = readHeroes();
  if (damaged > 0) {
    notice.value = `Of the heroes kept in this browser, ${damaged} could not be read: damaged, or from a later version. Nothing was deleted.`;
  }
  await told(adoptOldStore(), 'The hero kept in this browser');
}

/** What was opened, or nothing, with a notice of why. */
async function told<T>(opening: Promise<T>, what: string): Promise<T | undefined> {
  try {
    return await opening;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    notice.value = `${what} ${error.message}, so the page has opened without it.`;
    return undefined;
  }
}
