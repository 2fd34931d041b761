import type { JSX } from 'preact';
import { RULESETS } from '../../../index.ts';
import type { ComparedRow, ComparedSide, CompareFigures } from '../../../present/answers.ts';
import { comparisonSummary, rowLabel } from '../../../present/comparison.ts';
import { percent } from '../../../present/figures.ts';
import { cellText } from '../../../present/table-formats.ts';
import { changeInputs, rules, state } from '../../state/store.ts';
import { Tick } from '../../ui/choices.tsx';
import { Meter } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Notice, sentence } from '../../ui/prose.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useWork } from '../../work/use-work.ts';
import { comparing, type Rival } from './rivals.ts';
import type { Topic } from './topics.ts';

const FIRST_ROWS = 50;

const titleOf = ({ label }: ComparedSide): string => RULESETS.find(({ id }) => id === label)?.title ?? label;

/** What only repeats the question, or another row. */
const ECHOES = ['rounds', 'turns', 'target', 'item', 'slots', 'deathByRound', 'deathByTurn'];

/** What is alike on each side is kept only if it is a figure, and not of something that never happens. */
const isTelling = ({ detail, differs, path, values }: ComparedRow): boolean =>
  !detail &&
  !ECHOES.includes(path[0] ?? '') &&
  (differs || values.some((value) => typeof value === 'number' && (value !== 0 || path.length === 1)));

export function Comparison({ topic, rival }: { topic: Topic; rival: Rival }): JSX.Element {
  const question = topic.question?.(state.value);
  // The topic travels with its answer, since the answer before stays on the page while the next is worked out.
  const work = useWork(
    [rules.value, rival, question, state.value.pack?.text],
    async (ask) => ({ comparison: await ask(await comparing(rival, question)), asked: topic }),
    'sampling',
  );
  const { onlyDifferences } = state.value.compare;
  const controls = (
    <div class="row apart">
      <p class="hint">{topic.caption(state.value)}</p>
      {topic.question && (
        <Tick
          label="only what differs"
          checked={onlyDifferences}
          onChange={(checked) => changeInputs('compare', { onlyDifferences: checked })}
        />
      )}
    </div>
  );
  return (
    <AnswerPanel id="comparison" title={topic.title} work={work} controls={controls}>
      {({ comparison, asked }) => {
        const telling = comparison.rows.filter(isTelling);
        const rows = telling
          .filter(({ differs }) => differs || !onlyDifferences)
          .sort((a, b) => Number(b.differs) - Number(a.differs));
        return (
          <>
            <p class="lead">{comparisonSummary({ ...comparison, rows: telling })}</p>
            {comparison.sides.map(
              (side) =>
                side.error && (
                  <Notice key={side.label}>{sentence(`${titleOf(side)}: ${side.error.message}`)}</Notice>
                ),
            )}
            {rows.length > 0 && (
              <Table
                title={topic.title}
                rows={rows}
                first={FIRST_ROWS}
                columns={columnsOf(comparison, asked)}
                isFaint={({ differs }) => !differs}
              />
            )}
          </>
        );
      }}
    </AnswerPanel>
  );
}

function sideColumn(side: ComparedSide, at: number, topic: Topic): Column<ComparedRow> {
  const shareOf = ({ kind, values }: ComparedRow): number | undefined => {
    const value = values[at];
    if (typeof value !== 'number' || !topic.question) return undefined;
    if (topic.id === 'spells') return value / 100;
    return kind === 'chance' ? value : undefined;
  };
  const text = (row: ComparedRow): string => {
    const share = shareOf(row);
    return share === undefined ? cellText(row.values[at] ?? null) : percent(share);
  };
  const cell = (row: ComparedRow): JSX.Element | string => {
    const share = shareOf(row);
    return share === undefined ? text(row) || '–' : <Meter share={share} text={text(row)} />;
  };
  return { title: titleOf(side), text, cell, figure: topic.question !== undefined };
}

function columnsOf({ sides }: CompareFigures, topic: Topic): (Column<ComparedRow> | false)[] {
  return [
    { title: topic.question ? 'Figure' : 'Entry', text: rowLabel },
    ...sides.map((side, at) => sideColumn(side, at, topic)),
    topic.question !== undefined && {
      title: 'Differs',
      text: ({ differs }) => (differs ? 'yes' : ''),
      sortBy: ({ differs }) => Number(differs),
      figure: true,
      optional: true,
    },
  ];
}
