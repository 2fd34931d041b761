import type { JSX } from 'preact';
import type { Cell } from '../../../present/answers.ts';
import { formatReady, readyCommand, type TableAnswer } from '../../../present/table-answer.ts';
import { inFull, pastedText, readableCell } from '../../../present/table-layout.ts';
import { READY_TABLES, type ReadyTable } from '../../../questions/table/ready.ts';
import { changeInputs, rules, state } from '../../state/store.ts';
import { Select } from '../../ui/choices.tsx';
import { Fold } from '../../ui/fold.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useWork } from '../../work/use-work.ts';

const FIRST_ROWS = 20;

/** The well-known spoiler tables of the ruleset, to export. */
export function Spoilers(): JSX.Element | null {
  const tables = READY_TABLES.filter(({ rulesets }) => rulesets.includes(rules.value));
  const table = tables.find(({ name }) => name === state.value.compare.table) ?? tables[0];
  if (!table) return null;
  return (
    <Fold id="spoilers" title="Spoiler tables to export">
      <Spoiler tables={tables} name={table.name} />
    </Fold>
  );
}

function Spoiler({ tables, name }: { tables: readonly ReadyTable[]; name: string }): JSX.Element {
  const work = useWork({ ask: 'table', rules: rules.value, name }, (ask, query) => ask(query), 'solving');
  const controls = (
    <div class="fields">
      <Select
        label="Table"
        span="whole"
        options={tables.map((table) => table.name)}
        value={name}
        word={(one) => tables.find((table) => table.name === one)?.title ?? one}
        onChange={(table) => changeInputs('compare', { table })}
      />
    </div>
  );
  return (
    <AnswerPanel title="Spoiler tables" work={work} controls={controls}>
      {(made) => (
        <Table
          key={made.title}
          title={made.title}
          rows={made.rows}
          columns={columnsOf(made)}
          first={FIRST_ROWS}
          write={async (format) => formatReady(made, format, readyCommand(nameOf(made), made.rules, format))}
        />
      )}
    </AnswerPanel>
  );
}

/** The table on the screen may still be the one chosen before. */
const nameOf = ({ title }: TableAnswer): string =>
  READY_TABLES.find((table) => table.title === title)?.name ?? '';

function columnsOf(made: TableAnswer): Column<readonly Cell[]>[] {
  const { rows, about, trials } = made;
  const sampled = trials === undefined ? undefined : { trials };
  return inFull(made).columns.map((title, at) => {
    const figure = at > 0 && rows.every((cells) => typeof (cells[at] ?? 0) === 'number');
    const text = (cells: readonly Cell[]): string =>
      pastedText(readableCell(cells[at] ?? null, about?.[at], sampled), about?.[at]);
    return {
      title,
      text,
      figure,
      sortBy: (cells) => (typeof cells[at] === 'number' ? cells[at] : text(cells)),
    };
  });
}
