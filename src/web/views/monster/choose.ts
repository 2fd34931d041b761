import { familyOf } from '../../../present/games.ts';
import type { State } from '../../state/schema.ts';
import { change, state } from '../../state/store.ts';
import { showTop } from '../../ui/screen.ts';

type Terms = Pick<State['monster'], 'count' | 'company' | 'depth'>;

/** Chooses a monster, or with '' the whole depth, and forgets what was said of the one before. */
export function chooseMonster(name: string, terms: Terms = {}): void {
  const { rules, monster, tome } = state.value;
  const fresh = { ...monster, level: undefined, seen: [], count: undefined, company: undefined, ...terms };
  if (familyOf(rules) === 'hack') change({ monster: { ...fresh, name } });
  else change({ monster: fresh, tome: { ...tome, monster: name || tome.monster, wholeDepth: name === '' } });
}

/** The same, from a control that is about to leave the screen, and would take the focus with it. */
export function goToMonster(name: string, terms?: Terms): void {
  chooseMonster(name, terms);
  showTop();
}
