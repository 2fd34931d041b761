import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { shareLink } from '../state/address.ts';
import { recall, remember } from '../state/storage.ts';
import { change, state } from '../state/store.ts';
import { CopyButton } from '../ui/copy.tsx';
import { Glyph } from '../ui/marks.tsx';
import { VIEWS, type ViewEntry } from './views.ts';

export function Masthead(): JSX.Element {
  return (
    <header class="masthead">
      <button type="button" class="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the figures
      </button>
      <div>
        <h1 class="brand">Spellwright</h1>
        <nav class="views" aria-label="Views">
          {VIEWS.map((view) => (
            <Tab key={view.id} view={view} />
          ))}
        </nav>
        <div class="tools row">
          <CopyButton label="Copy link" text={shareLink} />
          <ThemeButton />
        </div>
      </div>
    </header>
  );
}

function Tab({ view: { id, title, symbol, color } }: { view: ViewEntry }): JSX.Element {
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    change({ view: id });
  };
  return (
    <a href={`#${id}`} aria-current={id === state.value.view ? 'page' : undefined} onClick={open}>
      <Glyph symbol={symbol} color={color} />
      {title}
    </a>
  );
}

const DARK = matchMedia('(prefers-color-scheme: dark)');
const isSystemDark = signal(DARK.matches);
DARK.addEventListener('change', () => {
  isSystemDark.value = DARK.matches;
});

/** The theme follows the system's until the user chooses. It is theirs, so it stays out of links. */
function ThemeButton(): JSX.Element {
  const [chosen, choose] = useState(recall('theme'));
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const isDark = chosen ? chosen === 'dark' : isSystemDark.value;
  const other = isDark ? 'light' : 'dark';
  const flip = (): void => {
    remember('theme', other);
    choose(other);
  };
  return (
    <button type="button" onClick={flip}>
      {isDark ? 'Light' : 'Dark'}
      <span class="unseen"> theme</span>
    </button>
  );
}
