import type { JSX } from 'preact';
import { heroTitle } from '../../present/hero.ts';
import { viewFor } from '../shell/views.ts';
import { byLastUse, forgetHero, MOST_HEROES, type MyHero, myHeroes } from '../state/heroes.ts';
import { pack } from '../state/own-rules.ts';
import {
  chooseHero,
  hero,
  keepHero,
  mine,
  notice,
  rules,
  state,
  takeExample,
  titleOfRules,
  whose,
} from '../state/store.ts';
import { isWide } from '../ui/screen.ts';

const gameOf = (kept: MyHero): string => kept.pack?.name ?? titleOfRules(kept.rules);

function choose(kept: MyHero): void {
  chooseHero(kept, { view: viewFor(kept.rules, state.value.view) });
}

function keep(old?: MyHero): void {
  if (keepHero(old)) return;
  notice.value =
    myHeroes.value.length >= MOST_HEROES
      ? `This browser keeps at most ${MOST_HEROES} heroes. Forget one to make room.`
      : 'This browser will not store the hero. Its link still holds it.';
}

/** The button that was pressed goes away, so the focus moves to the hero's name. */
function Action({ onClick, children }: { onClick(): void; children: string }): JSX.Element {
  const act = (): void => {
    onClick();
    document.querySelector<HTMLElement>('.status-line')?.focus();
  };
  return (
    <button type="button" class="small" onClick={act}>
      {children}
    </button>
  );
}

/** Says where the hero on the screen is not simply one of the user's, under its own rules, and what they can do about it. */
export function Ownership(): JSX.Element | null {
  const [kept, last] = [mine.value, byLastUse()[0]];
  const back = last && <Action onClick={() => choose(last)}>Back to my hero</Action>;
  if (whose.value === 'example') return back ? <div class="ownership">{back}</div> : null;
  if (!kept) {
    return (
      <div class="ownership">
        <p>A guest: not kept in this browser.</p>
        <Action onClick={() => keep()}>Keep this hero</Action>
        {back}
      </div>
    );
  }
  if (kept.rules === rules.value && kept.pack?.text === pack.value?.text) return null;
  return (
    <div class="ownership">
      <p>This hero's own game is {gameOf(kept)}.</p>
      <Action onClick={() => choose(kept)}>Back to its rules</Action>
      <Action onClick={() => keep(kept)}>Keep under these</Action>
    </div>
  );
}

/** A later dump of a hero cannot be told from another of its role and race, so the user says which it is. */
function olderSelf(): MyHero | undefined {
  const { role, race } = hero.value;
  return byLastUse().find(
    ({ id, rules: theirs, character }) =>
      id !== mine.value?.id &&
      theirs === rules.value &&
      character.hero.role === role &&
      character.hero.race === race,
  );
}

export function MyHeroes(): JSX.Element | null {
  if (myHeroes.value.length === 0) return null;
  const [kept, older] = [mine.value, whose.value === 'example' ? undefined : olderSelf()];
  const replace = (old: MyHero): void => (kept ? forgetHero(old) : keep(old));
  return (
    <details class="my-heroes" open={isWide()}>
      <summary class="label">
        My heroes <span>{myHeroes.value.length}</span>
      </summary>
      <ul>
        {myHeroes.value.map((one) => (
          <li key={one.id}>
            <button type="button" aria-current={one.id === kept?.id} onClick={() => choose(one)}>
              {heroTitle(one.character.hero)} <small>{gameOf(one)}</small>
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        {kept && <Action onClick={() => forgetHero(kept)}>Forget this hero</Action>}
        {older && (
          <Action onClick={() => replace(older)}>
            {`Let it replace the ${heroTitle(older.character.hero).toLowerCase()}`}
          </Action>
        )}
        {whose.value !== 'example' && <Action onClick={takeExample}>Show the example</Action>}
      </div>
    </details>
  );
}
