import type { JSX } from 'preact';
import { PackPicker } from '../../files/pickers.tsx';
import { pack } from '../../state/own-rules.ts';
import { changeInputs, rules, state, titleOfRules } from '../../state/store.ts';
import { Select } from '../../ui/choices.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Comparison, type Rival } from './comparison.tsx';
import { Spoilers } from './spoilers.tsx';
import { rivalsOf, type Topic, topicsFor } from './topics.ts';

/** A pack and the ruleset that it changes are each other's first rival. */
function rivalsFor(topic: Topic): Rival[] {
  const builtIn = rivalsOf(rules.value, topic);
  if (pack.value) return [rules.value, ...builtIn];
  const base = state.value.pack?.rules;
  if (base === rules.value) return ['pack', ...builtIn];
  return base && builtIn.includes(base) ? [...builtIn, 'pack'] : builtIn;
}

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
              options={[...topic.rulesets, 'pack' as const].filter((id) => rivals.includes(id))}
              value={rival}
              word={titleOfRules}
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
            changes against it.
          </p>
        </Panel>
      )}
      <Spoilers />
    </>
  );
}
