import type { JSX } from 'preact';
import { listed } from '../../../base/text.ts';
import type { Species } from '../../../present/answers.ts';
import { hasOneList, listInWords } from '../../../present/casters.ts';
import { type ListProfile, profileDifference } from '../../../present/profile.ts';
import { rules, state } from '../../state/store.ts';
import { chanceColumn } from '../../ui/columns.tsx';
import { Difference } from '../../ui/prose.tsx';
import { Table } from '../../ui/table.tsx';
import { useAnswer, type Work } from '../../work/use-work.ts';
import { meetingOf } from './queries.ts';
import { beforeColumn, SeenPanel, type SpellChance, seenColumn, spellChances } from './seen.tsx';

/** What a caster of NetHack or dNetHack draws from its list. */
export function SpellOdds({ species }: { species: Species | undefined }): JSX.Element {
  const { seen } = state.value.monster;
  const work = useAnswer({
    ask: 'profile',
    rules: rules.value,
    ...meetingOf(state.value),
    seen,
  }) as Work<ListProfile>;
  return (
    <SeenPanel species={species} work={work}>
      {(pick) => (
        <>
          <p class="lead">{listInWords(pick)}</p>
          <Table
            title="What it may cast"
            rows={spellChances(pick.beforeSeen ?? pick.spells, pick.spells)}
            columns={[
              seenColumn(),
              beforeColumn(),
              chanceColumn<SpellChance>('Next cast', ({ chance }) => chance),
            ]}
          />
          {hasOneList(pick) && seen.length > 0 && (
            <p>Each cast is drawn afresh, so what you have seen says little about the next.</p>
          )}
          {pick.discarded?.length ? (
            <p>Drawn, but not cast as things stand: {listed(pick.discarded)}.</p>
          ) : null}
          <Difference sentence={profileDifference(pick)} />
        </>
      )}
    </SeenPanel>
  );
}
