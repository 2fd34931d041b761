import { plain } from '../../base/text.ts';
import type { EncounterEvent, EventType } from '../../engine/index.ts';
import { commonWording } from './common.ts';
import { dnethackWording } from './dnethack.ts';
import { fiqhackWording } from './fiqhack.ts';
import { isHero, type Wording } from './grammar.ts';
import { heroSpellWording } from './hero-spells.ts';
import { nethackWording } from './nethack.ts';
import { tomeWording } from './tome.ts';

/** A type of event that has no wording here does not compile. */
const WORDING: Wording<EventType> = {
  ...commonWording,
  ...nethackWording,
  ...heroSpellWording,
  ...fiqhackWording,
  ...dnethackWording,
  ...tomeWording,
};

/** One sentence, or nothing for an event that the map shows well enough. */
export function describeEvent(event: EncounterEvent): string | undefined {
  const clause = (WORDING[event.type] as (event: EncounterEvent) => string | undefined)(event);
  return clause && plain(`${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`);
}

/** How an event bears on the hero, for colouring a log. */
export function toneOf(event: EncounterEvent): 'good' | 'bad' | 'aside' | 'plain' {
  if (event.type === 'notModelled' || event.type === 'noRoom') return 'aside';
  if (event.type === 'ended')
    return event.outcome === 'won' ? 'good' : event.outcome === 'lost' ? 'bad' : 'plain';
  if (event.type === 'died') return isHero(event.actor) ? 'bad' : 'good';
  if (!('actor' in event) || !event.actor || !isHero(event.actor)) return 'plain';
  if (event.type === 'changed') return event.by < 0 === (event.what === 'armour class') ? 'good' : 'bad';
  if (event.type === 'hurt' || event.type === 'castFailed') return 'bad';
  return event.type === 'healed' || event.type === 'unharmed' ? 'good' : 'plain';
}
