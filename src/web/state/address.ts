import { faultOf } from '../work/reply.ts';
import { takingTurns } from '../work/turns.ts';
import { inWorker } from '../work/workers.ts';
import { EXAMPLE } from './example.ts';
import { keep } from './keep.ts';
import { fromLink, toLink, Unreadable } from './link.ts';
import { racesIn } from './own-rules.ts';
import { type State, VIEW_IDS } from './schema.ts';
import { recall } from './storage.ts';
import { lastChange, notice, state } from './store.ts';

/** Safari throws past 100 changes of history in ten seconds, which a dragged slider would reach. */
const SETTLE_MS = 150;

/** Reads and writes of the address take turns, since packing a link is not synchronous. */
const queued = takingTurns();
let pendingWrite: ReturnType<typeof setTimeout> | undefined;
/** The state that the address last held, and the topic of the change that made it. */
let written = { state: EXAMPLE, topic: '' };

function inTurn(task: () => Promise<void>): Promise<void> {
  return queued(task).catch((error: unknown) => {
    notice.value = `The address could not be updated: ${String(error)}`;
  });
}

/** Opens what the address holds, and from then on keeps the address and the state in step. */
export async function followAddress(): Promise<void> {
  await inTurn(read);
  addEventListener('popstate', () => {
    clearTimeout(pendingWrite);
    notice.value = undefined;
    void inTurn(read);
  });
  lastChange.subscribe((change) => {
    if (!change) return;
    const next = state.peek();
    const save = (): Promise<void> => inTurn(() => write(next, change.topic));
    clearTimeout(pendingWrite);
    if (change.topic === '') void save();
    else pendingWrite = setTimeout(save, SETTLE_MS);
  });
}

/** The address of what is on the page now. */
export async function shareLink(): Promise<string> {
  return new URL(await toLink(state.value), location.href).href;
}

async function write(next: State, topic: string): Promise<void> {
  const link = await toLink(next);
  await keep(written.state, next);
  if (topic !== '' && topic === written.topic) history.replaceState(null, '', link);
  else if (link !== location.hash) history.pushState(null, '', link);
  written = { state: next, topic };
}

async function read(): Promise<void> {
  const { hash } = location;
  const view = VIEW_IDS.find((id) => hash === `#${id}`);
  const isBare = hash === '' || view !== undefined;
  const linked = isBare ? undefined : await open(hash, 'This link').then(withFightReopened);
  const next = linked ?? { ...(await remembered()), view: view ?? EXAMPLE.view };
  state.value = next;
  written = { state: next, topic: '' };
  if (isBare) history.replaceState(null, '', await toLink(next));
}

async function withFightReopened(linked: State | undefined): Promise<State | undefined> {
  const shared = linked?.arena.fight;
  if (!linked || !shared?.commands.length) return linked;
  try {
    const whole = { ...shared, races: await racesIn(shared.raceFile) };
    const { fight, notice: said } = await inWorker((worker) => worker.reopen(whole));
    if (said) notice.value = said;
    return {
      ...linked,
      arena: fight.text === shared.text ? { ...linked.arena, fight } : { setup: 'file', fight },
    };
  } catch (error) {
    notice.value = `This link's fight could not be checked: ${faultOf(error).message}.`;
    return linked;
  }
}

async function remembered(): Promise<State> {
  const stored = recall('hero');
  return (stored === undefined ? undefined : await open(stored, 'The hero kept in this browser')) ?? EXAMPLE;
}

async function open(link: string, what: string): Promise<State | undefined> {
  try {
    return await fromLink(link);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    notice.value = `${what} ${error.message}, so the page has opened without it.`;
    return undefined;
  }
}
