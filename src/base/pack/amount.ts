import * as v from 'valibot';
import type { Dice } from '../../chance/dice.ts';
import { overLimit } from '../limits.ts';
import { mustBe, whole } from '../schema.ts';
import { withCommas } from '../text.ts';
import { parsed, type Shape } from './values.ts';

/** `plus` + level × `times` / `over`, rounded down. */
export interface ByLevel {
  readonly plus: number;
  readonly times: number;
  readonly over: number;
}

/** `count` dice of `sides`, and `extra`. */
export interface Amount {
  readonly count: ByLevel;
  readonly sides: number;
  readonly extra: ByLevel;
}

/** An amount as a pack writes it: `12`, `4d6+2`, `level+4` or `(level/2+1)d6`. */
export type AmountText = string | number;

const NONE: ByLevel = { plus: 0, times: 0, over: 1 };
const LONGEST_TEXT = 60;
/** Amounts are held to their limits as they are at this level. */
const LIMIT_LEVEL = 50;

function byLevel(text: string): ByLevel | undefined {
  let sum = NONE;
  for (const term of text.split('+')) {
    const scaled = /^(?:([1-9]\d*)\*?)?level(?:\/([1-9]\d*))?$/.exec(term);
    if (scaled && sum.times === 0)
      sum = { ...sum, times: Number(scaled[1] ?? 1), over: Number(scaled[2] ?? 1) };
    else if (/^\d+$/.test(term)) sum = { ...sum, plus: sum.plus + Number(term) };
    else return undefined;
  }
  return sum;
}

/** Undefined if it is no amount. */
export function parseAmount(written: AmountText): Amount | undefined {
  const text = String(written).replace(/\s/g, '').toLowerCase();
  if (text.length > LONGEST_TEXT) return undefined;
  const dice = /^(?:(\d*|level)|\((.+)\))d([1-9]\d*)(?:\+(.+))?$/.exec(text);
  const count = dice ? byLevel(dice[2] ?? (dice[1] || '1')) : NONE;
  const extra = byLevel(dice ? (dice[4] ?? '0') : text);
  return count && extra && { count, sides: Number(dice?.[3] ?? 0), extra };
}

export const atLevel = ({ plus, times, over }: ByLevel, level: number): number =>
  plus + Math.floor((level * times) / over);

export function rollAmount(dice: Dice, { count, sides, extra }: Amount, level: number): number {
  return (sides > 0 ? dice.roll(atLevel(count, level), sides) : 0) + atLevel(extra, level);
}

/** How many different results it can have. */
export function resultsOf(written: AmountText): number {
  const { count, sides } = parseAmount(written) as Amount;
  return atLevel(count, LIMIT_LEVEL) * (sides - 1) + 1;
}

const notOne = mustBe('a number, or dice like 4d6, 2d8+3 or (level/2+1)d6');
const written = v.union([v.string(), v.number()], notOne);

/** An amount that comes to at most `most`. It is kept as it is written, so that `list` shows it so. */
export function amount(most: number): Shape<AmountText> {
  const sound = v.pipe(
    written,
    v.check((text) => parseAmount(text) !== undefined, notOne),
  );
  return {
    schema: v.union([v.string(), whole(1, most)]),
    read(given, place) {
      const text = parsed(sound, given, place);
      if (text === undefined) return undefined;
      const { count, sides, extra } = parseAmount(text) as Amount;
      const greatest = atLevel(count, LIMIT_LEVEL) * sides + atLevel(extra, LIMIT_LEVEL);
      if (greatest === 0) return place.fault('out-of-range', 'must be able to come to 1 or more');
      if (sides > most) return place.fault('over-limit', overLimit(most, 'sides'));
      if (greatest <= most) return text;
      const when = count.times + extra.times > 0 ? ` at level ${LIMIT_LEVEL}` : '';
      return place.fault(
        'over-limit',
        `can come to ${withCommas(greatest)}${when}, and the limit is ${withCommas(most)}`,
      );
    },
  };
}
