import { checkLimit, LIMITS } from '../../core/limits.ts';
import { Refusal } from '../../core/refusal.ts';
import { withCommas } from '../../core/text.ts';
import type { InnerQuery } from '../nested/figures.ts';
import { orRefusal, workOrNone } from '../nested/subquery.ts';
import type { CommonAnswer, Context } from '../question.ts';
import { type Axis, type Value, withInput } from './axis.ts';

/** A sweep whose first cells are all refused has a fault in its question, and need not go on. */
const MOST_REFUSED_AT_FIRST = 5_000;
const MOST_NOTES = 30;

/** The questions of a sweep, asked one by one, with what they assumed and refused kept short. */
export class Cells {
  readonly rows: Axis;
  readonly columns: Axis | undefined;
  /** The first sampled answer. */
  sampled: CommonAnswer | undefined;
  private readonly question: InnerQuery;
  private readonly context: Context;
  private readonly total: number;
  private readonly assumed = new Digest();
  private readonly notModelled = new Digest();
  private asked = 0;
  private refused = 0;
  private firstRefusal: Refusal | undefined;

  constructor(question: InnerQuery, rows: Axis, columns: Axis | undefined, context: Context) {
    this.question = question;
    this.rows = rows;
    this.columns = columns;
    this.context = context;
    this.total = rows.values.length * (columns?.values.length ?? 1);
    checkLimit(this.total, LIMITS.sweepCells, 'cells', 'rows');
  }

  /**
   * Refuses too much sampling before any is done. Work is a product of inputs, so one row and one
   * column give its sum over every cell.
   */
  async checkWork(): Promise<void> {
    const [[row], across] = [this.rows.values as [Value], this.columns?.values ?? [undefined]];
    const sum = async (queries: readonly InnerQuery[]): Promise<number> => {
      let work = 0;
      for (const query of queries) work += await workOrNone(query);
      return work;
    };
    const corner = await workOrNone(this.queryAt(row, across[0]));
    if (
      corner === 0 &&
      (await workOrNone(this.queryAt(this.rows.values.at(-1) as Value, across.at(-1)))) === 0
    )
      return;
    const down = await sum(this.rows.values.map((each) => this.queryAt(each, across[0])));
    const along = await sum(across.map((each) => this.queryAt(row, each)));
    const work =
      corner > 0 ? (down * along) / corner : Math.max(down * across.length, along * this.rows.values.length);
    checkLimit(Math.round(work), LIMITS.work, 'trials times turns times actors', 'question.trials');
  }

  /** The answers along a row. Each is undefined where the game has no such thing. */
  async along(row: Value): Promise<(CommonAnswer | undefined)[]> {
    const answers: (CommonAnswer | undefined)[] = [];
    for (const column of this.columns?.values ?? [undefined]) {
      await this.context.pause({ done: this.asked++, total: this.total });
      const result = await orRefusal(this.context.ask(this.queryAt(row, column)));
      answers.push(result instanceof Refusal ? this.blank(result) : this.noted(result, [row, column]));
    }
    return answers;
  }

  /** Owns up to the cells' notes and the blanks, and refuses a sweep of nothing else. */
  finish(): void {
    this.context.notes.adopt({ assumed: this.assumed.notes(), notModelled: this.notModelled.notes() });
    if (!this.firstRefusal) return;
    if (this.refused === this.asked) throw this.firstRefusal;
    const count = `${withCommas(this.refused)} of the ${withCommas(this.asked)} questions`;
    this.context.notes.leaveOut(`${count}, which are refused; the first: ${this.firstRefusal.message}`);
  }

  private queryAt(row: Value, column: Value | undefined): InnerQuery {
    const query = withInput(this.question, this.rows.path, row);
    return this.columns && column !== undefined ? withInput(query, this.columns.path, column) : query;
  }

  private blank(refusal: Refusal): undefined {
    const isNoFault = refusal.code === 'impossible' || refusal.code === 'unsupported';
    const isOwnValue = [this.rows, this.columns].some(
      (axis) => axis && !axis.isEverything && refusal.path.startsWith(axis.path.join('.')),
    );
    const mayLack = this.rows.isEverything || this.columns?.isEverything;
    const variesRules = this.rows.path[0] === 'rules' || this.columns?.path[0] === 'rules';
    const isFault = !isNoFault && (!mayLack || (isOwnValue && !variesRules) || refusal.path === 'rules');
    this.firstRefusal ??= refusal;
    if (isFault) throw refusal;
    if (++this.refused === this.asked && this.asked >= MOST_REFUSED_AT_FIRST) throw this.firstRefusal;
    return undefined;
  }

  private noted(answer: CommonAnswer, inputs: readonly (Value | undefined)[]): CommonAnswer {
    if (answer.method === 'sampled') this.sampled ??= answer;
    for (const note of answer.assumed) this.assumed.add(note, inputs);
    for (const note of answer.notModelled) this.notModelled.add(note, inputs);
    return answer;
  }
}

/** Notes from many cells. Those that differ only in a number or in the cell's own inputs are given once. */
class Digest {
  private readonly kinds = new Map<string, { readonly first: string; varies: boolean }>();
  private isFull = false;

  add(note: string, inputs: readonly (Value | undefined)[]): void {
    let kind = note.toLowerCase();
    for (const input of inputs) if (typeof input === 'string') kind = kind.replace(input.toLowerCase(), '');
    kind = kind.replace(/-?\d+/g, '');
    const known = this.kinds.get(kind);
    if (known) known.varies ||= known.first !== note;
    else if (this.kinds.size < MOST_NOTES) this.kinds.set(kind, { first: note, varies: false });
    else this.isFull = true;
  }

  notes(): string[] {
    const notes = [...this.kinds.values()].map(({ first, varies }) =>
      varies ? `${first}, and likewise in other cells` : first,
    );
    return this.isFull ? [...notes, 'more besides: ask about a single cell to see'] : notes;
  }
}
