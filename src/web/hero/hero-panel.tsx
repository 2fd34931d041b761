import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Hero } from '../../index.ts';
import { capitalized } from '../../present/figures.ts';
import { familyOf } from '../../present/games.ts';
import { heroTitle } from '../../present/hero.ts';
import { PackPicker, RacePicker } from '../files/pickers.tsx';
import { showsRacePicker } from '../shell/views.ts';
import { raceFile } from '../state/own-rules.ts';
import { answers, character, hero, state, whose } from '../state/store.ts';
import { lazy } from '../ui/lazy.tsx';
import { Glyph } from '../ui/marks.tsx';
import { isWide } from '../ui/screen.ts';
import { useChoices } from '../work/use-list.ts';
import { faults } from '../work/use-work.ts';
import { MyHeroes, Ownership } from './my-heroes.tsx';
import { NetHackForm } from './nethack-form.tsx';
import { PasteBox, PasteButtons } from './paste.tsx';
import { justRead } from './read.ts';
import { DumpReport } from './report.tsx';
import { RulesField } from './rules-field.tsx';
import { Section } from './section.tsx';

const ToMEForm = lazy(async () => (await import('./tome-form.tsx')).ToMEForm);

/** The rules and the hero, which every view shares. */
export function HeroPanel(): JSX.Element {
  const [isOpen, setOpen] = useState(isWide);
  const isBlamed = faults.value.some(({ path }) => path.startsWith('hero.'));
  useEffect(() => {
    if (isBlamed) setOpen(true);
  }, [isBlamed]);
  const { dump } = character.value;
  const { busy } = useChoices();
  return (
    <aside class="panel" aria-label="Rules and hero" data-brief={!isOpen && justRead.value !== state.value}>
      <button type="button" class="status-line" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Glyph symbol="@" color="white" />
        <span>
          <strong>
            {heroTitle(hero.value)} {whose.value !== 'mine' && <mark>{whose.value}</mark>}
          </strong>{' '}
          {statusLine(hero.value)}
        </span>
        <span>{isOpen ? 'hide' : 'edit'}</span>
      </button>
      <div class="choosing">
        <PasteButtons />
        <RulesField />
      </div>
      <PasteBox />
      <Ownership />
      <div class="dump-report" aria-live="polite">
        {dump && <DumpReport dump={dump} />}
      </div>
      <MyHeroes />
      <div class="hero-form stack" data-open={isOpen} aria-busy={busy}>
        {familyOf(state.value.rules) === 'hack' ? <NetHackForm /> : <ToMEForm />}
        <OwnRules />
      </div>
    </aside>
  );
}

/** Compare and the ToME view show these pickers themselves. */
function OwnRules(): JSX.Element | null {
  const { view, pack } = state.value;
  const [takesPack, takesRaces] = [view !== 'compare', answers('races') && !showsRacePicker(view)];
  if (!takesPack && !takesRaces) return null;
  const count = [pack, raceFile.value].filter(Boolean).length;
  return (
    <Section title="Your own rules" gist={count || undefined} fields={[]}>
      <p class="hint">A file that changes the game's tables counts in every view.</p>
      {takesPack && <PackPicker label="Pack" />}
      {takesRaces && <RacePicker />}
    </Section>
  );
}

function statusLine({ hp, currentHp, ac, int, wis, conditions = [] }: Hero): string {
  const isHurt = hp !== undefined && currentHp !== undefined && currentHp < hp;
  const figures = Object.entries({
    HP: isHurt ? `${currentHp}(${hp})` : hp,
    AC: ac,
    In: int,
    Wi: wis,
  }).flatMap(([label, value]) => (value === undefined ? [] : `${label}:${value}`));
  return [...figures, ...conditions.map(capitalized)].join(' ');
}
