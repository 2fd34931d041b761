import type { JSX } from 'preact';
import { ATTRIBUTES, type Hero } from '../../core/hero.ts';
import { capitalized } from '../../present/figures.ts';
import { changeHero, hero } from '../state/store.ts';
import { Select, SomeOf } from '../ui/choices.tsx';
import { NumberField } from '../ui/numbers.tsx';

type NumberKey = { [Key in keyof Hero]-?: number extends Hero[Key] ? Key : never }[keyof Hero];
export type Range = readonly [key: NumberKey, label: string, least: number, most: number];

export const attributes = (most: number): Range[] =>
  ATTRIBUTES.map((key) => [key, capitalized(key), 3, most]);

export function Numbers({ of, fractional }: { of: readonly Range[]; fractional?: boolean }): JSX.Element {
  return (
    <>
      {of.map(([key, label, least, most]) => {
        const value = hero.value[key];
        return (
          <NumberField
            key={key}
            {...{ label, least, most, fractional }}
            path={`hero.${key}`}
            value={typeof value === 'number' ? value : undefined}
            onChange={(number) => changeHero({ [key]: number })}
          />
        );
      })}
    </>
  );
}

interface NamesProps {
  readonly field: 'spells' | 'properties';
  readonly one: string;
  readonly choices: readonly string[];
}

/** One of the hero's lists, to add to and untick. */
export function Names({ field, one, choices }: NamesProps): JSX.Element {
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
          onChange={(kept) => changeHero({ [field]: kept })}
        />
      )}
      <Select
        label={`Add a ${one}`}
        quiet
        options={choices.filter((name) => !names.includes(name))}
        value={undefined}
        onChange={(name) => changeHero({ [field]: [...names, name] })}
      />
    </>
  );
}
