import type { JSX } from 'preact';
import { capitalized } from '../../../present/figures.ts';
import { RacePicker } from '../../files/pickers.tsx';
import { changeInputs, state } from '../../state/store.ts';
import { OneOf } from '../../ui/choices.tsx';
import { Slider } from '../../ui/numbers.tsx';
import { Armour } from './armour.tsx';
import { Blows } from './blows.tsx';
import { RaceSearch } from './race-search.tsx';
import { Ranking } from './ranking.tsx';
import { Speed } from './speed.tsx';

export function View(): JSX.Element {
  const { part, against, maxLevel } = state.value.tome;
  const isRanking = part === 'symbiotes' || part === 'bodies';
  return (
    <>
      <div class="panel">
        <div class="fields strip">
          <OneOf
            label="Subject"
            options={['armour', 'speed', 'symbiotes', 'bodies']}
            word={capitalized}
            value={part}
            onChange={(chosen) => changeInputs('tome', { part: chosen, picked: undefined })}
          />
          {part === 'armour' && <RaceSearch />}
          {part === 'speed' && (
            <Slider
              label="A foe's speed"
              least={-30}
              most={50}
              value={against}
              onChange={(speed) => changeInputs('tome', { against: speed })}
            />
          )}
          {isRanking && (
            <Slider
              label="Up to race level"
              path="maxLevel"
              least={0}
              most={127}
              value={maxLevel}
              onChange={(level) => changeInputs('tome', { maxLevel: level })}
            />
          )}
          <RacePicker />
        </div>
      </div>
      {part === 'armour' && (
        <>
          <Armour />
          <Blows />
        </>
      )}
      {part === 'speed' && <Speed />}
      {isRanking && <Ranking key={part} mode={part === 'bodies' ? 'possessor' : 'symbiote'} />}
    </>
  );
}
