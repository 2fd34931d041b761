import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Choice } from '../../../engine/game.ts';
import type { Menu, View } from '../../../engine/view.ts';
import type { Fight } from '../../state/schema.ts';
import { riskTone } from '../../ui/marks.tsx';
import { Hint, Review } from './coaching.tsx';
import { type Controls, LETTERS } from './controls.ts';

/** What has been opened. Where there is room, the menu that was last used stands by. */
export function Panes({
  fight,
  view,
  controls,
}: {
  fight: Fight;
  view: View;
  controls: Controls;
}): JSX.Element {
  const { open, aim, pane } = controls;
  const used = fight.commands.findLast(({ type }) => view.menus.some((menu) => menu.type === type));
  const usual = view.menus.find(({ type }) => type === (used?.type ?? 'cast'));
  const menu = open ?? aim?.menu ?? usual;
  const shown = pane ?? (menu && !view.outcome ? undefined : 'pack');
  return (
    <Pane opened={pane ?? open?.type}>
      {shown === 'hint' && <Hint fight={fight} />}
      {shown === 'review' && <Review fight={fight} />}
      {shown === 'pack' && <Pack view={view} />}
      {!shown && menu && <Choices menu={menu} controls={controls} />}
    </Pane>
  );
}

function Pane({
  opened,
  children,
}: {
  opened: string | undefined;
  children: ComponentChildren;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (opened) box.current?.scrollIntoView({ block: 'nearest' });
  }, [opened]);
  return (
    <div ref={box} class={opened ? 'pane open' : 'pane'} data-passing>
      {children}
    </div>
  );
}

function Pack({ view: { inventory } }: { view: View }): JSX.Element {
  return (
    <div class="pack">
      {(['wielded', 'worn', 'carried'] as const).map((place) => {
        const items = inventory.filter((item) => item.place === place);
        if (items.length === 0) return null;
        return (
          <div key={place}>
            <h3 class="label">{place}</h3>
            <ul>
              {items.map(({ name }, at) => (
                <li key={at}>{name}</li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

function Choices({ menu, controls }: { menu: Menu; controls: Controls }): JSX.Element {
  return (
    <fieldset class="menu">
      <legend class="label">{menu.label}</legend>
      {menu.choices.map((choice, at) => (
        <Line key={choice.name} letter={LETTERS[at]} menu={menu} choice={choice} controls={controls} />
      ))}
    </fieldset>
  );
}

interface LineProps {
  readonly letter: string | undefined;
  readonly menu: Menu;
  readonly choice: Choice;
  readonly controls: Controls;
}

function Line({ letter, menu, choice, controls }: LineProps): JSX.Element {
  const { name, cost, failPercent, detail, blocked } = choice;
  const isChosen = controls.aim?.choice.name === name;
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      onClick={() => (isChosen ? controls.confirm() : controls.choose(menu, choice))}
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
