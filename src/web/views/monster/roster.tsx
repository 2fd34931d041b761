import type { JSX } from 'preact';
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
import { useEstimates } from '../../work/use-estimates.ts';
import type { Work } from '../../work/use-work.ts';
import type { Meeting } from './queries.ts';
import { beforeColumn, type SpellChance, spellChances, spellColumn } from './spell-chances.ts';

// FIQHack's monsters are made with spells and energy of their own.

type Row = SpellChance & Partial<RosterProfile['spells'][number]>;

function rowsOf({ knows, beforeSeen = knows, spells }: RosterProfile): Row[] {
  return spellChances(beforeSeen, knows).map((row) => ({
    ...spells.find(({ name }) => name === row.name),
    ...row,
  }));
}

export function Roster({ meeting: { monster } }: { meeting: Meeting }): JSX.Element {
  const { seen } = state.value.monster;
  const work = useEstimates(
    { ask: 'profile', rules: rules.value, monster, seen },
    'solving',
  ) as Work<RosterProfile>;
  return (
    <AnswerPanel title="Its spells" work={work}>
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
                spellColumn(),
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
          <Energy of={profile.energy} />
          <Difference sentence={profileDifference(profile)} />
        </>
      )}
    </AnswerPanel>
  );
}

function Energy({
  of: { mean, maximum, regeneration, onRising },
}: {
  of: RosterProfile['energy'];
}): JSX.Element {
  return (
    <div class="part">
      <h3>Its energy</h3>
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
    </div>
  );
}
