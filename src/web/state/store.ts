import { computed, signal } from '@preact/signals';
import {
  type Ask,
  type Game,
  type Hero,
  type RulesetId,
  rulesetNamed,
  rulesetsAnswering,
} from '../../index.ts';
import { familyOf } from '../../present/games.ts';
import { EXAMPLE } from './example.ts';
import type { Character, State } from './schema.ts';

/** Everything that the user has chosen. The address mirrors it. */
export const state = signal<State>(EXAMPLE);

/** A message for the top of the page. */
export const notice = signal<string>();

/** The key under which each family's hero is stored. */
const SLOTS = { hack: 'nethack', angband: 'tome' } as const;

export const rules = computed((): RulesetId => state.value.rules);
export const game = computed((): Game => rulesetNamed(rules.value).game);
export const character = computed((): Character => state.value.characters[SLOTS[familyOf(rules.value)]]);
export const hero = computed((): Hero => character.value.hero);

/** To spread into a query about the hero. */
export const chosen = computed(() => ({ rules: rules.value, hero: hero.value }));

/** Whether the chosen ruleset answers a question. */
export const answers = (ask: Ask): boolean => rulesetsAnswering(ask).includes(rules.value);

/** What was changed last. A run of changes to one thing makes one step in the browser's history. */
export const lastChange = signal<{ readonly topic: string }>();

export function change(patch: Partial<State>, topic = ''): void {
  state.value = { ...state.value, ...patch };
  lastChange.value = { topic };
}

/** Chooses a ruleset as it is built in, without the user's pack. */
export function chooseRules(id: RulesetId): void {
  const { pack } = state.value;
  change({ rules: id, pack: pack && { ...pack, isChosen: false } });
}

export function titleOfRules(id: RulesetId | 'pack'): string {
  const { pack } = state.value;
  if (id !== 'pack') return rulesetNamed(id).title;
  return pack ? `${pack.name} (${titleOfRules(pack.rules)})` : '';
}

/** Changes the inputs of one view. */
export function changeInputs<View extends Exclude<keyof State, 'view' | 'rules' | 'pack' | 'characters'>>(
  view: View,
  patch: Partial<State[View]>,
): void {
  const isDragged = Object.values(patch).every((value) => typeof value === 'number' || value === undefined);
  change({ [view]: { ...state.value[view], ...patch } }, isDragged ? Object.keys(patch).join() : '');
}

export function withCharacter(next: Character, id = rules.value): State['characters'] {
  return { ...state.value.characters, [SLOTS[familyOf(id)]]: next };
}

export function takeExample(): void {
  change({ characters: withCharacter(EXAMPLE.characters[SLOTS[familyOf(rules.value)]]) });
}

export function setHero(next: Hero, topic = ''): void {
  const { dump } = character.value;
  const characters = withCharacter({ hero: next, dump: dump && { ...dump, edited: true } });
  // A depth given to the hero takes over from the Monster view's slider.
  const { monster } = state.value;
  const depth = next.depth === hero.value.depth ? monster.depth : undefined;
  change({ characters, monster: { ...monster, depth } }, topic);
}

export function changeHero(patch: Hero): void {
  const isTyped = Object.values(patch).every((value) => typeof value === 'number');
  setHero({ ...hero.value, ...patch }, isTyped ? Object.keys(patch).join() : '');
}
