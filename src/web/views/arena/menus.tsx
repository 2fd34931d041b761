import type { JSX } from 'preact';
import type { Choice } from '../../../core/game.ts';
import type { Menu } from '../../../encounter/view.ts';
import { capitalized } from '../../../present/figures.ts';
import { riskTone } from '../../ui/marks.tsx';
import { type Controls, LETTERS, PAD } from './controls.ts';

export function Pad({ controls }: { controls: Controls | undefined }): JSX.Element {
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
      {aim ? (
        <div class="stack">
          <button type="button" class="primary" onClick={controls.confirm}>
            {capitalized(aim.menu.type)} {aim.choice.name}
          </button>
          <button type="button" onClick={controls.cancel}>
            Cancel
          </button>
        </div>
      ) : (
        <p class="hint">
          Step into a foe to attack it. The middle waits. Pick a spell to see its reach first.
        </p>
      )}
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
