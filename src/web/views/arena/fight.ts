import { signal } from '@preact/signals';
import type { Command } from '../../../encounter/commands.ts';
import { rulesetNamed } from '../../../index.ts';
import { monsterInWords } from '../../../present/casters.ts';
import { isExample } from '../../state/example.ts';
import type { Fight, Setup } from '../../state/schema.ts';
import { change, game, hero, rules, state } from '../../state/store.ts';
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
function exampleText(): string | undefined {
  const isOfGame = (text: string): boolean =>
    rulesetNamed(/^rules: *(\S+)/m.exec(text)?.[1] ?? 'nethack').game === game.value;
  return Object.values(SCENARIOS).find(isOfGame);
}

/** The user's hero against the monster of the Monster view. */
function duelText(): string {
  const { hero, monster } = meetingOf(state.value);
  return JSON.stringify({
    title: `You against ${monsterInWords(monster.name, monster.level)}`,
    hero,
    monsters: [monster],
  });
}

/** A fight under other rules is set aside, and comes back with them. */
function fightInHand(): Fight | undefined {
  const { fight } = state.value.arena;
  return fight?.rules === rules.value ? fight : undefined;
}

export function currentSetup(): Setup {
  const { setup } = state.value.arena;
  if (setup && (setup !== 'file' || fightInHand())) return setup;
  return isExample(hero.value) ? 'example' : 'guest';
}

/** Until its first command, a fight follows the hero and the monster as they are changed. */
export function currentFight(): Fight {
  const [fight, setup, example] = [fightInHand(), currentSetup(), exampleText()];
  if (fight && (fight.commands.length > 0 || setup === 'file')) return fight;
  const start = { rules: rules.value, seed: fight?.seed, commands: [] };
  if (setup === 'duel' || example === undefined) return { ...start, text: duelText() };
  return { ...start, text: example, ...(setup === 'guest' && { hero: hero.value }) };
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

export function setUp(setup: Setup): void {
  objection.value = undefined;
  change({ arena: { setup } });
}

function keep(fight: Fight, topic = ''): void {
  change({ arena: { setup: currentSetup(), fight } }, topic);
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
