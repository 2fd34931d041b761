import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../base/limits.ts';
import { Field, type FieldProps, refusalAt } from './field.tsx';
import { passFocusOn } from './focus.ts';
import { sentence } from './prose.tsx';

interface ChoiceProps<T extends string> extends FieldProps {
  readonly options: readonly T[];
  readonly value: T | undefined;
  readonly word?: (option: T) => string;
  readonly onChange: (option: T) => void;
}

interface SelectProps<T extends string> extends ChoiceProps<T> {
  /** For a choice that adds or loses something: keys only browse, and Enter or leaving chooses. */
  readonly waits?: boolean;
}

export function Select<T extends string>(props: SelectProps<T>): JSX.Element {
  const { options, value, word = String, waits, onChange } = props;
  const [browsed, setBrowsed] = useState<T>();
  const isKeyDown = useRef(false);
  const choose = (option: T | undefined): void => {
    setBrowsed(undefined);
    if (option !== undefined && (!waits || option !== value)) onChange(option);
  };
  // A closed list changes within the key's own event. An open one keeps its keys to itself.
  const noteKey = (event: KeyboardEvent): void => {
    if (browsed !== undefined && (event.key === 'Enter' || event.key === 'Escape')) {
      event.preventDefault();
      choose(event.key === 'Enter' ? browsed : undefined);
    }
    isKeyDown.current = event.key !== 'Enter';
    setTimeout(() => {
      isKeyDown.current = false;
    });
  };
  // A value from another ruleset stays in view, beside the refusal that it gets.
  const stray = value === undefined || !options.includes(value);
  return (
    <Field {...props}>
      {(wiring) => (
        <>
          <select
            {...wiring}
            value={browsed ?? value ?? ''}
            onKeyDown={waits ? noteKey : undefined}
            onKeyPress={waits ? noteKey : undefined}
            onBlur={() => choose(browsed)}
            onChange={(event) => (isKeyDown.current ? setBrowsed : choose)(event.currentTarget.value as T)}
          >
            {stray && (
              <option disabled value={value ?? ''}>
                {value === undefined ? (props.quiet ? `${props.label}…` : 'choose…') : value}
              </option>
            )}
            {options.map((option) => (
              <option key={option} value={option}>
                {word(option)}
              </option>
            ))}
          </select>
          {browsed !== undefined && browsed !== value && (
            <small class="hint" role="status" data-passing>
              <kbd>Enter</kbd> chooses, <kbd>Esc</kbd> goes back
            </small>
          )}
        </>
      )}
    </Field>
  );
}

export function Group({
  label,
  path,
  span,
  quiet,
  children,
}: FieldProps & { children: ComponentChildren }): JSX.Element {
  const fault = refusalAt(path, label);
  return (
    <fieldset class={span}>
      <legend class={quiet ? 'unseen' : 'label'}>{label}</legend>
      <div class="row">{children}</div>
      {fault && <p class="fault">{sentence(fault)}</p>}
    </fieldset>
  );
}

/** One of a few, all in sight. */
export function OneOf<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { options, value, word = String, onChange } = props;
  const name = useId();
  return (
    <Group {...props}>
      {options.map((option) => (
        <label key={option} class="chip">
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {word(option)}
        </label>
      ))}
    </Group>
  );
}

interface SomeOfProps extends FieldProps {
  readonly options: readonly string[];
  readonly values: readonly string[];
  readonly word?: (option: string) => string;
  readonly onChange: (values: string[]) => void;
}

export function toggled(values: readonly string[], value: string): string[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}

/** Any number of a few. What is chosen is always shown, so that it can be taken back. */
export function SomeOf(props: SomeOfProps): JSX.Element {
  const { options, values, word = String, onChange } = props;
  const toggle = (option: string): void => {
    if (!options.includes(option)) passFocusOn();
    onChange(toggled(values, option));
  };
  return (
    <Group {...props}>
      {[...new Set([...options, ...values])].map((option) => (
        <Tick
          key={option}
          label={word(option)}
          checked={values.includes(option)}
          onChange={() => toggle(option)}
        />
      ))}
    </Group>
  );
}

export function Tick({
  label,
  checked,
  onChange,
}: {
  label: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="chip">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface SearchProps extends FieldProps {
  readonly options: readonly string[];
  readonly value: string;
  readonly placeholder?: string;
  readonly fault?: string | undefined;
  /** Given the name that was picked or entered. If it gives back false, the text stays in the field. */
  readonly onChange: (name: string) => unknown;
  /** If given, the field may be left empty. */
  readonly onClear?: () => void;
}

/** One name of many. It is taken when picked from the list, or on Enter or leaving; the library forgives its spelling. */
export function Search(props: SearchProps): JSX.Element {
  const { options, value, placeholder, onChange, onClear } = props;
  const list = useId();
  const [draft, setDraft] = useState<string>();
  // A refused text goes with its refusal.
  const refused = useRef<string>(null);
  useEffect(() => {
    if (!props.fault && draft === refused.current) setDraft(undefined);
  }, [props.fault]);
  const take = async (text: string): Promise<void> => {
    const name = text.trim();
    if (name === '' && value !== '') onClear?.();
    if (name === '' || name === value || (await onChange(name)) !== false) setDraft(undefined);
    else refused.current = text;
  };
  const type = (event: Event & { currentTarget: HTMLInputElement }): void => {
    setDraft(event.currentTarget.value);
    // Chromium follows a pick from the list with `change`. Firefox marks it only in this way.
    const isPick = event instanceof InputEvent && event.inputType === 'insertReplacementText';
    if (isPick && (value !== '' || onClear)) void take(event.currentTarget.value);
  };
  return (
    <Field {...props}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            list={list}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            maxLength={LIMITS.nameLength}
            placeholder={placeholder}
            value={draft ?? value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={type}
            onChange={(event) => take(event.currentTarget.value)}
          />
          <datalist id={list}>
            {options.map((option) => (
              <option key={option} value={option} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}
