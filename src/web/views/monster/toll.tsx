import type { ComponentChildren, JSX } from 'preact';
import { listed } from '../../../core/text.ts';
import type { CommonAnswer } from '../../../index.ts';
import {
  dangerOf,
  dyingInWords,
  spellsInWords,
  tellingProtections,
  threatInWords,
} from '../../../present/danger.ts';
import { commonest, fightInWords, foesInWords, happeningsOf } from '../../../present/fight.ts';
import { percent, rounded } from '../../../present/figures.ts';
import type { ThreatFigures } from '../../../questions/casters/threat.ts';
import type { Protection } from '../../../questions/casters/threat-protections.ts';
import type { FightFigures, RankedProtection } from '../../../questions/fight/sample.ts';
import { chanceAxis, distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { chanceColumn, nameColumn, numberColumn } from '../../ui/columns.tsx';
import { deathTone } from '../../ui/marks.tsx';
import { Figures, Working } from '../../ui/panel.tsx';
import { range } from '../../ui/range.ts';
import { Table } from '../../ui/table.tsx';
import type { Work } from '../../work/use-work.ts';

type Solved = CommonAnswer & ThreatFigures;
/** FIQHack's `threat` samples the encounter engine, so it has the figures of a fight. */
export type Danger = Solved | (CommonAnswer & FightFigures);

export const isSolved = (danger: Danger): danger is Solved => 'deathUnlessCured' in danger;

type Guard = Protection | RankedProtection;

const MOST_ROWS = 5;

function Headline({ danger }: { danger: Danger }): JSX.Element {
  const { death, meanDamage, standardErrors: errors } = danger;
  const within = (error: number | undefined, word: (value: number) => string): string | undefined =>
    error ? `±${word(error)}` : undefined;
  const uncured = dangerOf(danger);
  return (
    <Figures
      of={[
        {
          label: 'Death',
          text: percent(death),
          tone: deathTone(death),
          note: within(errors?.death, percent),
        },
        uncured > death && { label: 'Without a cure', text: percent(uncured), tone: deathTone(uncured) },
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

function Chances({ title, rows }: { title: string; rows: readonly [string, number][] }): JSX.Element | null {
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
  /** Spells alone go by rounds, and a whole fight by turns. */
  readonly unit: 'Round' | 'Turn';
  /** What protects most. */
  readonly children: ComponentChildren;
}

/** What standing up to a monster costs. */
export function Toll({ danger, unit, children }: TollProps): JSX.Element {
  const deaths = 'deathByRound' in danger ? danger.deathByRound : danger.deathByTurn;
  const canDie = danger.death > 0;
  // Deaths are the last entry of the damage. They have a chart of their own, and would dwarf the rest here.
  const survived = Object.entries(danger.damage).slice(0, canDie ? -1 : undefined);
  return (
    <>
      <p class="lead">{leadOf(danger, unit)}</p>
      <Headline danger={danger} />
      <div class="columns">
        {canDie && (
          <Chart
            title={`Death by ${unit.toLowerCase()}`}
            kind="lines"
            x={{ label: unit }}
            y={chanceAxis('Dead', 0.01)}
            xs={range(0, deaths.length)}
            series={[{ name: 'Dead', values: [0, ...deaths] }]}
          />
        )}
        {survived.length > 0 && (
          <Chart
            title={canDie ? 'Hit points lost, short of death' : 'Hit points lost'}
            {...distribution(Object.fromEntries(survived), { label: 'Damage' })}
          />
        )}
        {children}
        <div class="stack">
          <Chances title="Killed by" rows={commonest(danger.deathByCause)} />
          <Chances title="At least once" rows={happeningsOf(danger)} />
        </div>
      </div>
    </>
  );
}

function leadOf(danger: Danger, unit: TollProps['unit']): string {
  if (isSolved(danger)) return threatInWords(danger);
  if (unit === 'Round') return spellsInWords(foesInWords(danger), danger);
  return [fightInWords(danger), dyingInWords(danger)].filter(Boolean).join(' ');
}

export function Protections({ work }: { work: Work<Danger> }): JSX.Element {
  const { helpful: rows = [], harmful = [] } = work.value ? tellingProtections<Guard>(work.value) : {};
  return (
    <div class="part" aria-busy={work.busy}>
      <h3>What protects most</h3>
      <Working work={work} />
      {rows.length > 0 && (
        <Table<Guard>
          title="What protects most"
          rows={rows}
          first={MOST_ROWS}
          columns={[
            nameColumn('With', ({ name }) => name),
            numberColumn('HP lost', ({ meanDamage }) => meanDamage),
            chanceColumn('Death', dangerOf, deathTone),
          ]}
        />
      )}
      {harmful.length > 0 && (
        <p>
          Death is likelier with{' '}
          {listed(
            harmful.map(({ name }) => name),
            'or',
          )}
          .
        </p>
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
