import type { JSX } from 'preact';
import { percent, rounded, signed } from '../../../present/figures.ts';
import { speedInWords } from '../../../present/tome.ts';
import { amountAxis } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { changeInputs, chosen, state } from '../../state/store.ts';
import { Figures } from '../../ui/figures.tsx';
import { Slider } from '../../ui/numbers.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { useAnswer } from '../../work/use-work.ts';

/** The table is flat outside this range. */
const [SLOWEST, FASTEST] = [-50, 80];

export function Speed(): JSX.Element {
  const work = useAnswer({ ask: 'speed', ...chosen.value, against: state.value.tome.against, curve: true });
  const foe = (
    <Slider
      label="A foe's speed"
      least={-30}
      most={50}
      value={state.value.tome.against}
      onChange={(speed) => changeInputs('tome', { against: speed })}
    />
  );
  return (
    <AnswerPanel title="What speed is worth" work={work} below={foe}>
      {(answer) => {
        const { speed, against, energy, ratio, nextPointGain, curve = [] } = answer;
        const points = curve.filter((point) => point.speed >= SLOWEST && point.speed <= FASTEST);
        return (
          <>
            <p class="lead">{speedInWords(answer).join(' ')}</p>
            <Figures
              of={[
                { label: 'Your speed', text: signed(speed) },
                { label: 'Energy', text: String(energy), note: 'a turn' },
                { label: 'Actions', text: rounded(ratio, 2), note: "to the foe's one" },
                { label: 'One point more', text: `+${percent(nextPointGain)}` },
              ]}
            />
            <Chart
              title={`Your actions for each one of a foe at ${signed(against)}`}
              kind="lines"
              x={{ label: 'Speed', format: signed }}
              y={amountAxis('Actions')}
              xs={points.map((point) => point.speed)}
              series={[{ name: 'Actions', values: points.map((point) => point.ratio) }]}
              marker={{ x: speed, y: ratio, label: 'you' }}
              detail={{ title: 'Energy', text: (at) => `${points[at]?.energy} energy a turn` }}
            />
          </>
        );
      }}
    </AnswerPanel>
  );
}
