import type { ComponentChildren, JSX } from 'preact';
import type { Answer } from '../../../index.ts';
import type { BlowFigures, EffectFigures } from '../../../present/answers.ts';
import { percent, rounded } from '../../../present/figures.ts';
import { blowWords, defenceWords, roundInWords, sizeWords } from '../../../present/tome.ts';
import { distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { chosen, state } from '../../state/store.ts';
import { numberColumn, optional } from '../../ui/columns.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Named } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Sentences, sentence } from '../../ui/prose.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useAnswer } from '../../work/use-work.ts';

const BLOW_COLUMNS: Column<BlowFigures>[] = [
  { title: 'Blow', text: blowWords },
  numberColumn('Hits', ({ hit }) => hit, percent),
  numberColumn('Damage', ({ meanDamage }) => meanDamage),
  optional(numberColumn('Cuts', ({ cut }) => cut, percent)),
  optional(numberColumn('Stuns', ({ stun }) => stun, percent)),
];

function effectSentence(effect: EffectFigures, chance: number): string {
  const what = [`${percent(chance)} a round`, sizeWords(effect)].filter(Boolean).join(', ');
  return sentence(`${effect.name}: ${what}; ${defenceWords(effect)}`);
}

export function Blows({ named, controls }: { named?: boolean; controls?: ComponentChildren }): JSX.Element {
  const monster = { name: state.value.tome.monster };
  const work = useAnswer({ ask: 'melee', ...chosen.value, monster }, 'solving');
  return (
    <AnswerPanel
      title={
        named && work.value?.monster ? (
          <>
            <Named {...work.value.monster} />, in one round
          </>
        ) : (
          'One round against you'
        )
      }
      work={work}
      controls={controls}
    >
      {(round) => <Round {...round} />}
    </AnswerPanel>
  );
}

function Round(round: Answer<'melee'>): JSX.Element {
  const { ac, blows, damage, meanDamage, maxDamage, meanSanityLoss, effects } = round;
  return (
    <>
      <p class="lead">{roundInWords(round)}</p>
      <div class="columns">
        <div class="stack">
          <Figures
            of={[
              { label: 'Your AC', text: String(ac) },
              { label: 'Mean damage', text: rounded(meanDamage) },
              { label: 'At worst', text: String(maxDamage) },
              meanSanityLoss > 0 && { label: 'Sanity lost', text: rounded(meanSanityLoss) },
            ]}
          />
          {blows.length > 0 && <Table title="Blows" columns={BLOW_COLUMNS} rows={blows} />}
          <Sentences
            of={[
              ...new Set(
                blows
                  .flatMap((blow) => blow.effects)
                  .map((effect) => effectSentence(effect, effects[effect.name] ?? 0)),
              ),
            ]}
          />
        </div>
        {maxDamage > 0 && <Chart title="Hit points lost" {...distribution(damage, { label: 'Damage' })} />}
      </div>
    </>
  );
}
