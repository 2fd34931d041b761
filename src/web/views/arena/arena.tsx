import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openAnyFile } from '../../files/pickers.tsx';
import { ownRulesKey } from '../../state/own-rules.ts';
import type { Fight } from '../../state/schema.ts';
import { rules } from '../../state/store.ts';
import { FileButton } from '../../ui/files.tsx';
import { Panel, Working } from '../../ui/panel.tsx';
import { Caveats, Notice, sentence } from '../../ui/prose.tsx';
import { useWork } from '../../work/use-work.ts';
import { controlsFor, type Intent, useReplay } from './controls.ts';
import { currentFight, objection, restart, restartWithOwnHero, save, sceneOf } from './fight.ts';
import { hasOlderHero, hasOwnFiles } from './held.ts';
import { focusMap, useMapAsLastFocus } from './keys.ts';
import { Picker, SetAside } from './picker.tsx';
import { Stage } from './stage.tsx';

export function View(): JSX.Element {
  const whole = currentFight();
  const played = whole.commands.length;
  const [shown, toggleReplay] = useReplay(played);
  const isReplay = shown !== undefined;
  const [intent, setIntent] = useState<Intent>({});
  const [isPicking, setPicking] = useState(false);
  useMapAsLastFocus();
  const start = JSON.stringify([whole.text, whole.rules, whole.seed, whole.hero, isReplay]);
  useLayoutEffect(() => setIntent({}), [start]);
  useLayoutEffect(() => {
    objection.value = undefined;
  }, [start, played]);

  const fight = { ...whole, commands: whole.commands.slice(0, shown) };
  const aimed = intent.aim?.command;
  const work = useWork([fight, aimed], async () => ({ aimed, scene: await sceneOf(fight, aimed) }));
  const scene = work.value?.scene;
  const pick = (
    <button type="button" aria-expanded={isPicking} onClick={() => setPicking(!isPicking)}>
      New fight
    </button>
  );
  const picked = (): void => {
    setPicking(false);
    focusMap();
  };
  return (
    <Panel id="arena" title={scene?.title ?? (whole.file || 'Arena')} busy={work.busy} aside={pick}>
      <Working work={work} />
      {isPicking && <Picker key={rules.value + ownRulesKey.value} onDone={picked} />}
      <Outdated fight={whole} />
      {work.fault && <Notice>{sentence(work.fault.message)}</Notice>}
      {!scene && !work.fault && <p class="hint">Setting the scene…</p>}
      {scene && (
        <Stage
          fight={fight}
          scene={scene}
          isAimShown={work.value?.aimed === aimed}
          isReplay={isReplay}
          controls={controlsFor(scene.view, intent, setIntent)}
        />
      )}
      <div class="row toolbar">
        <button type="button" onClick={restart}>
          Restart
        </button>
        <button type="button" disabled={played === 0} onClick={toggleReplay}>
          {isReplay ? 'Stop' : 'Replay'}
        </button>
        <button type="button" onClick={save}>
          Save
        </button>
        <FileButton label="Load" what="a save or scenario" onFile={openAnyFile} />
        {!whole.hero && (
          <p class="hint">
            This fight has a hero of its own, whom no edit changes.{' '}
            <button type="button" onClick={restartWithOwnHero}>
              Restart with yours
            </button>
          </p>
        )}
      </div>
      <SetAside />
      <details class="hint">
        <summary>How to play, and what is assumed</summary>
        <p>
          Step into a foe to attack it, by the pad, the map, the arrows, <kbd>hjklyubn</kbd> or the number
          pad. The same keys aim. The pad's middle and <kbd>.</kbd> wait. An action's key and then a letter
          choose from its menu; <kbd>Enter</kbd> confirms, <kbd>Esc</kbd> cancels and <kbd>S</kbd> saves. Undo
          takes the dice back too, and Restart rolls others.
        </p>
        {scene && <Caveats of={[scene]} />}
      </details>
    </Panel>
  );
}

/** A fight that has begun keeps the hero and the files that it began with. */
function Outdated({ fight }: { fight: Fight }): JSX.Element | null {
  const hasOlderFiles = fight.file === undefined && !hasOwnFiles(fight);
  if (!hasOlderHero(fight) && !hasOlderFiles) return null;
  const again = (
    <button type="button" onClick={restart}>
      Restart with the change
    </button>
  );
  return (
    <Notice actions={again}>
      {hasOlderFiles ? 'Your own rules have' : 'Your hero has'} changed since this fight began. It goes on as
      before.
    </Notice>
  );
}
