import type { JSX } from 'preact';
import { percent } from '../../../present/figures.ts';
import {
  type Killers as Answer,
  holesInWords,
  killerInWords,
  killersInWords,
  ONLY_ONCE,
  packsInWords,
} from '../../../present/killers.ts';
import { rules, state } from '../../state/store.ts';
import { nameColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Sentences } from '../../ui/prose.tsx';
import { Table } from '../../ui/table.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import { goToMonster } from './choose.ts';
import { Headline, LeadPanel } from './lead.tsx';
import { heroAtDepth } from './queries.ts';
import { type Kind, KindName } from './species.tsx';

const FIRST_ROWS = 4;

/** Who can kill me in one turn, and which resistance closes the hole? */
export function Killers({ kinds }: { kinds: readonly Kind[] | undefined }): JSX.Element {
  const work = useEstimates(
    { ask: 'killers', rules: rules.value, hero: heroAtDepth(state.value) },
    'solving',
  );
  return (
    <LeadPanel id="killers" title="Who can kill me in one turn?" work={work}>
      {(answer) => {
        const advice = [...holesInWords(answer), packsInWords(answer)].filter((words) => words !== undefined);
        return (
          <>
            <Headline tone={answer.killers.length > 0 ? 'bad' : 'warn'}>{killersInWords(answer)}</Headline>
            {advice.length > 0 && <Sentences of={advice} />}
            {answer.killers.length > 0 && <KillerTable answer={answer} kinds={kinds} />}
          </>
        );
      }}
    </LeadPanel>
  );
}

function KillerTable({ answer, kinds }: { answer: Answer; kinds: readonly Kind[] | undefined }): JSX.Element {
  const rows = answer.killers.map((killer) => ({ ...killer, words: killerInWords(killer, answer.heroHp) }));
  return (
    <>
      <Table<(typeof rows)[number]>
        title={`Who can kill you in one turn at depth ${answer.depth}`}
        rows={rows}
        first={FIRST_ROWS}
        columns={[
          {
            ...nameColumn('Monster', ({ name }) => name),
            cell: ({ name }) => <KindName name={name} kinds={kinds} />,
          },
          optional(numberColumn('Level', ({ level }) => level)),
          optional(numberColumn('Met', ({ share }) => share, percent)),
          nameColumn('With', ({ words }) => words.attack),
          { title: 'Up to', text: ({ words }) => words.most, figure: true },
          nameColumn('Closed by', ({ words }) => words.closedBy),
        ]}
        onPick={({ name }) => goToMonster(name, { depth: answer.depth })}
      />
      {rows.some(({ words }) => words.closedBy.endsWith('*')) && <p class="hint">{ONLY_ONCE}</p>}
    </>
  );
}
