import type { JSX } from 'preact';
import type { Species } from '../../../present/answers.ts';
import { rosterInWords } from '../../../present/casters.ts';
import { rounded } from '../../../present/figures.ts';
import { MONSTER_NEVER_FAILS, profileDifference, type RosterProfile } from '../../../present/profile.ts';
import { distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { rules, state } from '../../state/store.ts';
import { chanceColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Figures } from '../../ui/figures.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Difference } from '../../ui/prose.tsx';
import { isWide } from '../../ui/screen.ts';
import { Table } from '../../ui/table.tsx';
import { useAnswer, type Work } from '../../work/use-work.ts';
import { type Meeting, meetingOf } from './queries.ts';
import { beforeColumn, SeenPanel, type SpellChance, seenColumn, spellChances } from './seen.tsx';

// FIQHack's monsters are made with spells and energy of their own.

type Row = SpellChance & Partial<RosterProfile['spells'][number]>;

const theMonster = (): { rules: string; monster: Meeting['monster'] } => ({
  rules: rules.value,
  monster: meetingOf(state.value).monster,
});

function rowsOf({ knows, beforeSeen = knows, spells }: RosterProfile): Row[] {
  return spellChances(beforeSeen, knows).map((row) => ({
    ...spells.find(({ name }) => name === row.name),
    ...row,
  }));
}

export function Roster({ species }: { species: Species | undefined }): JSX.Element {
  const work = useAnswer({
    ask: 'profile',
    ...theMonster(),
    seen: state.value.monster.seen,
  }) as Work<RosterProfile>;
  return (
    <SeenPanel species={species} work={work}>
      {(profile) => (
        <>
          <p class="lead">
            It knows {rosterInWords(profile)}.{!profile.everCasts && ' Its kind never casts.'}
          </p>
          {profile.spells.length > 0 && (
            <Table<Row>
              title="What it may cast"
              rows={rowsOf(profile)}
              first={isWide() ? 20 : 12}
              columns={[
                seenColumn(),
                numberColumn(
                  'Fails',
                  ({ failPercent }) => failPercent,
                  (value) => `${value}%`,
                ),
                optional(numberColumn('Pw', ({ energyCost }) => energyCost)),
                beforeColumn(),
                chanceColumn('Knows', ({ chance }) => chance),
              ]}
            />
          )}
          {!profile.rollsFailure && <p>{MONSTER_NEVER_FAILS}</p>}
          <Difference sentence={profileDifference(profile)} />
        </>
      )}
    </SeenPanel>
  );
}

export function Energy(): JSX.Element {
  const work = useAnswer({ ask: 'energy', ...theMonster() }) as Work<RosterProfile['energy']>;
  return (
    <AnswerPanel title="Its energy" work={work}>
      {({ mean, maximum, regeneration, onRising }) => (
        <>
          <Figures
            of={[
              { label: 'Mean', text: rounded(mean), note: 'Pw' },
              { label: 'Regains', text: String(regeneration), note: 'in 100 turns' },
              onRising.mean > 0 && { label: 'Next level', text: `+${rounded(onRising.mean)}` },
            ]}
          />
          {Object.keys(maximum).length > 1 && (
            <Chart title="As it is made" {...distribution(maximum, { label: 'Energy' })} />
          )}
        </>
      )}
    </AnswerPanel>
  );
}
