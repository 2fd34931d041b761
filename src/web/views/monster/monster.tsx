import type { JSX } from 'preact';
import { lookUp } from '../../../base/names.ts';
import { type Ask, rulesetNamed, rulesetsAnswering } from '../../../index.ts';
import { Offer } from '../../shell/offer.tsx';
import { answers, game, state } from '../../state/store.ts';
import { Fold } from '../../ui/fold.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useEstimates } from '../../work/use-estimates.ts';
import { Chooser } from './chooser.tsx';
import { Coach } from './coach.tsx';
import { Killers } from './killers.tsx';
import { Kit } from './kit.tsx';
import { Outlook } from './outlook.tsx';
import { chosenMonster, fightOf, type Meeting, meetingOf } from './queries.ts';
import { RaceWorking } from './race.tsx';
import { Roster } from './roster.tsx';
import { type Kind, useKinds } from './species.tsx';
import { FoldedSpellOdds, profileQuery, SpellOdds } from './spell-odds.tsx';
import { exposureQuery, FoldedSpellsAlone, SpellsAlone } from './spells-alone.tsx';
import { WillItKillMe } from './verdict.tsx';

/** The fullest answer that the chosen rules have about one monster. */
const leadOf = (): Ask | undefined => (['danger', 'exposure', 'profile'] as const).find(answers);

export function View(): JSX.Element {
  const name = chosenMonster(state.value);
  const kinds = useKinds();
  const kind = name ? lookUp(kinds ?? [], name) : undefined;
  const meeting = meetingOf(state.value);
  // A name that the list lacks goes to the library, to be refused.
  const lead = name && (answers('danger') || (kinds && kind?.casts !== false)) ? leadOf() : undefined;
  const danger = useEstimates(
    lead === 'danger' ? { ask: lead, ...fightOf(state.value) } : undefined,
    'sampling',
  );
  const exposure = useEstimates(lead === 'exposure' ? exposureQuery(meeting) : undefined, 'solving');
  const profile = useEstimates(lead === 'profile' ? profileQuery(meeting) : undefined);
  const spellsOnly = exposure.value ?? profile.value;
  const level = (
    danger.value?.monsters[0] ?? (spellsOnly && 'monster' in spellsOnly ? spellsOnly.monster : undefined)
  )?.level;
  const isAnswered = (danger.value ?? spellsOnly) !== undefined;
  const isRefused = (danger.fault ?? exposure.fault ?? profile.fault) !== undefined;
  const met = isAnswered ? { ...meeting, monster: { ...meeting.monster, level } } : undefined;
  return (
    <div class="stack" aria-busy={!kinds}>
      <Chooser kinds={kinds ?? []} kind={kind} level={level} />
      {!name && answers('killers') && <Killers kinds={kinds} />}
      {!name && answers('dangers') && <Outlook kinds={kinds} />}
      {!name && !answers('dangers') && <NameOne />}
      {lead === 'danger' && <WillItKillMe work={danger} kind={kind} />}
      {lead === 'danger' && answers('coach') && !isRefused && <Coach mayStart={isAnswered} />}
      {lead === 'exposure' && <SpellsAlone meeting={meeting} work={exposure} />}
      {lead === 'profile' && <SpellOdds work={profile} />}
      {name && !answers('danger') && <SpellsOnly kind={kind} />}
      {kind && lead && lead !== 'profile' && !isRefused && <Working key={name} kind={kind} meeting={met} />}
    </div>
  );
}

const ofThisGame = (ask: Ask) => rulesetsAnswering(ask).filter((id) => rulesetNamed(id).game === game.value);

function NameOne(): JSX.Element {
  return (
    <Panel title="What can kill me here?">
      <p class="lead">Name a monster above to see what it can do to you.</p>
      <div class="stack offered">
        <Offer subject="all the monsters of a depth" rulesets={ofThisGame('dangers')} />
      </div>
    </Panel>
  );
}

function SpellsOnly({ kind }: { kind: Kind | undefined }): JSX.Element {
  return (
    <Panel title="Will it kill me?">
      <div class="stack offered">
        <Offer subject="whole fights" rulesets={ofThisGame('danger')} />
      </div>
      {kind?.casts === false && <p>It casts from no list of spells, so there are no figures for it here.</p>}
    </Panel>
  );
}

/** `meeting` has the level of the headline's monster, and is absent until there is a headline. */
function Working({ kind, meeting }: { kind: Kind; meeting: Meeting | undefined }): JSX.Element {
  if (answers('races')) return <RaceWorking kind={kind} />;
  const waiting = <p class="hint">Working it out…</p>;
  // In FIQHack any monster may know a spell.
  const casts = kind.casts || answers('roster');
  const Spells = answers('roster') ? Roster : FoldedSpellOdds;
  return (
    <div class="folds">
      {casts && (
        <Fold id="danger spells" title="What it may cast">
          {meeting ? <Spells meeting={meeting} /> : waiting}
        </Fold>
      )}
      {answers('kit') && (
        <Fold id="danger kit" title="What it may carry">
          {meeting ? <Kit meeting={meeting} /> : waiting}
        </Fold>
      )}
      {casts && answers('danger') && answers('exposure') && (
        <Fold id="danger alone" title="If you stand still, and it only casts">
          {meeting ? <FoldedSpellsAlone meeting={meeting} /> : waiting}
        </Fold>
      )}
    </div>
  );
}
