import type { JSX } from 'preact';
import { lookUp } from '../../../core/names.ts';
import type { Species } from '../../../core/species.ts';
import { answers, changeInputs, game, rules, state } from '../../state/store.ts';
import { Search } from '../../ui/choices.tsx';
import { Slider } from '../../ui/numbers.tsx';
import { listOf, namesOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';
import { Blows, RaceSearch } from '../tome/melee.tsx';
import { MissingRaceFile } from '../tome/race-file.tsx';
import { Fight, Threat, ToMEFight } from './danger.tsx';
import { meetingOf } from './queries.ts';
import { Energy, Roster } from './roster.tsx';
import { SpellOdds } from './spell-odds.tsx';

const MOST_ROUNDS = 50;
const HIGH_LEVEL = 50;
const DEEPEST = 53;

export function View(): JSX.Element {
  return game.value === 'tome' ? <ToMEMonster /> : <NetHackMonster key={game.value} />;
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
          {answers('fight') && <Rounds />}
        </div>
      </div>
      <MissingRaceFile />
      <Blows />
      {answers('fight') && <ToMEFight />}
    </>
  );
}

const castsFromList = ({ attacks }: Species): boolean =>
  attacks.some(({ type, effect }) => type === 'cast' && effect.endsWith(' spell'));

const isCaster = (species: Species): boolean =>
  castsFromList(species) || species.flags.includes('dedicatedCaster');

function NetHackMonster(): JSX.Element {
  const meeting = meetingOf(state.value);
  const list = useWork(rules.value, (ask, id) => listOf(ask, id, 'monsters')).value;
  const species = lookUp(list ?? [], meeting.monster.name);
  const hasRoster = answers('roster');
  // In FIQHack any monster may know a spell. A name that the list lacks goes to the library, to be refused.
  const casts = hasRoster || !species || castsFromList(species);
  const { rounds } = state.value.monster;
  return (
    <>
      <Chooser list={list ?? []} species={species} />
      {list && (
        <>
          {casts && (
            <div class="columns">
              {hasRoster ? <Roster species={species} /> : <SpellOdds species={species} />}
              {species && (
                <div class="stack">
                  {hasRoster && <Energy />}
                  <Threat meeting={meeting} rounds={rounds} />
                </div>
              )}
            </div>
          )}
          {!casts && <p class="panel lead">The {species.name} casts from no list of spells.</p>}
          {species && answers('fight') && <Fight meeting={meeting} turns={rounds} />}
        </>
      )}
    </>
  );
}

function Chooser({ list, species }: { list: readonly Species[]; species: Species | undefined }): JSX.Element {
  const { hero, monster } = meetingOf(state.value);
  const hasDepth = !answers('roster');
  const castersFirst = [...list.filter(isCaster), ...list];
  const met = useWork(
    hasDepth && species && castsFromList(species) && { rules: rules.value, hero, monster },
    async (ask, query) => (query ? (await ask({ ask: 'pick', ...query })).monster.level : undefined),
  );
  return (
    <div class="panel">
      <div class="fields strip">
        <Search
          label="Monster"
          path="monster.name"
          span="wide"
          options={namesOf(castersFirst)}
          value={monster.name}
          onChange={(name) => changeInputs('monster', { name, level: undefined, seen: [] })}
        />
        {hasDepth && (
          <Slider
            label="Met at depth"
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
          most={Math.max(HIGH_LEVEL, species?.level ?? 0)}
          value={monster.level ?? (hasDepth ? met.value : species?.level)}
          onChange={(level) => changeInputs('monster', { level })}
        />
        <Rounds />
      </div>
    </div>
  );
}
