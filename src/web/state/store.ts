import { batch, computed, signal } from '@preact/signals';
import {
  type Ask,
  type Game,
  type Hero,
  type RulesetId,
  rulesetNamed,
  rulesetsAnswering,
} from '../../index.ts';
import { EXAMPLE, isExample } from './example.ts';
import { keep, type MyHero, mineIn, store, use } from './heroes.ts';
import { hasNoHeroFor, keepChoices } from './home.ts';
import { type Character, characterOf, type State, slotOf } from './schema.ts';

/** Everything that the user has chosen. The address mirrors it. */
export const state = signal<State>(EXAMPLE);

/** A message for the top of the page. */
export const notice = signal<string>();

export const rules = computed((): RulesetId => state.value.rules);
export const game = computed((): Game => rulesetNamed(rules.value).game);
export const character = computed((): Character => characterOf(state.value));
export const hero = computed((): Hero => character.value.hero);

/** The user's own hero that is on the screen, if it is one of theirs. */
export const mine = computed((): MyHero | undefined => mineIn(state.value));

/** A guest is any hero that is not kept: a link's, or one that was forgotten. Nothing done to a guest is stored. */
export const whose = computed((): 'mine' | 'example' | 'guest' => {
  if (mine.value) return 'mine';
  return isExample(hero.value) ? 'example' : 'guest';
});

/** To spread into a query about the hero. */
export const chosen = computed(() => ({ rules: rules.value, hero: hero.value }));

/** Whether the chosen ruleset answers a question. */
export const answers = (ask: Ask): boolean => rulesetsAnswering(ask).includes(rules.value);

/** What was changed last. A run of changes to one thing makes one step in the browser's history. */
export const lastChange = signal<{ readonly topic: string }>();

export function change(patch: Partial<State>, topic = ''): void {
  const before = state.value;
  const after = { ...before, ...patch };
  // What was seen of a monster in one game, and where, says nothing in another.
  const isOtherGame = rulesetNamed(after.rules).game !== game.value;
  const unseen = { seen: [], level: undefined, depth: undefined, count: undefined, company: undefined };
  state.value = isOtherGame ? { ...after, monster: { ...after.monster, ...unseen } } : after;
  keepChoicesSince(before);
  lastChange.value = { topic };
}

/** Remembers the rules for the user's own hero, and any file that has just been opened or removed. */
export function keepChoicesSince(before: State): void {
  const { rules: id, pack, tome } = state.value;
  const isAtHome = mine.value !== undefined || (whose.value === 'example' && hasNoHeroFor(state.value));
  const isNewFile = pack?.text !== before.pack?.text;
  if (mine.value) use(mine.value);
  if (isAtHome && (id !== before.rules || characterOf(before) !== character.value))
    keepChoices({ rules: id });
  if (isNewFile || (isAtHome && pack?.isChosen !== before.pack?.isChosen)) keepChoices({ pack });
  if (tome.raceFile !== before.tome.raceFile) keepChoices({ raceFile: tome.raceFile, race: tome.monster });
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
export function changeInputs<
  View extends Exclude<keyof State, 'view' | 'rules' | 'pack' | 'characters' | 'arranged'>,
>(view: View, patch: Partial<State[View]>): void {
  const isDragged = Object.values(patch).every((value) => typeof value === 'number' || value === undefined);
  change({ [view]: { ...state.value[view], ...patch } }, isDragged ? Object.keys(patch).join() : '');
}

function withCharacter(next: Character, id: RulesetId): State['characters'] {
  return { ...state.value.characters, [slotOf(id)]: next };
}

/** The state with another hero, and without what was chosen for the one before. */
function welcoming(next: Character, patch: Partial<State>): State {
  const { spells, monster, ...rest } = { ...state.value, ...patch };
  return {
    ...rest,
    characters: withCharacter(next, rest.rules),
    spells: { ...spells, keep: [] },
    monster: { ...monster, depth: undefined },
  };
}

/** Shows a hero that the user has pasted or made, and keeps it beside their others. */
export function addHero(next: Character, patch: Partial<State> = {}): void {
  const after = welcoming(next, patch);
  batch(() => {
    keep(after);
    change(after);
  });
}

export function chooseHero(kept: MyHero, patch: Partial<State> = {}): void {
  const held = state.value.pack;
  const pack = kept.pack ?? (held && { ...held, isChosen: false });
  batch(() => {
    use(kept);
    change(welcoming(kept.character, { ...patch, rules: kept.rules, pack }));
  });
}

export function takeExample(): void {
  change(welcoming(EXAMPLE.characters[slotOf(rules.value)], {}));
}

/** Keeps the hero on the screen under the chosen rules, in the place of `old` if that is given. */
export function keepHero(old?: MyHero): boolean {
  if (!keep(state.value, old)) return false;
  keepChoices({ rules: rules.value, ...(state.value.pack?.isChosen && { pack: state.value.pack }) });
  change({});
  return true;
}

/** Changes the hero on the screen: the user's own is stored, the example becomes theirs, and a guest stays one. */
export function reviseHero(next: Character, topic = ''): void {
  // A depth given to the hero takes over from the one chosen beside the monster.
  const { monster } = state.value;
  const depth = next.hero.depth === hero.value.depth ? monster.depth : undefined;
  const patch = { characters: withCharacter(next, rules.value), monster: { ...monster, depth } };
  batch(() => {
    if (mine.value) store({ ...mine.value, character: next });
    else if (whose.value === 'example' && !isExample(next.hero)) keep({ ...state.value, ...patch });
    change(patch, topic);
  });
}

export function setHero(next: Hero, topic = ''): void {
  const { dump } = character.value;
  reviseHero({ hero: next, dump: dump && { ...dump, edited: true } }, topic);
}

export function changeHero(patch: Hero): void {
  const isTyped = Object.values(patch).every((value) => typeof value === 'number');
  setHero({ ...hero.value, ...patch }, isTyped ? Object.keys(patch).join() : '');
}
