import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Menu, View } from '../../../engine/view.ts';
import type { Aim } from '../../../present/aim.ts';
import { capitalized } from '../../../present/figures.ts';
import { type Controls, menusOf, PAD, type Pane, panesOf } from './controls.ts';
import { restart } from './fight.ts';
import { PANE_KEYS } from './keys.ts';

const PANE_NAMES: Readonly<Record<Pane, string>> = { hint: 'Hint', review: 'Look back', pack: 'Pack' };

/** "Zap" of "Zap a wand". */
const verbOf = ({ label }: Menu): string => /^\S+(?: (?:on|off|up)\b)?/.exec(label)?.[0] ?? label;

/** The verb, unless two menus share it. */
function nameOf(menu: Menu, all: readonly Menu[]): string {
  return all.some((other) => other !== menu && verbOf(other) === verbOf(menu)) ? menu.label : verbOf(menu);
}

interface ActionsProps {
  readonly view: View;
  readonly controls: Controls;
  readonly canUndo: boolean;
  readonly isRisky: boolean;
  readonly disabled: boolean;
}

/** The pad, and beside it all else that can be done. Undo's row never changes, so that no second tap lands on it. */
export function Actions({ view, controls, canUndo, isRisky, disabled }: ActionsProps): JSX.Element {
  const { aim } = controls;
  const box = useRef<HTMLFieldSetElement>(null);
  // What is said of a pasted hero can push them off a phone's first screen. One who is editing it is left alone.
  useEffect(() => {
    if (!document.querySelector('.hero-form :focus')) box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <fieldset ref={box} class="actions" aria-label="Actions" disabled={disabled}>
      <fieldset class="pad" aria-label="Directions" disabled={view.outcome !== undefined}>
        {PAD.map(({ direction, arrow }) => (
          <button
            key={direction}
            type="button"
            aria-label={direction === 'self' && !aim ? 'wait' : direction}
            onClick={() => controls.go(direction)}
          >
            {arrow}
          </button>
        ))}
      </fieldset>
      <div class="aids">
        <Action name="Undo" letter="U" disabled={!canUndo} onClick={controls.undo} />
        {panesOf(view).map((pane) => (
          <Action
            key={pane}
            name={PANE_NAMES[pane]}
            letter={PANE_KEYS[pane]}
            isOpen={controls.pane === pane}
            onClick={() => controls.show(pane)}
          />
        ))}
      </div>
      <div class="verbs" data-passing>
        {view.outcome && <FightAgain />}
        {!view.outcome && aim && <Confirm aim={aim} controls={controls} isRisky={isRisky} />}
        {!view.outcome && !aim && <Verbs menus={menusOf(view)} controls={controls} />}
      </div>
    </fieldset>
  );
}

interface ActionProps {
  readonly name: string;
  readonly letter: string;
  readonly title?: string;
  readonly isOpen?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

function Action({ name, letter, isOpen, ...rest }: ActionProps): JSX.Element {
  return (
    <button type="button" aria-expanded={isOpen} aria-keyshortcuts={letter} {...rest}>
      {name}
    </button>
  );
}

function Verbs({ menus, controls }: { menus: readonly Menu[]; controls: Controls }): JSX.Element {
  const take = (menu: Menu): void => {
    const [only, other] = menu.choices;
    if (only && !other) controls.choose(menu, only);
    else controls.browse(menu);
  };
  return (
    <>
      {menus.map((menu) => (
        <Action
          key={menu.type}
          name={nameOf(menu, menus)}
          letter={menu.key}
          title={menu.label}
          isOpen={controls.open?.type === menu.type}
          onClick={() => take(menu)}
        />
      ))}
    </>
  );
}

function Confirm({
  aim,
  controls,
  isRisky,
}: {
  aim: Aim;
  controls: Controls;
  isRisky: boolean;
}): JSX.Element {
  const { menu, choice } = aim;
  // Not "Climb the stairs the stairs", nor "Pray prayer".
  const label = menu.label.toLowerCase();
  const isNamed = label.endsWith(choice.name) || choice.name.startsWith(label);
  return (
    <>
      <button
        type="button"
        class={isRisky ? 'primary risky' : 'primary'}
        disabled={choice.blocked !== undefined}
        onClick={controls.confirm}
      >
        {capitalized(isNamed ? menu.label : `${verbOf(menu)} ${choice.name}`)}
      </button>
      <button type="button" onClick={controls.cancel}>
        Cancel
      </button>
    </>
  );
}

const SECOND_TAP_MS = 700;

/** It appears under the finger that ended the fight, so it lets a second tap go by. */
function FightAgain(): JSX.Element {
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button type="button" class="primary" disabled={!isReady} onClick={restart}>
      Fight again
    </button>
  );
}
