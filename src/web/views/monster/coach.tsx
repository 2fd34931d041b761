import type { JSX } from 'preact';
import {
  besideInWords,
  coachingInWords,
  notConsideredInWords,
  oddsInWords,
  usesInWords,
} from '../../../present/coach.ts';
import { changeInputs, state } from '../../state/store.ts';
import { OneOf } from '../../ui/choices.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Sentences } from '../../ui/prose.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import { FightIt } from './fight-it.tsx';
import { Headline, LeadPanel, toneOf } from './lead.tsx';
import { fightOf } from './queries.ts';

const GOALS = { live: 'stay alive', win: 'kill it' };
const MOST_WARNINGS = 2;

/** The coach's plan. The search waits for the first headline, so as not to slow it. */
export function Coach({ mayStart }: { mayStart: boolean }): JSX.Element {
  const { goal = 'live' } = state.value.monster;
  const work = useEstimates(
    mayStart ? { ask: 'coach', ...fightOf(state.value), goal } : undefined,
    'coaching',
  );
  const goals = (
    <OneOf
      label="I want to"
      options={['live', 'win'] as const}
      value={goal}
      word={(one) => GOALS[one]}
      onChange={(chosen) => changeInputs('monster', { goal: chosen })}
    />
  );
  return (
    <LeadPanel id="coach" title="What do I do?" work={work} controls={goals}>
      {(answer) => {
        const [best = answer.plain, ...others] = answer.plans;
        const warnings = answer.warnings.map(({ words }) => words);
        const rest = [
          ...others.map(
            (plan) => `Or: ${plan.words} ${oddsInWords(plan, answer)} ${usesInWords(plan) ?? ''}`,
          ),
          ...besideInWords(answer),
          ...warnings.slice(MOST_WARNINGS),
        ];
        const unused = notConsideredInWords(answer);
        return (
          <>
            <Headline tone={toneOf(answer)} isEstimate={work.busy}>
              {best.words}
            </Headline>
            <div class="meeting">
              <p>
                {answer.deadlyLeftOut && coachingInWords(answer)} {oddsInWords(best, answer)}{' '}
                {usesInWords(best)}
              </p>
              <FightIt distance={best.distance} plan={best.plan}>
                Try this plan
              </FightIt>
            </div>
            {warnings.length > 0 && <Sentences of={warnings.slice(0, MOST_WARNINGS)} />}
            {unused && <p class="hint">{unused}</p>}
            {rest.length > 0 && (
              <Fold id="danger plans" title="Other plans">
                <Sentences of={rest} />
              </Fold>
            )}
          </>
        );
      }}
    </LeadPanel>
  );
}
