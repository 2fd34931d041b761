import type { JSX } from 'preact';
import { PackChanges } from '../../files/pack-changes.tsx';
import { PackPicker } from '../../files/pickers.tsx';
import { answers, changeInputs, rules, state, titleOfRules } from '../../state/store.ts';
import { Search, Select } from '../../ui/choices.tsx';
import { Panel } from '../../ui/panel.tsx';
import { namesOf, useList } from '../../work/use-list.ts';
import { meetingOf } from '../monster/queries.ts';
import { RaceSearch } from '../tome/race-search.tsx';
import { Comparison } from './comparison.tsx';
import { type Rival, rivalsFor, titleOfRival } from './rivals.ts';
import { Spoilers } from './spoilers.tsx';
import { type Topic, topicsFor } from './topics.ts';

export function View(): JSX.Element {
  const { compare: inputs, pack } = state.value;
  const topics = topicsFor(rules.value);
  const topic = topics.find(({ id }) => id === inputs.topic) ?? (topics[0] as Topic);
  const rivals = rivalsFor(topic);
  const rival = rivals.find((id) => id === inputs.against) ?? rivals[0];
  // One panel whatever the answer, so that its fields keep the focus.
  return (
    <>
      <Comparison topic={topic} rival={rival}>
        <Question topics={topics} topic={topic} rivals={rivals} rival={rival} />
      </Comparison>
      <Panel title="Your own rules">
        {pack ? (
          <PackChanges pack={pack} />
        ) : (
          <p class="hint">
            A pack changes the tables of {titleOfRules(rules.value)}, and counts in every view.
          </p>
        )}
        <PackPicker label="Pack" />
      </Panel>
      <Spoilers />
    </>
  );
}

interface QuestionProps {
  readonly topics: readonly Topic[];
  readonly topic: Topic;
  readonly rivals: readonly Rival[];
  readonly rival: Rival | undefined;
}

function Question({ topics, topic, rivals, rival }: QuestionProps): JSX.Element {
  return (
    <div class="fields strip">
      <Select
        label="Question"
        options={topics.map(({ id }) => id)}
        value={topic.id}
        word={(id) => topics.find((one) => one.id === id)?.title ?? id}
        onChange={(id) => changeInputs('compare', { topic: id })}
      />
      {rival && (
        <Select
          label="Against"
          options={[...topic.rulesets, 'pack' as const, 'races' as const].filter((id) => rivals.includes(id))}
          value={rival}
          word={titleOfRival}
          onChange={(id) => changeInputs('compare', { against: id })}
        />
      )}
      {rival && topic.hasMonster && (answers('races') ? <RaceSearch /> : <MonsterSearch />)}
    </div>
  );
}

function MonsterSearch(): JSX.Element {
  return (
    <Search
      label="Monster"
      span="wide"
      options={namesOf(useList(rules.value, 'monsters'))}
      value={meetingOf(state.value).monster.name}
      onChange={(name) => changeInputs('monster', { name, level: undefined, count: undefined, seen: [] })}
    />
  );
}
