import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Hero, RULESETS, rulesetNamed } from '../../index.ts';
import { capitalized } from '../../present/figures.ts';
import { isExample } from '../state/example.ts';
import { change, character, game, hero, rules, takeExample } from '../state/store.ts';
import { Select } from '../ui/choices.tsx';
import { Glyph } from '../ui/marks.tsx';
import { Caveats } from '../ui/panel.tsx';
import { isWide } from '../ui/screen.ts';
import { faults } from '../work/use-work.ts';
import { DumpField } from './dump.tsx';
import { NetHackForm, ToMEForm } from './forms.tsx';

const IDS = RULESETS.map(({ id }) => id);

/** The rules and the hero, which every view shares. */
export function HeroPanel(): JSX.Element {
  const [isOpen, setOpen] = useState(isWide);
  const isBlamed = faults.value.some(({ path }) => path.startsWith('hero.'));
  useEffect(() => {
    if (isBlamed) setOpen(true);
  }, [isBlamed]);
  const { dump } = character.value;
  return (
    <aside class="panel" aria-label="Rules and hero">
      <div class="choosing">
        <Select
          label="Rules"
          options={IDS}
          value={rules.value}
          word={(id) => rulesetNamed(id).title}
          onChange={(id) => change({ rules: id })}
        />
        <DumpField />
      </div>
      <button type="button" class="status-line" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Glyph symbol="@" color="white" />
        <span>
          <strong>{heading(hero.value)}</strong> {statusLine(hero.value)}
        </span>
        <span>{isOpen ? 'hide' : 'edit'}</span>
      </button>
      {dump && <Caveats of={[dump]} />}
      <div class="hero-form stack" data-open={isOpen}>
        {game.value === 'tome' ? <ToMEForm /> : <NetHackForm />}
        {!isExample(hero.value) && (
          <button type="button" class="small" onClick={takeExample}>
            Back to the example hero
          </button>
        )}
      </div>
    </aside>
  );
}

function heading(who: Hero): string {
  const role = who.role ?? 'hero';
  return `${isExample(who) ? `Example ${role}` : capitalized(role)}, XL ${who.level ?? '?'}`;
}

function statusLine({ hp, ac, int, wis }: Hero): string {
  return Object.entries({ HP: hp, AC: ac, In: int, Wi: wis })
    .flatMap(([label, value]) => (value === undefined ? [] : `${label}:${value}`))
    .join(' ');
}
