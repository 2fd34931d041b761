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
  readonly onChange?: (change: Hero) => void;
}

export function Numbers({ of, fractional, onChange = changeHero }: NumbersProps): JSX.Element {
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
            onChange={(number) => onChange({ [key]: number })}
          />
        );
      })}
    </>
  );
}

/** Hit points now, which follow the maximum if left empty, and the maximum. */
export function HitPoints(): JSX.Element {
  const { hp, currentHp } = hero.value;
  // A maximum of 120 is typed by way of 1 and 12, which must not cut the hit points now for good.
  const lastCut = useRef<{ from: number; of: Hero }>(null);
  const changeMaximum = (maximum: number): void => {
    const from = lastCut.current?.of === hero.value ? lastCut.current.from : currentHp;
    changeHero(from === undefined ? { hp: maximum } : { hp: maximum, currentHp: Math.min(from, maximum) });
    if (from !== undefined) lastCut.current = { from, of: hero.value };
  };
  return (
    <>
      <NumberField
        label="HP now"
        path="hero.currentHp"
        least={1}
        most={hp ?? LIMITS.hitPoints}
        placeholder="full"
        value={currentHp}
        onChange={(number) => changeHero({ currentHp: number })}
        onClear={() => changeHero({ currentHp: undefined })}
      />
      <NumberField
        label="Max HP"
        path="hero.hp"
        least={1}
        most={LIMITS.hitPoints}
        value={hp}
        onChange={changeMaximum}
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
        waits
        quiet
        options={choices.filter((name) => !names.includes(name))}
        value={undefined}
        onChange={(name) => changeHero({ [field]: [...names, name] })}
      />
    </>
  );
}
