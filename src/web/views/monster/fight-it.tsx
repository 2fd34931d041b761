import type { ComponentChildren, JSX } from 'preact';
import type { Plan } from '../../../index.ts';
import { state } from '../../state/store.ts';
import { fightIt } from '../arena/start.ts';
import { fightOf } from './queries.ts';

interface FightItProps {
  readonly distance: number | undefined;
  readonly plan?: Plan;
  readonly children: ComponentChildren;
}

/** Opens in the Arena the very fight that the figures are of. */
export function FightIt({ distance, plan, children }: FightItProps): JSX.Element {
  return (
    <button
      type="button"
      class={plan ? '' : 'primary'}
      onClick={() => fightIt(fightOf(state.value), { distance, plan })}
    >
      {children}
    </button>
  );
}
