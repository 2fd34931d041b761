import type { JSX } from 'preact';
import { tellingProtections } from '../../../present/danger.ts';
import { commonest, happeningsOf } from '../../../present/fight.ts';
import {
  castingInWords,
  lossesInWords,
  protectionsInWords,
  type RaceThreat,
  raceThreatInWords,
  spellInWords,
  worstTurnInWords,
} from '../../../present/monster-magic.ts';
import { raceWords } from '../../../present/tome.ts';
import { rules, state } from '../../state/store.ts';
import { chanceColumn, nameColumn, optional } from '../../ui/columns.tsx';
import { Fold } from '../../ui/fold.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { sentence } from '../../ui/prose.tsx';
import { Table } from '../../ui/table.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import type { Work } from '../../work/use-work.ts';
import { Blows } from '../tome/blows.tsx';
import { meetingOf } from './queries.ts';
import type { Kind } from './species.tsx';
import { Chances, ONLY_A_PART, Rounds } from './toll.tsx';

// What there is to say of one of ToME's races, besides the whole fight.

function useThreat(rounds: number, protections: boolean): Work<RaceThreat> {
  const query = {
    ask: 'threat',
    rules: rules.value,
    ...meetingOf(state.value),
    rounds,
    protections,
  } as const;
  return useEstimates(query, 'solving') as Work<unknown> as Work<RaceThreat>;
}

/** A fight that is nearly always won may still end in one turn. */
export function WorstTurn(): JSX.Element {
  const { busy, value, fault } = useThreat(1, false);
  return (
    <p class={value?.worstTurn.kills ? 'bad' : ''} aria-busy={busy}>
      {value && worstTurnInWords(value).join(' ')}
      {fault && sentence(fault.message)}
    </p>
  );
}

export function RaceWorking({ kind }: { kind: Kind }): JSX.Element {
  return (
    <div class="folds">
      <Fold id="danger blows" title="Its blows">
        <Blows named />
      </Fold>
      {kind.casts && (
        <>
          <Fold id="danger spells" title="What it may cast">
            <RaceSpells />
          </Fold>
          <Fold id="danger alone" title="If you stand still, and it only casts">
            <RaceSpellsAlone />
          </Fold>
        </>
      )}
    </div>
  );
}

function RaceSpells(): JSX.Element {
  const work = useEstimates({ ask: 'races', rules: rules.value, monster: meetingOf(state.value).monster });
  return (
    <AnswerPanel title="Its spells" work={work}>
      {({ races: [race], casting }) => {
        if (!race || !casting) return null;
        const rows = Object.entries(casting.effects)
          .map(([name, spell]) => ({ name, spell, chance: casting.spells[name] ?? 0 }))
          .sort((a, b) => b.chance - a.chance);
        return (
          <>
            <p class="lead">{sentence(`${raceWords(race)} casts ${castingInWords(casting)}`)}</p>
            <Table<(typeof rows)[number]>
              title="What it may cast"
              rows={rows}
              columns={[
                nameColumn('Spell', ({ name }) => name),
                { title: 'At its most hit points', text: ({ spell }) => spellInWords(spell) },
                optional({ title: 'Against it', text: ({ spell }) => protectionsInWords(spell) }),
                chanceColumn('Share', ({ chance }) => chance),
              ]}
            />
          </>
        );
      }}
    </AnswerPanel>
  );
}

function RaceSpellsAlone(): JSX.Element {
  const work = useThreat(state.value.monster.rounds, true);
  return (
    <AnswerPanel title="Its spells alone" work={work} below={<Rounds />}>
      {(threat) => (
        <>
          <p class="hint">{ONLY_A_PART}</p>
          <p class="lead">
            {raceThreatInWords(threat)} {lossesInWords(threat)}
          </p>
          <div class="columns">
            <Chances title="Killed by" rows={commonest(threat.deathByCause)} />
            <Chances
              title="With"
              figure="You die"
              rows={tellingProtections(threat).helpful.map(({ name, death }) => [name, death])}
            />
            <Chances title="At least once" rows={happeningsOf({ afflictions: threat.afflictions })} />
          </div>
        </>
      )}
    </AnswerPanel>
  );
}
