import type { JSX } from 'preact';
import { capitalized } from '../../../present/figures.ts';
import { RacePicker } from '../../files/pickers.tsx';
import { changeInputs, state } from '../../state/store.ts';
import { OneOf } from '../../ui/choices.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Armour } from './armour.tsx';
import { Blows } from './blows.tsx';
import { RaceSearch } from './race-search.tsx';
import { Ranking } from './ranking.tsx';
import { Speed } from './speed.tsx';

/** What was chosen among symbiotes says nothing of bodies. */
const AFRESH = { picked: undefined, beside: undefined, by: undefined, search: undefined };

export function View(): JSX.Element {
  const { part } = state.value.tome;
  return (
    <>
      <OneOf
        label="Subject"
        quiet
        options={['armour', 'speed', 'symbiotes', 'bodies']}
        word={capitalized}
        value={part}
        onChange={(chosen) => changeInputs('tome', { part: chosen, ...AFRESH })}
      />
      {part === 'armour' && (
        <>
          <Blows named controls={<RaceSearch />} />
          <Fold id="armour" title="What each point of armour is worth">
            <Armour />
          </Fold>
        </>
      )}
      {part === 'speed' && <Speed />}
      {part === 'symbiotes' && <Ranking mode="symbiote" />}
      {part === 'bodies' && <Ranking mode="possessor" />}
      <div class="panel">
        <RacePicker />
      </div>
    </>
  );
}
