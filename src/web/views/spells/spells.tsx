import type { JSX } from 'preact';
import { lookUp } from '../../../base/names.ts';
import { capitalized } from '../../../present/figures.ts';
import { kindOf, wardrobeOf } from '../../../present/games.ts';
import { casterWithMana } from '../../../present/hero.ts';
import { besideShown, castingSentence, NEVER_FAILS, type SpellRow } from '../../../present/spells.ts';
import { Gear } from '../../hero/gear.tsx';
import { arrangementOf } from '../../state/arranged.ts';
import { character, chosen, hero, rules, state } from '../../state/store.ts';
import { Fold } from '../../ui/fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Sentences, sentence } from '../../ui/prose.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { Advice, useAdvice } from './advice.tsx';
import { SPELL_FOLD } from './parts.tsx';
import { SpellList } from './spell-list.tsx';

const Reasons = lazy(async () => (await import('./reasons.tsx')).Reasons);
const SpellAdvice = lazy(async () => (await import('./more-advice.tsx')).SpellAdvice);
const MoreAdvice = lazy(async () => (await import('./more-advice.tsx')).MoreAdvice);
const SkillAdvice = lazy(async () => (await import('./skill-advice.tsx')).SkillAdvice);
const MoreSkillAdvice = lazy(async () => (await import('./skill-advice.tsx')).MoreSkillAdvice);

/** How many of the easiest spells to show a hero who knows none. */
const EASIEST = 5;

const namesOf = (rows: readonly SpellRow[]): string[] =>
  rows.filter(({ failPercent }) => failPercent !== undefined).map(({ name }) => name);

/** Those known, or else those that would be easiest. */
function leadingRows(rows: readonly SpellRow[]): SpellRow[] {
  const known = rows.filter((row) => row.known);
  if (known.length > 0) return known;
  return rows
    .filter(({ castable }) => castable !== false)
    .sort((a, b) => (a.failPercent ?? 100) - (b.failPercent ?? 100))
    .slice(0, EASIEST);
}

export function View(): JSX.Element {
  const work = useAnswer({ ask: 'spells', ...chosen.value });
  const { dump } = character.value;
  const shown = Object.entries(dump?.shownFailPercent ?? {}).map(([name, shownFailPercent]) => [
    name,
    { shownFailPercent },
  ]);
  // Until the answer has caught up with new rules, its spells may be another game's.
  const rows =
    work.value?.rules === rules.value ? besideShown(work.value.spells, Object.fromEntries(shown)) : [];
  const leading = leadingRows(rows);
  const others = rows.filter((row) => !leading.includes(row));
  const spells = namesOf(leading);
  const spell = lookUp(namesOf(rows), state.value.spells.spell) ?? spells[0] ?? namesOf(rows)[0];
  const picked = arrangementOf(SPELL_FOLD)[0].isOpen ? spell : undefined;
  const goesBySkills = kindOf(rules.value, 'advise') === 'schools';
  return (
    <>
      <AnswerPanel title="Your spells" work={work}>
        {(book) => (
          <>
            <p class="lead">
              {castingSentence(
                { ...book, spells: rows.length > 0 ? rows : book.spells },
                hero.value,
                state.value.spells.maxFailPercent,
              )}
            </p>
            <div class="casting">
              <div class="stack">
                {spells.length > 0 &&
                  (goesBySkills ? (
                    <SkillAdvice id="advice-notes" spells={spells} />
                  ) : (
                    <BestAdvice spells={spells} rollsFailure={book.rollsFailure} />
                  ))}
              </div>
              <div class="stack">
                {leading[0]?.known === false && <h3 class="label">The easiest for you</h3>}
                {leading.length > 0 && <SpellList title="Your spells" rows={leading} picked={picked} />}
                {rows.length > 0 && leading.length === 0 && (
                  <p>Your skills allow no spell either. Choose a class in the form, or add a skill there.</p>
                )}
                <Remarks {...book} />
              </div>
            </div>
          </>
        )}
      </AnswerPanel>
      {wardrobeOf(rules.value) && (
        <div class="panel">
          <Gear />
        </div>
      )}
      {spell !== undefined && (
        <>
          <div class="panel spell-fold" id={SPELL_FOLD}>
            <Fold id={SPELL_FOLD} title={`${capitalized(spell)}: what helps, and why it fails`}>
              <div class="columns">
                <div class="stack">
                  {goesBySkills ? (
                    <SkillAdvice id="spell-notes" spells={[spell]} withRoutes />
                  ) : (
                    <SpellAdvice spell={spell} />
                  )}
                </div>
                <Reasons spell={spell} />
              </div>
            </Fold>
          </div>
          {spells.length > 0 && (
            <div class="panel spell-fold">
              <Fold
                id="more-advice"
                title={goesBySkills ? 'What other skills would buy' : 'Failure against armour'}
              >
                {goesBySkills ? <MoreSkillAdvice spells={spells} /> : <MoreAdvice spells={spells} />}
              </Fold>
            </div>
          )}
          <div class="panel spell-fold">
            <Fold id="other-spells" title="Every other spell">
              <SpellList title="Other spells" rows={others} picked={picked} />
            </Fold>
          </div>
        </>
      )}
    </>
  );
}

function BestAdvice({
  spells,
  rollsFailure,
}: {
  spells: readonly string[];
  rollsFailure: boolean;
}): JSX.Element {
  return <Advice id="advice-notes" work={useAdvice(spells)} namesHopeless={rollsFailure} />;
}

/** What is needed to read the table aright. */
function Remarks({ rollsFailure, maxMana }: { rollsFailure: boolean; maxMana?: number }): JSX.Element {
  const { dump } = character.value;
  const isShownOld = dump?.edited && Object.keys(dump.shownFailPercent).length > 0;
  return (
    <>
      {dump && !dump.edited && dump.disagreements.length > 0 && (
        <Sentences of={dump.disagreements.map(sentence)} />
      )}
      <p class="hint">
        {maxMana !== undefined && `${casterWithMana(hero.value, maxMana)}. `}
        {rollsFailure ? `Over ${state.value.spells.maxFailPercent}% counts as risky. ` : `${NEVER_FAILS} `}
        {isShownOld && '“In game” is what the game showed before your changes. '}
        Pick a spell for advice on it alone.
      </p>
    </>
  );
}
