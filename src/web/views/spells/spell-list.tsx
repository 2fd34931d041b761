import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { lookUp } from '../../../base/names.ts';
import type { Spell } from '../../../games/hack/index.ts';
import { type Hero, rulesetNamed } from '../../../index.ts';
import { percent } from '../../../present/figures.ts';
import { changeInputs, character, hero, rules } from '../../state/store.ts';
import { nameColumn, numberColumn, optional } from '../../ui/columns.tsx';
import { Meter, riskTone } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Sentences, sentence } from '../../ui/prose.tsx';
import { isWide, reveal } from '../../ui/screen.ts';
import { type Column, Table } from '../../ui/table.tsx';
import { listOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';
import type { Asker } from '../../work/workers.ts';

interface Row extends Spell {
  readonly known: boolean;
  readonly failPercent: number;
  readonly energyCost: number;
  /** Where a cast never fails, its failure is paid for in energy. */
  readonly neverFails: boolean;
  /** From an uncursed book. */
  readonly learn: number | undefined;
}

async function spellRows(ask: Asker, { rules, hero }: { rules: string; hero: Hero }): Promise<Row[]> {
  const spells = await listOf(ask, rules, 'spells');
  const known = new Set(hero.spells?.map((name) => lookUp(spells, name)));
  const canRead = rulesetNamed(rules).game === 'nethack';
  const rowOf = async (spell: Spell): Promise<Row> => {
    const query = { rules, hero, spell: spell.name };
    const cast = await ask({ ask: 'cast', ...query });
    const { failPercent, energyCost } = cast;
    const neverFails = 'rollsFailure' in cast && !cast.rollsFailure;
    const learn = canRead ? (await ask({ ask: 'read', ...query, book: 'uncursed' })).success : undefined;
    return { ...spell, known: known.has(spell), failPercent, energyCost, neverFails, learn };
  };
  const rows = await Promise.all(spells.map(rowOf));
  return rows.sort((a, b) => Number(b.known) - Number(a.known) || a.level - b.level);
}

/** The rows as they stood before the last change, unless that brought another hero. */
function useEarlier(rows: readonly Row[] | undefined, isNewHero: boolean): readonly Row[] | undefined {
  const seen = useRef<(readonly Row[] | undefined)[]>([]);
  if (seen.current[0] !== rows) seen.current = [rows, isNewHero ? undefined : seen.current[0]];
  return seen.current[1];
}

export function SpellList({ picked }: { picked: string | undefined }): JSX.Element {
  const work = useWork({ rules: rules.value, hero: hero.value }, spellRows);
  const { dump } = character.value;
  const earlier = useEarlier(work.value, dump?.edited === false);
  const pick = ({ name }: Row): void => {
    changeInputs('spells', { spell: name });
    reveal('reasons');
  };
  return (
    <AnswerPanel
      title="Every spell"
      work={work}
      controls={<p class="hint">Those that you know are in bold. Pick one to see why it fails.</p>}
    >
      {(rows) => (
        <>
          {dump && !dump.edited && dump.disagreements.length > 0 && (
            <Sentences of={dump.disagreements.map(sentence)} />
          )}
          {rows[0]?.neverFails && <p>Here a cast never fails: the figure only raises its cost.</p>}
          <Table
            title="Spells"
            rows={rows}
            columns={columnsFor(rows, earlier)}
            first={isWide() ? undefined : Math.max(8, rows.filter(({ known }) => known).length)}
            isCurrent={({ name }) => name === picked}
            onPick={pick}
          />
        </>
      )}
    </AnswerPanel>
  );
}

function columnsFor(rows: readonly Row[], earlier: readonly Row[] | undefined): (Column<Row> | false)[] {
  const { dump } = character.value;
  const shown = new Map(dump && !dump.edited ? Object.entries(dump.shownFailPercent) : []);
  const asPercent = (value: number): string => `${value}%`;
  const was = ({ name, failPercent }: Row): JSX.Element | false => {
    const before = earlier?.find((row) => row.name === name)?.failPercent ?? failPercent;
    return before !== failPercent && <span class="was">was {before}%</span>;
  };
  return [
    {
      ...nameColumn<Row>('Spell', ({ name }) => name),
      cell: (row) => (
        <span>
          {row.known ? (
            <b>
              {row.name}
              <span class="unseen"> (known)</span>
            </b>
          ) : (
            row.name
          )}{' '}
          {was(row)}
        </span>
      ),
    },
    numberColumn('Lvl', ({ level }) => level),
    {
      ...numberColumn<Row>('Failure', ({ failPercent }) => failPercent, asPercent),
      cell: ({ failPercent }) => (
        <Meter share={failPercent / 100} text={asPercent(failPercent)} tone={riskTone(failPercent / 100)} />
      ),
    },
    shown.size > 0 && numberColumn('In game', ({ name }) => shown.get(name), asPercent),
    numberColumn('Pw', ({ energyCost }) => energyCost),
    rows.some(({ learn }) => learn !== undefined) &&
      optional(numberColumn('Learn', ({ learn }) => learn, percent)),
  ];
}
