import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FileButton, takesDrops } from '../../ui/files.tsx';
import { AnswerPanel, Caveats, sentence } from '../../ui/panel.tsx';
import type { Scene } from '../../work/fights.ts';
import { useWork } from '../../work/use-work.ts';
import { inWorker } from '../../work/workers.ts';
import type { Aim } from './aim.ts';
import { type Controls, controlsFor, useKeys, useReplay } from './controls.ts';
import {
  begin,
  currentFight,
  exampleFight,
  load,
  objection,
  ownFight,
  restart,
  save,
  undo,
} from './fight.ts';
import { GlyphMap } from './glyph-map.tsx';
import { Menus, Pad } from './menus.tsx';
import { Foes, Log, Status } from './readouts.tsx';

export function View(): JSX.Element {
  const whole = currentFight();
  const played = whole.commands.length;
  const [shown, toggleReplay] = useReplay(played);
  const isReplay = shown !== undefined;
  const [aim, setAim] = useState<Aim>();
  useLayoutEffect(() => setAim(undefined), [whole.text, whole.rules, whole.seed, isReplay]);
  const fight = { ...whole, commands: whole.commands.slice(0, shown) };
  const work = useWork([fight, aim?.command], () => inWorker((worker) => worker.play(fight, aim?.command)));

  const toolbar = (
    <div class="row toolbar">
      <button type="button" disabled={played === 0 || isReplay} onClick={undo}>
        Undo
      </button>
      <button type="button" disabled={played === 0} onClick={toggleReplay}>
        {isReplay ? 'Stop' : 'Replay'}
      </button>
      <button type="button" onClick={restart}>
        New dice
      </button>
      <button type="button" onClick={save}>
        Save
      </button>
      <FileButton label="Load" what="a save or scenario" onFile={load} />
      <button type="button" onClick={() => begin(ownFight())}>
        Your hero and monster
      </button>
      <button type="button" onClick={() => begin(exampleFight())}>
        The example
      </button>
    </div>
  );
  return (
    <div {...takesDrops(load)}>
      <AnswerPanel title={work.value?.title ?? 'Arena'} work={work} controls={toolbar}>
        {(scene) => (
          <Stage scene={scene} controls={isReplay ? undefined : controlsFor(scene.view, aim, setAim)} />
        )}
      </AnswerPanel>
    </div>
  );
}

/** During a replay there are no `controls`. */
function Stage({ scene, controls }: { scene: Scene; controls: Controls | undefined }): JSX.Element {
  const { view, log, area, description } = scene;
  useKeys(view, controls);
  const live = view.outcome ? undefined : controls;
  return (
    <>
      <div class="arena">
        <div class="screen">
          <GlyphMap view={view} area={area} cursor={live?.aim?.command.at} onTap={live?.tap} />
          <Status view={view} />
          <p class="prompt" role="status">
            {objection.value ? sentence(objection.value) : promptFor(scene, controls)}
          </p>
          <Log lines={log} />
        </div>
        <div class="stack">
          <Pad controls={live} />
          <Menus menus={view.menus} controls={live} />
          <Foes view={view} />
        </div>
      </div>
      {description && <p>{description}</p>}
      <p class="hint keys">
        Arrows, <kbd>hjklyubn</kbd> or the number pad move, attack and aim. <kbd>.</kbd> waits, <kbd>U</kbd>{' '}
        undoes and <kbd>S</kbd> saves. A menu's key goes through its choices; <kbd>Enter</kbd> confirms and{' '}
        <kbd>Esc</kbd> cancels.
      </p>
      <Caveats of={[scene]} />
    </>
  );
}

function promptFor({ view }: Scene, controls: Controls | undefined): string {
  if (!controls) return 'Replaying…';
  if (view.outcome) return 'The fight is over. Undo, or try new dice.';
  if (!controls.aim) return 'Your move.';
  const { name, failPercent, blocked, aim } = controls.aim.choice;
  const risk = failPercent === undefined ? '' : `, ${failPercent}% to fail`;
  return sentence(
    blocked
      ? `${name}: ${blocked}`
      : `${name}${risk}: ${aim === 'none' ? 'confirm it' : 'aim, then confirm'}`,
  );
}
