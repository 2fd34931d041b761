import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.ts';
import { rulesetNamed } from '../../../index.ts';
import { change, changeInputs, rules, state } from '../../state/store.ts';
import { Select } from '../../ui/choices.tsx';
import { FilePicker, takesDrops, textOf, useFileTaker } from '../../ui/files.tsx';
import { Panel } from '../../ui/panel.tsx';
import { askOnce } from '../../work/workers.ts';
import { Comparison } from './comparison.tsx';
import { Spoilers } from './spoilers.tsx';
import { rivalsOf, type Topic, topicsFor } from './topics.ts';

/** A pack is set against the ruleset that it changes, so the page moves to that one. */
async function takePack(file: File): Promise<void> {
  const text = await textOf(file);
  const base = rulesetNamed((await askOnce({ ask: 'list', pack: text })).rules).id;
  const pack = { name: file.name.slice(0, LIMITS.nameLength), text };
  change({ rules: base, compare: { ...state.value.compare, pack } });
}

export function View(): JSX.Element {
  const inputs = state.value.compare;
  const topics = topicsFor(rules.value);
  const topic = topics.find(({ id }) => id === inputs.topic) ?? (topics[0] as Topic);
  const rivals = rivalsOf(rules.value, topic);
  const rival = rivals.find((id) => id === inputs.against) ?? rivals[0];
  const against = inputs.pack ? { pack: inputs.pack.text } : rival;
  const taker = useFileTaker(takePack);
  return (
    <div class="stack" {...takesDrops(taker.onFile)}>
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
          {rival && !inputs.pack && (
            <Select
              label="Against"
              span="wide"
              options={topic.rulesets.filter((id) => rivals.includes(id))}
              value={rival}
              word={(id) => rulesetNamed(id).title}
              onChange={(id) => changeInputs('compare', { against: id })}
            />
          )}
          <FilePicker
            label={rival && !inputs.pack ? 'Or your own rules' : 'Against'}
            prompt="Open or drop a pack"
            chosen={inputs.pack?.name}
            taker={taker}
            onRemove={() => changeInputs('compare', { pack: undefined })}
          />
        </div>
      </div>
      {against ? (
        <Comparison topic={topic} against={against} />
      ) : (
        <Panel title={topic.title}>
          <p class="lead">
            No other ruleset answers this as {rulesetNamed(rules.value).title} does. Open a pack to set your
            own changes against it.
          </p>
        </Panel>
      )}
      <Spoilers />
    </div>
  );
}
