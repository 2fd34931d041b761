import { withThe } from '../../engine/actor.ts';
import type { EncounterEvent, EventType, Who } from '../../engine/index.ts';

/** How each type of event is told. `undefined` is for what the map already shows. */
export type Wording<T extends EventType> = {
  readonly [K in T]: (event: EncounterEvent<K>) => string | undefined;
};

export function isHero({ id }: Who): boolean {
  return id === 0;
}

/** `you`, `the lich`, `Orcus`, or `something` that is not seen. */
export function the(who: Who): string {
  return isHero(who) ? 'you' : who.unseen ? 'something' : withThe(who.name);
}

/** `your` or `the lich's`. */
export function whose(who: Who): string {
  return isHero(who) ? 'your' : `${the(who)}'s`;
}

/** The subject with its verb, which is given as it goes with "you": `you miss`, `the lich misses`. */
export function does(who: Who, verb: string): string {
  if (isHero(who)) return `you ${verb}`;
  const third = (word: string): string => {
    if (word === 'are' || word === 'have') return word === 'are' ? 'is' : 'has';
    return /(?:s|sh|ch|x|o)$/.test(word) ? `${word}es` : `${word.replace(/([^aeiou])y$/, '$1ie')}s`;
  };
  return `${the(who)} ${verb.replace(/^\w+/, third)}`;
}
