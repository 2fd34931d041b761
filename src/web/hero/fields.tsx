import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ATTRIBUTES, type Hero } from '../../base/hero.ts';
import { LIMITS } from '../../base/limits.ts';
import { capitalized } from '../../present/figures.ts';
import { changeHero, hero } from '../state/store.ts';
import { Select, SomeOf } from '../ui/choices.tsx';
import { NumberField } from '../ui/numbers.tsx';

type NumberKey = { [Key in keyof Hero]-?: number extends Hero[Key] ? Key : never }[keyof Hero];
export type Range = readonly [key: NumberKey, label: string, least: number, most: number];

export const attributes = (most: number): Range[] =>
  ATTRIBUTES.map((key) => [key, capitalized(key), 3, most]);

interface NumbersProps {
  readonly of: readonly Range[];
  readonly fractional?: boolean;
  /** What an empty field stands for, if it may be left empty. */
  readonly placeholder?: string;
}

export function Numbers({ of, fractional, placeholder }: NumbersProps): JSX.Element {
  return (
    <>
      {of.map(([key, label, least, most]) => {
        const value = hero.value[key];
        return (
          <NumberField
            key={key}
            {...{ label, least, most, fractional, placeholder }}
            path={`hero.${key}`}
            value={typeof value === 'number' ? value : undefined}
            onChange={(number) => changeHero({ [key]: number })}
            onClear={placeholder ? () => changeHero({ [key]: undefined }) : undefined}
          />
        );
      })}
    </>
  );
}

const POOLS = {
  HP: { now: 'currentHp', top: 'hp', least: 1, most: LIMITS.hitPoints },
  Pw: { now: 'energy', top: 'maxEnergy', least: 0, most: 100_000 },
  Mana: { now: 'energy', top: 'maxMana', least: 0, most: 100_000 },
} as const;

/** Hit points or energy now, which follow the maximum if left empty, and the maximum. */
export function Pool({ of, placeholder }: { of: keyof typeof POOLS; placeholder?: string }): JSX.Element {
  const { now, top, least, most } = POOLS[of];
  const { [now]: current, [top]: maximum } = hero.value;
  // A maximum of 120 is typed by way of 1 and 12, which must not cut the figure now for good.
  const lastCut = useRef<{ from: number; of: Hero }>(null);
  const changeMaximum = (number: number): void => {
    const from = lastCut.current?.of === hero.value ? lastCut.current.from : current;
    changeHero(from === undefined ? { [top]: number } : { [top]: number, [now]: Math.min(from, number) });
    if (from !== undefined) lastCut.current = { from, of: hero.value };
  };
  return (
    <>
      <NumberField
        label={`${of} now`}
        path={`hero.${now}`}
        least={least}
        most={maximum ?? most}
        placeholder="full"
        value={current}
        onChange={(number) => changeHero({ [now]: number })}
        onClear={() => changeHero({ [now]: undefined })}
      />
      <NumberField
        {...{ least, most, placeholder }}
        label={`Max ${of}`}
        path={`hero.${top}`}
        value={maximum}
        onChange={changeMaximum}
        onClear={placeholder ? () => changeHero({ [top]: undefined }) : undefined}
      />
    </>
  );
}

/** What the status line showed, to untick once it has passed. */
export function Conditions(): JSX.Element | null {
  const { conditions = [] } = hero.value;
  if (conditions.length === 0) return null;
  return (
    <SomeOf
      label="Conditions"
      path="hero.conditions"
      options={[]}
      values={conditions}
      onChange={(kept) => changeHero({ conditions: kept })}
    />
  );
}

interface NamesProps {
  readonly field: 'spells' | 'properties';
  readonly one: string;
  readonly choices: readonly string[];
  readonly word?: (name: string) => string;
}

/** One of the hero's lists, to add to and untick. */
export function Names({ field, one, choices, word }: NamesProps): JSX.Element {
  const names = hero.value[field] ?? [];
  return (
    <>
      {names.length > 0 && (
        <SomeOf
          label={capitalized(field)}
          quiet
          path={`hero.${field}`}
          options={[]}
          values={names}
          word={word}
          onChange={(kept) => changeHero({ [field]: kept })}
        />
      )}
      <Select
        label={`Add a ${one}`}
        waits
        quiet
        options={choices.filter((name) => !names.includes(name))}
        value={undefined}
        onChange={(name) => changeHero({ [field]: [...names, name] })}
      />
    </>
  );
}

/** All of them if the best is not known. */
export const ranksUpTo = (ranks: readonly string[], best: string | undefined): readonly string[] =>
  best === undefined ? ranks : ranks.slice(0, ranks.indexOf(best) + 1);
