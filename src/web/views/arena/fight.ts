import { signal } from '@preact/signals';
import type { Command } from '../../../engine/commands.ts';
import { isExample } from '../../state/example.ts';
import { pack, raceFile, racesIn } from '../../state/own-rules.ts';
import type { Fight } from '../../state/schema.ts';
import { change, hero, rules, state } from '../../state/store.ts';
import { download } from '../../ui/files.tsx';
import { report } from '../../ui/prose.tsx';
import type { Scene, WholeFight } from '../../work/fights.ts';
import { faultOf } from '../../work/reply.ts';
import { takingTurns } from '../../work/turns.ts';
import { inWorker } from '../../work/workers.ts';
import { type Setup, setupsFor } from './setups.ts';

/** A fight under other rules is set aside, and comes back with them. A file's fight has the files it was opened with. */
function fightInHand(): Fight | undefined {
  const { fight, setup } = state.value.arena;
  const hasSameFiles = fight?.pack === pack.value?.text && fight?.raceFile === raceFile.value;
  return fight?.rules === rules.value && (hasSameFiles || setup === 'file') ? fight : undefined;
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

/** Until the user chooses, their own hero takes the example's place. Their races may lack the example's monsters. */
export function currentSetup(): Setup {
  const all = setups();
  const { setup, playing } = state.value.arena;
  const wanted = [
    fightInHand()?.commands.length && playing,
    setup,
    raceFile.value && 'duel',
    !isExample(hero.value) && 'guest',
  ];
  return wanted.map((id) => all.find((one) => one.id === id)).find(Boolean) ?? (all[0] as Setup);
}

/** Until its first command, a fight follows the hero and the monster as they are changed. */
export function currentFight(): Fight {
  const fight = fightInHand();
  if (fight && fight.commands.length > 0) return fight;
  const { id, start } = currentSetup();
  const files = id !== 'file' && { pack: pack.value?.text, raceFile: raceFile.value };
  return { ...start, ...files, rules: rules.value, seed: fight?.seed, commands: [] };
}

const whole = async (fight: Fight): Promise<WholeFight> => ({
  ...fight,
  races: await racesIn(fight.raceFile),
});

export function sceneOf(fight: Fight, aimed?: Command): Promise<Scene> {
  return inWorker(async (worker) => worker.play(await whole(fight), aimed));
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

function goTo(commandsAfter: (commands: Command[]) => Command[]): Promise<void> {
  return inTurn(async (before) => {
    const fight = { ...before, commands: commandsAfter(before.commands) };
    keep({ ...fight, ...(await sceneOf(fight)).progress }, 'commands');
  });
}

export function act(command: Command): Promise<void> {
  return goTo((commands) => [...commands, command]);
}

export function undo(): Promise<void> {
  return goTo((commands) => commands.slice(0, -1));
}

/** The same scenario again, with other dice. */
export function restart(): Promise<void> {
  return inTurn(({ setting: _, reached: __, ...fight }) =>
    keep({ ...fight, seed: (fight.seed ?? 1000) + 1, commands: [] }),
  );
}

export function save(): Promise<void> {
  return queued(async () => {
    const fight = await whole(currentFight());
    download('spellwright-save.json', await inWorker((worker) => worker.save(fight)));
  }).catch(report);
}
