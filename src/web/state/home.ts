import * as v from 'valibot';
import { usualOfKind } from '../../present/games.ts';
import { EXAMPLE, isExample } from './example.ts';
import { byLastUse, keep, myHeroes } from './heroes.ts';
import { fromLink } from './link.ts';
import { type Choices, characterOf, choicesSchema, type State, slotOf } from './schema.ts';
import { recall, remember } from './storage.ts';

// What the bare address opens on: the user's heroes, under the rules and files that they last chose.

const CHOICES = 'choices';
const USUAL_RULES = [EXAMPLE.rules, usualOfKind('races')];

function storedChoices(): Choices | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), choicesSchema), recall(CHOICES));
  return read.success ? read.output : undefined;
}

export function keepChoices(changed: Partial<Choices>): void {
  remember(CHOICES, JSON.stringify({ version: 1, ...storedChoices(), ...changed }));
}

/** The first release kept one link, with a hero for each family. It is read once, and left where it is. */
export async function adoptOldStore(): Promise<void> {
  const link = recall('hero');
  if (link === undefined || recall(CHOICES) !== undefined) return;
  const old = await fromLink(link);
  const { rules, pack, tome } = old;
  const usualOfOthers = USUAL_RULES.filter((id) => slotOf(id) !== slotOf(rules));
  for (const id of [...usualOfOthers, rules]) {
    const state = { ...old, rules: pack?.isChosen && slotOf(pack.rules) === slotOf(id) ? pack.rules : id };
    if (!isExample(characterOf(state).hero)) keep(state);
  }
  keepChoices({ rules, pack, raceFile: tome.raceFile, race: tome.monster });
}

export function homeState(): State {
  const { rules, pack, raceFile, race = EXAMPLE.tome.monster } = storedChoices() ?? {};
  const heroes = byLastUse();
  const theirs = heroes.toReversed().map((one) => [slotOf(one.rules), one.character] as const);
  return {
    ...EXAMPLE,
    rules: rules ?? heroes[0]?.rules ?? EXAMPLE.rules,
    pack,
    characters: { ...EXAMPLE.characters, ...Object.fromEntries(theirs) },
    tome: { ...EXAMPLE.tome, raceFile, monster: race },
  };
}

/** Whether the bare address would show this family's example. */
export const hasNoHeroFor = ({ rules }: State): boolean =>
  !myHeroes.value.some((one) => slotOf(one.rules) === slotOf(rules));
