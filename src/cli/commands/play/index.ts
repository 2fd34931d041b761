import type { Command } from 'commander';
import { Refusal } from '../../../base/refusal.ts';
import { quote } from '../../../base/text.ts';
import { replayOf } from '../../../questions/encounters/open-text.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags } from '../../flags/hero.ts';
import { addRacesFlag } from '../../flags/monster.ts';
import { settingOption, wholeNumber } from '../../flags/values.ts';
import { WIDTH } from '../../print/layout.ts';
import { print, show } from '../../print/output.ts';
import { playOnScreen } from './game.ts';
import { logLines } from './log.ts';
import { type SetUpFlags, setTable } from './set-up.ts';
import type { Table } from './table.ts';

interface PlayFlags extends SetUpFlags {
  readonly replay?: boolean;
}

export function define(command: Command): void {
  command
    .description("Plays a fight on the whole screen. Press '?' there for the keys.")
    .argument('[scenario]', 'a scenario, a save, or the name of a game');
  addRacesFlag(command)
    .addOption(settingOption(command))
    .option('--seed <n>', 'the same seed gives the same dice', wholeNumber)
    .option('--replay', "print a save's log from the start, and do not play")
    .action(play);
  addHeroFlags(command, ['hero', 'weapon']);
  addExamples(command, [
    'play',
    'play --setting natural',
    'play --rules fiqhack --seed 7',
    'play --hero examples/wizard.txt --weapon 1d4+1',
    'play examples/scenarios/nethack.yaml',
  ]);
}

async function play(named: string | undefined, flags: PlayFlags): Promise<void> {
  const table = await setTable(named, flags);
  if (flags.replay || flags.json) return replay(table, flags);
  needTerminal();
  process.exitCode = await playOnScreen(table);
  if (process.exitCode === 0) print([farewell(table)]);
}

function needTerminal(): void {
  const { stdin, stdout, env } = process;
  if (stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb') return;
  const advice = "--replay prints a save's log, and 'spellwright fight' gives a fight's odds";
  throw new Refusal('unsupported', `play needs a terminal for both its keys and its screen; ${advice}`);
}

async function replay({ fight, notes, reading }: Table, flags: PlayFlags): Promise<void> {
  const { encounter, history } = await replayOf(fight);
  const { scenario, commands, outcome = null } = encounter;
  const extent = `${commands.length} of its ${fight.encounter.commands.length} commands`;
  if (!fight.replayed)
    notes.assume(
      `the save's commands now lead elsewhere, so this is not the fight that was saved: it plays ${extent} again`,
    );
  const { turn, hero } = encounter.view();
  const events = history.flat();
  show({ rules: scenario.rules, turn, outcome, commands, events, ...reading, ...notes }, flags, () => [
    ...logLines(events, WIDTH),
    ...(outcome
      ? []
      : [`The fight stands at turn ${turn}, with you at ${hero.hp} of ${hero.maxHp} hit points.`]),
  ]);
}

function farewell({ view, saveFile, unsaved }: Table): string {
  const { outcome, turn } = view;
  const ended = outcome === 'won' || outcome === 'lost' ? `You ${outcome}` : 'The fight ended';
  const saved = saveFile && !unsaved ? ` It is saved in ${quote(saveFile)}.` : '';
  return `${outcome ? ended : 'You left the fight'} on turn ${turn}.${saved}`;
}
