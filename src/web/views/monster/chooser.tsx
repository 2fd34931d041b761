import type { JSX } from 'preact';
import { LIMITS } from '../../../base/limits.ts';
import { answers, changeInputs, rules, state } from '../../state/store.ts';
import { Search, SomeOf, Tick } from '../../ui/choices.tsx';
import { Fold } from '../../ui/fold.tsx';
import { NumberField } from '../../ui/numbers.tsx';
import { Notice, sentence } from '../../ui/prose.tsx';
import { namesOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';
import { chooseMonster, goToMonster } from './choose.ts';
import { chosenMonster, heroAtDepth, meetingOf } from './queries.ts';
import type { Kind } from './species.tsx';

const DEEPEST = 255;
const MOST_TOGETHER = 30;

interface ChooserProps {
  readonly kinds: readonly Kind[];
  /** The chosen monster's, if the rules have it. */
  readonly kind: Kind | undefined;
  /** As the answer has it. */
  readonly level: number | undefined;
}

export function Chooser({ kinds, kind, level }: ChooserProps): JSX.Element {
  const name = chosenMonster(state.value);
  const { count, company = false, seen, level: given } = state.value.monster;
  const isRace = answers('races');
  const { depth } = name ? meetingOf(state.value).hero : heroAtDepth(state.value);
  const mayBeSeen = !isRace && (seen.length > 0 || kind?.casts || (kind && answers('roster')));
  return (
    <div class="panel chooser">
      <div class="fields strip">
        <Search
          label="Monster"
          path="monster.name"
          span="wide"
          options={namesOf(answers('danger') ? kinds : kinds.filter(({ casts }) => casts))}
          value={name}
          placeholder={answers('dangers') ? 'any at this depth' : 'name one'}
          onChange={chooseMonster}
          onClear={() => chooseMonster('')}
        />
        <NumberField
          label="At depth"
          path="hero.depth"
          least={1}
          most={DEEPEST}
          value={depth}
          onChange={(chosen) => changeInputs('monster', { depth: chosen, level: undefined })}
        />
        {name && !isRace && (
          <NumberField
            label="Its level"
            path="monster.level"
            least={1}
            most={LIMITS.monsterLevel}
            value={given}
            placeholder={level?.toString()}
            onChange={(chosen) => changeInputs('monster', { level: chosen })}
            onClear={() => changeInputs('monster', { level: undefined })}
          />
        )}
        {name && answers('danger') && (
          <NumberField
            label="How many"
            path="monster.count"
            least={1}
            most={MOST_TOGETHER}
            value={count}
            placeholder="1"
            onChange={(chosen) => changeInputs('monster', { count: chosen })}
            onClear={() => changeInputs('monster', { count: undefined })}
          />
        )}
      </div>
      {!name && answers('dangers') && meetingOf(state.value).hero.depth === undefined && (
        <p class="hint">Your hero has no depth, so it is taken to equal your level.</p>
      )}
      {name && (
        <div class="row apart">
          {mayBeSeen && (
            <Fold id="danger seen" title={`Spells seen${seen.length > 0 ? `: ${seen.length}` : ''}`}>
              <Ticks key={name + rules.value} />
            </Fold>
          )}
          {isRace && (
            <Tick
              label="with its group"
              checked={company}
              onChange={(is) => changeInputs('monster', { company: is })}
            />
          )}
          {answers('dangers') && (
            <button type="button" class="plain back" onClick={() => goToMonster('')}>
              All at this depth
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** Every spell that its species can cast. The list does not change with the ticks, so that none moves from under the pointer. */
function Ticks(): JSX.Element {
  const { hero, monster } = meetingOf(state.value);
  const { seen } = state.value.monster;
  const about = { rules: rules.value, monster, depth: hero.depth, hasRoster: answers('roster') };
  const {
    busy,
    fault,
    value = [],
  } = useWork(about, async (ask, { rules, monster, depth, hasRoster }) => {
    if (!hasRoster)
      return (await ask({ ask: 'pick', rules, monster: { name: monster.name }, raw: false })).canCast;
    return Object.keys((await ask({ ask: 'roster', rules, monster: { ...monster, depth } })).knows).sort();
  });
  return (
    <div class="part" aria-busy={busy}>
      {fault && <Notice>{sentence(fault.message)}</Notice>}
      <SomeOf
        label="Tick what you have seen it cast"
        options={value}
        values={seen}
        onChange={(ticked) => changeInputs('monster', { seen: ticked })}
      />
      {value.length + seen.length === 0 ? (
        !busy && !fault && <p class="hint">At this level it knows no spells.</p>
      ) : (
        <div class="row">
          <button type="button" class="small" onClick={() => changeInputs('monster', { seen: [] })}>
            Untick all
          </button>
        </div>
      )}
    </div>
  );
}
