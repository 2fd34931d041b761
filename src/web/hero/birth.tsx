import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Hero } from '../../index.ts';
import type { TypicalFigures } from '../../present/answers.ts';
import { capitalized } from '../../present/figures.ts';
import { giftsChanged, typicalChanged } from '../../present/gifts.ts';
import { isSameHero } from '../state/schema.ts';
import { addHero, changeHero, character, hero, rules, setHero, whose } from '../state/store.ts';
import { Select } from '../ui/choices.tsx';
import { NumberField } from '../ui/numbers.tsx';
import { Caveats, report } from '../ui/prose.tsx';
import { unlessRefused } from '../work/reply.ts';
import { takingTurns } from '../work/turns.ts';
import { namesOf, useChoices } from '../work/use-list.ts';
import { useWork, type Work } from '../work/use-work.ts';
import { askOnce } from '../work/workers.ts';
import { Section } from './section.tsx';

const birthOf = ({ role, race, gender, alignment, level }: Hero): Hero => ({
  role,
  race,
  gender,
  alignment,
  level,
});

/** The typical hero of the same birth, for one that was made in the form. */
function useTypical(): Work<TypicalFigures | undefined> {
  const isMade = !character.value.dump && whose.value !== 'example' && hero.value.role !== undefined;
  return useWork(
    { isMade, rules: rules.value, hero: birthOf(hero.value) },
    async (ask, { isMade, ...query }) =>
      isMade ? unlessRefused(ask({ ask: 'typical', ...query })) : undefined,
  );
}

const inTurn = takingTurns();

/** The typical hero after a change of birth, keeping as much of the rest as is still allowed. */
async function typicalAfter(change: Hero): Promise<TypicalFigures> {
  const { role, race, gender, alignment, level } = { ...hero.value, ...change };
  const typical = (more: Hero): Promise<TypicalFigures> =>
    askOnce({ ask: 'typical', rules: rules.value, hero: { role, level, ...more, ...change } });
  let made: TypicalFigures | undefined;
  for (const kept of [{ race, gender, alignment }, { race, gender }, { race }])
    made ??= await unlessRefused(typical(kept));
  made ??= await typical({});
  return hero.value.level === level ? made : typicalAfter(change);
}

interface BirthProps {
  /** What the game calls a role. */
  readonly roleLabel: string;
  readonly topLevel: number;
}

/** Role, race and level. Another role or race is another hero, so the old one stays in the list. */
export function Birth({ roleLabel, topLevel }: BirthProps): JSX.Element {
  const { role, race, gender, alignment, level } = hero.value;
  const { roles, gifts, open: { races = [], genders = [], alignments = [] } = {} } = useChoices();
  const typical = useTypical().value;
  // The level may be typed before the question above has caught up with a new hero.
  const lastMade = useRef<TypicalFigures>(null);
  const known = (): TypicalFigures | undefined =>
    [typical, lastMade.current].find(
      (one) =>
        one &&
        !character.value.dump &&
        one.hero.role === hero.value.role &&
        one.hero.race === hero.value.race,
    ) ?? undefined;

  const edit = (change: Hero): void =>
    changeHero({ ...change, ...giftsChanged(gifts, hero.value, { ...hero.value, ...change }) });
  const changeLevel = (next: number): void =>
    edit({ ...typicalChanged(known()?.byLevel ?? [], hero.value, next), level: next });
  const changeBirth = (change: Hero): Promise<void> =>
    inTurn(async () => {
      const [key] = Object.keys(change) as [keyof Hero];
      const plain = known();
      const isUntouched =
        plain !== undefined &&
        isSameHero(hero.value, { ...plain.hero, ...plain.byLevel[(level ?? 1) - 1], level });
      const isUnstated = character.value.dump !== undefined && hero.value[key] === undefined;
      if (isUnstated || (!isUntouched && (key === 'gender' || key === 'alignment'))) return edit(change);
      const made = await typicalAfter(change);
      lastMade.current = made;
      // A hero who is only half chosen is not worth a place of its own in the list.
      if (isUntouched && key !== 'role' && whose.value === 'mine') setHero(made.hero);
      else addHero({ hero: made.hero });
    }).catch((error: unknown) => report(error));

  const fields = [
    ['role', roleLabel, role, namesOf(roles)],
    ['race', 'Race', race, races],
    ['gender', 'Gender', gender, genders],
    ['alignment', 'Alignment', alignment, alignments],
  ] as const;
  return (
    <>
      <div class="fields halves whole">
        {fields.map(
          ([key, label, value, options]) =>
            (key === 'role' || options.length > 0) && (
              <Select<string>
                key={key}
                {...{ label, value, options }}
                path={`hero.${key}`}
                waits
                word={capitalized}
                onChange={(chosen) => changeBirth({ [key]: chosen })}
              />
            ),
        )}
      </div>
      <NumberField
        label="Level"
        path="hero.level"
        least={1}
        most={topLevel}
        value={level}
        onChange={changeLevel}
      />
    </>
  );
}

/** What was taken for granted in making the hero, for as long as its hit points are the typical ones. */
export function TypicalNotes(): JSX.Element {
  const { value, answers, busy } = useTypical();
  const isTypical = value !== undefined && value.hero.hp === hero.value.hp;
  return (
    <div class="typical" aria-busy={busy}>
      {isTypical && (
        <Section title="Typical figures" gist="set what differs" fields={[]}>
          <Caveats of={answers} />
        </Section>
      )}
    </div>
  );
}
