import { signal } from '@preact/signals';
import type { Command } from '../../../engine/commands.ts';
import type { Snapshot } from '../../../engine/saves/snapshot.ts';
import { pack, raceFile, racesIn } from '../../state/own-rules.ts';
import type { Fight } from '../../state/schema.ts';
import { download } from '../../ui/files.tsx';
import { report } from '../../ui/prose.tsx';
import type { Scene, WholeFight } from '../../work/fights.ts';
import { faultOf } from '../../work/reply.ts';
import { takingTurns } from '../../work/turns.ts';
import { inWorker } from '../../work/workers.ts';
import { fightInHand, hasOlderHero, keepInHand, withOwnHero } from './held.ts';
import { firstFight } from './setups.ts';

export const currentFight = (): Fight => fightInHand() ?? firstFight();

const whole = async (fight: Fight): Promise<WholeFight> => ({
  ...fight,
  races: await racesIn(fight.raceFile),
});

export function sceneOf(fight: Fight, aimed?: Command): Promise<Scene> {
  return inWorker(async (worker) => worker.play(await whole(fight), aimed));
}

const saveOf = (fight: Fight): Promise<string> => inWorker(async (worker) => worker.save(await whole(fight)));

/** The fight as `hint` and `review` take it. */
export const snapshotOf = async (fight: Fight): Promise<Snapshot> => JSON.parse(await saveOf(fight));

/** Why the last thing tried could not be done. */
export const objection = signal<string>();

/** Keys may come faster than turns are played, so each action waits for the one before. */
const queued = takingTurns();

function inTurn(next: (fight: Fight) => Promise<Fight>, topic = ''): Promise<void> {
  return queued(async () => {
    objection.value = undefined;
    const before = currentFight();
    const after = await next(before);
    // The user may have gone to another fight while the worker played.
    if (JSON.stringify(currentFight()) === JSON.stringify(before)) keepInHand(after, topic);
  }).catch((error: unknown) => {
    objection.value = faultOf(error).message;
  });
}

function goTo(commandsAfter: (commands: Command[]) => Command[]): Promise<void> {
  return inTurn(async (before) => {
    const fight = { ...before, commands: commandsAfter(before.commands) };
    const { title, progress } = await sceneOf(fight);
    return { ...fight, title, ...progress };
  }, 'commands');
}

export const act = (command: Command): Promise<void> => goTo((commands) => [...commands, command]);

/** For a command that was meant for one position: it is dropped if the fight has moved on. */
export const actIn = (meant: Fight, command: Command): Promise<void> =>
  goTo((commands) => (commands.length === meant.commands.length ? [...commands, command] : commands));

export const undo = (): Promise<void> => goTo((commands) => commands.slice(0, -1));

/** Takes back all but so many commands. */
export const rewind = (kept: number): Promise<void> => goTo((commands) => commands.slice(0, kept));

const afresh = (fight: Fight): Promise<Fight> =>
  inWorker(async (worker) => worker.afresh(await whole(fight)));

/** The same scenario again, with other dice, and the user's hero and files as they are now if it has those. */
export function restart(): Promise<void> {
  return inTurn(async (before) => {
    const files = before.file === undefined && { pack: pack.value?.text, raceFile: raceFile.value };
    const fight = { ...(await afresh(before)), ...files };
    return hasOlderHero(fight) ? withOwnHero(fight) : fight;
  });
}

export const restartWithOwnHero = (): Promise<void> =>
  inTurn(async (fight) => withOwnHero(await afresh(fight)));

export function save(): Promise<void> {
  return queued(async () => download('spellwright-save.json', await saveOf(currentFight()))).catch(report);
}
