import type { JSX } from 'preact';
import { rulesetNamed, rulesetsAnswering } from '../../../index.ts';
import { atHighestInWords } from '../../../present/danger.ts';
import { counted } from '../../../present/figures.ts';
import { dangerDifference } from '../../../present/profile.ts';
import { Offer } from '../../shell/offer.tsx';
import { answers, changeInputs, game, rules, state } from '../../state/store.ts';
import { Select } from '../../ui/choices.tsx';
import { AnswerPanel, Panel } from '../../ui/panel.tsx';
import { Difference } from '../../ui/prose.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { fightQuery, type Meeting } from './queries.ts';
import { Protections, Toll } from './toll.tsx';

// The protections take many times as long as the figures, so each danger is asked twice, and the figures come first.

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
  const about = { rules: rules.value, ...meeting, rounds, spellsOnly: true };
  const work = useAnswer({ ask: 'exposure', ...about }, 'solving');
  const guarded = useAnswer({ ask: 'exposure', ...about, protections: true }, 'solving');
  return (
    <AnswerPanel title="Its spells alone" work={work}>
      {(danger) => (
        <>
          <Toll danger={danger}>
            <Protections work={guarded} />
          </Toll>
          {danger.atHighestLevel && <p>{atHighestInWords(danger.atHighestLevel, danger.atHighestLevel)}</p>}
          {state.value.monster.seen.length > 0 && (
            <p class="hint">These figures are for any such monster, whatever you have seen it cast.</p>
          )}
          <Difference sentence={dangerDifference(danger)} />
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
  const plans = [...PLANS.keys(), ...((!answers('melee') && meeting.hero.spells) || [])];
  // A plan that names a spell which this hero lacks is set aside.
  const plan = plans.find((one) => one === state.value.monster.plan) ?? 'wait';
  const query = { ...fightQuery(meeting, turns, plan), rules: rules.value };
  const work = useAnswer(query, 'sampling');
  const guarded = useAnswer({ ...query, protections: true }, 'sampling');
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
