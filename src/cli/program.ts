import { Command, CommanderError } from 'commander';
import manifest from '../../package.json';
import { Refusal } from '../core/refusal.ts';
import { addExamples } from './command.ts';
import { COMMANDS } from './commands.ts';
import { WIDTH } from './print/layout.ts';
import { writeOut } from './print/stdout.ts';

const EXAMPLES = [
  'spells examples/wizard.txt',
  'spells --role priest --level 8 --wis 17 --wear "small shield"',
  'threat arch-lich --hero examples/wizard.txt',
  'monster "kobold shaman" --rules fiqhack',
  'help spells',
];

/** The command line, with the code of only those commands that are `wanted`. */
export async function buildProgram(wanted: (name: string) => boolean): Promise<Command> {
  const program = new Command('spellwright')
    .description('The magic rules of NetHack, FIQHack, dNetHack and ToME 2, and their exact odds.')
    .version((manifest as { version: string }).version)
    .configureHelp({ helpWidth: WIDTH })
    .configureOutput({ writeOut, outputError: () => undefined })
    .exitOverride();
  addExamples(program, EXAMPLES);
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).summary(summary);
    if (!wanted(name)) continue;
    (await load()).define(command);
    addCommonFlags(command);
  }
  return program;
}

function addCommonFlags(command: Command): void {
  const lacks = (flag: string): boolean => !command.options.some((option) => option.long === flag);
  if (lacks('--rules')) command.option('--rules <name>', "a game or ruleset; see 'spellwright rules'");
  if (lacks('--pack')) {
    command.option('--pack <file>', 'a rule pack that changes the ruleset').hook('preAction', readPackFlag);
  }
  if (lacks('--json')) command.option('--json', 'print the answer as JSON');
}

async function readPackFlag(command: Command): Promise<void> {
  const file: string | undefined = command.getOptionValue('pack');
  if (file !== undefined)
    command.setOptionValue('pack', await (await import('./input/pack-file.ts')).readPack(file));
}

export async function runProgram(words: readonly string[]): Promise<void> {
  const program = await buildProgram((name) => name === words[words[0] === 'help' ? 1 : 0]);
  try {
    await program.parseAsync(words.length === 0 ? ['--help'] : words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const isHelp = error.code === 'commander.help';
    throw new Refusal(
      'bad-value',
      isHelp ? 'name one of the commands above' : error.message.replace(/^error: /, ''),
    );
  }
}
