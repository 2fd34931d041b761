import type { JSX } from 'preact';
import { commonest } from '../../../present/fight.ts';
import { sampledPercent } from '../../../present/figures.ts';
import {
  caveatInWords,
  harmInWords,
  meetingInWords,
  NOTHING_HELPS,
  type Verdict,
  verdictInWords,
} from '../../../present/verdict.ts';
import { answers, hero } from '../../state/store.ts';
import { Glyph, Meter, type Tone } from '../../ui/marks.tsx';
import type { Work } from '../../work/use-work.ts';
import { FightIt } from './fight-it.tsx';
import { Headline, LeadPanel, toneOf } from './lead.tsx';
import { WorstTurn } from './race.tsx';
import type { Kind } from './species.tsx';

const MOST_ROWS = 5;

/** The answer that `threat` leads with. */
export function WillItKillMe({ work, kind }: { work: Work<Verdict>; kind: Kind | undefined }): JSX.Element {
  return (
    <LeadPanel id="danger" title="Will it kill me?" work={work}>
      {(verdict) => (
        <>
          <Headline tone={toneOf(verdict)} isEstimate={work.busy}>
            {verdictInWords(verdict)}
          </Headline>
          <div class="meeting">
            <p>{meetingInWords(verdict, hero.value)}</p>
            <FightIt distance={verdict.distance}>{kind && <Glyph {...kind} tile />} Fight it</FightIt>
          </div>
          {answers('killers') && <WorstTurn />}
          {verdict.death > 0 && (
            <div class="pair">
              <Causes verdict={verdict} />
              <Helps verdict={verdict} isBusy={work.busy} />
            </div>
          )}
          {harmInWords(verdict) && <p>{harmInWords(verdict)}</p>}
          <p class="hint">{caveatInWords(verdict)}</p>
        </>
      )}
    </LeadPanel>
  );
}

interface Share {
  readonly name: string;
  readonly chance: number;
  readonly trials: number;
  readonly tone?: Tone;
}

function Shares({ of }: { of: readonly Share[] }): JSX.Element {
  return (
    <dl class="shares">
      {of.slice(0, MOST_ROWS).map(({ name, chance, trials, tone }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Meter share={chance} text={sampledPercent(chance, trials)} tone={tone} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Causes({ verdict: { deathByCause, trials } }: { verdict: Verdict }): JSX.Element {
  return (
    <div class="part">
      <h3>What kills</h3>
      <Shares of={commonest(deathByCause).map(([name, chance]) => ({ name, chance, trials }))} />
    </div>
  );
}

function Helps({ verdict, isBusy }: { verdict: Verdict; isBusy: boolean }): JSX.Element {
  const helps = verdict.helps.map(({ name, death, trials }) => {
    return { name, chance: death, trials, tone: toneOf({ ...verdict, death }) };
  });
  return (
    <div class="part">
      <h3>What helps most {helps.length > 0 && <span class="label">you die</span>}</h3>
      {helps.length > 0 ? (
        <Shares of={helps} />
      ) : (
        <p class="hint">{isBusy ? 'Trying each change…' : NOTHING_HELPS}</p>
      )}
    </div>
  );
}
