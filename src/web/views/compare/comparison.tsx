import type { JSX } from 'preact';
import { type Query, RULESETS } from '../../../index.ts';
import { isChance } from '../../../present/chances.ts';
import { comparisonSummary, rowLabel } from '../../../present/comparison.ts';
import { percent } from '../../../present/figures.ts';
import { cellText } from '../../../present/table-formats.ts';
import type { ComparedSide, CompareFigures } from '../../../questions/compare/compare.ts';
import type { ComparedRow } from '../../../questions/compare/rows.ts';
import { withRaces } from '../../state/own-rules.ts';
import type { State } from '../../state/schema.ts';
import { changeInputs, rules, state } from '../../state/store.ts';
import { Tick } from '../../ui/choices.tsx';
import { Meter } from '../../ui/marks.tsx';
import { AnswerPanel, Notice, sentence } from '../../ui/panel.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useWork } from '../../work/use-work.ts';
import type { Topic } from './topics.ts';

const FIRST_ROWS = 50;

const titleOf = ({ label }: ComparedSide): string => RULESETS.find(({ id }) => id === label)?.title ?? label;

/** What is alike on each side is kept only if it is a figure, and not of something that never happens. */
const isTelling = ({ detail, differs, path, values: [value] }: ComparedRow): boolean =>
  !detail && (differs || (typeof value === 'number' && (value !== 0 || path.length === 1)));

export type Rival = NonNullable<State['compare']['against']>;

export function Comparison({ topic, rival }: { topic: Topic; rival: Rival }): JSX.Element {
  // A ruleset comes before the pack that changes it, whichever of them is chosen.
  const isOwnPair = rival === 'pack' || rival === rules.value;
  const sides = isOwnPair
    ? { pack: undefined, against: [{ pack: state.value.pack?.text }] }
    : { against: [rival] };
  const query = { ask: 'compare', rules: rules.value, ...sides, question: topic.question?.(state.value) };
  // The topic travels with its answer, since the answer before stays on the page while the next is worked out.
  const work = useWork(
    query as Query<'compare'>,
    async (ask, { question, ...rest }) => ({
      comparison: await ask({ ...rest, question: question && (await withRaces(question)) }),
      asked: topic,
    }),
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
        const rows = telling.filter(({ differs }) => differs || !onlyDifferences);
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
  const shareOf = ({ path, values }: ComparedRow): number | undefined => {
    const value = values[at];
    if (typeof value !== 'number' || !topic.question) return undefined;
    if (topic.id === 'spells') return value / 100;
    return isChance(path) ? value : undefined;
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
