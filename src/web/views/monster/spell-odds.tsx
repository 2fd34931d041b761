import type { JSX } from 'preact';
import { listed } from '../../../base/text.ts';
import type { Species } from '../../../games/hack/index.ts';
import type { Query } from '../../../index.ts';
import { listInWords } from '../../../present/casters.ts';
import { counterpartOf, listDifference } from '../../../present/wiki.ts';
import type { PickFigures } from '../../../questions/casters/pick.ts';
import { pack } from '../../state/own-rules.ts';
import { game, rules, state } from '../../state/store.ts';
import { chanceColumn } from '../../ui/columns.tsx';
import { Difference } from '../../ui/prose.tsx';
import { Table } from '../../ui/table.tsx';
import { unlessRefused } from '../../work/reply.ts';
import { useWork } from '../../work/use-work.ts';
import { type Asker, askOnce } from '../../work/workers.ts';
import { meetingOf } from './queries.ts';
import { beforeColumn, SeenPanel, type SpellChance, seenColumn, spellChances } from './seen.tsx';

interface Odds {
  readonly pick: PickFigures;
  readonly rows: readonly SpellChance[];
  readonly difference: string | undefined;
}

async function oddsOf(ask: Asker, query: Query<'pick'> & { rules: string }): Promise<Odds> {
  const before = await ask({ ...query, seen: [] });
  const pick = await ask(query);
  const rules = pack.value ? undefined : counterpartOf(query.rules);
  // Asked on the side, since its notes are not ours.
  const isThere = rules && (await unlessRefused(askOnce({ ...query, rules, seen: [] })));
  const difference =
    isThere && listDifference(rules, pick, await unlessRefused(askOnce({ ...query, rules })));
  return { pick, rows: spellChances(before.spells, pick.spells), difference };
}

/** What a caster of NetHack or dNetHack draws from its list. */
export function SpellOdds({ species }: { species: Species | undefined }): JSX.Element {
  const { seen } = state.value.monster;
  const work = useWork(
    { ask: 'pick', rules: rules.value, ...meetingOf(state.value), seen, raw: false },
    oddsOf,
  );
  return (
    <SeenPanel species={species} work={work}>
      {({ pick, rows, difference }) => (
        <>
          {game.value === 'dnethack' && <p class="lead">{listInWords(pick)}</p>}
          <Table
            title="What it may cast"
            rows={rows}
            columns={[
              seenColumn(),
              beforeColumn(),
              chanceColumn<SpellChance>('Next cast', ({ chance }) => chance),
            ]}
          />
          {game.value === 'nethack' && seen.length > 0 && (
            <p>In NetHack each cast is drawn afresh, so what you have seen says little about the next.</p>
          )}
          {pick.discarded?.length ? (
            <p>Drawn, but not cast as things stand: {listed(pick.discarded)}.</p>
          ) : null}
          <Difference sentence={difference} />
        </>
      )}
    </SeenPanel>
  );
}
