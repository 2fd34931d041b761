import type { ComponentChildren, JSX } from 'preact';
import type { ComparedRow, CompareFigures } from '../../../present/answers.ts';
import {
  chiefDifference,
  comparisonSummary,
  gapOf,
  inWords,
  readableRow,
  rowLabel,
  sideTitle,
} from '../../../present/comparison.ts';
import { cellText } from '../../../present/table-formats.ts';
import { answers, changeInputs, rules, state, titleOfRules } from '../../state/store.ts';
import { Tick } from '../../ui/choices.tsx';
import { Meter } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Notice, sentence } from '../../ui/prose.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useWork } from '../../work/use-work.ts';
import { comparing, type Rival } from './rivals.ts';
import type { Topic } from './topics.ts';

/** Enough for every spell of NetHack. */
const FIRST_ROWS = 50;

/** What only repeats the question, or another row. */
// biome-ignore format: one short list
const ECHOES = [
  'rounds', 'turns', 'target', 'item', 'slots', 'deathByRound', 'deathByTurn', 'deathByDistance', 'plan', 'helps',
];

const RARE = 0.01;

/** What is alike on each side is kept only if it is a figure, and not a part that never or seldom happens. */
function isTelling({ detail, differs, path, values, kind }: ComparedRow): boolean {
  if (detail || ECHOES.includes(path[0] ?? '')) return false;
  const counts = (figure: number): boolean =>
    path.length === 1 || (kind === 'chance' ? figure >= RARE : figure !== 0);
  return (
    differs || (path[0] !== 'monsters' && values.some((value) => typeof value === 'number' && counts(value)))
  );
}

/** The rows worth showing, with the differences first. A table of spells does not say that its cells are percents. */
function trimmed(comparison: CompareFigures, { id, question }: Topic): CompareFigures {
  const asChances = (row: ComparedRow): ComparedRow => ({
    ...row,
    kind: 'chance',
    values: row.values.map((value) => (typeof value === 'number' ? value / 100 : value)),
  });
  const telling = question ? comparison.rows.filter(isTelling) : comparison.rows;
  const rows = id === 'spells' ? telling.map(asChances) : telling;
  const widest = (a: ComparedRow, b: ComparedRow): number => (id === 'spells' ? gapOf(b) - gapOf(a) : 0);
  return {
    ...comparison,
    rows: rows.toSorted((a, b) => Number(b.differs) - Number(a.differs) || widest(a, b)),
  };
}

interface ComparisonProps {
  readonly topic: Topic;
  readonly rival: Rival | undefined;
  /** The fields that set the question. */
  readonly children: ComponentChildren;
}

export function Comparison({ topic, rival, children }: ComparisonProps): JSX.Element {
  const question = topic.question?.(state.value);
  // The topic travels with its answer, since the answer before stays on the page while the next is worked out.
  const work = useWork(
    [rules.value, rival, question, state.value.pack?.text],
    async (ask) => ({
      comparison: rival && trimmed(await ask(await comparing(rival, question)), topic),
      asked: topic,
    }),
    'sampling',
  );
  const controls = (
    <>
      <p class="lead" aria-live="polite">
        {work.value && (work.value.comparison ? leadOf(work.value.comparison, work.value.asked) : noRival())}
      </p>
      {children}
    </>
  );
  return (
    <AnswerPanel id="comparison" title={topic.title} work={work} controls={controls}>
      {({ comparison, asked }) => comparison && <Rows comparison={comparison} topic={asked} />}
    </AnswerPanel>
  );
}

function leadOf(comparison: CompareFigures, { chief }: Topic): ComponentChildren {
  const [figure, summary] = [chiefDifference(comparison, chief), comparisonSummary(comparison)];
  if (figure === undefined) return summary;
  return (
    <>
      {figure}
      <br /> {summary}
    </>
  );
}

function noRival(): string {
  const races = answers('races') ? ', or a race file for a question about a monster,' : '';
  return `No other ruleset answers this as ${titleOfRules(rules.value)} does. Open a pack${races} to set your own changes against it.`;
}

function Rows({ comparison, topic }: { comparison: CompareFigures; topic: Topic }): JSX.Element {
  const { onlyDifferences } = state.value.compare;
  const rows = comparison.rows.filter(({ differs }) => differs || !onlyDifferences);
  return (
    <>
      {comparison.sides.map(
        (side) =>
          side.error && (
            <Notice key={side.label}>{sentence(`${sideTitle(side)}: ${side.error.message}`)}</Notice>
          ),
      )}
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
      {rows.length > 0 && (
        <Table
          title={topic.title}
          rows={rows}
          first={FIRST_ROWS}
          columns={columnsOf(comparison, topic)}
          isFaint={({ differs }) => !differs}
        />
      )}
    </>
  );
}

function columnsOf({ sides }: CompareFigures, { question }: Topic): (Column<ComparedRow> | false)[] {
  // A pack's author needs the words that the pack is written in.
  const word = sides.every((side) => side.label === side.rules) ? inWords : String;
  const figures = sides.map((side, at): Column<ComparedRow> => {
    const text = (row: ComparedRow): string => word(cellText(readableRow(row, sides).values[at] ?? null));
    const cell = (row: ComparedRow): JSX.Element | string => {
      const share = row.kind === 'chance' && row.values[at];
      return typeof share === 'number' ? <Meter share={share} text={text(row)} /> : text(row) || '–';
    };
    return { title: sideTitle(side), text, cell, figure: question !== undefined };
  });
  return [
    { title: question ? 'Figure' : 'Entry', text: rowLabel },
    ...figures,
    question !== undefined && {
      title: 'Differs',
      text: ({ differs }) => (differs ? 'yes' : ''),
      figure: true,
      optional: true,
    },
  ];
}
