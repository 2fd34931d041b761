import type { JSX } from 'preact';
import type { Choice } from '../../../engine/game.ts';
import type { Menu, View } from '../../../engine/view.ts';
import { capitalized } from '../../../present/figures.ts';
import { riskTone } from '../../ui/marks.tsx';
import { type Controls, LETTERS, PAD } from './controls.ts';
import { restart, undo } from './fight.ts';

export function Pad({ controls, view }: { controls: Controls | undefined; view: View }): JSX.Element {
  const aim = controls?.aim;
  return (
    <div class="pad-row">
      <fieldset class="pad" aria-label="Directions" disabled={!controls}>
        {PAD.map(({ direction, arrow }) => (
          <button
            key={direction}
            type="button"
            aria-label={direction === 'self' && !aim ? 'wait' : direction}
            onClick={() => controls?.go(direction)}
          >
            {arrow}
          </button>
        ))}
      </fieldset>
      <Beside controls={controls} view={view} />
    </div>
  );
}

/** What is wanted next stands beside the pad, where a thumb already is. */
function Beside({ controls, view }: { controls: Controls | undefined; view: View }): JSX.Element {
  if (view.outcome) return <Pair first={['Fight again', restart]} second={['Take it back', undo]} />;
  if (controls?.aim) {
    const { menu, choice } = controls.aim;
    const label = `${capitalized(menu.type)} ${choice.name}`;
    return <Pair first={[label, controls.confirm]} second={['Cancel', controls.cancel]} />;
  }
  return (
    <p class="hint">
      Step into a foe to attack it. The middle waits.
      {view.menus.some(({ type }) => type === 'cast') && ' Pick a spell to see its reach first.'}
    </p>
  );
}

type Action = readonly [label: string, act: () => void];

function Pair({ first, second }: { first: Action; second: Action }): JSX.Element {
  return (
    <div class="stack">
      <button type="button" class="primary" onClick={first[1]}>
        {first[0]}
      </button>
      <button type="button" onClick={second[1]}>
        {second[0]}
      </button>
    </div>
  );
}

export function Menus({
  menus,
  controls,
}: {
  menus: readonly Menu[];
  controls: Controls | undefined;
}): JSX.Element {
  return (
    <>
      {menus.map((menu) => (
        <fieldset
          key={menu.type}
          class={controls?.open?.type === menu.type ? 'menu open' : 'menu'}
          disabled={!controls}
        >
          <legend class="label">
            {menu.label} <kbd>{menu.key}</kbd>
          </legend>
          {menu.choices.map((choice, at) => (
            <Line key={choice.name} letter={LETTERS[at]} menu={menu} choice={choice} controls={controls} />
          ))}
        </fieldset>
      ))}
    </>
  );
}

interface LineProps {
  readonly letter: string | undefined;
  readonly menu: Menu;
  readonly choice: Choice;
  readonly controls: Controls | undefined;
}

function Line({ letter, menu, choice, controls }: LineProps): JSX.Element {
  const { name, cost, failPercent, detail, blocked } = choice;
  const isChosen = controls?.aim?.menu.type === menu.type && controls.aim.choice.name === name;
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      onClick={() => (isChosen ? controls.confirm() : controls?.choose(menu, choice))}
    >
      <i class="letter" aria-hidden="true">
        {letter}
      </i>
      <span>
        {name} {(blocked ?? detail) && <small>{blocked ?? detail}</small>}
      </span>
      <code>{cost}</code>
      {failPercent !== undefined && <code class={riskTone(failPercent / 100)}>{failPercent}% fail</code>}
    </button>
  );
}
