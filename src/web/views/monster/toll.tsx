import type { ComponentChildren, JSX } from 'preact';
import type { CommonAnswer } from '../../../index.ts';
import { dangerOf, tellingProtections } from '../../../present/danger.ts';
import { percent, rounded } from '../../../present/figures.ts';
import type { Protection, ThreatFigures } from '../../../questions/casters/threat.ts';
import type { FightFigures, RankedProtection } from '../../../questions/fight/sample.ts';
import { chanceAxis, distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { chanceColumn, nameColumn, numberColumn } from '../../ui/columns.tsx';
import { riskTone } from '../../ui/marks.tsx';
import { Figures, Working } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { Table } from '../../ui/table.tsx';
import type { Work } from '../../work/use-work.ts';

type Solved = CommonAnswer & ThreatFigures;
/** FIQHack's `threat` samples the encounter engine, so it has the figures of a fight. */
export type Danger = Solved | (CommonAnswer & FightFigures);

export const isSolved = (danger: Danger): danger is Solved => 'firstSpell' in danger;

const MOST_ROWS = 5;

function Headline({ danger }: { danger: Danger }): JSX.Element {
  const { death, meanDamage, standardErrors: errors } = danger;
  const within = (error: number | undefined, word: (value: number) => string): string | undefined =>
    error ? `±${word(error)}` : undefined;
  const uncured = dangerOf(danger);
  return (
    <Figures
      of={[
        { label: 'Death', text: percent(death), tone: riskTone(death), note: within(errors?.death, percent) },
        uncured > death && { label: 'Without a cure', text: percent(uncured), tone: riskTone(uncured) },
        !isSolved(danger) &&
          danger.win !== undefined && {
            label: 'You win',
            text: percent(danger.win),
            note: within(danger.standardErrors.win, percent),
          },
        {
          label: 'Mean HP lost',
          text: rounded(meanDamage),
          note: within(errors?.meanDamage, (value) => rounded(value, 2)),
        },
      ]}
    />
  );
}

function Chances({ title, of }: { title: string; of: Readonly<Record<string, number>> }): JSX.Element | null {
  const rows = Object.entries(of)
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a);
  if (rows.length === 0) return null;
  return (
    <Table<[string, number]>
      title={title}
      rows={rows}
      first={MOST_ROWS}
      columns={[nameColumn(title, ([name]) => name), chanceColumn('Chance', ([, chance]) => chance)]}
    />
  );
}

interface TollProps {
  readonly danger: Danger;
  readonly unit: 'Round' | 'Turn';
  /** What protects most. */
  readonly children: ComponentChildren;
}

/** What standing up to a monster costs. */
export function Toll({ danger, unit, children }: TollProps): JSX.Element {
  const deaths = isSolved(danger) ? danger.deathByRound : danger.deathByTurn;
  const damage = 'damage' in danger ? danger.damage : undefined;
  return (
    <>
      <Headline danger={danger} />
      <div class="columns">
        <div class="stack">
          <Chart
            title={`Death by ${unit.toLowerCase()}`}
            kind="lines"
            x={{ label: unit }}
            y={chanceAxis('Dead', 0.01)}
            xs={range(0, deaths.length)}
            series={[{ name: 'Dead', values: [0, ...deaths] }]}
          />
          {damage && <Chart title="Hit points lost" {...distribution(damage, { label: 'Damage' })} />}
        </div>
        <div class="stack">
          {children}
          <Chances title="Killed by" of={danger.deathByCause} />
          <Chances title="Other harm" of={danger.afflictions} />
        </div>
      </div>
    </>
  );
}

export function Protections({ work }: { work: Work<Danger> }): JSX.Element {
  const rows = tellingProtections<Protection | RankedProtection>(work.value?.protections);
  const saved = (saves: number): string => (saves < 0 ? `−${percent(-saves)}` : percent(saves));
  return (
    <div class="part" aria-busy={work.busy}>
      <h3>What protects most</h3>
      <Working work={work} />
      {rows.length > 0 && (
        <Table<Protection | RankedProtection>
          title="What protects most"
          rows={rows}
          first={MOST_ROWS}
          columns={[
            nameColumn('With', ({ name }) => name),
            numberColumn('Saves', ({ saves }) => saves, saved),
            chanceColumn('Death', dangerOf, 'risk'),
          ]}
        />
      )}
      {rows.length === 0 && (
        <p class="hint">
          {work.fault?.message ??
            (work.value ? 'No one protection that you lack makes a clear difference.' : 'Working it out…')}
        </p>
      )}
    </div>
  );
}
