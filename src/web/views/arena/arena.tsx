import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../engine/events.ts';
import { openAnyFile } from '../../files/pickers.tsx';
import { FileButton } from '../../ui/files.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { Caveats, sentence } from '../../ui/prose.tsx';
import type { Scene } from '../../work/fights.ts';
import { useWork } from '../../work/use-work.ts';
import { type Controls, controlsFor, type Intent, useKeys, useReplay } from './controls.ts';
import { currentFight, objection, restart, save, sceneOf, undo } from './fight.ts';
import { GlyphMap } from './glyph-map.tsx';
import { Menus, Pad } from './menus.tsx';
import { Foes, Log, Status } from './readouts.tsx';

export function View(): JSX.Element {
  const whole = currentFight();
  const played = whole.commands.length;
  const [shown, toggleReplay] = useReplay(played);
  const isReplay = shown !== undefined;
  const [intent, setIntent] = useState<Intent>({});
  useLayoutEffect(() => setIntent({}), [whole.text, whole.rules, whole.seed, isReplay]);
  const fight = { ...whole, commands: whole.commands.slice(0, shown) };
  const aimed = intent.aim?.command;
  const work = useWork([fight, aimed], () => sceneOf(fight, aimed));

  const toolbar = (
    <div class="row toolbar">
      <button type="button" disabled={played === 0 || isReplay} onClick={undo}>
        Undo
      </button>
      <button type="button" disabled={played === 0} onClick={toggleReplay}>
        {isReplay ? 'Stop' : 'Replay'}
      </button>
      <button type="button" onClick={restart}>
        Restart
      </button>
      <button type="button" onClick={save}>
        Save
      </button>
      <FileButton label="Load" what="a save or scenario" onFile={openAnyFile} />
    </div>
  );
  return (
    <AnswerPanel title={work.value?.title ?? 'Arena'} work={work} controls={toolbar}>
      {(scene) => (
        <Stage scene={scene} controls={isReplay ? undefined : controlsFor(scene.view, intent, setIntent)} />
      )}
    </AnswerPanel>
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
            {objection.value && !view.outcome ? sentence(objection.value) : promptFor(scene, controls)}
          </p>
          <Log opening={description} lines={log} />
        </div>
        <div class="stack">
          <Pad controls={live} view={view} />
          <Menus menus={view.menus} controls={live} />
        </div>
        <div class="stack">
          <Foes view={view} />
          <p class="hint keys">
            Arrows, <kbd>hjklyubn</kbd> or the number pad move, attack and aim. <kbd>.</kbd> waits,{' '}
            <kbd>U</kbd> undoes and <kbd>S</kbd> saves. A menu's key and then a letter choose from it;{' '}
            <kbd>Enter</kbd> confirms and <kbd>Esc</kbd> cancels.
          </p>
        </div>
      </div>
      <Caveats of={[scene]} />
    </>
  );
}

const ENDINGS: Partial<Record<Outcome, string>> = { won: 'You have won', lost: 'You have lost' };

function promptFor({ view, area }: Scene, controls: Controls | undefined): string {
  if (!controls) return 'Replaying…';
  if (view.outcome)
    return `${ENDINGS[view.outcome] ?? 'The fight is over'}. Undo, or restart with other dice.`;
  if (controls.open) return `${controls.open.label}: press its letter.`;
  if (!controls.aim) return 'Your move.';
  const { name, failPercent, blocked, aim } = controls.aim.choice;
  if (blocked) return sentence(`${name}: ${blocked}`);
  const risk = failPercent === undefined ? '' : `, ${failPercent}% to fail`;
  const next = aim === 'square' && area.length === 0 ? 'that is out of reach' : 'aim, then confirm';
  return sentence(`${name}${risk}: ${aim === 'none' ? 'confirm it' : next}`);
}
