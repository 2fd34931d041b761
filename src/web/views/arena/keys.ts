import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { View } from '../../../engine/view.ts';
import { type Controls, LETTERS, menusOf, PAD, type Pane, panesOf } from './controls.ts';
import { save } from './fight.ts';

export const PANE_KEYS: Readonly<Record<Pane, string>> = { hint: 'H', review: 'L', pack: 'i' };

/** What a key does, if anything. */
export function actionFor(key: string, view: View, controls: Controls): (() => void) | undefined {
  const { open, aim } = controls;
  if (key === 'Escape') return controls.cancel;
  if (open) {
    const choice = open.choices[key.length === 1 ? LETTERS.indexOf(key) : -1];
    return choice && (() => controls.choose(open, choice));
  }
  const way = PAD.find(({ keys }) => keys.includes(key));
  if (way && !view.outcome) return () => controls.go(way.direction);
  const menu = menusOf(view).find((one) => one.key === key);
  if (menu && !view.outcome) return () => controls.browse(menu);
  const pane = panesOf(view).find((one) => PANE_KEYS[one] === key);
  if (pane) return () => controls.show(pane);
  return aim ? { Enter: controls.confirm }[key] : { U: controls.undo, S: save }[key];
}

export const focusMap = (): void => document.getElementById('map')?.focus({ preventScroll: true });

const TYPED_IN = 'input:not([type="file"], [type="checkbox"]), select, textarea';
/** Space presses any button, so Enter is free on the pad to confirm an aim, and on the open hint to follow it. */
const PRESSED = `input, select, textarea, summary, a, button:not(.pad *, [aria-keyshortcuts="${PANE_KEYS.hint}"])`;

/** The game's keys work wherever the focus is, except where they already mean something. */
export function useKeys(actionOf: (key: string) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isTaken = (event.target as Element).closest(event.key === 'Enter' ? PRESSED : TYPED_IN);
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTaken) return;
      const action = actionOf(event.key);
      if (!action) return;
      event.preventDefault();
      focusMap();
      action();
    };
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
}

/** Buttons come and go with the fight. When the one that has the focus goes, the map takes it. */
export function useMapAsLastFocus(): void {
  useEffect(() => {
    let last: Element | null = null;
    const note = (): void => {
      last = document.querySelector('#arena :focus');
    };
    const rescue = (): void => {
      if (last && (!last.isConnected || last.matches(':disabled') || !last.checkVisibility())) focusMap();
    };
    const changes = new MutationObserver(rescue);
    changes.observe(document.getElementById('arena') as Node, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    document.addEventListener('focusin', note);
    return () => {
      changes.disconnect();
      document.removeEventListener('focusin', note);
    };
  }, []);
}
