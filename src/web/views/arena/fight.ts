import { signal } from '@preact/signals';
import type { Command } from '../../../encounter/commands.ts';
import { isExample } from '../../state/example.ts';
import type { Fight } from '../../state/schema.ts';
import { change, hero, rules, state } from '../../state/store.ts';
import { download, textOf } from '../../ui/files.tsx';
import { faultOf } from '../../work/reply.ts';
import { takingTurns } from '../../work/turns.ts';
import { inWorker } from '../../work/workers.ts';
import { type Setup, setupsFor } from './setups.ts';

/** A fight under other rules is set aside, and comes back with them. */
function fightInHand(): Fight | undefined {
  const { fight } = state.value.arena;
  return fight?.rules === rules.value ? fight : undefined;
}

/** The ways to start a fight in this game, the user's file among them while it is open. */
export function setups(): Setup[] {
  const fight = fightInHand();
  const isOpen = fight && state.value.arena.setup === 'file';
  return [
    ...setupsFor(state.value),
    ...(isOpen ? [{ id: 'file', title: 'Your own fight', start: fight }] : []),
  ];
}

/** Until the user chooses, a hero of their own takes the example's place. */
export function currentSetup(): Setup {
  const all = setups();
  const { setup, playing } = state.value.arena;
  const wanted = [fightInHand()?.commands.length && playing, setup, !isExample(hero.value) && 'guest'];
  return wanted.map((id) => all.find((one) => one.id === id)).find(Boolean) ?? (all[0] as Setup);
}

/** Until its first command, a fight follows the hero and the monster as they are changed. */
export function currentFight(): Fight {
  const fight = fightInHand();
  if (fight && fight.commands.length > 0) return fight;
  return { ...currentSetup().start, rules: rules.value, seed: fight?.seed, commands: [] };
}

/** Why the last thing tried could not be done. */
export const objection = signal<string>();

/** Keys may come faster than turns are played, so each action waits for the one before. */
const queued = takingTurns();

function inTurn(action: (fight: Fight) => void | Promise<void>): Promise<void> {
  return queued(() => {
    objection.value = undefined;
    return action(currentFight());
  }).catch((error: unknown) => {
    objection.value = faultOf(error).message;
  });
}

export function setUp(setup: string): void {
  objection.value = undefined;
  change({ arena: { setup } });
}

function keep(fight: Fight, topic = ''): void {
  change({ arena: { ...state.value.arena, playing: currentSetup().id, fight } }, topic);
}

export function act(command: Command): Promise<void> {
  return inTurn(async (before) => {
    const fight = { ...before, commands: [...before.commands, command] };
    await inWorker((worker) => worker.play(fight));
    keep(fight, 'commands');
  });
}

export function undo(): Promise<void> {
  return inTurn((fight) => keep({ ...fight, commands: fight.commands.slice(0, -1) }, 'commands'));
}

/** The same scenario again, with other dice. */
export function restart(): Promise<void> {
  return inTurn((fight) => keep({ ...fight, seed: (fight.seed ?? 1000) + 1, commands: [] }));
}

export function save(): Promise<void> {
  return inTurn(async (fight) =>
    download('spellwright-save.json', await inWorker((worker) => worker.save(fight))),
  );
}

export function load(file: File): Promise<void> {
  return inTurn(async () => {
    const text = await textOf(file);
    const fight = await inWorker((worker) => worker.load(text));
    change({ rules: fight.rules, arena: { setup: 'file', fight } });
  });
}
