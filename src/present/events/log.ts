import type { EncounterEvent } from '../../engine/index.ts';
import { describeEvent, toneOf } from './describe.ts';

export interface Told {
  readonly turn: number;
  readonly text: string;
  readonly tone: ReturnType<typeof toneOf>;
}

/** A barrage says the same thing many times over, so a turn's wounds from one cause are told as one. */
function withWoundsAdded(events: readonly EncounterEvent[]): EncounterEvent[] {
  const told: EncounterEvent[] = [];
  let wounds = new Map<string, EncounterEvent<'hurt'>>();
  for (const event of events) {
    if (event.type === 'cast' || event.type === 'attacked') wounds = new Map();
    if (event.type !== 'hurt') {
      told.push(event);
      continue;
    }
    const key = `${event.turn} ${event.actor.id} ${event.cause}`;
    const wound = wounds.get(key) ?? { ...event, amount: 0 };
    if (!wounds.has(key)) told.push(wound);
    wound.amount += event.amount;
    wounds.set(key, wound);
  }
  return told;
}

/** A wound needs no cause if it is just that of the blow, which has been told with as much as the hero saw of it. */
function withoutPlainCauses(events: readonly EncounterEvent[]): EncounterEvent[] {
  let blow: EncounterEvent<'attacked'> | undefined;
  return events.map((event) => {
    if (event.type === 'attacked') blow = event.hit ? event : undefined;
    if (event.type !== 'hurt' || blow?.target.id !== event.actor.id || blow.turn !== event.turn) return event;
    if (![blow.actor.name, blow.attack, 'weapon'].includes(event.cause)) return event;
    blow = undefined;
    return { ...event, cause: '' };
  });
}

/** What is not modelled waits for the end of its turn, so that it does not part a blow from its wound. */
const isAside = ({ type }: EncounterEvent): number => Number(type === 'notModelled');

/** What a monster cannot do unnoticed, even out of sight. */
const NOTICED: ReadonlySet<string> = new Set(['cast', 'threw', 'used', 'died', 'left']);

function isNoticed(event: EncounterEvent): boolean {
  if (!('actor' in event) || !event.actor?.unseen || NOTICED.has(event.type)) return true;
  return 'target' in event && event.target !== undefined && !event.target.unseen;
}

/** Events as the sentences of a log. */
export function logOf(events: readonly EncounterEvent[]): Told[] {
  const log: Told[] = [];
  for (const event of withoutPlainCauses(withWoundsAdded(events.filter(isNoticed))).sort(
    (a, b) => a.turn - b.turn || isAside(a) - isAside(b),
  )) {
    const text = describeEvent(event);
    const last = log.at(-1);
    const isEcho =
      event.type === 'unharmed' &&
      !['missed', 'fell short'].includes(event.why) &&
      last?.text === text &&
      last?.turn === event.turn;
    if (text && !isEcho) log.push({ turn: event.turn, text, tone: toneOf(event) });
  }
  return log;
}
