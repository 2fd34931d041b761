import type { JSX } from 'preact';
import { changeInputs, rules, state } from '../../state/store.ts';
import { Search } from '../../ui/choices.tsx';
import { namesOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';

export function RaceSearch(): JSX.Element {
  const names = useWork({ ask: 'races', rules: rules.value }, async (ask, query) =>
    namesOf((await ask(query)).races),
  );
  return (
    <Search
      label="Monster"
      path="monster.name"
      span="wide"
      options={names.value ?? []}
      value={state.value.tome.monster}
      onChange={(monster) => changeInputs('tome', { monster })}
    />
  );
}
