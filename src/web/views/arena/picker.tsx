import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../../base/limits.ts';
import { lookUp } from '../../../base/names.ts';
import { counted } from '../../../present/figures.ts';
import type { Fight } from '../../state/schema.ts';
import { answers, hero, rules, titleOfRules } from '../../state/store.ts';
import { Search } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/numbers.tsx';
import { sentence } from '../../ui/prose.tsx';
import { faultOf } from '../../work/reply.ts';
import { listOf, namesOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';
import { sceneOf } from './fight.ts';
import { discard, fightsAside, isOver, openFight, resume } from './held.ts';
import { examples } from './setups.ts';
import { duelOf, fightOf, USUAL_DISTANCE } from './start.ts';

interface Draft {
  readonly name: string;
  readonly level?: number | undefined;
  readonly count: number;
  readonly distance: number;
}

function useMonsterNames(): string[] {
  const work = useWork(rules.value, async (ask, id) =>
    namesOf(
      answers('races') ? (await ask({ ask: 'races', rules: id })).races : await listOf(ask, id, 'monsters'),
    ),
  );
  return work.value ?? [];
}

/** Nothing here touches the fight in hand until a button is pressed, and a fight that is refused is not opened. */
export function Picker({ onDone }: { onDone: () => void }): JSX.Element {
  const names = useMonsterNames();
  const draft = useSignal<Draft>({ name: '', count: 1, distance: USUAL_DISTANCE });
  const fault = useSignal<string | undefined>(undefined);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);

  const edit = (patch: Partial<Draft>): void => {
    draft.value = { ...draft.value, ...patch };
    fault.value = undefined;
  };
  const open = (fight: Fight): void => {
    openFight(fight);
    onDone();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const { name, distance, ...rest } = draft.value;
    if (name === '') fault.value = 'name a monster';
    if (name === '' || form.current?.querySelector('[aria-invalid="true"]')) return;
    const fight = duelOf(
      { hero: hero.value, monster: { name: lookUp(names, name) ?? name, ...rest } },
      { distance },
    );
    sceneOf(fight).then(
      () => open(fight),
      (error: unknown) => {
        fault.value = faultOf(error).message;
      },
    );
  };
  const { name, level, count, distance } = draft.value;
  return (
    <form ref={form} class="picker" aria-label="New fight" data-passing onSubmit={submit}>
      <div class="fields strip">
        <Search
          label="Monster"
          span="wide"
          options={names}
          value={name}
          onChange={(typed) => edit({ name: typed })}
        />
        {!answers('races') && (
          <NumberField
            label="Its level"
            placeholder="usual"
            least={0}
            most={LIMITS.monsterLevel}
            value={level}
            onChange={(typed) => edit({ level: typed })}
            onClear={() => edit({ level: undefined })}
          />
        )}
        <NumberField
          label="How many"
          least={1}
          most={LIMITS.actors}
          value={count}
          onChange={(typed) => edit({ count: typed })}
        />
        <NumberField
          label="Steps away"
          least={1}
          most={LIMITS.roomSide}
          value={distance}
          onChange={(typed) => edit({ distance: typed })}
        />
        <button type="submit" class="primary">
          Fight
        </button>
      </div>
      {fault.value && (
        <p class="fault" role="alert">
          {sentence(fault.value)}
        </p>
      )}
      <fieldset>
        <legend class="label">Or an example</legend>
        <div class="row">
          {examples().map(({ id, title, text }) => (
            <button key={id} type="button" onClick={() => open(fightOf(text))}>
              {title}
            </button>
          ))}
        </div>
      </fieldset>
    </form>
  );
}

function progressOf(fight: Fight): string {
  const moves = isOver(fight) ? 'over' : `${counted(fight.commands.length, 'move')} in`;
  return `${titleOfRules(fight.rules)}, ${fight.commands.length > 0 ? moves : 'not begun'}`;
}

export function SetAside(): JSX.Element | null {
  const fights = fightsAside();
  if (fights.length === 0) return null;
  return (
    <div>
      <h3 class="label">Set aside</h3>
      <ul class="set-aside">
        {fights.map((fight, at) => (
          <li key={`${fights.length} ${at}`} class="row">
            <span>
              {fight.file || fight.title || 'A fight'} <small>{progressOf(fight)}</small>
            </span>
            <button type="button" onClick={() => resume(at)}>
              Go on
            </button>
            <button type="button" onClick={() => discard(at)}>
              Discard
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
