import type { JSX } from 'preact';
import { RULESETS } from '../../index.ts';
import { pack } from '../state/own-rules.ts';
import { change, chooseRules, rules, state, titleOfRules } from '../state/store.ts';
import { Select } from '../ui/choices.tsx';

const IDS = RULESETS.map(({ id }) => id);

/** The user's pack is one more choice, after the built-in rulesets. */
export function RulesField(): JSX.Element {
  const held = state.value.pack;
  return (
    <Select
      label="Rules"
      quiet
      options={held ? [...IDS, 'pack' as const] : IDS}
      value={pack.value ? 'pack' : rules.value}
      word={titleOfRules}
      onChange={(id) =>
        id === 'pack'
          ? change({ rules: held?.rules, pack: held && { ...held, isChosen: true } })
          : chooseRules(id)
      }
    />
  );
}
