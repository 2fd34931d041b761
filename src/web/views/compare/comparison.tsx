import type { JSX } from 'preact';
import { type Query, RULESETS } from '../../../index.ts';
import { comparisonSummary, rowLabel } from '../../../present/comparison.ts';
import { cellText } from '../../../present/table-formats.ts';
import type { ComparedSide, CompareFigures } from '../../../questions/compare/compare.ts';
import type { ComparedRow } from '../../../questions/compare/rows.ts';
import { changeInputs, rules, state } from '../../state/store.ts';
import { Tick } from '../../ui/choices.tsx';
import { AnswerPanel, Notice, sentence } from '../../ui/panel.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useWork } from '../../work/use-work.ts';
import type { Topic } from './topics.ts';

const FIRST_ROWS = 50;

const titleOf = ({ label }: ComparedSide): string => RULESETS.find(({ id }) => id === label)?.title ?? label;

export function Comparison({
  topic,
  against,
}: {
  topic: Topic;
  against: string | { pack: string };
}): JSX.Element {
  const query = {
    ask: 'compare',
    rules: rules.value,
    against: [against],
    question: topic.question?.(state.value),
  };
  const work = useWork(query as Query<'compare'>, (ask, asked) => ask(asked), 'sampling');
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
    <AnswerPanel title={topic.title} work={work} controls={controls}>
      {(comparison) => {
        const rows = comparison.rows.filter(
          ({ detail, differs }) => !detail && (differs || !onlyDifferences),
        );
        return (
          <>
            <p class="lead">{comparisonSummary(comparison)}</p>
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
                columns={columnsOf(comparison)}
                isMarked={({ differs }) => differs && comparison.sides.some(({ answer }) => answer)}
              />
            )}
          </>
        );
      }}
    </AnswerPanel>
  );
}

function columnsOf({ sides, rows }: CompareFigures): (Column<ComparedRow> | false)[] {
  const isQuestion = sides.some(({ answer }) => answer);
  const figure = rows.every(({ values }) => values.every((value) => cellText(value).length <= 12));
  return [
    { title: isQuestion ? 'Figure' : 'Entry', text: rowLabel },
    ...sides.map((side, at) => ({
      title: titleOf(side),
      text: ({ values }: ComparedRow) => cellText(values[at] ?? null),
      figure,
    })),
    isQuestion && {
      title: 'Differs',
      text: ({ differs }) => (differs ? 'yes' : ''),
      sortBy: ({ differs }) => Number(differs),
      figure: true,
    },
  ];
}
