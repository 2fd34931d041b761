import type { ComponentChildren, JSX } from 'preact';
import type { Cell } from '../../present/answers.ts';
import { arrangementOf } from '../state/arranged.ts';
import { Export, type Writer } from './export.tsx';
import { passFocusOn } from './focus.ts';

export interface Column<Row> {
  readonly title: string;
  /** What is exported, and shown unless there is a `cell`. */
  readonly text: (row: Row) => string;
  readonly cell?: (row: Row) => ComponentChildren;
  /** Makes the column sortable. */
  readonly sortBy?: (row: Row) => number | string;
  /** Set right, in figures of one width. */
  readonly figure?: boolean;
  /** Left out on a narrow screen. */
  readonly optional?: boolean;
  /** Where it appears, if not in both. */
  readonly only?: 'page' | 'export';
}

interface TableProps<Row> {
  readonly title: string;
  readonly columns: readonly (Column<NoInfer<Row>> | false)[];
  readonly rows: readonly Row[];
  /** Scrolls within itself. */
  readonly tall?: boolean;
  /** How many rows to show until more are asked for. */
  readonly first?: number;
  /** How it is sorted until the user says otherwise. */
  readonly order?: Order;
  /** If given, the rows come sorted, and this is told which heading was pressed. */
  readonly onSort?: (title: string) => void;
  readonly isCurrent?: (row: Row) => boolean;
  readonly isFaint?: (row: Row) => boolean;
  readonly onPick?: (row: Row) => void;
  /** For a table that the terminal prints too. */
  readonly write?: Writer;
}

interface Order {
  readonly title: string;
  readonly descending: boolean;
}

/** Rows added by one press of "Show more". Drawing many thousands at once would stall the page. */
const PAGE = 500;

function sorted<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  order: Order | undefined,
): readonly Row[] {
  const key = columns.find(({ title }) => title === order?.title)?.sortBy;
  if (!key) return rows;
  const sign = order?.descending ? -1 : 1;
  return rows.toSorted((a, b) => sign * (Number(key(a) > key(b)) - Number(key(a) < key(b))));
}

const classOf = <Row,>({ figure, optional }: Column<Row>): string =>
  `${figure ? 'figure' : ''} ${optional ? 'optional' : ''}`;

/** A plain figure goes out as a number, so that a spreadsheet can add it up. */
function exported<Row>({ text, figure }: Column<Row>, row: Row): Cell {
  const shown = text(row);
  return figure && /^[+-]?\d+(\.\d+)?$/.test(shown) ? Number(shown) : shown || null;
}

/** A table that can be sorted and exported. Its first column names the row. */
export function Table<Row>(props: TableProps<Row>): JSX.Element {
  const { title, tall, first = PAGE, onSort } = props;
  const [{ order: chosen, extra = 0 }, arrange] = arrangementOf(title);
  const order = onSort ? props.order : (chosen ?? props.order);
  const setOrder = (next: Order): void => (onSort ? onSort(next.title) : arrange({ order: next }));
  const all = props.columns.filter((column) => column !== false);
  const columns = all.filter(({ only }) => only !== 'export');
  const rows = onSort ? props.rows : sorted(props.rows, columns, order);
  const hidden = rows.length - first - extra;
  const showMore = (): void => {
    if (hidden <= PAGE) passFocusOn();
    arrange({ extra: extra + PAGE });
  };
  const written = all.filter(({ only }) => only !== 'page');
  const cells = (): Cell[][] => rows.map((row) => written.map((column) => exported(column, row)));
  return (
    <div class="table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
      <div class={tall ? 'table-scroll tall' : 'table-scroll'} tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map((column) => (
                <Heading key={column.title} column={column} order={order} onSort={setOrder} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, first + extra).map((row, index) => (
              <Line key={index} {...props} columns={columns} row={row} />
            ))}
          </tbody>
        </table>
      </div>
      <footer>
        {hidden > 0 && (
          <button type="button" class="small more" onClick={showMore}>
            Show {Math.min(hidden, PAGE)} more
          </button>
        )}
        <Export
          title={title}
          header={written.map((column) => column.title)}
          cells={cells}
          write={props.write}
        />
      </footer>
    </div>
  );
}

function Heading<Row>({
  column,
  order,
  onSort,
}: {
  column: Column<Row>;
  order: Order | undefined;
  onSort: (order: Order) => void;
}): JSX.Element {
  const { title, sortBy, figure = false } = column;
  const current = order?.title === title ? order : undefined;
  const direction = current && (current.descending ? 'descending' : 'ascending');
  const sort = (): void => onSort({ title, descending: current ? !current.descending : figure });
  return (
    <th scope="col" class={`label ${classOf(column)}`} aria-sort={direction}>
      {sortBy ? (
        <button type="button" class="plain" onClick={sort}>
          {title}
        </button>
      ) : (
        title
      )}
    </th>
  );
}

type LineProps<Row> = Pick<TableProps<Row>, 'isCurrent' | 'isFaint' | 'onPick'> & {
  columns: readonly Column<Row>[];
  row: Row;
};

function Line<Row>({ columns, row, isCurrent, isFaint, onPick }: LineProps<Row>): JSX.Element {
  const [name, ...rest] = columns.map(({ cell, text }) => (cell ?? text)(row));
  return (
    // The button's click bubbles up, so the keyboard picks the row too. A tick in the row has a job of its own.
    <tr
      class={`${onPick ? 'pickable' : ''} ${isFaint?.(row) ? 'faint' : ''}`}
      aria-current={isCurrent?.(row) || undefined}
      onClick={onPick && ((event) => (event.target as Element).closest('label') || onPick(row))}
    >
      <th scope="row">
        {onPick ? (
          <button type="button" class="plain">
            {name}
          </button>
        ) : (
          name
        )}
      </th>
      {columns.slice(1).map((column, index) => (
        <td key={column.title} class={classOf(column)}>
          {rest[index]}
        </td>
      ))}
    </tr>
  );
}
