import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { fileNews, MissingRaceFile, openAnyFile } from '../files/pickers.tsx';
import { HeroPanel } from '../hero/hero-panel.tsx';
import { usePastes } from '../hero/paste.tsx';
import { notice, rules, state, whose } from '../state/store.ts';
import { takesDrops } from '../ui/files.tsx';
import { Panel } from '../ui/panel.tsx';
import { Notice, sentence } from '../ui/prose.tsx';
import { faultOf } from '../work/reply.ts';
import { Masthead } from './masthead.tsx';
import { Offer } from './offer.tsx';
import { VIEWS, type ViewEntry } from './views.ts';

export function App(): JSX.Element {
  const view = VIEWS.find(({ id }) => id === state.value.view) ?? (VIEWS[0] as ViewEntry);
  useEffect(() => {
    document.title = `Spellwright · ${view.title}`;
  }, [view]);
  usePastes();
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div {...takesDrops(openAnyFile)}>
      <Masthead />
      <div class="page">
        {whose.value === 'example' && (
          <p class="purpose">
            Paste your NetHack, FIQHack, dNetHack or ToME character to learn what you can cast, what will kill
            you, and what to do about it.
          </p>
        )}
        <HeroPanel />
        <main class="stack" tabIndex={-1}>
          {notice.value && (
            <div class="page-notice">
              <Notice
                actions={
                  <button type="button" onClick={dismiss}>
                    Dismiss
                  </button>
                }
              >
                {notice.value}
              </Notice>
            </div>
          )}
          <MissingRaceFile />
          {fileNews.value}
          {view.rulesets.includes(rules.value) ? (
            <Loaded key={view.id} view={view} />
          ) : (
            <Panel title={view.title}>
              <Offer {...view} />
            </Panel>
          )}
        </main>
      </div>
      <footer class="colophon hint">
        Every figure is worked out in this browser. Nothing that you paste leaves it.
      </footer>
    </div>
  );
}

/** A view's code comes when it is first shown. */
function Loaded({ view }: { view: ViewEntry }): JSX.Element {
  const [loaded, setLoaded] = useState<{ View(): JSX.Element }>();
  const [loadError, setLoadError] = useState<unknown>();
  const [drawError, retry] = useErrorBoundary();
  useEffect(() => void view.load().then(setLoaded, setLoadError), [view]);
  useEffect(() => drawError && retry(), [state.value]);
  const error = loadError ?? drawError;
  if (error) {
    const reload = (
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    );
    return <Notice actions={reload}>{sentence(faultOf(error).message)}</Notice>;
  }
  return loaded ? (
    <loaded.View />
  ) : (
    <p class="hint" aria-busy="true">
      Loading…
    </p>
  );
}
