import { signal } from '@preact/signals';
import * as v from 'valibot';
import { characterOf, isSameHero, type KeptHero, keptHeroSchema, type State, slotOf } from './schema.ts';
import { forget, keysLike, recall, remember } from './storage.ts';

// The user's heroes. Each has a key of its own, so that neither another tab nor one damaged hero can harm the rest.

export const MOST_HEROES = 20;
const HEROES = 'heroes.';
const IN_USE = 'in-use';

export interface MyHero extends KeptHero {
  readonly id: string;
}

/** Oldest first. */
export const myHeroes = signal<readonly MyHero[]>([]);
/** The id of the one that was last on the screen. */
const inUse = signal<string>();

/** Reads the list afresh, and gives the number of heroes that could not be read. They stay as they are stored. */
export function readHeroes(): number {
  const ids = keysLike(HEROES);
  myHeroes.value = ids.flatMap((id) => {
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), keptHeroSchema), recall(id));
    return read.success ? { ...read.output, id } : [];
  });
  inUse.value = recall(IN_USE);
  return ids.length - myHeroes.value.length;
}

/** The hero in use, and then the newest first. */
export function byLastUse(): MyHero[] {
  const isInUse = ({ id }: MyHero): number => Number(id === inUse.value);
  return myHeroes.value.toReversed().sort((a, b) => isInUse(b) - isInUse(a));
}

/** The user's hero that a state shows. It goes by what the hero is, so no link can claim to be one. */
export function mineIn(state: State): MyHero | undefined {
  return byLastUse().find(
    ({ rules, character }) =>
      slotOf(rules) === slotOf(state.rules) && isSameHero(character.hero, characterOf(state).hero),
  );
}

export function use({ id }: MyHero): void {
  remember(IN_USE, id);
  inUse.value = id;
}

/** False if the browser would not store it. */
export function store({ id, ...kept }: MyHero): boolean {
  const isStored = remember(id, JSON.stringify(kept)) && remember(IN_USE, id);
  readHeroes();
  return isStored;
}

function newId(): string {
  const taken = keysLike(HEROES).map((id) => Number(id.slice(HEROES.length)) || 0);
  return HEROES + (Math.max(Date.now(), ...taken) + 1);
}

/** Keeps a state's hero under that state's rules: as a new one, or in the place of `old`. False if it cannot be. */
export function keep(state: State, old = mineIn(state)): boolean {
  if (!old && myHeroes.value.length >= MOST_HEROES) return false;
  const { rules, pack } = state;
  const own = pack?.isChosen && pack.rules === rules ? pack : undefined;
  return store({ version: 1, id: old?.id ?? newId(), rules, pack: own, character: characterOf(state) });
}

export function forgetHero({ id }: MyHero): void {
  forget(id);
  readHeroes();
}
