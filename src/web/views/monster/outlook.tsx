import type { JSX } from 'preact';
import { percent, sampledPercent, span } from '../../../present/figures.ts';
import { type Outlook as Answer, outlookInWords, protectionInWords } from '../../../present/verdict.ts';
import { answers, rules, state } from '../../state/store.ts';
import { nameColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Meter } from '../../ui/marks.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import { goToMonster } from './choose.ts';
import { Headline, LeadPanel, toneOf } from './lead.tsx';
import { heroAtDepth } from './queries.ts';
import { type Kind, KindName } from './species.tsx';

type Row = Answer['monsters'][number];

const FIRST_ROWS = 10;

function columnsOf(worst: Row, kinds: readonly Kind[] | undefined): Column<Row>[] {
  return [
    {
      ...nameColumn<Row>('Monster', ({ name }) => name),
      cell: ({ name }) => <KindName name={name} kinds={kinds} />,
    },
    optional({ title: 'Group', text: ({ group }) => span(group.least, group.most), figure: true }),
    numberColumn('Met', ({ share }) => share, percent),
    {
      ...numberColumn<Row>('Kills you', ({ death }) => death),
      text: (row) => sampledPercent(row.death, row.trials),
    },
    optional({
      ...numberColumn<Row>('Risk', ({ risk }) => risk, percent),
      cell: ({ risk }) => <Meter share={risk / worst.risk} text={percent(risk)} tone="bad" />,
    }),
  ];
}

/** It is met as the ranking met it: at that depth, and in company. */
function pick({ name, group }: Row, depth: number): void {
  const count = Math.ceil(group.mean);
  if (answers('races')) goToMonster(name, { depth, company: true });
  else goToMonster(name, count > 1 ? { depth, count } : { depth });
}

/** What can kill me at this depth? */
export function Outlook({ kinds }: { kinds: readonly Kind[] | undefined }): JSX.Element {
  const work = useEstimates(
    { ask: 'dangers', rules: rules.value, hero: heroAtDepth(state.value) },
    'sampling',
  );
  return (
    <LeadPanel id="depth" title="What can kill me here?" work={work}>
      {(outlook) => {
        const deadly = outlook.monsters.filter(({ risk }) => risk > 0);
        const [worst] = deadly;
        // One trial of each of a few groups gives a headline, but no ranking.
        return (
          <>
            <Headline tone={toneOf(outlook)} isEstimate={work.busy}>
              {outlookInWords(outlook)}
            </Headline>
            {worst && outlook.trials > 1 && (
              <>
                <p class={work.busy ? 'hint' : ''}>
                  {work.busy ? 'Trying what would remove the most risk…' : protectionInWords(outlook)}
                </p>
                <Table
                  title={`What can kill you at depth ${outlook.depth}`}
                  rows={deadly}
                  first={FIRST_ROWS}
                  columns={columnsOf(worst, kinds)}
                  onPick={(row) => pick(row, outlook.depth)}
                />
                <p class="hint">
                  Pick one to see what helps against it. Risk is how often it is met, times how often it
                  kills.
                </p>
              </>
            )}
          </>
        );
      }}
    </LeadPanel>
  );
}
