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
  for (const event of withWoundsAdded(events.filter(isNoticed)).sort(
    (a, b) => a.turn - b.turn || isAside(a) - isAside(b),
  )) {
    const text = describeEvent(event);
    const last = log.at(-1);
    const isEcho =
      event.type === 'unharmed' && event.why !== 'missed' && last?.text === text && last?.turn === event.turn;
    if (text && !isEcho) log.push({ turn: event.turn, text, tone: toneOf(event) });
  }
  return log;
}
