import type { JSX } from 'preact';
import { listed } from '../../../base/text.ts';
import type { Answer, Query } from '../../../index.ts';
import { hasOneList, listInWords } from '../../../present/casters.ts';
import { type ListProfile, profileDifference } from '../../../present/profile.ts';
import { rules, state } from '../../state/store.ts';
import { chanceColumn } from '../../ui/columns.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Difference } from '../../ui/prose.tsx';
import { Table } from '../../ui/table.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import type { Work } from '../../work/use-work.ts';
import type { Meeting } from './queries.ts';
import { beforeColumn, type SpellChance, spellChances, spellColumn } from './spell-chances.ts';

export function profileQuery(meeting: Meeting): Query<'profile'> {
  return { ask: 'profile', rules: rules.value, ...meeting, seen: state.value.monster.seen };
}

/** What a caster of NetHack or dNetHack draws from its list. */
export function SpellOdds({ work }: { work: Work<Answer<'profile'>> }): JSX.Element {
  const { seen } = state.value.monster;
  return (
    <AnswerPanel title="Its spells" work={work as Work<ListProfile>}>
      {(pick) => (
        <>
          <p class="lead">{listInWords(pick)}</p>
          <Table
            title="What it may cast"
            rows={spellChances(pick.beforeSeen ?? pick.spells, pick.spells)}
            columns={[
              spellColumn(),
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
    </AnswerPanel>
  );
}

export function FoldedSpellOdds({ meeting }: { meeting: Meeting }): JSX.Element {
  return <SpellOdds work={useEstimates(profileQuery(meeting))} />;
}
