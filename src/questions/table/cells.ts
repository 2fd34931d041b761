import { checkLimit, checkWork, LIMITS } from '../../base/limits.ts';
import { orRefusal, Refusal } from '../../base/refusal.ts';
import { withCommas } from '../../base/text.ts';
import type { InnerQuery } from '../nested/figures.ts';
import { figuresDeclared, workOrNone } from '../nested/subquery.ts';
import type { CommonAnswer, Context, FigureKinds } from '../question.ts';
import { type Axis, type Value, withInput } from './axis.ts';
import { Digest } from './digest.ts';

/** A sweep whose first cells are all refused has a fault in its question, and need not go on. */
const MOST_REFUSED_AT_FIRST = 5_000;

/** The questions of a sweep, asked one by one, with what they assumed and refused kept short. */
export class Cells {
  readonly rows: Axis;
  readonly columns: Axis | undefined;
  /** The first sampled answer. */
  sampled: CommonAnswer | undefined;
  /** The kinds of the figures in the latest sampled answer, or else in the first. */
  declared: FigureKinds | undefined;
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
    const [down, across] = [this.rows.values, this.columns?.values ?? [undefined]];
    const workAt = async (row: Value | undefined, column: Value | undefined): Promise<number> => {
      await this.context.pause({ done: 0, total: this.total });
      return workOrNone(this.queryAt(row as Value, column));
    };
    const corner = await workAt(down[0], across[0]);
    if (corner === 0 && (await workAt(down.at(-1), across.at(-1))) === 0) return;
    let [inColumn, inRow] = [0, 0];
    for (const row of down) inColumn += await workAt(row, across[0]);
    for (const column of across) inRow += await workAt(down[0], column);
    checkWork(
      corner > 0 ? (inColumn * inRow) / corner : Math.max(inColumn * across.length, inRow * down.length),
      'question.trials',
    );
  }

  /** What `read` takes from each answer along a row; undefined where the game has no such thing. */
  async along<T>(row: Value, read: (answer: CommonAnswer) => T): Promise<(T | undefined)[]> {
    const taken: (T | undefined)[] = [];
    for (const column of this.columns?.values ?? [undefined]) {
      const part = { done: this.asked++, total: this.total };
      await this.context.pause(part);
      const query = this.queryAt(row, column);
      const result = await orRefusal(this.context.ask(query, part));
      if (!(result instanceof Refusal) && (result.method === 'sampled' || !this.declared))
        this.declared = (await figuresDeclared(query)) ?? {};
      taken.push(result instanceof Refusal ? this.blank(result) : read(this.noted(result, [row, column])));
    }
    return taken;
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
    this.context.notes.markDeadly(answer.deadlyLeftOut);
    return answer;
  }
}
