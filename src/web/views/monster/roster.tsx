import type { JSX } from 'preact';
import type { Species } from '../../../games/hack/index.ts';
import type { Answer } from '../../../index.ts';
import { rosterInWords } from '../../../present/casters.ts';
import { rounded } from '../../../present/figures.ts';
import { counterpartOf, spoilerDifference } from '../../../present/wiki.ts';
import { distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { pack } from '../../state/own-rules.ts';
import { rules, state } from '../../state/store.ts';
import { chanceColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Figures } from '../../ui/figures.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Difference } from '../../ui/prose.tsx';
import { isWide } from '../../ui/screen.ts';
import { Table } from '../../ui/table.tsx';
import { unlessRefused } from '../../work/reply.ts';
import { useWork } from '../../work/use-work.ts';
import { type Asker, askOnce } from '../../work/workers.ts';
import { type Meeting, meetingOf } from './queries.ts';
import { beforeColumn, SeenPanel, type SpellChance, seenColumn, spellChances } from './seen.tsx';

// FIQHack's monsters are made with spells and energy of their own.

interface About {
  readonly rules: `fiqhack-${string}`;
  readonly monster: Meeting['monster'];
}

type Row = SpellChance & Answer<'cast', 'fiqhack'>;

interface Known {
  readonly roster: Answer<'roster'>;
  readonly rows: readonly Row[];
  readonly difference: string | undefined;
}

const chosen = (): About => ({ rules: rules.value, monster: meetingOf(state.value).monster }) as About;

async function differenceOf(
  about: About,
  seen: string[],
  roster: Answer<'roster'>,
): Promise<string | undefined> {
  const rules = counterpartOf(about.rules) as About['rules'] | undefined;
  if (!rules || pack.value) return undefined;
  const ours = { roster, energy: await askOnce({ ask: 'energy', ...about }) };
  return spoilerDifference(rules, ours, {
    roster: await unlessRefused(askOnce({ ask: 'roster', ...about, rules, seen })),
    energy: await askOnce({ ask: 'energy', ...about, rules }),
  });
}

async function knownBy(ask: Asker, { seen, ...about }: About & { seen: string[] }): Promise<Known> {
  const before = await ask({ ask: 'roster', ...about });
  const roster = seen.length > 0 ? await ask({ ask: 'roster', ...about, seen }) : before;
  const rows = await Promise.all(
    spellChances(before.knows, roster.knows).map(async (row) => ({
      ...row,
      ...(await ask({ ask: 'cast', ...about, spell: row.name })),
    })),
  );
  return { roster, rows, difference: await differenceOf(about, seen, roster) };
}

export function Roster({ species }: { species: Species | undefined }): JSX.Element {
  const work = useWork({ ...chosen(), seen: state.value.monster.seen }, knownBy);
  return (
    <SeenPanel species={species} work={work}>
      {({ roster, rows, difference }) => (
        <>
          <p class="lead">
            It knows {rosterInWords(roster)}.{!roster.everCasts && ' Its kind never casts.'}
          </p>
          {rows.length > 0 && (
            <Table<Row>
              title="What it may cast"
              rows={rows}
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
          {rows.some(({ rollsFailure }) => !rollsFailure) && (
            <p>Here a cast never fails: that figure raises the cost, and makes it less willing.</p>
          )}
          <Difference sentence={difference} />
        </>
      )}
    </SeenPanel>
  );
}

export function Energy(): JSX.Element {
  const work = useWork(chosen(), (ask, about) => ask({ ask: 'energy', ...about }));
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
