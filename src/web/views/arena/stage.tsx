import type { JSX } from 'preact';
import type { Outcome } from '../../../engine/events.ts';
import { type Aim, covers, warningOf } from '../../../present/aim.ts';
import type { Fight } from '../../state/schema.ts';
import { sentence } from '../../ui/prose.tsx';
import type { Scene } from '../../work/fights.ts';
import { Actions } from './actions.tsx';
import type { Controls } from './controls.ts';
import { objection } from './fight.ts';
import { GlyphMap } from './glyph-map.tsx';
import { actionFor, useKeys } from './keys.ts';
import { Panes } from './panes.tsx';
import { Log, NearestFoes, OtherFoes, Status } from './readouts.tsx';

interface StageProps {
  readonly fight: Fight;
  readonly scene: Scene;
  readonly controls: Controls;
  /** Whether the scene's area is already that of the present aim. */
  readonly isAimShown: boolean;
  readonly isReplay: boolean;
}

export function Stage({ fight, scene, controls, isAimShown, isReplay }: StageProps): JSX.Element {
  const { view, log, area, description } = scene;
  const { aim } = controls;
  useKeys((key) => (isReplay ? undefined : actionFor(key, view, controls)));
  const warning = aim && isAimShown ? warningFor(aim, scene) : undefined;
  const isRisky = aim !== undefined && warning !== undefined && (isAtHero(aim) || covers(area, view.hero));
  return (
    <div class="arena">
      <div>
        <div class="screen board">
          <GlyphMap
            view={view}
            area={area}
            cursor={aim?.command.at}
            onTap={isReplay ? undefined : controls.tap}
          />
          <Status scene={scene} />
          <NearestFoes view={view} />
          <p class={isRisky ? 'prompt bad' : 'prompt'} role="status" data-passing>
            {isReplay ? 'Replaying…' : promptFor(scene, controls, warning)}
          </p>
        </div>
        <Log opening={description} lines={log} />
        <OtherFoes view={view} />
      </div>
      <div>
        <Actions
          view={view}
          controls={controls}
          canUndo={fight.commands.length > 0}
          isRisky={isRisky}
          disabled={isReplay}
        />
        {fight.advice && (
          <p class="plan difference">
            <b>The coach's plan:</b> {fight.advice}
          </p>
        )}
        {!isReplay && <Panes fight={fight} view={view} controls={controls} />}
      </div>
    </div>
  );
}

const isAtHero = ({ command }: Aim): boolean => command.direction === 'self';

function warningFor(aim: Aim, { area, view }: Scene): string | undefined {
  const { menu, choice } = aim;
  if (isAtHero(aim) && !choice.atSelf) return 'It is aimed at you.';
  return menu.type === 'attack' ? undefined : warningOf(choice, area, view);
}

const ENDINGS: Readonly<Record<Outcome, string>> = {
  won: 'You have won.',
  lost: 'You have lost.',
  fled: 'Your last foe has got away.',
  escaped: 'You have escaped.',
  time: 'The turns have run out.',
  stopped: 'The fight is called off.',
};

function promptFor({ view }: Scene, { open, aim }: Controls, warning: string | undefined): string {
  if (view.outcome) return ENDINGS[view.outcome];
  if (objection.value) return sentence(objection.value);
  if (open) return `${open.label}: which?`;
  if (!aim) return 'Your move.';
  const { name, failPercent, blocked } = aim.choice;
  if (blocked) return sentence(`${name}: ${blocked}`);
  const chosen = failPercent === undefined ? name : `${name}, ${failPercent}% to fail`;
  if (warning) return `${sentence(chosen)} ${warning}`;
  if (aim.choice.aim === 'none') return sentence(`${chosen}: confirm it`);
  return sentence(`${chosen}${isAtHero(aim) ? ', at yourself' : ''}: aim, then confirm`);
}
