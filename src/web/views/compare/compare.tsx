import type { JSX } from 'preact';
import { PackPicker } from '../../files/pickers.tsx';
import { changeInputs, rules, state, titleOfRules } from '../../state/store.ts';
import { Select } from '../../ui/choices.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Comparison } from './comparison.tsx';
import { rivalsFor, titleOfRival } from './rivals.ts';
import { Spoilers } from './spoilers.tsx';
import { type Topic, topicsFor } from './topics.ts';

export function View(): JSX.Element {
  const inputs = state.value.compare;
  const topics = topicsFor(rules.value);
  const topic = topics.find(({ id }) => id === inputs.topic) ?? (topics[0] as Topic);
  const rivals = rivalsFor(topic);
  const rival = rivals.find((id) => id === inputs.against) ?? rivals[0];
  return (
    <>
      <div class="panel">
        <div class="fields strip">
          <Select
            label="Question"
            span="wide"
            options={topics.map(({ id }) => id)}
            value={topic.id}
            word={(id) => topics.find((one) => one.id === id)?.title ?? id}
            onChange={(id) => changeInputs('compare', { topic: id })}
          />
          {rival && (
            <Select
              label="Against"
              span="wide"
              options={[...topic.rulesets, 'pack' as const, 'races' as const].filter((id) =>
                rivals.includes(id),
              )}
              value={rival}
              word={titleOfRival}
              onChange={(id) => changeInputs('compare', { against: id })}
            />
          )}
          <PackPicker label="Your own rules" />
        </div>
      </div>
      {rival ? (
        <Comparison topic={topic} rival={rival} />
      ) : (
        <Panel title={topic.title}>
          <p class="lead">
            No other ruleset answers this as {titleOfRules(rules.value)} does. Open a pack to set your own
            changes against it. A race file can be compared by a monster's blows or the whole fight.
          </p>
        </Panel>
      )}
      <Spoilers />
    </>
  );
}
