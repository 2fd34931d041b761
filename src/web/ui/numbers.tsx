import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withCommas } from '../../base/text.ts';
import { Field, type FieldProps } from './field.tsx';

interface NumberProps extends FieldProps {
  readonly value: number | undefined;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

interface TypedProps extends NumberProps {
  /** If given, the field may be left empty. */
  readonly onClear?: () => void;
  readonly placeholder?: string;
  readonly fractional?: boolean;
}

interface Typed {
  readonly text: string;
  readonly value: number | undefined;
  readonly bad: boolean;
  /** The value when this run of typing began. 35 is typed by way of 3, which nobody asked for. */
  readonly from: number | undefined;
}

/** A bad value stays in the field, with the reason beside it, and the figures go back to the value before the typing. */
export function NumberField(props: TypedProps): JSX.Element {
  const { value, least, most, fractional, onChange, onClear } = props;
  // What was typed stands until the value is changed from elsewhere.
  const [typed, setTyped] = useState<Typed>();
  const draft = typed?.value === value ? typed : undefined;
  if (typed && !draft) setTyped(undefined);

  const give = (number: number | undefined): void => (number === undefined ? onClear?.() : onChange(number));
  const take = (text: string): void => {
    const from = draft ? draft.from : value;
    const digits = text.trim().replace(/,(?=\d{3}\b)/g, '');
    const number = (fractional ? /^[+-]?\d+(\.\d+)?$/ : /^[+-]?\d+$/).test(digits)
      ? Number(digits)
      : Number.NaN;
    const isCleared = digits === '' && onClear !== undefined;
    const bad = !isCleared && !(number >= least && number <= most);
    const earlier = from ?? (onClear ? undefined : value);
    const next = bad ? earlier : isCleared ? undefined : number;
    setTyped({ text, value: next, bad, from });
    if (!bad || next !== value) give(next);
  };
  const settle = (): void => setTyped(draft?.bad ? draft : undefined);
  const step = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') settle();
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    setTyped(undefined);
    onChange(Math.min(most, Math.max(least, Math.trunc(value ?? 0) + by)));
  };
  const range = `a ${fractional ? '' : 'whole '}number from ${withCommas(least)} to ${withCommas(most)}`;
  return (
    <Field {...props} fault={draft?.bad ? `give ${range}` : undefined}>
      {(wiring) => (
        <input
          {...wiring}
          // A phone's number pad has no minus sign.
          inputMode={least < 0 ? 'text' : 'decimal'}
          autocomplete="off"
          placeholder={props.placeholder}
          value={draft?.text ?? value ?? ''}
          onInput={(event) => take(event.currentTarget.value)}
          onKeyDown={step}
          onBlur={settle}
        />
      )}
    </Field>
  );
}

interface SliderProps extends NumberProps {
  readonly unit?: string;
  /** Its value counts for nothing until it is next moved. */
  readonly idle?: boolean;
}

export function Slider(props: SliderProps): JSX.Element {
  const { value, least, most, unit = '', idle, onChange } = props;
  return (
    <Field
      {...props}
      beside={<output aria-hidden="true">{value === undefined || idle ? '' : `${value}${unit}`}</output>}
    >
      {(wiring) => (
        <input
          {...wiring}
          type="range"
          class={value === undefined || idle ? 'idle' : undefined}
          min={least}
          max={most}
          value={value ?? least}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}
