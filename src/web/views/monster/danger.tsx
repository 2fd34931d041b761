import type { JSX } from 'preact';
import { type Query, rulesetNamed, rulesetsAnswering } from '../../../index.ts';
import type { Danger } from '../../../present/danger.ts';
import { counted } from '../../../present/figures.ts';
import { counterpartOf, threatDifference } from '../../../present/wiki.ts';
import { Offer } from '../../shell/offer.tsx';
import { pack } from '../../state/own-rules.ts';
import { answers, changeInputs, game, rules, state } from '../../state/store.ts';
import { Select } from '../../ui/choices.tsx';
import { AnswerPanel, Panel } from '../../ui/panel.tsx';
import { Difference } from '../../ui/prose.tsx';
import { unlessRefused } from '../../work/reply.ts';
import { useWork } from '../../work/use-work.ts';
import type { Asker } from '../../work/workers.ts';
import { fightQuery, type Meeting, threatQuery } from './queries.ts';
import { Protections, Toll } from './toll.tsx';

// The protections take many times as long as the figures, so each danger is asked twice, and the figures come first.

const dangerFrom = async (ask: Asker, query: Query<'threat' | 'fight'>): Promise<Danger> =>
  (await ask(query)) as Danger;

export function Threat({ meeting, rounds }: { meeting: Meeting; rounds: number }): JSX.Element {
  if (answers('threat')) return <SpellsAlone meeting={meeting} rounds={rounds} />;
  const offered = rulesetsAnswering('threat').filter((id) => rulesetNamed(id).game === game.value);
  return (
    <Panel title="Its spells alone">
      <Offer subject="the harm that monsters' spells do" rulesets={offered} />
    </Panel>
  );
}

function SpellsAlone({ meeting, rounds }: { meeting: Meeting; rounds: number }): JSX.Element {
  const query = { ...threatQuery(rules.value, meeting, rounds), rules: rules.value };
  const work = useWork(query, dangerFrom, 'solving');
  const guarded = useWork({ ...query, protections: true }, dangerFrom, 'solving');
  const other = pack.value ? undefined : counterpartOf(query.rules);
  const theirs = useWork(
    other && { ...query, rules: other },
    async (ask, asked) => (asked ? unlessRefused(dangerFrom(ask, asked)) : undefined),
    'solving',
  );
  const wiki = work.busy || theirs.busy ? undefined : theirs.value;
  return (
    <AnswerPanel title="Its spells alone" work={work}>
      {(danger) => (
        <>
          <Toll danger={danger}>
            <Protections work={guarded} />
          </Toll>
          {state.value.monster.seen.length > 0 && (
            <p class="hint">These figures are for any such monster, whatever you have seen it cast.</p>
          )}
          <Difference sentence={other && wiki ? threatDifference(other, danger, wiki) : undefined} />
        </>
      )}
    </AnswerPanel>
  );
}

const PLANS = new Map([
  ['wait', 'stand and wait'],
  ['attack', 'hit it'],
]);

export function Fight({ meeting, turns }: { meeting: Meeting; turns: number }): JSX.Element {
  const plans = [...PLANS.keys(), ...((game.value !== 'tome' && meeting.hero.spells) || [])];
  // A plan that names a spell which this hero lacks is set aside.
  const plan = plans.find((one) => one === state.value.monster.plan) ?? 'wait';
  const query = { ...fightQuery(meeting, turns, plan), rules: rules.value };
  const work = useWork(query, dangerFrom, 'sampling');
  const guarded = useWork({ ...query, protections: true }, dangerFrom, 'sampling');
  const controls = (
    <div class="fields setup">
      <Select
        label={`For ${counted(turns, 'turn')}, you`}
        path="plan.cast"
        options={plans}
        value={plan}
        word={(one) => PLANS.get(one) ?? `cast ${one}`}
        onChange={(chosen) => changeInputs('monster', { plan: chosen })}
      />
    </div>
  );
  return (
    <AnswerPanel title="The whole fight" work={work} controls={controls}>
      {(danger) => (
        <Toll danger={danger}>
          <Protections work={guarded} />
        </Toll>
      )}
    </AnswerPanel>
  );
}
