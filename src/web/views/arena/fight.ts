import { signal } from '@preact/signals';
import type { Command } from '../../../encounter/commands.ts';
import { rulesetNamed } from '../../../index.ts';
import { monsterInWords } from '../../../present/casters.ts';
import type { Fight } from '../../state/schema.ts';
import { change, game, rules, state } from '../../state/store.ts';
import { download, textOf } from '../../ui/files.tsx';
import { faultOf } from '../../work/reply.ts';
import { inWorker } from '../../work/workers.ts';
import { meetingOf } from '../monster/queries.ts';

const SCENARIOS = import.meta.glob<string>('../../../../examples/scenarios/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The package's own scenario for the game in hand. */
export function exampleFight(): Fight {
  const isOfGame = (text: string): boolean =>
    rulesetNamed(/^rules: *(\S+)/m.exec(text)?.[1] ?? 'nethack').game === game.value;
  const text = Object.values(SCENARIOS).find(isOfGame);
  return text === undefined ? ownFight() : { rules: rules.value, text, commands: [] };
}

/** The user's hero against the monster of the Monster view. */
export function ownFight(): Fight {
  const { hero, monster } = meetingOf(state.value);
  const scenario = {
    title: `You against ${monsterInWords(monster.name, monster.level)}`,
    hero,
    monsters: [monster],
  };
  return { rules: rules.value, text: JSON.stringify(scenario), commands: [] };
}

/** A fight under other rules is set aside, and comes back with them. */
export function currentFight(): Fight {
  const { fight } = state.value.arena;
  return fight?.rules === rules.value ? fight : exampleFight();
}

/** Why the last thing tried could not be done. */
export const objection = signal<string>();

/** Keys may come faster than turns are played, so each action waits for the one before. */
let queue: Promise<void> = Promise.resolve();

function inTurn(action: (fight: Fight) => void | Promise<void>): Promise<void> {
  queue = queue
    .then(() => {
      objection.value = undefined;
      return action(currentFight());
    })
    .catch((error: unknown) => {
      objection.value = faultOf(error).message;
    });
  return queue;
}

export function begin(fight: Fight): void {
  objection.value = undefined;
  change({ rules: fight.rules, arena: { fight } });
}

export function act(command: Command): Promise<void> {
  return inTurn(async (before) => {
    const fight = { ...before, commands: [...before.commands, command] };
    await inWorker((worker) => worker.play(fight));
    change({ arena: { fight } }, 'commands');
  });
}

export function undo(): Promise<void> {
  return inTurn((fight) =>
    change({ arena: { fight: { ...fight, commands: fight.commands.slice(0, -1) } } }, 'commands'),
  );
}

/** The same scenario again, with other dice. */
export function restart(): void {
  const fight = currentFight();
  begin({ ...fight, seed: (fight.seed ?? 1000) + 1, commands: [] });
}

export function save(): Promise<void> {
  return inTurn(async (fight) =>
    download('spellwright-save.json', await inWorker((worker) => worker.save(fight))),
  );
}

export function load(file: File): Promise<void> {
  return inTurn(async () => {
    const text = await textOf(file);
    begin(await inWorker((worker) => worker.load(text)));
  });
}
