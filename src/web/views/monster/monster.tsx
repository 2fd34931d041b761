import type { JSX } from 'preact';
import { lookUp } from '../../../base/names.ts';
import type { Species } from '../../../present/answers.ts';
import { answers, changeInputs, game, rules, state } from '../../state/store.ts';
import { Search } from '../../ui/choices.tsx';
import { Slider } from '../../ui/numbers.tsx';
import { Panel } from '../../ui/panel.tsx';
import { listOf, namesOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';
import { Blows } from '../tome/blows.tsx';
import { RaceSearch } from '../tome/race-search.tsx';
import { Fight, Threat } from './danger.tsx';
import { type Meeting, meetingOf } from './queries.ts';
import { Energy, Roster } from './roster.tsx';
import { SpellOdds } from './spell-odds.tsx';
import { MonsterTitle } from './title.tsx';
import { WillItKillMe } from './verdict.tsx';

const MOST_ROUNDS = 50;
const HIGH_LEVEL = 50;
const DEEPEST = 53;

export function View(): JSX.Element {
  return answers('melee') ? <ToMEMonster /> : <NetHackMonster key={game.value} />;
}

function Rounds(): JSX.Element {
  return (
    <Slider
      label="Rounds"
      least={1}
      most={MOST_ROUNDS}
      value={state.value.monster.rounds}
      onChange={(rounds) => changeInputs('monster', { rounds })}
    />
  );
}

function ToMEMonster(): JSX.Element {
  return (
    <>
      <div class="panel">
        <div class="fields strip">
          <RaceSearch />
          <Rounds />
        </div>
      </div>
      <Blows named />
      <Fight meeting={meetingOf(state.value)} turns={state.value.monster.rounds} />
    </>
  );
}

const castsFromList = ({ attacks }: Species): boolean =>
  attacks.some(({ type, effect }) => type === 'cast' && effect.endsWith(' spell'));

const isCaster = (species: Species): boolean =>
  castsFromList(species) || species.flags.includes('dedicatedCaster');

interface Made {
  readonly level: number | undefined;
  /** Whether the depth can decide the level. FIQHack's monsters start from their base level. */
  readonly byDepth: boolean;
}

/** The level at which the library makes the monster, for its slider. */
function useLevel(meeting: Meeting, species: Species | undefined): Made {
  const picks = species !== undefined && answers('pick') && castsFromList(species);
  const byDepth = picks || (species !== undefined && answers('pick') && answers('fight'));
  const made = useWork(byDepth && { rules: rules.value, ...meeting }, async (ask, about) => {
    if (!about) return undefined;
    if (picks) return (await ask({ ask: 'pick', ...about })).monster.level;
    return (await ask({ ask: 'fight', ...about, trials: 1, turns: 1 })).monsters[0]?.level;
  });
  return { level: meeting.monster.level ?? made.value ?? species?.level, byDepth };
}

function NetHackMonster(): JSX.Element {
  const meeting = meetingOf(state.value);
  const list = useWork(rules.value, (ask, id) => listOf(ask, id, 'monsters')).value;
  const species = lookUp(list ?? [], meeting.monster.name);
  const { level, byDepth } = useLevel(meeting, species);
  const { rounds } = state.value.monster;
  const hasRoster = answers('roster');
  // In FIQHack any monster may know a spell. A name that the list lacks goes to the library, to be refused.
  const casts = hasRoster || !species || castsFromList(species);
  const threat = species && casts && <Threat meeting={meeting} rounds={rounds} />;
  const fight = species && answers('fight') && <Fight meeting={meeting} turns={rounds} />;
  const Spells = hasRoster ? Roster : SpellOdds;
  return (
    <>
      <Chooser list={list ?? []} level={level} byDepth={byDepth} />
      {species && answers('danger') && <WillItKillMe meeting={meeting} />}
      {!casts && (
        <Panel title={<MonsterTitle species={species} />}>
          <p class="lead">It casts from no list of spells.</p>
        </Panel>
      )}
      {!list && (
        <p class="hint" aria-busy="true">
          Loading…
        </p>
      )}
      {list && (
        <div class="columns">
          {casts && (
            <div class="stack">
              <Spells species={species} />
              {fight && threat}
            </div>
          )}
          {species && (
            <div class="stack">
              {hasRoster && <Energy />}
              {fight || threat}
            </div>
          )}
        </div>
      )}
    </>
  );
}

function Chooser({ list, level, byDepth }: Made & { list: readonly Species[] }): JSX.Element {
  const { hero, monster } = meetingOf(state.value);
  return (
    <div class="panel">
      <div class="fields strip">
        <Search
          label="Monster"
          path="monster.name"
          span="wide"
          options={namesOf([...list.filter(isCaster), ...list])}
          value={monster.name}
          onChange={(name) => changeInputs('monster', { name, level: undefined, seen: [] })}
        />
        {byDepth && (
          <Slider
            label="At depth"
            least={1}
            most={DEEPEST}
            value={hero.depth}
            idle={monster.level !== undefined}
            onChange={(depth) => changeInputs('monster', { depth, level: undefined })}
          />
        )}
        <Slider
          label="Its level"
          path="monster.level"
          least={1}
          most={Math.max(HIGH_LEVEL, lookUp(list, monster.name)?.level ?? 0)}
          value={level}
          onChange={(chosen) => changeInputs('monster', { level: chosen })}
        />
        <Rounds />
      </div>
    </div>
  );
}
