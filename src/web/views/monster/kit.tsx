import type { JSX } from 'preact';
import { armourInWords, kitInWords } from '../../../present/kit.ts';
import { rules } from '../../state/store.ts';
import { AnswerPanel } from '../../ui/panel.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import type { Meeting } from './queries.ts';
import { Chances } from './toll.tsx';

const FIRST_ROWS = 12;

export function Kit({ meeting }: { meeting: Meeting }): JSX.Element {
  const work = useEstimates({ ask: 'kit', rules: rules.value, ...meeting }, 'solving');
  return (
    <AnswerPanel title="Its kit" work={work}>
      {(kit) => (
        <>
          <p class="lead">
            {kitInWords(kit)} {armourInWords(kit)}
          </p>
          <Chances title="Item" rows={Object.entries(kit.items)} first={FIRST_ROWS} />
        </>
      )}
    </AnswerPanel>
  );
}
